// TARGET: cuda:90
// PASSES: tritongpu-fuse-nested-loops
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg2: i32) attributes {noinline = false} {
    %c4_i32 = arith.constant 4 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg3 = %c0_i32 to %arg2 step %c1_i32 iter_args(%arg4 = %c0_i32) -> (i32)  : i32 {
      %1 = scf.for %arg5 = %c0_i32 to %arg2 step %c1_i32 iter_args(%arg6 = %c0_i32) -> (i32)  : i32 {
        %4 = arith.muli %arg3, %c4_i32 : i32
        %5 = tt.addptr %arg0, %4 : !tt.ptr<i32>, i32
        %6 = tt.addptr %5, %arg5 : !tt.ptr<i32>, i32
        %7 = tt.load %6 : !tt.ptr<i32>
        %8 = arith.addi %arg6, %7 : i32
        scf.yield %8 : i32
      }
      %2 = tt.addptr %arg1, %arg3 : !tt.ptr<i32>, i32
      %3 = arith.subi %1, %arg4 : i32
      tt.store %2, %3 : !tt.ptr<i32>
      scf.yield %1 : i32
    } {tt.flatten}
    tt.return
  }
}
