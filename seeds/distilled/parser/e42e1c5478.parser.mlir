module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func @kernel(%arg0: !tt.ptr<bf16>) {
    %0 = tt.load %arg0 : !tt.ptr<bf16>
    tt.return
  }
}
