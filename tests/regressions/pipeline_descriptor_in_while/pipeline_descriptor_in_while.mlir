// RUN: triton-opt %s --tritongpu-pipeline='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// TritonGPUPipeline: FIXME: sinking into unhandled control flow op: scf.while

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 16, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f16>, %arg1: i32, %arg2: tensor<1x!tt.ptr<f16>, #blocked>, %arg3: !tt.ptr<f16>, %arg4: i1, %arg5: i32, %arg6: tensor<1xf16, #blocked>, %arg7: i32, %arg8: i64, %arg9: i32, %arg10: i32, %arg11: i32, %arg12: i32) {
    scf.for %arg13 = %arg10 to %arg12 step %arg11  : i32 {
      %0 = scf.while (%arg14 = %arg10) : (i32) -> i32 {
        scf.condition(%arg4) %arg14 : i32
      } do {
      ^bb0(%arg14: i32):
        %2 = tt.make_tensor_descriptor %arg3, [%arg9], [%arg8] : <f16>, <1xf16, #shared>
        %3 = tt.descriptor_load %2[%arg5] : !tt.tensordesc<1xf16, #shared> -> tensor<1xf16, #blocked>
        tt.store %arg2, %3 : tensor<1x!tt.ptr<f16>, #blocked>
        scf.yield %arg1 : i32
      }
      %1 = tt.make_tensor_descriptor %arg0, [%arg7], [%arg8] : <f16>, <1xf16, #shared>
      tt.descriptor_store %1[%arg10], %arg6 : !tt.tensordesc<1xf16, #shared>, tensor<1xf16, #blocked>
    }
    tt.return
  }
}
