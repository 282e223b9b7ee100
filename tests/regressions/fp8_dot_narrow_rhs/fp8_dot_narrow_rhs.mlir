// RUN: triton-opt %s --convert-triton-gpu-to-llvm='compute-capability=100 ptx-version=94' | FileCheck %s

// ConvertTritonGPUToLLVM: failed to find valid tcgen05.mma layout for operand B in shared memory '!ttg.memdesc<64x8xf8E5M2, #ttg.nvmma_shared<{swizzlingByteWidth = 0,

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NOT: ttng.tc_gen5_mma
// CHECK: llvm.return
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 8}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 8}>
#shared2 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 64, blockN = 8, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !ttg.memdesc<64x8xf8E5M2, #shared, #smem>, %arg1: !ttg.memdesc<64x64xf8E5M2, #shared1, #smem>, %arg2: !ttg.memdesc<1xi64, #shared2, #smem, mutable>, %arg3: !ttg.memdesc<64x8xf32, #tmem, #ttng.tensor_memory, mutable>, %arg4: i1) {
    ttng.tc_gen5_mma %arg1, %arg0, %arg3, %arg4, %arg4, %arg2[%arg4] {is_async} : !ttg.memdesc<64x64xf8E5M2, #shared1, #smem>, !ttg.memdesc<64x8xf8E5M2, #shared, #smem>, !ttg.memdesc<64x8xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<1xi64, #shared2, #smem, mutable>
    tt.return
  }
}
