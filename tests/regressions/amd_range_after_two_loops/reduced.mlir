// TARGET: hip:gfx942
// PASSES: tritonamdgpu-fold-true-cmpi
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>) {
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c25_i32 = arith.constant 25 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c20_i32 = arith.constant 20 : i32
    %0 = scf.for %arg1 = %c0_i32 to %c20_i32 step %c1_i32 iter_args(%arg2 = %c0_i32) -> (i32)  : i32 {
      %4 = arith.addi %arg2, %c1_i32 : i32
      scf.yield %4 : i32
    }
    %1 = scf.for %arg1 = %c0_i32 to %c3_i32 step %c1_i32 iter_args(%arg2 = %0) -> (i32)  : i32 {
      %4 = arith.addi %arg2, %c2_i32 : i32
      scf.yield %4 : i32
    }
    %2 = arith.cmpi slt, %1, %c25_i32 : i32
    %3 = arith.select %2, %c1_i32, %c2_i32 : i32
    tt.store %arg0, %3 : !tt.ptr<i32>
    tt.return
  }
}
