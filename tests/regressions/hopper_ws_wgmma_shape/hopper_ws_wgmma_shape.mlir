// RUN: triton-opt %s --convert-nv-gpu-to-llvm | FileCheck %s

// ConvertNVGPUToLLVM: assertion supported && "WGMMA type or shape is not supported"

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
#loop_licm = #llvm.loop_licm<disable = true>
#loop_annotation = #llvm.loop_annotation<licm = #loop_licm>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  llvm.func @kernel(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>, %arg2: !llvm.ptr<1>, %arg3: !llvm.ptr<1>, %arg4: !llvm.ptr<1>) {
    %0 = ub.poison : i1
    llvm.cond_br %0, ^bb12, ^bb1
  ^bb1:  // 4 preds: ^bb0, ^bb2, ^bb7, ^bb11
    %1 = ub.poison : i8
    llvm.switch %1 : i8, ^bb2 [
      0: ^bb4,
      1: ^bb8,
      2: ^bb3
    ]
  ^bb2:  // pred: ^bb1
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb3:  // pred: ^bb1
    llvm.return
  ^bb4:  // pred: ^bb1
    %2 = ub.poison : i1
    %3 = ub.poison : i32
    %4 = ub.poison : i64
    %5 = ub.poison : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
    llvm.br ^bb5(%3, %5, %4 : i32, !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>, i64)
  ^bb5(%6: i32, %7: !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>, %8: i64):  // 2 preds: ^bb4, ^bb6
    %9 = ub.poison : i1
    llvm.cond_br %9, ^bb6, ^bb7
  ^bb6:  // pred: ^bb5
    %10 = ub.poison : i64
    %11 = ub.poison : i64
    %12 = nvg.wgmma %10, %11, %2 {eltTypeA = 6 : i32, eltTypeB = 6 : i32, eltTypeC = 7 : i32, k = 8 : i32, layoutA = 0 : i32, layoutB = 0 : i32, m = 64 : i32, n = 16 : i32} : (i64, i64, i1) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
    %13 = ub.poison : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
    %14 = ub.poison : i64
    %15 = ub.poison : i32
    llvm.br ^bb5(%15, %13, %14 : i32, !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>, i64)
  ^bb7:  // pred: ^bb5
    llvm.br ^bb1
  ^bb8:  // pred: ^bb1
    %16 = ub.poison : i32
    %17 = ub.poison : i64
    %18 = ub.poison : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
    llvm.br ^bb9(%16, %18, %17 : i32, !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>, i64)
  ^bb9(%19: i32, %20: !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>, %21: i64):  // 2 preds: ^bb8, ^bb10
    %22 = ub.poison : i1
    llvm.cond_br %22, ^bb10, ^bb11
  ^bb10:  // pred: ^bb9
    %23 = ub.poison : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
    %24 = ub.poison : i64
    %25 = ub.poison : i32
    llvm.br ^bb9(%25, %23, %24 : i32, !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>, i64)
  ^bb11:  // pred: ^bb9
    llvm.br ^bb1
  ^bb12:  // pred: ^bb0
    %26 = ub.poison : i64
    %27 = ub.poison : i32
    llvm.br ^bb13
  ^bb13:  // pred: ^bb12
    %28 = ub.poison : i1
    llvm.cond_br %28, ^bb14, ^bb15
  ^bb14:  // pred: ^bb13
    llvm.br ^bb15
  ^bb15:  // 2 preds: ^bb13, ^bb14
    llvm.br ^bb16(%27, %26 : i32, i64)
  ^bb16(%29: i32, %30: i64):  // 2 preds: ^bb15, ^bb17
    %31 = ub.poison : i1
    llvm.cond_br %31, ^bb17, ^bb18
  ^bb17:  // pred: ^bb16
    %32 = ub.poison : i64
    %33 = ub.poison : i32
    llvm.br ^bb16(%33, %32 : i32, i64)
  ^bb18:  // pred: ^bb16
    llvm.br ^bb19
  ^bb19:  // pred: ^bb18
    llvm.return
  }
}
