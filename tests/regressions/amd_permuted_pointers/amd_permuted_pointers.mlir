// RUN: triton-opt %s --tritonamdgpu-canonicalize-pointers=enable-large-tensor-ptr-canon=false | FileCheck %s

// TritonAMDGPUCanonicalizePointers: failed to legalize operation 'tt.trans' that was explicitly marked illegal: %485 = "tt.trans"(%484) <{order = array<i32: 1, 0, 2>}> : (tenso

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 64], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [64, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}) {
    %0 = tt.splat %arg0 : !tt.ptr<i32> -> tensor<1x1x!tt.ptr<i32>, #blocked>
    %1 = tt.trans %0 {order = array<i32: 1, 0>} : tensor<1x1x!tt.ptr<i32>, #blocked> -> tensor<1x1x!tt.ptr<i32>, #blocked1>
    tt.return
  }
}
