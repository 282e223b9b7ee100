// TARGET: cuda:90
// PASSES: tritongpu-optimize-dot-operands{hoist-layout-conversion=true}
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1, 1], threadsPerWarp = [1, 16, 2], warpsPerCTA = [4, 1, 1], order = [2, 1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 32, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = true, elementBitWidth = 32}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<64x32x!tt.ptr<f32>, #blocked>, %arg1: tensor<32x16x2xf32, #blocked1>, %arg2: tensor<64x32xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>, %arg3: tensor<64x32xf32, #mma>) {
    %0 = tt.reshape %arg1 : tensor<32x16x2xf32, #blocked1> -> tensor<32x32xf32, #blocked2>
    %1 = ttg.local_alloc %0 : (tensor<32x32xf32, #blocked2>) -> !ttg.memdesc<32x32xf32, #shared, #smem>
    %2 = ttng.warp_group_dot %arg2, %1, %arg3 {inputPrecision = 0 : i32} : tensor<64x32xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> * !ttg.memdesc<32x32xf32, #shared, #smem> -> tensor<64x32xf32, #mma>
    %3 = ttg.convert_layout %2 : tensor<64x32xf32, #mma> -> tensor<64x32xf32, #blocked>
    tt.store %arg0, %3 : tensor<64x32x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJx1kbFy00AQhk-JC4YKegq3NIySVFBRUVOEJo1mLe1JN5HuNLd3tocqoWHoZHnIDLUtyw4wSd5AI9W8AcOrmFNiPDSp9p_db-_f3ftyevruw9nZU4-do5aYMvby9_vnX-vQRvDmtf95I20WTEDnNLjuJRmIkZp1r0MD1NQZTKXGuLlFCaMUA54H3JJQsrsjkMKIjxioMWqeqklbRTiycTP3PI_Ni6urdaike1KaWcnKJc9Pjsu3w-KyGkNqceG_8i-K_xlvxwyfPc4cPMZcC2lQpwhjnJWH_6hh6R1cuOoiUq55sB-iZIefNrnGUPS7LA0_Of4OYWgzm4JBal1LRUZpLGaDP-xFPdHCGJRdlbllac4YW8LUie12u-nXT0DGfrOXR02ldIS6ZF5NOYRCxl6dQxQ5wSpKBDdsRSgJj7yH6HvOD7RhNU6dkSE3ZE1GiwipHPZFzO99b7SVRmQY7Lh2n9jR7Y-JC4HinNCVV2GiRIjtMgID7oOcV5WCjrHdWAmpiCVGbQ1ENnO9NybRysZJ0F8zRt2ukl5F7ZoSy3nq1M9QZbl1uSADOm-XPdBcLqaB_201cgzq-yP_esK6B7uua5qi-Av0Mxj-
