// TARGET: hip:gfx1100
// PASSES: tritonamdgpu-pipeline{use_async_copy=false use_pingpong=false}
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx1100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: i1, %arg2: i32, %arg3: i32, %arg4: i32) {
    %c100000_i32 = arith.constant 100000 : i32
    scf.for %arg5 = %arg2 to %arg4 step %arg3  : i32 {
      %0 = scf.if %arg1 -> (i32) {
        scf.yield %arg2 : i32
      } else {
        %1 = tt.addptr %arg0, %c100000_i32 : !tt.ptr<i32>, i32
        %2 = tt.load %1 : !tt.ptr<i32>
        scf.yield %2 : i32
      }
    } {tt.scheduled_max_stage = 2 : i32}
    tt.return
  }
}
