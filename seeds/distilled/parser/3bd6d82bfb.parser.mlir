module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func @kernel(%arg0: !tt.ptr<i8>, %arg1: !tt.ptr<i32>, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i64, %arg6: i32) {
    ttng.tensormap_create %arg0, %arg1, [%arg2, %arg3], [%arg2, %arg4], [%arg5], [%arg6, %arg6] {elem_type = 3 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 0 : i32} : (!tt.ptr<i8>, !tt.ptr<i32>, i32, i32, i32, i32, i64, i32, i32) -> ()
    tt.return
  }
}
