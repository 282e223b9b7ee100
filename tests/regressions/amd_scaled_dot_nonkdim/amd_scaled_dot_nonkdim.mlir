// RUN: triton-opt %s --tritonamdgpu-accelerate-matmul='gfx-arch=gfx950 kPack=1 matrix-instruction-size=32' | FileCheck %s

// TritonAMDGPUAccelerateMatmul: SIGFPE in TritonAMDGPUAccelerateMatmulPass::runOnOperation

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [16, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 64], warpsPerCTA = [2, 2], order = [1, 0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: tensor<128x1x!tt.ptr<f32>, #blocked>, %arg1: tensor<128x1xf32, #blocked1>, %arg2: tensor<128x128xbf16, #blocked2>, %arg3: tensor<64x1xi8, #blocked1>) {
    %cst = arith.constant dense<0> : tensor<1x4xi8, #blocked3>
    %0 = tt.dot_scaled %arg2, %arg3 scale %cst, %arg1 lhs = bf16 rhs = e2m1 {fastMath = false} : tensor<128x128xbf16, #blocked2> * tensor<64x1xi8, #blocked1>, tensor<1x4xi8, #blocked3> -> tensor<128x1xf32, #blocked1>
    %1 = ttg.convert_layout %0 : tensor<128x1xf32, #blocked1> -> tensor<128x1xf32, #blocked>
    tt.store %arg0, %1 : tensor<128x1x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
