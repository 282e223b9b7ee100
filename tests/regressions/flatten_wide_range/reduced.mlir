// TARGET: cuda:90
// PASSES: tritongpu-fuse-nested-loops
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<i32>, %arg2: i32) {
    %c500000000_i32 = arith.constant 500000000 : i32
    %c0_i32 = arith.constant 0 : i32
    scf.for %arg3 = %c0_i32 to %arg0 step %arg2  : i32 {
      %0 = arith.subi %c0_i32, %arg0 : i32
      %1 = arith.muli %0, %c500000000_i32 : i32
      %2 = arith.muli %arg0, %c500000000_i32 : i32
      scf.for %arg4 = %1 to %2 step %c500000000_i32  : i32 {
        tt.store %arg1, %arg4 : !tt.ptr<i32>
      }
    } {tt.flatten}
    tt.return
  }
}
