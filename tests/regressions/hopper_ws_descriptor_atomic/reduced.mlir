// TARGET: cuda:90
// PASSES: nvgpu-warp-specialization{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 16, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<128x16x!tt.ptr<f16>, #blocked>, %arg1: !ttg.memdesc<16x16xf16, #shared, #smem>, %arg2: tensor<128x16xf32, #mma>, %arg3: i32, %arg4: i32, %arg5: i32) {
    %0 = tt.load %arg0 : tensor<128x16x!tt.ptr<f16>, #blocked>
    %1 = scf.for %arg6 = %arg5 to %arg4 step %arg3 iter_args(%arg7 = %arg2) -> (tensor<128x16xf32, #mma>)  : i32 {
      %2 = ttg.local_alloc %0 : (tensor<128x16xf16, #blocked>) -> !ttg.memdesc<128x16xf16, #shared, #smem>
      %3 = ttng.warp_group_dot %2, %arg1, %arg2 {inputPrecision = 0 : i32} : !ttg.memdesc<128x16xf16, #shared, #smem> * !ttg.memdesc<16x16xf16, #shared, #smem> -> tensor<128x16xf32, #mma>
      scf.yield %3 : tensor<128x16xf32, #mma>
    } {tt.warp_specialize}
    tt.return
  }
}
// ORIGIN: spec:eJytk79vEzEUx339JcTUjZH_AKWNhAR_AH9BWbpYju_dxarPPtm-JmJKJ8SAdLmDSIwouVxbUoWysZ2cFVbG_itgJ20TCRiQ8OL37tl-732-794cHb14eXz8MEAnoARwhD7ulT_e1zQLyfNnrdcXIktwj6hU71x6UxsSg27OvU0N0U2dkL5QEDefQZAOBxylOMo0k2JxrYlghr0CLE9BRVz2bBVCJ4ubMggCVObl6JxK4Z4UZligYhKl7cPi22A_P6tOCc9g3HrSGuSjcSTVsNhbx4fobaWIiKFEW8HU3TeM2ssUlGbagDD2SmXCsAR8ucrY2dqFdNOTqd3s6guXMsWZUJJzHBFqpGq-hkwT7mrHhFKcZNww3MmiCJStI06My2fnHhDWKVBGuOt3MfOXPAzOaGJrSpRiEKLBsCyKoBiz9mFebK37KUcTLkk4LLb9t4OnSwY36HHdU2yZoHIVQbupEgdSv0NuTUjfWT_duvBwu45Gq7k3D5pKqhBUgYJap4QyEQd1SsLQGajSXRYZNNUgNBwEq70VVEtWqIa-R6h9DbU2ioWgi30fhXSVen7H7_akna-BLo_bWc9tWEaRBhee0q5kFOwkJIZUOnE0K05UDPYiE45XLCC0tRS4QzTcw7I10TpL3Gtz01Uyi7uYCQOx4z7teiu0EyV72l5RmaSZ83FC9Imd-GBzNu7j1ofpSqgl0-8PkF0lXyyaJt-cvJ1b6vu_DV4oXXh3LVSxvXP2yc1B5uaAGFfbIB_ujq5dz1Sx1I0LVhBmFPLh3g16NDlhIhw76r65rtTG3gm6WClZ3glZ_lXH_ypf-Qf1Fv-i3nkqtfujT-FWwBkH4ovCvgnkoR9sQG8fOuiL-ztL7vkvS3D1mQ==
