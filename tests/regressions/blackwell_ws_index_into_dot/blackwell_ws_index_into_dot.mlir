// RUN: triton-opt %s --tritongpu-automatic-warp-specialization=num-stages=3 | FileCheck %s

// VerifyWarpSpecializationPartitions: 'tt.splat' op does not have expected attribute ttg.partition which is expected on all child ops of an op with attribute `tt.warp_specialize`

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [0, 8]], warp = [[16, 0], [32, 0]], block = []}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 32}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 64, blockN = 16, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<64x16xsi32, #shared>, %arg1: f16, %arg2: i32, %arg3: !ttg.async.token, %arg4: !ttg.memdesc<16x16xf16, #shared1, #smem>, %arg5: !ttg.memdesc<64x16xf32, #tmem, #ttng.tensor_memory, mutable>, %arg6: tensor<64x16xi32, #blocked>, %arg7: i32, %arg8: i32, %arg9: i32, %arg10: i1, %arg11: i1) {
    %0 = scf.for %arg12 = %arg9 to %arg8 step %arg7 iter_args(%arg13 = %arg3) -> (!ttg.async.token)  : i32 {
      tt.descriptor_store %arg0[%arg2, %arg9], %arg6 : !tt.tensordesc<64x16xsi32, #shared>, tensor<64x16xi32, #blocked>
      %1 = tt.splat %arg1 : f16 -> tensor<64x16xf16, #ttg.dot_op<{opIdx = 0, parent = #blocked1}>>
      %2 = ttg.convert_layout %1 : tensor<64x16xf16, #ttg.dot_op<{opIdx = 0, parent = #blocked1}>> -> tensor<64x16xf16, #linear>
      %result = ttng.tmem_alloc %2 : (tensor<64x16xf16, #linear>) -> !ttg.memdesc<64x16xf16, #tmem, #ttng.tensor_memory>
      %3 = ttng.tc_gen5_mma %result, %arg4, %arg5[%arg13], %arg11, %arg10 : !ttg.memdesc<64x16xf16, #tmem, #ttng.tensor_memory>, !ttg.memdesc<16x16xf16, #shared1, #smem>, !ttg.memdesc<64x16xf32, #tmem, #ttng.tensor_memory, mutable>
      scf.yield %3 : !ttg.async.token
    } {tt.warp_specialize}
    tt.return
  }
}
