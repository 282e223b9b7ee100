// RUN: triton-opt %s --nvgpu-warp-specialization='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// NVGPUWarpSpecialization: TaskIdPropagation.cpp:107: unreachable: Other parent ops are not supported.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:80", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: tensor<4x32xi1, #blocked>, %arg2: tensor<4x32x!tt.ptr<i8>, #blocked>, %arg3: tensor<4x32xi1, #blocked>, %arg4: tensor<4x32x!tt.ptr<i32>, #blocked>, %arg5: tensor<4x32xi32, #blocked>, %arg6: tensor<4x32xi8, #blocked>, %arg7: i32) attributes {noinline = false} {
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg8 = %arg0 to %arg7 step %c1_i32  : i32 {
    } {tt.warp_specialize}
    %0 = "tt.scan"(%arg6) <{axis = 0 : i32, reverse = false}> ({
    ^bb0(%arg8: i8, %arg9: i8):
      %1 = arith.maxsi %arg8, %arg9 : i8
      tt.scan.return %1 : i8
    }) : (tensor<4x32xi8, #blocked>) -> tensor<4x32xi8, #blocked>
    tt.return
  }
}
