// TARGET: cuda:100
// PASSES: convert-triton-gpu-to-llvm{compute-capability=100 ptx-version=94}
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 8}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 8}>
#shared2 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 64, blockN = 8, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !ttg.memdesc<64x8xf8E5M2, #shared, #smem>, %arg1: !ttg.memdesc<64x64xf8E5M2, #shared1, #smem>, %arg2: !ttg.memdesc<1xi64, #shared2, #smem, mutable>, %arg3: !ttg.memdesc<64x8xf32, #tmem, #ttng.tensor_memory, mutable>, %arg4: i1) {
    ttng.tc_gen5_mma %arg1, %arg0, %arg3, %arg4, %arg4, %arg2[%arg4] {is_async} : !ttg.memdesc<64x64xf8E5M2, #shared1, #smem>, !ttg.memdesc<64x8xf8E5M2, #shared, #smem>, !ttg.memdesc<64x8xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<1xi64, #shared2, #smem, mutable>
    tt.return
  }
}
// ORIGIN: spec:eJzV0D-O00AUBvDxiiKi4gCIMySLkNBWW3GCpdnGevE826O1Z6x5MySiAhpEhePASkh0a8cJf7RwA2tS03AArhLGyW4ESDQ0QDWfPTP-_H4vTk4ePDw9vRmwM9QSM8a-vrzz9vUyshyORsPh85W0eTgBXdCNd30kAwlSt-xzZIC6Noep1Jh0n1DCOMMwLsLYklBy_ZlACiMeY6geoY4zNXENx7FNunkQBGxevjqvMwV8VrGqiYv7eK86Pi6_sdvtRAtjULom9zdpzhirYerDZrNZ9d9KQSbDbh9HXaM0R12xoKUCIiGToC2Acx9YQ6mIDVsQSsJRsFuHQeMn0Ya1OPVFhnxzS0YLjj72m1hsey-1lUbkGF6dc_sXV6fdh4lfQhXHhH57EaVKROhqDgYayiHLmgx0gm5lJWQikchdC0Q293cvTaqVTdJQSIMJardI-8RdrdWE3MdI5YX1z2EOdObqfrN7ejENh28WYxvHqHdsX24xt-tar7uuvFYN9qqDv6Y62KsO_nnV0S-qBz-rXnBlZtVBVcfF3UM_mXd5thJ5oTEShN17iCKb2wyM_4Un5bmfVmksZwc_0K__d3red_0J_ZJST5v59Fv-w2v-LbDXX-_qtvrldyBKDz0=
