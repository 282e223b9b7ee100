// TARGET: cuda:90
// PASSES: nvgpu-warp-specialization{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 16], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 16, 32]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = true, elementBitWidth = 8}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 8}>
#shared2 = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 8}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !ttg.memdesc<32x8xf8E5M2, #shared, #smem>, %arg1: i32, %arg2: i32, %arg3: !tt.tensordesc<32x64xf8E5M2, #shared1>, %arg4: i32, %arg5: tensor<64x8xf32, #mma>) {
    %0 = scf.for %arg6 = %arg4 to %arg2 step %arg1 iter_args(%arg7 = %arg5) -> (tensor<64x8xf32, #mma>)  : i32 {
      %1 = tt.descriptor_load %arg3[%arg4, %arg4] : !tt.tensordesc<32x64xf8E5M2, #shared1> -> tensor<32x64xf8E5M2, #blocked>
      %2 = ttg.local_alloc %1 : (tensor<32x64xf8E5M2, #blocked>) -> !ttg.memdesc<32x64xf8E5M2, #shared, #smem>
      %3 = ttg.memdesc_trans %2 {order = array<i32: 1, 0>} : !ttg.memdesc<32x64xf8E5M2, #shared, #smem> -> !ttg.memdesc<64x32xf8E5M2, #shared2, #smem>
      %4 = ttng.warp_group_dot %3, %arg0, %arg5 {inputPrecision = 0 : i32, maxNumImpreciseAcc = 1073741824 : i32} : !ttg.memdesc<64x32xf8E5M2, #shared2, #smem> * !ttg.memdesc<32x8xf8E5M2, #shared, #smem> -> tensor<64x8xf32, #mma>
      scf.yield %4 : tensor<64x8xf32, #mma>
    } {tt.warp_specialize}
    tt.return
  }
}
// ORIGIN: spec:eJzNlL9vEzEUx31tKYgpM2LoXwBpKyTgD2BlKUsXy7l7d7G4s0-2r62YUhbEgHR3KZGYk8u10CrAxnZy1vIvsPCHwHPSNEDFAgN48bP8433f573nlzs7j57s7t70yFNQAmJCoq93H7-u_SxgDx-0X5yILKH7TKV67a0ztWER6ObY2b5huqkTdiAURM17EKwTAw1TGmaaSzH9oJnghj8DKvdAhbHct1UAnSxq-p7nkX7eHxz7UuCTwhQlKUdhur1Vnvda-WG1x-IMhu077V4-GIZSFeX15X5BXlWKiQj6ZMUb433Dffs2BaW5NiCMPVOZMDwBJ1cZe7pcQvrjSqb2x6g-xlKmNBNKxjENmW-kaj4FXLMYtVPm-zTJYsNpJwtDULYOY2bQn504QFSn4HMWY7zTU3fJwYi5n9jaZ0pxCEiv6JelVw759lZerizjORpMAtC-4il6pLFkQVGullWY3od75cZ5L_9CbtVS0K7Uxtb7is-8VigTtpsqQbr6iOAYsQO0vuE4ccS7iKjdXJqbTa1T5nMReXXKggANUukuDw0ZaxAaNr353PaqGTdSw4HDqZ2GWhvFUSXqdduQzl1OFjAvjtrJku7svD3dx4nKMNSA22O_K7kPdhQwwyqdINoqZioC6wLsMA2XuOxpDMyppC4sMkTNo2eg5OHwgLbfjOdJmEP63CJ2_th02jT5oMZaSDIDRbm2wHje2yhWDyupAlClR7CsrjK_dsm89e-Rty6Jt_4D4Ju_AF_5GfgwkNjC68uSLteuPT_hSaqwJzQ077B5MmweZlBgLy_WBxiSVJAX17-Q2wu-0znY_oJr_7dYL_JIvD_mixqvAO7_Nd_AObvge5IJ_A0igWBrpnWW4N2J6SqZRV3KhYEI_5Bx11mBPdZdxBujdebLJMXaDWjC9FM7cgcal4KtRQpmkD_fINO5u1kG8u8dQY22
