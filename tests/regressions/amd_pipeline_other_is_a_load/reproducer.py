import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = """\
#blocked = #ttg.blocked<{sizePerThread = [2, 1], threadsPerWarp = [2, 32], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 64], warpsPerCTA = [2, 2], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [1, 64], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: !tt.ptr<f32>, %arg2: i32, %arg3: !tt.ptr<f32>) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<2> : tensor<1x1xi32, #blocked>
    %cst_0 = arith.constant dense<1> : tensor<1x1xi32, #blocked>
    %cst_1 = arith.constant dense<1.000000e+00> : tensor<1x1xf32, #ttg.dot_op<{opIdx = 0, parent = #blocked1}>>
    %0 = arith.cmpi slt, %cst_0, %cst : tensor<1x1xi32, #blocked>
    %1 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked>
    scf.for %arg4 = %c0_i32 to %arg2 step %c1_i32  : i32 {
      %2 = tt.addptr %arg0, %arg4 : !tt.ptr<f32>, i32
      %3 = tt.splat %2 : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked2>
      %4 = tt.load %3 {loop.cluster = 0 : i32, loop.stage = 0 : i32} : tensor<1x1x!tt.ptr<f32>, #blocked2>
      %5 = ttg.convert_layout %4 : tensor<1x1xf32, #blocked2> -> tensor<1x1xf32, #blocked>
      %6 = tt.load %1, %0, %5 {loop.cluster = 0 : i32, loop.stage = 0 : i32} : tensor<1x1x!tt.ptr<f32>, #blocked>
      %7 = tt.splat %arg3 : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked2>
      %8 = ttg.convert_layout %4 : tensor<1x1xf32, #blocked2> -> tensor<1x1xf32, #ttg.dot_op<{opIdx = 1, parent = #blocked1}>>
      %9 = ttg.convert_layout %6 {loop.cluster = 1 : i32, loop.stage = 2 : i32} : tensor<1x1xf32, #blocked> -> tensor<1x1xf32, #blocked1>
      %10 = tt.dot %cst_1, %8, %9 {loop.cluster = 1 : i32, loop.stage = 2 : i32} : tensor<1x1xf32, #ttg.dot_op<{opIdx = 0, parent = #blocked1}>> * tensor<1x1xf32, #ttg.dot_op<{opIdx = 1, parent = #blocked1}>> -> tensor<1x1xf32, #blocked1>
      %11 = ttg.convert_layout %10 : tensor<1x1xf32, #blocked1> -> tensor<1x1xf32, #blocked2>
      tt.store %7, %11 : tensor<1x1x!tt.ptr<f32>, #blocked2>
    } {tt.scheduled_max_stage = 2 : i32}
    tt.return
  }
}
"""


def parse(text):
    context = ir.context()
    for dialects in (ir, nvidia, amd):
        dialects.load_dialects(context)
    with tempfile.NamedTemporaryFile(suffix=".mlir") as file:
        file.write(text.encode(errors="surrogateescape"))
        file.flush()
        module = ir.parse_mlir_module(file.name, context)
    module.context = context
    return module


module = parse(IR)
manager = ir.pass_manager(module.context)
amd.passes.ttgpuir.add_pipeline(manager, False, True)
manager.run(module, "")
print(output := module.str_nodebug())

