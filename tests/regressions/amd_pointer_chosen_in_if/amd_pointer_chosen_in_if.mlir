// RUN: triton-opt %s --tritonamdgpu-canonicalize-pointers=enable-large-tensor-ptr-canon=false | FileCheck %s

// TritonAMDGPUCanonicalizePointers: 'scf.if' op along control flow edge from Operation scf.yield to Operation scf.if: region branch point has 2 operands, but region successor n

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<f32>, %arg2: !tt.ptr<f32>, %arg3: i1) {
    %0 = scf.if %arg3 -> (!tt.ptr<f32>) {
      scf.yield %arg0 : !tt.ptr<f32>
    } else {
      scf.yield %arg2 : !tt.ptr<f32>
    }
    %1 = tt.load %0 : !tt.ptr<f32>
    tt.store %arg1, %1 : !tt.ptr<f32>
    tt.return
  }
}
