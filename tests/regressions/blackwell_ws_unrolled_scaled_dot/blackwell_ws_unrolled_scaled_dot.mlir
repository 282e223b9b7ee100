// RUN: triton-opt %s --tritongpu-automatic-warp-specialization=num-stages=3 | FileCheck %s

// NVWSInsertTmemAref: assertion allocOp->hasOneUse()

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#linear = #ttg.linear<{register = [[32, 0], [64, 0]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [16, 0]], warp = [[0, 0], [0, 0]], block = []}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 8}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 8, fp4Padded = true}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 16, colStride = 1>
#tmem_scales = #ttng.tensor_memory_scales_encoding<>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !ttg.memdesc<32x16xf8E5M2, #shared, #smem>, %arg1: !ttg.async.token, %arg2: !ttg.memdesc<16x1xi8, #tmem_scales, #ttng.tensor_memory>, %arg3: !ttg.memdesc<128x16xi8, #shared1, #smem>, %arg4: i1, %arg5: i32, %arg6: i1, %arg7: tensor<128x1xi8, #linear>, %arg8: !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>, %arg9: i32, %arg10: i32) {
    %result = ttng.tmem_alloc %arg7 : (tensor<128x1xi8, #linear>) -> !ttg.memdesc<128x1xi8, #tmem_scales, #ttng.tensor_memory>
    %0 = scf.for %arg11 = %arg9 to %arg10 step %arg5 iter_args(%arg12 = %arg1) -> (!ttg.async.token)  : i32 {
      %1 = ttng.tc_gen5_mma_scaled %arg3, %arg0, %arg8[%arg12], %result, %arg2, %arg4, %arg6 lhs = e2m1 rhs = e5m2 : !ttg.memdesc<128x16xi8, #shared1, #smem>, !ttg.memdesc<32x16xf8E5M2, #shared, #smem>, !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x1xi8, #tmem_scales, #ttng.tensor_memory>, !ttg.memdesc<16x1xi8, #tmem_scales, #ttng.tensor_memory>
      %2 = ttng.tc_gen5_mma_scaled %arg3, %arg0, %arg8[%1], %result, %arg2, %arg6, %arg6 lhs = e2m1 rhs = e5m2 : !ttg.memdesc<128x16xi8, #shared1, #smem>, !ttg.memdesc<32x16xf8E5M2, #shared, #smem>, !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x1xi8, #tmem_scales, #ttng.tensor_memory>, !ttg.memdesc<16x1xi8, #tmem_scales, #ttng.tensor_memory>
      scf.yield %2 : !ttg.async.token
    } {tt.warp_specialize}
    tt.return
  }
}
