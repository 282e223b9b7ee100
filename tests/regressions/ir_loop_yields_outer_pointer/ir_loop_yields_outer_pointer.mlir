// RUN: triton-opt %s --tritongpu-schedule-loops | FileCheck %s

// TritonGPUScheduleLoops: assertion Index < this->size() && "Invalid index!"

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [8, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 8 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: tensor<1x1xi1, #blocked>, %arg2: tensor<1x1x!tt.ptr<i32>, #blocked>, %arg3: !tt.ptr<i32>, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: i32) {
    %0 = tt.addptr %arg0, %arg5 : !tt.ptr<i32>, i32
    %1 = scf.for %arg8 = %arg7 to %arg4 step %arg6 iter_args(%arg9 = %arg3) -> (!tt.ptr<i32>)  : i32 {
      %2 = tt.splat %arg9 : !tt.ptr<i32> -> tensor<1x1x!tt.ptr<i32>, #blocked>
      %3 = tt.load %2 {tt.latency = 3 : i32} : tensor<1x1x!tt.ptr<i32>, #blocked>
      tt.store %arg2, %3, %arg1 : tensor<1x1x!tt.ptr<i32>, #blocked>
      scf.yield %0 : !tt.ptr<i32>
    }
    tt.return
  }
}
