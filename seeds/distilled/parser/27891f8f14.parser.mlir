module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 128 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func @kernel() {
    %0 = tt.get_program_id x : i32
    tt.return
  }
}
    %0 = tt.get_program_id x : i32
