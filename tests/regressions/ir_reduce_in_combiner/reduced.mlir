// TARGET: hip:gfx950
// PASSES: convert-triton-to-tritongpu{enable-source-remat=false num-ctas=1 num-warps=4 target=hip:gfx950 threads-per-warp=64}
module {
  tt.func public @kernel(%arg0: bf16, %arg1: bf16, %arg2: tensor<1xbf16>, %arg3: tensor<1xbf16>) {
    %0 = "tt.reduce"(%arg2) <{axis = 0 : i32}> ({
    ^bb0(%arg4: bf16, %arg5: bf16):
      %1 = "tt.reduce"(%arg3) <{axis = 0 : i32}> ({
      ^bb0(%arg6: bf16, %arg7: bf16):
        tt.reduce.return %arg0 : bf16
      }) : (tensor<1xbf16>) -> bf16
      tt.reduce.return %arg1 : bf16
    }) : (tensor<1xbf16>) -> bf16
    tt.return
  }
}
