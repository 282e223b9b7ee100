// TARGET: cuda:120
// PASSES: convert-triton-gpu-to-llvm{compute-capability=120 ptx-version=94}
#linear = #ttg.linear<{register = [], lane = [[8, 0], [0, 0], [1, 0], [2, 0], [4, 0]], warp = [[0, 0], [0, 0]], block = []}>
#linear1 = #ttg.linear<{register = [], lane = [[0, 0], [0, 0], [1, 0], [2, 0], [4, 0]], warp = [[8, 0], [0, 0]], block = []}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<8x1xi8, #linear>, %arg1: tensor<8x8xi8, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>>, %arg2: tensor<8x8xi8, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>>, %arg3: tensor<8x8xf32, #mma>, %arg4: tensor<8x1xi8, #linear1>) {
    %0 = tt.dot_scaled %arg2 scale %arg0, %arg1 scale %arg4, %arg3 lhs = e2m1 rhs = e2m1 {fastMath = false} : tensor<8x8xi8, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>>, tensor<8x1xi8, #linear> * tensor<8x8xi8, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>>, tensor<8x1xi8, #linear1> -> tensor<8x8xf32, #mma>
    tt.return
  }
}
// ORIGIN: spec:eJyFkb1uE0EUhWdtV1R5AAoewTYN4gF4gtCkGV3v3v1RdmdWc2dii4pUCNGsbYhECfZ67SQooaBfzdZIPAEvQmFm7WAiBKKao_nOzLk69_Xx8bPnJycPPHaKSmDK2I8v3xbv1r4J4Olg2H-1ESbjY1A59S5bSRoipHrdal8D1VUGE6Ewqm9RwChFHuY8NJRI0XwmEIlOXiCXZ6jCVI5tGeDIRPXc8zw2Ly4u1r4U7kuhpzM2-2iezI6OivPyDFKDH_ovi_vc-w_v7Ln3L979G78MpObkQ4rBdNabLcP88dBlvGVep_vGDZvr-NEijWmJw2xw6wTPwT8lDr6SRHahfiH1J9q05t3PzfVBctCdjfoN1D3QvQLfN5lJQaN7HgJpnoGOrRuzJC0VFtPed_awGqtEaxRNmblaac4YW8LEie12u2mLjkFE_fogB3UpVYBqxryK3IiJiLwqhyBwgpUUJ6FmK0JBOPD2Z99zeaA0q3DigjS5RirSKgnQyRZivsu9UUboJEN-57OHizu3vR67g8swJHR45ccy8dEuA9Dg2nVZZQoqQrsxAtIkEhjYCohM5t7e6FhJE8U8ERojVHYVtyqwa4pNGLqV2U--zHLj7lxTdGqXraE-X0x4__1q5Dyodhv96rFmH9c0dV0UPwEHVUq4