WRONG = """\
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 64], warpsPerCTA = [2, 2], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2, 1], threadsPerWarp = [2, 32], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [1, 64], warpsPerCTA = [4, 1], order = [1, 0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: !tt.ptr<f32>, %arg2: i32, %arg3: !tt.ptr<f32>) {
    %c2_i32 = arith.constant 2 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<1.000000e+00> : tensor<1x1xf32, #ttg.dot_op<{opIdx = 0, parent = #blocked}>>
    %cst_0 = arith.constant dense<true> : tensor<1x1xi1, #blocked1>
    %0 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked1>
    %1 = ttg.local_alloc : () -> !ttg.memdesc<2x1x1xf32, #shared, #smem, mutable>
    %2 = arith.cmpi sgt, %arg2, %c0_i32 : i32
    %3 = arith.cmpi slt, %c0_i32, %c2_i32 : i32
    %4 = arith.select %3, %c0_i32, %c0_i32 : i32
    %5 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked2>
    %6 = ttg.memdesc_index %1[%4] : !ttg.memdesc<2x1x1xf32, #shared, #smem, mutable> -> !ttg.memdesc<1x1xf32, #shared, #smem, mutable>
    %7 = tt.splat %2 : i1 -> tensor<1x1xi1, #blocked2>
    %8 = tt.load %5, %7 {amd.pipeliner_part = "prologue"} : tensor<1x1x!tt.ptr<f32>, #blocked2>
    %9 = ttg.local_load %6 : !ttg.memdesc<1x1xf32, #shared, #smem, mutable> -> tensor<1x1xf32, #blocked2>
    %10 = tt.splat %2 : i1 -> tensor<1x1xi1, #blocked2>
    %11 = tt.load %5, %10 {amd.pipeliner_part = "prologue"} : tensor<1x1x!tt.ptr<f32>, #blocked2>
    %12 = ttg.convert_layout %9 : tensor<1x1xf32, #blocked2> -> tensor<1x1xf32, #blocked1>
    %13 = tt.splat %2 : i1 -> tensor<1x1xi1, #blocked1>
    %14 = arith.andi %13, %cst_0 : tensor<1x1xi1, #blocked1>
    %15 = tt.load %0, %14, %12 {amd.pipeliner_part = "prologue"} : tensor<1x1x!tt.ptr<f32>, #blocked1>
    ttg.local_store %8, %6 : tensor<1x1xf32, #blocked2> -> !ttg.memdesc<1x1xf32, #shared, #smem, mutable>
    %16 = arith.cmpi sgt, %arg2, %c1_i32 : i32
    %17 = arith.addi %4, %c1_i32 : i32
    %18 = arith.cmpi slt, %17, %c2_i32 : i32
    %19 = arith.select %18, %17, %c0_i32 : i32
    %20 = tt.addptr %arg0, %c1_i32 : !tt.ptr<f32>, i32
    %21 = tt.splat %20 : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked2>
    %22 = ttg.memdesc_index %1[%19] : !ttg.memdesc<2x1x1xf32, #shared, #smem, mutable> -> !ttg.memdesc<1x1xf32, #shared, #smem, mutable>
    %23 = tt.splat %16 : i1 -> tensor<1x1xi1, #blocked2>
    %24 = tt.load %21, %23 {amd.pipeliner_part = "prologue"} : tensor<1x1x!tt.ptr<f32>, #blocked2>
    %25 = ttg.local_load %22 : !ttg.memdesc<1x1xf32, #shared, #smem, mutable> -> tensor<1x1xf32, #blocked2>
    %26 = tt.splat %16 : i1 -> tensor<1x1xi1, #blocked2>
    %27 = tt.load %21, %26 {amd.pipeliner_part = "prologue"} : tensor<1x1x!tt.ptr<f32>, #blocked2>
    %28 = ttg.convert_layout %25 : tensor<1x1xf32, #blocked2> -> tensor<1x1xf32, #blocked1>
    %29 = tt.splat %16 : i1 -> tensor<1x1xi1, #blocked1>
    %30 = arith.andi %29, %cst_0 : tensor<1x1xi1, #blocked1>
    %31 = tt.load %0, %30, %28 {amd.pipeliner_part = "prologue"} : tensor<1x1x!tt.ptr<f32>, #blocked1>
    ttg.local_store %24, %22 : tensor<1x1xf32, #blocked2> -> !ttg.memdesc<1x1xf32, #shared, #smem, mutable>
    %32 = arith.subi %arg2, %c2_i32 : i32
    %33:5 = scf.for %arg4 = %c0_i32 to %32 step %c1_i32 iter_args(%arg5 = %19, %arg6 = %9, %arg7 = %25, %arg8 = %15, %arg9 = %31) -> (i32, tensor<1x1xf32, #blocked2>, tensor<1x1xf32, #blocked2>, tensor<1x1xf32, #blocked1>, tensor<1x1xf32, #blocked1>)  : i32 {
      %50 = arith.addi %arg5, %c1_i32 : i32
      %51 = arith.cmpi slt, %50, %c2_i32 : i32
      %52 = arith.select %51, %50, %c0_i32 : i32
      %53 = arith.addi %arg4, %c2_i32 : i32
      %54 = tt.addptr %arg0, %53 : !tt.ptr<f32>, i32
      %55 = tt.splat %54 : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked2>
      %56 = ttg.memdesc_index %1[%52] : !ttg.memdesc<2x1x1xf32, #shared, #smem, mutable> -> !ttg.memdesc<1x1xf32, #shared, #smem, mutable>
      %57 = tt.load %55 : tensor<1x1x!tt.ptr<f32>, #blocked2>
      %58 = ttg.local_load %56 : !ttg.memdesc<1x1xf32, #shared, #smem, mutable> -> tensor<1x1xf32, #blocked2>
      %59 = ttg.convert_layout %58 : tensor<1x1xf32, #blocked2> -> tensor<1x1xf32, #blocked1>
      %60 = tt.load %0, %cst_0, %59 : tensor<1x1x!tt.ptr<f32>, #blocked1>
      %61 = tt.splat %arg3 : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked2>
      %62 = ttg.convert_layout %arg6 : tensor<1x1xf32, #blocked2> -> tensor<1x1xf32, #ttg.dot_op<{opIdx = 1, parent = #blocked}>>
      %63 = ttg.convert_layout %arg8 : tensor<1x1xf32, #blocked1> -> tensor<1x1xf32, #blocked>
      %64 = tt.dot %cst, %62, %63 : tensor<1x1xf32, #ttg.dot_op<{opIdx = 0, parent = #blocked}>> * tensor<1x1xf32, #ttg.dot_op<{opIdx = 1, parent = #blocked}>> -> tensor<1x1xf32, #blocked>
      %65 = ttg.convert_layout %64 : tensor<1x1xf32, #blocked> -> tensor<1x1xf32, #blocked2>
      tt.store %61, %65 : tensor<1x1x!tt.ptr<f32>, #blocked2>
      ttg.local_store %57, %56 : tensor<1x1xf32, #blocked2> -> !ttg.memdesc<1x1xf32, #shared, #smem, mutable>
      scf.yield %52, %arg7, %58, %arg9, %60 : i32, tensor<1x1xf32, #blocked2>, tensor<1x1xf32, #blocked2>, tensor<1x1xf32, #blocked1>, tensor<1x1xf32, #blocked1>
    }
    %34 = arith.addi %arg2, %c1_i32 : i32
    %35 = arith.addi %34, %c-1_i32 : i32
    %36 = arith.cmpi sge, %35, %c1_i32 : i32
    %37 = arith.cmpi sge, %35, %c2_i32 : i32
    %38 = tt.splat %arg3 : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked2>
    %39 = ttg.convert_layout %33#1 : tensor<1x1xf32, #blocked2> -> tensor<1x1xf32, #ttg.dot_op<{opIdx = 1, parent = #blocked}>>
    %40 = ttg.convert_layout %33#3 : tensor<1x1xf32, #blocked1> -> tensor<1x1xf32, #blocked>
    %41 = scf.if %36 -> (tensor<1x1xf32, #blocked>) {
      %50 = tt.dot %cst, %39, %40 : tensor<1x1xf32, #ttg.dot_op<{opIdx = 0, parent = #blocked}>> * tensor<1x1xf32, #ttg.dot_op<{opIdx = 1, parent = #blocked}>> -> tensor<1x1xf32, #blocked>
      scf.yield %50 : tensor<1x1xf32, #blocked>
    } else {
      scf.yield %40 : tensor<1x1xf32, #blocked>
    }
    %42 = ttg.convert_layout %41 : tensor<1x1xf32, #blocked> -> tensor<1x1xf32, #blocked2>
    %43 = tt.splat %36 : i1 -> tensor<1x1xi1, #blocked2>
    tt.store %38, %42, %43 : tensor<1x1x!tt.ptr<f32>, #blocked2>
    %44 = tt.splat %arg3 : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked2>
    %45 = ttg.convert_layout %33#2 : tensor<1x1xf32, #blocked2> -> tensor<1x1xf32, #ttg.dot_op<{opIdx = 1, parent = #blocked}>>
    %46 = ttg.convert_layout %33#4 : tensor<1x1xf32, #blocked1> -> tensor<1x1xf32, #blocked>
    %47 = scf.if %37 -> (tensor<1x1xf32, #blocked>) {
      %50 = tt.dot %cst, %45, %46 : tensor<1x1xf32, #ttg.dot_op<{opIdx = 0, parent = #blocked}>> * tensor<1x1xf32, #ttg.dot_op<{opIdx = 1, parent = #blocked}>> -> tensor<1x1xf32, #blocked>
      scf.yield %50 : tensor<1x1xf32, #blocked>
    } else {
      scf.yield %46 : tensor<1x1xf32, #blocked>
    }
    %48 = ttg.convert_layout %47 : tensor<1x1xf32, #blocked> -> tensor<1x1xf32, #blocked2>
    %49 = tt.splat %37 : i1 -> tensor<1x1xi1, #blocked2>
    tt.store %44, %48, %49 : tensor<1x1x!tt.ptr<f32>, #blocked2>
    ttg.local_dealloc %1 : !ttg.memdesc<2x1x1xf32, #shared, #smem, mutable>
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
