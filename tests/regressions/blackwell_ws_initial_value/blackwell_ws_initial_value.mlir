// RUN: triton-opt %s --tritongpu-automatic-warp-specialization=num-stages=3 | FileCheck %s

// NVWSLowerWarpGroup: 'scf.yield' op using value defined outside the region

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 64, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: tensor<1x!tt.ptr<f64>, #blocked>, %arg2: !tt.tensordesc<1xf64, #shared>, %arg3: tensor<1xf64, #blocked>, %arg4: tensor<1xf64, #blocked>, %arg5: i32, %arg6: i32) {
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg7 = %arg6 to %arg0 step %c1_i32 iter_args(%arg8 = %arg4) -> (tensor<1xf64, #blocked>)  : i32 {
      scf.yield %arg3 : tensor<1xf64, #blocked>
    }
    %1 = scf.for %arg7 = %arg6 to %arg5 step %c1_i32 iter_args(%arg8 = %0) -> (tensor<1xf64, #blocked>)  : i32 {
      %2 = tt.descriptor_load %arg2[%arg6] : !tt.tensordesc<1xf64, #shared> -> tensor<1xf64, #blocked>
      scf.yield %2 : tensor<1xf64, #blocked>
    } {tt.warp_specialize}
    tt.store %arg1, %1 : tensor<1x!tt.ptr<f64>, #blocked>
    tt.return
  }
}
