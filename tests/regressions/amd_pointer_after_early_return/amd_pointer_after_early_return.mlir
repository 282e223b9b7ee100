// RUN: triton-opt %s --tritonamdgpu-canonicalize-pointers=enable-large-tensor-ptr-canon=false | FileCheck %s

// TritonAMDGPUCanonicalizePointers: branch has 1 operands for successor #1, but target block has 2

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx1100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<i32> {tt.pointer_range = 32 : i32}, %arg2: i1, %arg3: i1) {
    cf.cond_br %arg3, ^bb1, ^bb3(%arg1 : !tt.ptr<i32>)
  ^bb1:  // pred: ^bb0
    cf.cond_br %arg2, ^bb2, ^bb3(%arg0 : !tt.ptr<i32>)
  ^bb2:  // pred: ^bb1
    tt.return
  ^bb3(%0: !tt.ptr<i32>):  // 2 preds: ^bb0, ^bb1
    tt.return
  }
}
