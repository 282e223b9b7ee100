// TARGET: cuda:100
// PASSES: tritongpu-automatic-warp-specialization{num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 2, 2], threadsPerWarp = [32, 1, 1], warpsPerCTA = [4, 1, 1], order = [2, 1, 0]}>
#blocked4 = #ttg.blocked<{sizePerThread = [2, 1, 2], threadsPerWarp = [1, 32, 1], warpsPerCTA = [1, 4, 1], order = [0, 2, 1]}>
#linear = #ttg.linear<{register = [[16, 0], [0, 1]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [0, 0]], warp = [[0, 0], [0, 0]], block = []}>
#linear1 = #ttg.linear<{register = [[0, 16], [1, 0]], lane = [[0, 1], [0, 2], [0, 4], [0, 8], [0, 0]], warp = [[0, 0], [0, 0]], block = []}>
#linear2 = #ttg.linear<{register = [[1, 0]], lane = [[0, 0], [0, 0], [0, 1], [0, 2], [0, 4]], warp = [[0, 8], [0, 16]], block = []}>
#linear3 = #ttg.linear<{register = [[0, 1, 0], [0, 2, 0], [0, 4, 0], [1, 0, 0]], lane = [[0, 8, 0], [0, 16, 0], [0, 0, 1], [0, 0, 2], [0, 0, 4]], warp = [[0, 0, 8], [0, 0, 16]], block = []}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [1, 4], instrShape = [16, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 8, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<16x32x!tt.ptr<f32>, #blocked>, %arg1: i32, %arg2: i1, %arg3: tensor<16x64xbf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 8}>>, %arg4: !tt.tensordesc<16xui8, #shared>, %arg5: tensor<16x2xi8, #blocked1>, %arg6: tensor<16x32xf32, #mma>, %arg7: i32, %arg8: i32, %arg9: i32, %arg10: tensor<16xi8, #blocked2>) {
    %0 = scf.for %arg11 = %arg9 to %arg7 step %arg8 iter_args(%arg12 = %arg6) -> (tensor<16x32xf32, #mma>)  : i32 {
      %2:2 = scf.while (%arg13 = %arg9, %arg14 = %arg10) : (i32, tensor<16xi8, #blocked2>) -> (i32, tensor<16xi8, #blocked2>) {
        scf.condition(%arg2) %arg13, %arg14 : i32, tensor<16xi8, #blocked2>
      } do {
      ^bb0(%arg13: i32, %arg14: tensor<16xi8, #blocked2>):
        %15 = tt.descriptor_load %arg4[%arg9] : !tt.tensordesc<16xui8, #shared> -> tensor<16xi8, #blocked2>
        scf.yield %arg1, %15 : i32, tensor<16xi8, #blocked2>
      }
      %3 = tt.join %arg10, %2#1 : tensor<16xi8, #blocked2> -> tensor<16x2xi8, #blocked1>
      %4 = tt.join %3, %arg5 : tensor<16x2xi8, #blocked1> -> tensor<16x2x2xi8, #blocked3>
      %5 = tt.trans %4 {order = array<i32: 2, 0, 1>} : tensor<16x2x2xi8, #blocked3> -> tensor<2x16x2xi8, #blocked4>
      %6 = tt.reshape %5 : tensor<2x16x2xi8, #blocked4> -> tensor<32x2xi8, #linear>
      %7 = tt.trans %6 {order = array<i32: 1, 0>} : tensor<32x2xi8, #linear> -> tensor<2x32xi8, #linear1>
      %8 = ttg.convert_layout %7 : tensor<2x32xi8, #linear1> -> tensor<2x32xi8, #linear2>
      %9 = arith.extui %8 : tensor<2x32xi8, #linear2> to tensor<2x32xi16, #linear2>
      %10 = tt.bitcast %9 : tensor<2x32xi16, #linear2> -> tensor<2x32xbf16, #linear2>
      %11 = tt.reshape %10 efficient_layout : tensor<2x32xbf16, #linear2> -> tensor<2x1x32xbf16, #linear3>
      %12 = tt.broadcast %11 : tensor<2x1x32xbf16, #linear3> -> tensor<2x32x32xbf16, #linear3>
      %13 = tt.reshape %12 : tensor<2x32x32xbf16, #linear3> -> tensor<64x32xbf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 8}>>
      %14 = tt.dot %arg3, %13, %arg6 : tensor<16x64xbf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 8}>> * tensor<64x32xbf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 8}>> -> tensor<16x32xf32, #mma>
      scf.yield %14 : tensor<16x32xf32, #mma>
    } {tt.warp_specialize}
    %1 = ttg.convert_layout %0 : tensor<16x32xf32, #mma> -> tensor<16x32xf32, #blocked>
    tt.store %arg0, %1 : tensor<16x32x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJylVM-P20QUtpOFtttfuSJx2Bs3lOxyQJw48ReUSy-jWfvZHtaesWbGzbKnXQkJIYQUO-1KcIPEcbJNlcKNmzU58y_0T6G8SZxsglpxwBe_8Tdv5r3v-55_ePLkq6-fPj10nTOQHGLH-fvtJxcvpl7m0y963e73M54lpE9lqg5ubKg0DUHVUxt7mqq6Sug5lxDWr4HT0xhIkJIgU0zw5e-KcqbZBRDxDGQQi74pfTjNwnrouq4zHAyvp57geCTXeeEU4yA9OS46R4Or8hmNMxh1P-1eDq5HgZB50dnCufNTKSkPYei03Alma-aZmxSkYkoD1-aVzLhmCdhipTbz2yWkuyuRmt2e_oiFSEnGpYhjElBPC1n_6TNFY6ycUM8jSRZrRk6zIABpqiCmGu8zC0sPUSl4jMbY7XJukywVMfMSU3lUSga-c5kPi8ItRuzkeFC0tu38sktCu_gt-7zotDYU_GoJ2MEPLJ539uCyH7EY8uLuGssPvhvb3trTjEeMa_DNS7tWBKiMv72t52piP5Pu84nyaExle2lLs0V-0BT5YXPi9cIH5UmWIiUkFtTPiztNIW-cjyrBSSSUNlVfshUjJVIIJ_Xq9VldJii_euHYZ0zPMXxrn5k1RYQ6dutKpdRjPHSrlPo-Bk6pIhZoZ6KAK-i65UpJp4JzK7DKO5XSkmFRuYUgbU5fbLRt9pnFrdir7WbexxcRQaAA4YkXCeaBGftU01IlqHSJRIRgbE-nVMGWLTOPgdrSiO3AGWGh4wuQ4mp0Tno_T9aeQEo6Zn3OclnXg_zOrnb33qHd-BvBeF4cNrIX9-5e7gt-_12GGHkUoQcr6KhVHN6_Ql6ZcvZTH65Tj97npUfr_H38xheaWD8Aivx4a9LnDx-1H_yI05vq6MtRHKkxHCe91xgQlO5M4XhIoZQZyQ0k_w3N7ObVycv5NiRUt2byFpA7QPslzlyGM0c1KjcLqNIkoToyl4P88TXqLiQM8s4b5-ON8ZZrqw03Rhvu22wb9upSSB9k4bj_Yb2e-x4LIicbDxZHjQmH_9uCvr2rseAs4_g7CTl6r6JKZQnmLnQkRRZGxM51iD-hSTPhUxWhA1E088oTSZrhN-RKnZmx3VBblx5vXLrS9K-Ws1xft3Lq4B-FOKP3
