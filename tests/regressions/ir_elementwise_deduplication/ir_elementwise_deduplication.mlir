// RUN: triton-opt %s --convert-triton-gpu-to-llvm='compute-capability=90 ptx-version=94' | FileCheck %s

// ConvertTritonGPUToLLVM: SIGSEGV in gpu::ElementwiseOpConversionBase::maybeDeduplicate

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: llvm.return
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [8], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 8 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: i32, %arg2: tensor<1xi64, #blocked>, %arg3: i32, %arg4: !tt.ptr<i32>, %arg5: i1, %arg6: i32, %arg7: !tt.ptr<i32>, %arg8: !ttg.async.token, %arg9: !tt.ptr<i32>, %arg10: !ttg.async.token, %arg11: !ttg.async.token, %arg12: i32, %arg13: i32, %arg14: i1, %arg15: !ttg.async.token, %arg16: !tt.ptr<i32>, %arg17: !ttg.async.token, %arg18: !ttg.async.token, %arg19: !tt.ptr<i32>, %arg20: !ttg.async.token, %arg21: !ttg.async.token, %arg22: !ttg.async.token, %arg23: !ttg.async.token, %arg24: !ttg.async.token, %arg25: !ttg.async.token, %arg26: tensor<1xi64, #blocked>, %arg27: i1, %arg28: i32, %arg29: tensor<1xi64, #blocked>, %arg30: tensor<1xi64, #blocked>, %arg31: tensor<1xi32, #blocked>, %arg32: i32, %arg33: i32, %arg34: i32, %arg35: tensor<1xi32, #blocked>) {
    %0 = arith.divsi %arg35, %arg31 {tt.constancy = dense<4> : tensor<1xi32>} : tensor<1xi32, #blocked>
    cf.br ^bb1(%arg0, %arg30 : i32, tensor<1xi64, #blocked>)
  ^bb1(%1: i32, %2: tensor<1xi64, #blocked>):  // 2 preds: ^bb0, ^bb8
    cf.cond_br %arg27, ^bb2, ^bb9
  ^bb2:  // pred: ^bb1
    cf.br ^bb3(%arg32, %arg26, %arg19, %arg34, %arg33, %arg25, %arg22, %arg18, %arg24, %arg21, %arg17, %arg23, %arg20, %arg15, %arg16 : i32, tensor<1xi64, #blocked>, !tt.ptr<i32>, i32, i32, !ttg.async.token, !ttg.async.token, !ttg.async.token, !ttg.async.token, !ttg.async.token, !ttg.async.token, !ttg.async.token, !ttg.async.token, !ttg.async.token, !tt.ptr<i32>)
  ^bb3(%3: i32, %4: tensor<1xi64, #blocked>, %5: !tt.ptr<i32>, %6: i32, %7: i32, %8: !ttg.async.token, %9: !ttg.async.token, %10: !ttg.async.token, %11: !ttg.async.token, %12: !ttg.async.token, %13: !ttg.async.token, %14: !ttg.async.token, %15: !ttg.async.token, %16: !ttg.async.token, %17: !tt.ptr<i32>):  // 2 preds: ^bb2, ^bb4
    cf.cond_br %arg14, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    cf.br ^bb3(%arg6, %arg29, %arg7, %arg12, %arg13, %9, %10, %arg11, %12, %13, %arg10, %15, %16, %arg8, %arg9 : i32, tensor<1xi64, #blocked>, !tt.ptr<i32>, i32, i32, !ttg.async.token, !ttg.async.token, !ttg.async.token, !ttg.async.token, !ttg.async.token, !ttg.async.token, !ttg.async.token, !ttg.async.token, !ttg.async.token, !tt.ptr<i32>)
  ^bb5:  // pred: ^bb3
    cf.br ^bb6(%arg28, %4, %5 : i32, tensor<1xi64, #blocked>, !tt.ptr<i32>)
  ^bb6(%18: i32, %19: tensor<1xi64, #blocked>, %20: !tt.ptr<i32>):  // 2 preds: ^bb5, ^bb7
    cf.cond_br %arg5, ^bb7, ^bb8
  ^bb7:  // pred: ^bb6
    cf.br ^bb6(%arg3, %arg29, %arg4 : i32, tensor<1xi64, #blocked>, !tt.ptr<i32>)
  ^bb8:  // pred: ^bb6
    cf.br ^bb1(%arg1, %arg2 : i32, tensor<1xi64, #blocked>)
  ^bb9:  // pred: ^bb1
    tt.return
  }
}
