// TARGET: hip:gfx942
// PASSES: tritonamdgpu-fold-true-cmpi
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}) attributes {noinline = false} {
    %c0_i32 = arith.constant 0 : i32
    %c9_i32 = arith.constant 9 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c5_i32 = arith.constant 5 : i32
    %0 = scf.for %arg1 = %c0_i32 to %c5_i32 step %c1_i32 iter_args(%arg2 = %c0_i32) -> (i32)  : i32 {
      %3 = arith.cmpi eq, %arg1, %c0_i32 : i32
      %4 = scf.if %3 -> (i32) {
        %6 = arith.addi %arg2, %c1_i32 : i32
        scf.yield %6 : i32
      } else {
        scf.yield %arg2 : i32
      }
      %5 = arith.addi %4, %c2_i32 : i32
      scf.yield %5 : i32
    }
    %1 = arith.cmpi sgt, %0, %c9_i32 : i32
    %2 = arith.select %1, %c1_i32, %c2_i32 : i32
    tt.store %arg0, %2 : !tt.ptr<i32>
    tt.return
  }
}
