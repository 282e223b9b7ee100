// TARGET: hip:gfx1100
// PASSES: convert-triton-amdgpu-to-llvm{ftz=true gfx-arch=gfx1100}
#blocked = #ttg.blocked<{sizePerThread = [4, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx1100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: i32, %arg2: tensor<1x1xf32, #ttg.dot_op<{opIdx = 1, parent = #blocked}>>, %arg3: tensor<1x1xf32, #ttg.dot_op<{opIdx = 0, parent = #blocked}>>, %arg4: tensor<1x1xf32, #blocked>, %arg5: i1, %arg6: tensor<1x1xi32, #blocked1>) {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1xf32, #blocked>
    cf.br ^bb1(%arg0, %cst, %arg6 : i32, tensor<1x1xf32, #blocked>, tensor<1x1xi32, #blocked1>)
  ^bb1(%0: i32, %1: tensor<1x1xf32, #blocked>, %2: tensor<1x1xi32, #blocked1>):  // 2 preds: ^bb0, ^bb2
    cf.cond_br %arg5, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %3 = tt.dot %arg3, %arg2, %arg4 : tensor<1x1xf32, #ttg.dot_op<{opIdx = 0, parent = #blocked}>> * tensor<1x1xf32, #ttg.dot_op<{opIdx = 1, parent = #blocked}>> -> tensor<1x1xf32, #blocked>
    cf.br ^bb1(%arg1, %3, %2 : i32, tensor<1x1xf32, #blocked>, tensor<1x1xi32, #blocked1>)
  ^bb3:  // pred: ^bb1
    tt.return
  }
}
// ORIGIN: spec:eJy11M9u2zYcB3AqSTtgl3h7gazYYbdBioEd9gB7gu7SC0tLP0mEJVIjqdjYpVmwy3YYbKkNUKCXwpIVtwmyFUPR3QTqur5Cn2FvkFFy_KdFhhVYdxJNUuSP34-pn-7e_ebbe_c-ttAQBIMIoVcvd548eh7S5OvAHzuObf-8YGmMR0Qkcu9Z25SKBCDrX4GRQQTYT7CfSsqZ_k0SRhX9HjA_AuFHfFSXHgzSoD4fkSOQOAGBIa1_j4kSdIwpk0pgxtnQo3GvHCbEHdYvSGRexH6UyhB7wLiI6wvphuClZrOQMlXnlmW9zr_IJ_npmcvNIoSpaYaywk_6h9mfx73JD-URiVKY2V_ax5PTmc_FNLu9GZ-iX0pBWAA52rXm5n1FXf3MVCepVMCUvhApUzSG9qxCNWcpazcGrznfDECit37xpNkKx3oRcZ7glAkeRdgnruKi_sOjcnk44ro4TiNF8SD1fRC68iOizM76ss0ZywRcSiKTpD5vX2pjjqgb68olQlDw0EnVVYbth3PpkogIpGe0fzhvC9l07nad0zzLrKxtTbKdTQj5aRFx4k2z3a3g3qA71UjQrpbSFA99q4yNpnyIEOoVZGxaV1dX1qIVDk2E9mfrplOXXHggMmRV0lhSFlhVQjzPNFApQ-orNJfAJDjW8mlbZXcMVMG4zV1m921zMEE9kFk3CEm3M7pcJX09sbncRN9N1-cj88Dc9yUoqddieu6GnLqgC48oUsrYCJQmmgCaRcpMxgEzkyrO8IBIWAfcVETKNDbrXqpQ8DQIcbtcYKzm1wsXgo-kLsELwC5GgiQXLo-T1AzhmMihLrr_6knBbOysQO43LcNsjJ3H8yV9F_3rT5Feltboup6sYPauYXqty-fvuKCbXNDG5ZMP6nLQW7v0_mcX_SFdWokbXQqfRpEuuQpBPLU7pcOV0sFK6fBtJeuvlVLTKs08bj47t7Zu1O7ezskiEebytt_D-cB3vhr3n5vbnprbThTI5ngyvXVq8uMCJtPbb9DBSrVZcuYm004zN5obzM19c6z_jvlgf425f42Zv49l836WXrvrDZb_KncmQ5N2ZFpbel3T-WfIH1u6_oruQUe3WBa81b_f9RfMebfLKPffVv7ou2Z5hE558jfQcSD3
