// TARGET: cuda:100
// PASSES: tritongpu-pipeline{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg1: i32, %arg2: i32, %arg3: i32) {
    %0 = tt.make_range {end = 4 : i32, start = 0 : i32} : tensor<4xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %1 = tt.expand_dims %0 {axis = 0 : i32} : tensor<4xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x4xi32, #blocked>
    %2 = tt.splat %arg0 : !tt.ptr<f16> -> tensor<4x1x!tt.ptr<f16>, #blocked>
    %3 = tt.broadcast %2 : tensor<4x1x!tt.ptr<f16>, #blocked> -> tensor<4x4x!tt.ptr<f16>, #blocked>
    %4 = tt.broadcast %1 : tensor<1x4xi32, #blocked> -> tensor<4x4xi32, #blocked>
    %5 = tt.addptr %3, %4 : tensor<4x4x!tt.ptr<f16>, #blocked>, tensor<4x4xi32, #blocked>
    scf.for %arg4 = %arg2 to %arg3 step %arg1  : i32 {
      %6 = tt.load %5 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<4x4x!tt.ptr<f16>, #blocked>
      %7 = ttg.convert_layout %6 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<4x4xf16, #blocked> -> tensor<4x4xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>>
      %c16_i32 = arith.constant 16 : i32
    } {tt.scheduled_max_stage = 2 : i32}
    tt.return
  }
}
// ORIGIN: spec:eJzVkz1v1DAYx52WielWJthZ7kVi4APwCcrSxfI5TxKrjh3ZDndiaieExJDLlUrMl1zactUVNiYi38xX6FcB-15oKyYEEsKLH8cv_-f5_fO8PTh48fLw8GGAjkAJ4AjhrydP35_TPCTPe93umwuRp3hEVKYfXPpQGxKDbs99TA3RbZOSsVAQt9cgyJADjjIc5ZpJsfqkiWCGvQYsX4GKuBzZOoRhHrfTIAjQtJiczSKpiuJdrYiIYYr2grkTMIzaywyUZtqAMPZK5cKwFLy4MnZxu4Ts7kpm9m6On7mUGc6FkpzjiFAjVfslZJpwlwkmlOI054bhYR5FoGwTcWKcnl36crHOgDLCXfarhb_kS-OMpvZ4Mp2UqJyxQb84Pau4JOGkDMoqynrPyqBT3KDHzUix9VO104ZBW6cOgD5FblRk7KLvblx4KImru9v-DHttLVUIqkRBozNCmYiDJiNh6AJU64RFBs01CA29YDN3g3pNBTUw9rC0S6HRRrEQdNnxm5BtlJc7UNuDdnlLbn3cLkZuwjKKNLjtOU0ko2CrkBhS69RhqzlRMdiLXDgwsYDQNlLgIdFgG0qUYv4L0TpP3WtLkyiZxwlmwkDsAM8TH4W2UnKk7RWVaZa7NU6JPrKV32xPZmPc_TDfOLIm2rEb6dWqbYsd7b0t7c6_p935z2n37tH-FqB7vGehNJNy3-Me9N2fVQZ7Jx9d5-Suc4hxssfF2bUrhiqWufbyPaigmOzfoEc-10RqY3f2rDb2VL6A37Dob_dB58-cCb3Y1plf7VhwID5H7ItCnm__Dt9B_8lq88CablH8AF--bMI=
