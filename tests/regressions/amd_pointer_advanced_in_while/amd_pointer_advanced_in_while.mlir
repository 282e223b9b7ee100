// RUN: triton-opt %s --tritonamdgpu-canonicalize-pointers=enable-large-tensor-ptr-canon=false | FileCheck %s

// TritonAMDGPUCanonicalizePointers: assertion op->getNumResults() == newValues.size() && "incorrect # of replacement values"

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<f32>, %arg2: i32, %arg3: f32, %arg4: i1, %arg5: i1, %arg6: f32, %arg7: i32, %arg8: i1) {
    %0:4 = scf.while (%arg9 = %arg7, %arg10 = %arg6, %arg11 = %arg5, %arg12 = %arg0) : (i32, f32, i1, !tt.ptr<f32>) -> (i32, f32, i1, !tt.ptr<f32>) {
      scf.condition(%arg4) %arg9, %arg10, %arg11, %arg12 : i32, f32, i1, !tt.ptr<f32>
    } do {
    ^bb0(%arg9: i32, %arg10: f32, %arg11: i1, %arg12: !tt.ptr<f32>):
      scf.yield %arg2, %arg3, %arg8, %arg1 : i32, f32, i1, !tt.ptr<f32>
    }
    tt.return
  }
}
