// RUN: triton-opt %s --tritonamdgpu-accelerate-matmul='gfx-arch=gfx950 kPack=1 matrix-instruction-size=0' | FileCheck %s

// TritonAMDGPUAccelerateMatmul: scale and output must match on non-axis dimensions

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [64, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 64], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: tensor<64x64x!tt.ptr<f32>, #blocked>, %arg1: tensor<32x32xi8, #blocked1>, %arg2: tensor<64x1xi8, #blocked2>, %arg3: tensor<64x32xf16, #blocked1>, %arg4: tensor<64x64xf32, #blocked3>) {
    %0 = tt.dot_scaled %arg3, %arg1 scale %arg2, %arg4 lhs = fp16 rhs = e2m1 {fastMath = false, rhs_k_pack = false} : tensor<64x32xf16, #blocked1> * tensor<32x32xi8, #blocked1>, tensor<64x1xi8, #blocked2> -> tensor<64x64xf32, #blocked3>
    %1 = ttg.convert_layout %0 : tensor<64x64xf32, #blocked3> -> tensor<64x64xf32, #blocked>
    tt.store %arg0, %1 : tensor<64x64x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
