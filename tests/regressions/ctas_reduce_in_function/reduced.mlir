// TARGET: cuda:90
// PASSES: triton-nvidia-gpu-membar{compute-capability=90 ptx-version=94}
#blocked = #ttg.blocked<{sizePerThread = [1, 1, 1, 1], threadsPerWarp = [1, 1, 1, 32], warpsPerCTA = [2, 1, 1, 2], order = [3, 2, 1, 0], CGALayout = [[0, 0, 1, 0], [0, 1, 0, 0]]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1, 1], threadsPerWarp = [1, 1, 32], warpsPerCTA = [4, 1, 1], order = [2, 1, 0], CGALayout = [[0, 1, 0], [0, 0, 1]]}>
module attributes {"ttg.num-ctas" = 4 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func private @kernel_file.function0__Pfp32(%arg0: f32, %arg1: tensor<2x2x2xf32, #ttg.slice<{dim = 0, parent = #blocked}>>) attributes {noinline = true} {
    %0 = ttg.convert_layout %arg1 : tensor<2x2x2xf32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<2x2x2xf32, #blocked1>
    %1 = "tt.reduce"(%0) <{axis = 0 : i32}> ({
    ^bb0(%arg2: f32, %arg3: f32):
      tt.reduce.return %arg0 : f32
    }) : (tensor<2x2x2xf32, #blocked1>) -> tensor<2x2xf32, #ttg.slice<{dim = 0, parent = #blocked1}>>
    tt.return
  }
}
// ORIGIN: spec:eJx9kb9u2zAQxkkjU5-hc4EshdJO7ZQpT5AuWQhaPEmEJVLgkbHRLjY6FN30JzXQOZZlBy3SvoEgrX2GvkAfwqXiIEOHTvfD3ffh4x0_X15evLu6ekbJDIyClJA_H16cfmlDJ_jbN8GnvXIZm3OT48ndiGh5DNjtRg4tx5M24wtlIO5-gOLTFFiUs8ih1Gr4iVxJK98D09dgolTPu0bA1MVdTSkldVGuNyFP06JY7ZSWKpUKhmVZFzfrXaiVj1K2rEi1ifLXr27oZHJerJprnjq4DV4Gy2J9Z0C4EBi6rKzoUVd7WUk-7mcAORMyw37DFxLJNnRoddb_a5scbZV30f-6Gg8GinLymzxv50ZaC2poMr8a1oQQr_dwOBz247IJV3HQPeFZ12gjwFSEtpjzUKqYtjkXwgNpMJGRJVsEhXBGjzWgPo8bS1pY-CCL_oEtWiMFYHU-DiF_yL03TlmZAXvU9U-NR3X_be4L01GE4MfbMNEyhH4juOX-O3xWk3ITQ793iqcyViD6lqM_jvfe28RoFydMKgsxmH6bjCT6HSYuilJP30Od5c73WMZx1m9GQbe6XbDg63bqNWAeDvxrORzThqHriqL4C5FPFLQ=
