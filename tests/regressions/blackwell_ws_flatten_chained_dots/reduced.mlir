// TARGET: cuda:100
// PASSES: tritongpu-automatic-warp-specialization{num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [0, 8]], warp = [[16, 0], [32, 0]], block = []}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = true, elementBitWidth = 32}>
#shared2 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 32}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 64, blockN = 16, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !ttg.memdesc<64x16xf32, #tmem, #ttng.tensor_memory>, %arg1: i1, %arg2: !ttg.memdesc<64x16xf16, #shared, #smem>, %arg3: !ttg.memdesc<16x16xf16, #shared, #smem>, %arg4: !ttg.memdesc<16x16xf32, #shared1, #smem>, %arg5: i32, %arg6: i32, %arg7: i32, %arg8: !tt.tensordesc<64x16xf32, #shared2>, %arg9: tensor<64x16xf32, #blocked>, %arg10: i1, %arg11: !ttg.memdesc<64x16xf32, #tmem, #ttng.tensor_memory, mutable>, %arg12: !ttg.async.token) {
    %false = arith.constant false
    %result, %token = ttng.tmem_alloc : () -> (!ttg.memdesc<64x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
    %0 = scf.for %arg13 = %arg5 to %arg7 step %arg6 iter_args(%arg14 = %token) -> (!ttg.async.token)  : i32 {
      %1 = ttng.tc_gen5_mma %arg2, %arg3, %result[%arg14], %false, %arg10 : !ttg.memdesc<64x16xf16, #shared, #smem>, !ttg.memdesc<16x16xf16, #shared, #smem>, !ttg.memdesc<64x16xf32, #tmem, #ttng.tensor_memory, mutable>
      %2 = scf.if %arg1 -> (!ttg.async.token) {
        %result_0, %token_1 = ttng.tmem_load %result[%1] : !ttg.memdesc<64x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<64x16xf32, #linear>
        %3 = ttng.tc_gen5_mma %arg0, %arg4, %arg11[%arg12], %arg10, %arg10 : !ttg.memdesc<64x16xf32, #tmem, #ttng.tensor_memory>, !ttg.memdesc<16x16xf32, #shared1, #smem>, !ttg.memdesc<64x16xf32, #tmem, #ttng.tensor_memory, mutable>
        tt.descriptor_store %arg8[%arg5, %arg5], %arg9 : !tt.tensordesc<64x16xf32, #shared2>, tensor<64x16xf32, #blocked>
        scf.yield %token_1 : !ttg.async.token
      } else {
        scf.yield %1 : !ttg.async.token
      }
      scf.yield %2 : !ttg.async.token
    } {tt.warp_specialize}
    tt.return
  }
}
// ORIGIN: spec:eJzFU81uEzEQ9pb0j1OvvATaNBIHTpx4gnLpxXK8s4mFY69sbxNxarkgEEK7G1qpN6Rks20JauHGbeWc-wo8BC8AdlLS0HLHF489szPf9_nbt3t7z1_s7z8M0EtQAjhCn-J3P4_PaBqRp80wfHMu0h7uE5XoxoUPtSEd0PWZj6khuq56ZCAUdOorEKTNAccJjlPNpJh91UQww14BlgegYi77toygnXbqYRAEaJjlJ6NYqix7XyoiOjBEa8HEDTCM2osElGbagDD2i0qFYT3ww5Wx09sjJKsnmdhVjN-4lAlOhZKc45hQI1X9PWKacIcEE0pxL-WG4XYax6BsFXNi3LzZpaeLdQKUEe7Qz6b-I0-NM9qzh_kwL1AxYq3d7PjkjErh5gmTF0ExjpPWbvFsJzsqDwhPYRQ-Dg-zOcm82Fym8-DDPwgbxdxdyon6j-TtXfL2b_IVJUoxiJBToSjWFioUD5bUhquCNPx180mxc1eQlZr1m5r7okXSpTeWnYv1xtFnhzt1uIkBbQ-zfGO109ZN6b1pi07bt502t16fJ8ox9C4dm7i1e6fxyVUEmiqWONW8tAqyfPsHelRJgbtSG1v1FZt7pXT6QmvcJhrKnnO5_ojcGpOBi365de6d33XvGtbLsFlXOiGUiU5QJSSKXIBK3WWxQRMNQkMzWOxhUM4fHVUw8F7QDnylnU8cumLHJyGZD7xuoMs_TrgptZe31ph_YKd9t2EZxxpcekK7klGw44gY4v5KN6501uuA9SQ9n-Vb2ykH4lFiTwsdjQY4PJ0sjDPX9HoLzRYtZrO6zrLsN4Nr5PE=
