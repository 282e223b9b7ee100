module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func @kernel(%arg0: !ttg.async.token, %arg1: !ttg.async.token) {
    %0 = ttg.async_wait %arg0, %arg1 {num = 2 : i32}
    tt.return
  }
}
