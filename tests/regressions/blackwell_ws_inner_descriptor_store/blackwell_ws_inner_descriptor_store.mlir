// RUN: triton-opt %s --tritongpu-automatic-warp-specialization=num-stages=3 | FileCheck %s

// NVWSAssignStagePhase: assertion pos

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i8>, %arg1: !tt.tensordesc<1xf32, #shared>, %arg2: i32, %arg3: i1, %arg4: i32, %arg5: tensor<1xf32, #blocked>, %arg6: i32, %arg7: i32) {
    %0 = scf.for %arg8 = %arg4 to %arg6 step %arg7 iter_args(%arg9 = %arg3) -> (i1)  : i32 {
      %2 = scf.for %arg10 = %arg4 to %arg6 step %arg7 iter_args(%arg11 = %arg3) -> (i1)  : i32 {
        %3 = tt.splat %arg10 : i32 -> tensor<1xi32, #blocked>
        %4 = "tt.reduce"(%3) <{axis = 0 : i32}> ({
        ^bb0(%arg12: i32, %arg13: i32):
          tt.reduce.return %arg2 : i32
        }) : (tensor<1xi32, #blocked>) -> i32
        %5 = arith.cmpi slt, %4, %arg4 : i32
        tt.descriptor_store %arg1[%arg4], %arg5 : !tt.tensordesc<1xf32, #shared>, tensor<1xf32, #blocked>
        scf.yield %5 : i1
      }
      scf.yield %2 : i1
    } {tt.warp_specialize}
    %1 = arith.extui %0 : i1 to i8
    tt.store %arg0, %1 : !tt.ptr<i8>
    tt.return
  }
}
