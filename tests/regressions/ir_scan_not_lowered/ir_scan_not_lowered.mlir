// RUN: triton-opt %s --convert-triton-amdgpu-to-llvm='ftz=true gfx-arch=gfx942' | FileCheck %s

// ConvertTritonAMDGPUToLLVM: failed to legalize operation 'tt.scan' that was explicitly marked illegal: %725 = "tt.scan"(%704) <{axis = 1 : i32, reverse = false}> ({...}

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NOT: tt.scan
// CHECK-NOT: tt.scan.return
// CHECK: llvm.return
#blocked = #ttg.blocked<{sizePerThread = [4, 1], threadsPerWarp = [16, 4], warpsPerCTA = [2, 2], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: tensor<2x2xf64, #blocked>, %arg1: f64, %arg2: f64, %arg3: tensor<2x2xf64, #blocked>) {
    %0 = "tt.scan"(%arg3) <{axis = 1 : i32, reverse = false}> ({
    ^bb0(%arg4: f64, %arg5: f64):
      %1 = "tt.scan"(%arg0) <{axis = 1 : i32, reverse = false}> ({
      ^bb0(%arg6: f64, %arg7: f64):
        tt.scan.return %arg2 : f64
      }) : (tensor<2x2xf64, #blocked>) -> tensor<2x2xf64, #blocked>
      tt.scan.return %arg1 : f64
    }) : (tensor<2x2xf64, #blocked>) -> tensor<2x2xf64, #blocked>
    tt.return
  }
}
