import tempfile

from triton._C.libtriton import amd, ir, nvidia, passes

IR = """\
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: i32, %arg2: i1, %arg3: i32, %arg4: i32, %arg5: i1, %arg6: !tt.ptr<i32>) {
    %cst = arith.constant dense<0> : tensor<1xi32, #blocked>
    %0 = scf.for %arg7 = %arg3 to %arg1 step %arg4 iter_args(%arg8 = %cst) -> (tensor<1xi32, #blocked>)  : i32 {
      scf.if %arg2 {
      } else {
        %4 = tt.atomic_rmw add, acq_rel, gpu, %arg0, %arg4, %arg5 : (!tt.ptr<i32>, i32, i1) -> i32
      } {loop.cluster = 0 : i32, loop.stage = 0 : i32}
      %1 = tt.splat %arg6 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : !tt.ptr<i32> -> tensor<1x!tt.ptr<i32>, #blocked>
      %2 = tt.load %1 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : tensor<1x!tt.ptr<i32>, #blocked>
      %3 = arith.addi %arg8, %2 {loop.cluster = 1 : i32, loop.stage = 2 : i32} : tensor<1xi32, #blocked>
      scf.yield %3 : tensor<1xi32, #blocked>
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
passes.ttgpuir.add_pipeline(manager, 3, False)
manager.run(module, "")
print(output := module.str_nodebug())

WRONG = """\
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: i32, %arg2: i1, %arg3: i32, %arg4: i32, %arg5: i1, %arg6: !tt.ptr<i32>) {
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c-1_i32 = arith.constant -1 : i32
    %cst = arith.constant dense<0> : tensor<1xi32, #blocked>
    %0 = ttg.local_alloc : () -> !ttg.memdesc<2x1xi32, #shared, #smem, mutable>
    %1 = arith.cmpi slt, %arg3, %arg1 : i32
    %2 = arith.andi %1, %arg2 : i1
    scf.if %2 {
    } else {
      %18 = tt.atomic_rmw add, acq_rel, gpu, %arg0, %arg4, %arg5 : (!tt.ptr<i32>, i32, i1) -> i32
    }
    %3 = tt.splat %arg6 : !tt.ptr<i32> -> tensor<1x!tt.ptr<i32>, #blocked>
    %4 = ttg.memdesc_index %0[%c0_i32] : !ttg.memdesc<2x1xi32, #shared, #smem, mutable> -> !ttg.memdesc<1xi32, #shared, #smem, mutable>
    %5 = tt.splat %1 : i1 -> tensor<1xi1, #blocked>
    %6 = ttg.async_copy_global_to_local %3, %4 mask %5 : tensor<1x!tt.ptr<i32>, #blocked> -> <1xi32, #shared, #smem, mutable>
    %7 = ttg.async_commit_group tokens %6
    %8 = arith.addi %arg3, %arg4 : i32
    %9 = arith.cmpi slt, %8, %arg1 : i32
    %10 = arith.andi %9, %arg2 : i1
    scf.if %10 {
    } else {
      %18 = tt.atomic_rmw add, acq_rel, gpu, %arg0, %arg4, %arg5 : (!tt.ptr<i32>, i32, i1) -> i32
    }
    %11 = tt.splat %arg6 : !tt.ptr<i32> -> tensor<1x!tt.ptr<i32>, #blocked>
    %12 = ttg.memdesc_index %0[%c1_i32] : !ttg.memdesc<2x1xi32, #shared, #smem, mutable> -> !ttg.memdesc<1xi32, #shared, #smem, mutable>
    %13 = tt.splat %9 : i1 -> tensor<1xi1, #blocked>
    %14 = ttg.async_copy_global_to_local %11, %12 mask %13 : tensor<1x!tt.ptr<i32>, #blocked> -> <1xi32, #shared, #smem, mutable>
    %15 = ttg.async_commit_group tokens %14
    %16:7 = scf.for %arg7 = %arg3 to %arg1 step %arg4 iter_args(%arg8 = %cst, %arg9 = %c1_i32, %arg10 = %c-1_i32, %arg11 = %c2_i32, %arg12 = %c2_i32, %arg13 = %7, %arg14 = %15) -> (tensor<1xi32, #blocked>, i32, i32, i32, i32, !ttg.async.token, !ttg.async.token)  : i32 {
      %18 = arith.muli %arg4, %c2_i32 : i32
      %19 = arith.subi %arg1, %18 : i32
      %20 = arith.cmpi slt, %arg7, %19 : i32
      %21 = arith.andi %20, %arg2 : i1
      scf.if %21 {
      } else {
        %37 = tt.atomic_rmw add, acq_rel, gpu, %arg0, %arg4, %arg5 : (!tt.ptr<i32>, i32, i1) -> i32
      }
      %22 = arith.addi %arg10, %c1_i32 : i32
      %23 = arith.cmpi sge, %22, %arg11 : i32
      %24 = arith.select %23, %c0_i32, %22 : i32
      %25 = ttg.async_wait %arg13 {num = 1 : i32}
      %26 = ttg.memdesc_index %0[%24] : !ttg.memdesc<2x1xi32, #shared, #smem, mutable> -> !ttg.memdesc<1xi32, #shared, #smem, mutable>
      %27 = ttg.local_load %26 token %25 : !ttg.memdesc<1xi32, #shared, #smem, mutable> -> tensor<1xi32, #blocked>
      %28 = arith.addi %arg8, %27 : tensor<1xi32, #blocked>
      %29 = arith.addi %arg9, %c1_i32 : i32
      %30 = arith.cmpi sge, %29, %c2_i32 : i32
      %31 = arith.select %30, %c0_i32, %29 : i32
      %32 = tt.splat %arg6 : !tt.ptr<i32> -> tensor<1x!tt.ptr<i32>, #blocked>
      %33 = ttg.memdesc_index %0[%31] : !ttg.memdesc<2x1xi32, #shared, #smem, mutable> -> !ttg.memdesc<1xi32, #shared, #smem, mutable>
      %34 = tt.splat %20 : i1 -> tensor<1xi1, #blocked>
      %35 = ttg.async_copy_global_to_local %32, %33 mask %34 : tensor<1x!tt.ptr<i32>, #blocked> -> <1xi32, #shared, #smem, mutable>
      %36 = ttg.async_commit_group tokens %35
      scf.yield %28, %31, %24, %arg12, %c2_i32, %arg14, %36 : tensor<1xi32, #blocked>, i32, i32, i32, i32, !ttg.async.token, !ttg.async.token
    }
    %17 = ttg.async_wait {num = 0 : i32}
    ttg.local_dealloc %0 : !ttg.memdesc<2x1xi32, #shared, #smem, mutable>
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
