// TARGET: cuda:120
// PASSES: tritongpu-automatic-warp-specialization{num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<1xf32, #shared>, %arg1: f32, %arg2: tensor<1xf32, #blocked>, %arg3: i32, %arg4: i32, %arg5: i32) {
    scf.for %arg6 = %arg5 to %arg4 step %arg3  : i32 {
      %0 = "tt.scan"(%arg2) <{axis = 0 : i32, reverse = false}> ({
      ^bb0(%arg7: f32, %arg8: f32):
        tt.scan.return %arg1 : f32
      }) : (tensor<1xf32, #blocked>) -> tensor<1xf32, #blocked>
      tt.descriptor_store %arg0[%arg5], %0 : !tt.tensordesc<1xf32, #shared>, tensor<1xf32, #blocked>
    } {tt.warp_specialize}
    tt.return
  }
}
// ORIGIN: spec:eJytkkGO0zAUhp1RkRAXYMUd2s6OA3CCYTMby3VeEmscO_JzaMUKxAIhsUhaqMR6kmZm1FEHduwi9xzMVcBup5pBLFiAN3mOnff_7_vz4eTkxcvT0ycROQOjQBLy49Fo8fmClzF7PhoP31-qMqdTZgocXIUSLUsB-4tQc8uw73I2UwbS_gYUm0igSUGTEoVW26_IlLDiNVD9Ckwi9dS1MUzKtF9EUUQWVb08T7Spqo-tYSqFBTmKVl7ACu6uCjAo0IKy7tqUyoocgrixbn2_heLhThfuocdvUuuClspoKWnCuNWm_x4LZNI7oYxzmpfSCjopkwSM6xLJrNdzmzAuxQK4YNK7367DR2E0KXju3tSLek7m5-J4XC2WjdQsrufRvEmK43E9qG7Js25qxK5T66XhuG9zPz9-In41bOarn35dBiaZH3vYt9rEYGrSYcG4UGnUFSyOfUFazERiyQpBIQyjdgeAdDALXLAedGiNiAHrcATFXmNzIHJ3zW3uEe1uu_XUP6hOEgR_vOKZFhxcEzPLWsw9n1Yyk4K7LJUnkCqIXacVnTAE13FmjAhvGGKZ-24bmxldphkVykLqSa6yUMWuMXqK7prrvCj9nuYMz1wTDvu35zM6_LLao9-hG7i99Hbb99XyAjlT1Pev50cHtHX0zuMTSDoDnp33suKlT91HUi1v_FzciMKHHP4EA1V9dEueBtuZRusOmWz3mTRhlr_l8n_yGPxbHnGQusvjzxDWElhwRoN_EqiOfqP6eLtvsKNaVb8AXOC_gw==
