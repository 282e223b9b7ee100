// RUN: triton-opt %s --tritonamdgpu-canonicalize-pointers=enable-large-tensor-ptr-canon=false | FileCheck %s

// TritonAMDGPUCanonicalizePointers: 'scf.for' op different number of region iter_args and yielded values: 2 != 1

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx1100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i64> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: i32, %arg2: !tt.ptr<i64> {tt.divisibility = 16 : i32}, %arg3: !tt.ptr<i64> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg4: i32, %arg5: i32) {
    %0 = scf.for %arg6 = %arg4 to %arg1 step %arg5 iter_args(%arg7 = %arg0) -> (!tt.ptr<i64>)  : i32 {
      scf.yield %arg2 : !tt.ptr<i64>
    }
    %1 = tt.load %0 : !tt.ptr<i64>
    tt.store %arg3, %1 : !tt.ptr<i64>
    tt.return
  }
}
