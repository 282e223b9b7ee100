// RUN: triton-opt %s --convert-triton-gpu-to-llvm='compute-capability=90 ptx-version=94' | FileCheck %s

// ConvertTritonGPUToLLVM: assertion A.getOutDimSize(dim) >= B.getOutDimSize(dim) && ("A.invertAndCompose(B) called with incompatible output shapes in " + dim.str() + ": " + std

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NOT: ttng.async_tma_copy_global_to_local
// CHECK: llvm.return
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, CGALayout = [[1, 0]]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<1x4xsi32, #shared>, %arg1: !ttg.memdesc<2xi64, #shared1, #smem, mutable>, %arg2: !ttg.memdesc<1x4xi32, #shared, #smem, mutable>, %arg3: i1, %arg4: i32) {
    ttng.async_tma_copy_global_to_local %arg0[%arg4, %arg4] %arg2, %arg1, %arg3 : !tt.tensordesc<1x4xsi32, #shared>, !ttg.memdesc<2xi64, #shared1, #smem, mutable> -> !ttg.memdesc<1x4xi32, #shared, #smem, mutable>
    tt.return
  }
}
