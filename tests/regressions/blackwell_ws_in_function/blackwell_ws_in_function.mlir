// RUN: triton-opt %s --convert-nv-gpu-to-llvm | FileCheck %s

// ConvertNVGPUToLLVM: assertion triton::isKernel(kernel)

// CHECK: module
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  llvm.func internal @kernel_file.function0__i32_TDfp32S64_32S(%arg0: i32, %arg1: !llvm.ptr, %arg2: i32, %arg3: i32, %arg4: i64, %arg5: i64, %arg6: !llvm.ptr<3>, %arg7: !llvm.ptr<1>, %arg8: !llvm.ptr<1>) attributes {passthrough = ["noinline"], sym_visibility = "private"} {
    %0 = ub.poison : i32
    %1 = ub.poison : i1
    %2 = ub.poison : !llvm.struct<(f32)>
    %3 = ub.poison : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)>
    llvm.br ^bb1(%arg0, %3, %2 : i32, !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)>, !llvm.struct<(f32)>)
  ^bb1(%4: i32, %5: !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)>, %6: !llvm.struct<(f32)>):  // 2 preds: ^bb0, ^bb4
    %7 = ub.poison : i1
    llvm.cond_br %7, ^bb2, ^bb5
  ^bb2:  // pred: ^bb1
    %8 = nvg.tensor_memory_base
    %9 = llvm.ptrtoint %8 : !llvm.ptr<6> to i32
    %10 = llvm.inttoptr %9 : i32 to !llvm.ptr<3>
    %11 = llvm.ptrtoint %10 : !llvm.ptr<3> to i32
    %12 = ub.poison : i1
    llvm.cond_br %12, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %13 = ub.poison : i1
    %14 = ub.poison : i64
    %15 = ub.poison : i64
    %16 = llvm.inline_asm has_side_effects asm_dialect = att operand_attrs = [] "@$5 tcgen05.mma.cta_group::1.kind::f16 [ $0 + 0 ], $1, $2, $3, $4;", "r,l,l,r,b,b" %11, %14, %15, %0, %1, %13 : (i32, i64, i64, i32, i1, i1) -> !llvm.void
    llvm.br ^bb4
  ^bb4:  // 2 preds: ^bb2, ^bb3
    %17 = ub.poison : !llvm.struct<(f32)>
    %18 = ub.poison : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)>
    %19 = ub.poison : i32
    llvm.br ^bb1(%19, %18, %17 : i32, !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32)>, !llvm.struct<(f32)>)
  ^bb5:  // pred: ^bb1
    llvm.return
  }
}
