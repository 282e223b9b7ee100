// TARGET: cuda:90
// PASSES: triton-loop-unroll
module {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg1: i32) attributes {noinline = false} {
    %c3_i32 = arith.constant 3 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c16_i32 = arith.constant 16 : i32
    %c0_i32 = arith.constant 0 : i32
    %c8_i32 = arith.constant 8 : i32
    %0 = arith.addi %arg1, %c8_i32 : i32
    %1 = scf.for %arg2 = %0 to %c2_i32 step %c3_i32 iter_args(%arg3 = %c0_i32) -> (i32)  : i32 {
      %2 = tt.addptr %arg0, %c16_i32 : !tt.ptr<i32>, i32
      %3 = tt.addptr %2, %arg2 : !tt.ptr<i32>, i32
      tt.store %3, %arg2 : !tt.ptr<i32>
      %4 = arith.addi %arg3, %c1_i32 : i32
      scf.yield %4 : i32
    } {tt.loop_unroll_factor = 4 : i32}
    tt.store %arg0, %1 : !tt.ptr<i32>
    tt.return
  }
}
