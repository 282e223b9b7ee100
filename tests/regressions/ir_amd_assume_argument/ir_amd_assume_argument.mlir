// RUN: triton-opt %s --tritonamdgpu-convert-buffer-ops='allow-buffer-atomics=true analyze-small-tensor-ofst=false gfx-arch=gfx1100' | FileCheck %s

// TritonAMDGPUConvertToBufferOps: SIGSEGV in AMD::TritonIntegerRangeAnalysis::collectAssumptions

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 8 : i32, ttg.target = "hip:gfx1100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i1) {
    llvm.intr.assume %arg0 : i1
    tt.return
  }
}
