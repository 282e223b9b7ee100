// RUN: triton-opt %s --tritongpu-remove-layout-conversions=disable-remat-splitting=false | FileCheck %s

// TritonGPURemoveLayoutConversions: assertion operandEnc

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.atomic_cas
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [1, 4], instrShape = [16, 8]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<1x1x!tt.ptr<f16>, #blocked>, %arg1: tensor<1x1xf16, #mma>, %arg2: tensor<1x1xf16, #blocked>) {
    %0 = ttg.convert_layout %arg1 : tensor<1x1xf16, #mma> -> tensor<1x1xf16, #blocked>
    %1 = tt.atomic_cas acq_rel, gpu, %arg0, %arg2, %0 : (tensor<1x1x!tt.ptr<f16>, #blocked>, tensor<1x1xf16, #blocked>, tensor<1x1xf16, #blocked>) -> tensor<1x1xf16, #blocked>
    %2 = ttg.convert_layout %1 : tensor<1x1xf16, #blocked> -> tensor<1x1xf16, #blocked1>
    tt.return
  }
}
