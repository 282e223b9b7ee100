module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func @kernel() {
    %0 = tt.get_num_programs x : i32
    tt.return
  }
}
    %0 = tt.get_num_programs x : i32
