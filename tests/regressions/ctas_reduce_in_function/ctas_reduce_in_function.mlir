// RUN: triton-opt %s --triton-nvidia-gpu-membar='compute-capability=90 ptx-version=94' | FileCheck %s

// TritonNvidiaGPUMembar: 'ttng.cluster_barrier' op must be inside a kernel function

// CHECK: module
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
