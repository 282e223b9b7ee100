// RUN: triton-opt %s --convert-triton-gpu-to-llvm='compute-capability=120 ptx-version=94' | FileCheck %s

// ConvertTritonGPUToLLVM: assertion nBytes == 16 || nBytes == 8 || nBytes == 4

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NOT: ttg.async_copy_global_to_local
// CHECK: llvm.return
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [8, 4], warpsPerCTA = [2, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [1, 2], instrShape = [16, 8]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 32}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i8>, %arg1: !tt.ptr<i8>, %arg2: !ttg.memdesc<1x128xf8E4M3FN, #shared, #smem>, %arg3: !tt.tensordesc<1x1xf32, #shared1>, %arg4: !ttg.memdesc<1x1xf32, #shared, #smem, mutable>) {
    ttg.warp_specialize(%arg1, %arg3, %arg4, %arg0, %arg2) attributes {actualRegisters = array<i32: 424, 88, 88>, requestedRegisters = array<i32: 88, 16>, warpGroupStartIds = array<i32: 4, 6>}
    default {
      ttg.warp_yield
    }
    partition0(%arg5: !tt.ptr<i8>, %arg6: !tt.tensordesc<1x1xf32, #shared1>, %arg7: !ttg.memdesc<1x1xf32, #shared, #smem, mutable>, %arg8: !tt.ptr<i8>, %arg9: !ttg.memdesc<1x128xf8E4M3FN, #shared, #smem>) num_warps(2) {
      %0 = ub.poison : tensor<1x1xf32, #mma>
      %1 = ub.poison : i32
      %2 = ub.poison : tensor<1x1xi1, #blocked>
      %3 = ub.poison : i32
      %4 = ub.poison : i32
      %5 = ub.poison : tensor<1x1x!tt.ptr<i8>, #blocked>
      %6 = ub.poison : !ttg.memdesc<1x1xi8, #shared, #smem, mutable>
      %7 = ttg.async_copy_global_to_local %5, %6 mask %2 {contiguity = 4 : i32} : tensor<1x1x!tt.ptr<i8>, #blocked> -> <1x1xi8, #shared, #smem, mutable>
      %8 = ub.poison : !ttg.async.token
      cf.br ^bb1(%3, %0, %4, %1, %3, %7, %8 : i32, tensor<1x1xf32, #mma>, i32, i32, i32, !ttg.async.token, !ttg.async.token)
    ^bb1(%9: i32, %10: tensor<1x1xf32, #mma>, %11: i32, %12: i32, %13: i32, %14: !ttg.async.token, %15: !ttg.async.token):  // 2 preds: ^bb0, ^bb2
      %16 = ub.poison : i1
      cf.cond_br %16, ^bb2, ^bb3
    ^bb2:  // pred: ^bb1
      %17 = ub.poison : i32
      %18 = ub.poison : i32
      %19 = ub.poison : tensor<1x1xf32, #mma>
      %20 = ub.poison : i32
      %21 = ub.poison : !ttg.async.token
      %22 = ub.poison : i32
      cf.br ^bb1(%22, %19, %20, %17, %18, %15, %21 : i32, tensor<1x1xf32, #mma>, i32, i32, i32, !ttg.async.token, !ttg.async.token)
    ^bb3:  // pred: ^bb1
      ttg.warp_return
    }
    partition1(%arg5: !tt.ptr<i8>, %arg6: !tt.tensordesc<1x1xf32, #shared1>, %arg7: !ttg.memdesc<1x1xf32, #shared, #smem, mutable>, %arg8: !tt.ptr<i8>, %arg9: !ttg.memdesc<1x128xf8E4M3FN, #shared, #smem>) num_warps(2) {
      ttg.warp_return
    } : (!tt.ptr<i8>, !tt.tensordesc<1x1xf32, #shared1>, !ttg.memdesc<1x1xf32, #shared, #smem, mutable>, !tt.ptr<i8>, !ttg.memdesc<1x128xf8E4M3FN, #shared, #smem>) -> ()
    tt.return
  }
}
