// TARGET: cuda:90
// PASSES: triton-loop-unroll
module {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<i32>, %arg2: i32, %arg3: i32, %arg4: i32) {
    %0 = arith.addi %arg0, %arg2 : i32
    scf.for %arg5 = %0 to %arg3 step %arg4  : i32 {
      tt.store %arg1, %arg5 : !tt.ptr<i32>
    } {tt.loop_unroll_factor = 4 : i32}
    tt.return
  }
}
