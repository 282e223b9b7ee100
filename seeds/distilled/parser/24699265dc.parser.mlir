module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 1 : i32, ttg.target = "hip:gfx1100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func @kernel(%arg0: !tt.ptr<f32>, %arg1: f32, %arg2: f32) {
    %0 = tt.atomic_cas relaxed, sys, %arg0, %arg1, %arg2 : (!tt.ptr<f32>, f32, f32) -> f32
    tt.return
  }
}
