// RUN: triton-opt %s --tritongpu-automatic-warp-specialization=num-stages=3 | FileCheck %s

// TritonGPUPartitionLoops: assertion succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<1x!tt.ptr<i8>, #blocked>, %arg1: !tt.tensordesc<1xf32, #shared>, %arg2: tensor<1xi1, #blocked>, %arg3: i32, %arg4: tensor<1xf32, #blocked>, %arg5: i32, %arg6: i32) {
    %0 = scf.for %arg7 = %arg3 to %arg5 step %arg6 iter_args(%arg8 = %arg2) -> (tensor<1xi1, #blocked>)  : i32 {
      %2 = tt.descriptor_load %arg1[%arg3] : !tt.tensordesc<1xf32, #shared> -> tensor<1xf32, #blocked>
      %3 = arith.cmpf une, %2, %arg4 : tensor<1xf32, #blocked>
      scf.yield %3 : tensor<1xi1, #blocked>
    } {tt.warp_specialize}
    %1 = arith.extui %0 : tensor<1xi1, #blocked> to tensor<1xi8, #blocked>
    tt.store %arg0, %1 : tensor<1x!tt.ptr<i8>, #blocked>
    tt.return
  }
}
