// TARGET: cuda:120
// PASSES: tritongpu-optimize-thread-locality
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<2x!tt.ptr<f32>, #blocked>, %arg1: tensor<2x2x!tt.ptr<f32>, #blocked1>, %arg2: tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked1}>>, %arg3: i32, %arg4: i32, %arg5: i32) {
    %cst = arith.constant dense<0.000000e+00> : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked1}>>
    %0 = scf.for %arg6 = %arg5 to %arg3 step %arg4 iter_args(%arg7 = %cst) -> (tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked1}>>)  : i32 {
      %2 = arith.addf %arg7, %arg2 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked1}>>
      %3 = tt.load %arg1 : tensor<2x2x!tt.ptr<f32>, #blocked1>
      %4 = "tt.reduce"(%3) <{axis = 1 : i32}> ({
      ^bb0(%arg8: f32, %arg9: f32):
        %6 = arith.addf %arg8, %arg9 : f32
        tt.reduce.return %6 : f32
      }) : (tensor<2x2xf32, #blocked1>) -> tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked1}>>
      %5 = arith.addf %2, %4 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked1}>>
      scf.yield %5 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked1}>>
    }
    %1 = ttg.convert_layout %0 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<2xf32, #blocked>
    tt.store %arg0, %1 : tensor<2x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJylkrtu2zAUQCnnMXTy3KV_UNjJVmTuF6RLFoKmrmQiEinwERudEnQouhR6pAY627LsIIHbbt0Eeu4v5AP6Ey1lx06CtshQLrwUH_fec_Th-Pj1m5OTZx46BckhQujo59Hi04wan7zqHnTez7mJ8YDIRO1eNaHSJARVz5qYaqLqKiZDLiGsvwAnvQhwkODAKCb48qsinGn2FrA4AxlEYmBLH3omrAvP81CRFqMZFdw9yXWWo3wSJIcHWTu9KM9IZGDcedk5T0fjQMgs39_sZuhjKQkPoUAtb-ruakbtVQJSMaWBa3sjDdcshqZUqe31_RKShyuRLGeG9xnX4NuHvX2LhEiw4VJEEQ4I1UK2vvtMkch1gAmlODaRZrhnggCkrYKIaJfZLhpMWCVAGYlc1_a6udQgiRiNbUWJlAx8dDFtkuPO5VRREhHZWo6Z66zIcy9vojRvbZotRpNIED_Ld9Zf8nY7vUUvqoFkq5SlqxEO6zJ2gNUlcmNChi765ca8gd53pDr1NuzWpZA-yBx5lUoIZTz0qoT4vgtQqfos0GiqgCvoeuu545UrjqiCYYNXuRIqpSXzwYXNJiTrzIsN2ruDdnHPenXcXg_chEUQKHDbU9oXjIKd-ESTUsUOb-lohGDnhjuAIXdeKsFxjyjY0rMVUcrE7rWF7kthwj5uDIZOxPTO5USKgbI3VMSJcWscE3VqJ81mfTEe4u7n6drciugPD9l18uWyrtPRlQTfUFezibN8d_vT7bybnwIk2Gexso4xU96UGucxts0v6ghm-d7mdN7aPT9Ps72RoyMkpNn-LXq-cbZcyyo2rorHqtZ-MvSEnj-0ZFsr2Z2U4r-d-E2mvzh50sBM9R3hyEX_tHDwyEJ7uU62cpD-BvbUBH0=
