import tempfile

from triton._C.libtriton import amd, ir, nvidia, passes

IR = """\
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [8, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 64}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<f64>, %arg2: !tt.tensordesc<1x4xf32, #shared>, %arg3: i64, %arg4: i64, %arg5: i1, %arg6: i32, %arg7: !tt.ptr<f64>, %arg8: i1, %arg9: i32, %arg10: i32, %arg11: !tt.tensordesc<1x4xf64, #shared1>, %arg12: i32, %arg13: i64) {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x4xf64, #mma>
    %c1_i64 = arith.constant 1 : i64
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
    %c-1_i32 = arith.constant -1 : i32
    %0 = arith.cmpi sgt, %arg0, %c0_i32 : i32
    %1 = scf.for %arg14 = %c0_i32 to %arg9 step %arg12 iter_args(%arg15 = %c-1_i32) -> (i32)  : i32 {
      %2:2 = scf.if %arg8 -> (!tt.tensordesc<1x4xf64, #shared1>, i32) {
        %11 = arith.addi %arg15, %arg12 : i32
        %12 = tt.addptr %arg1, %11 : !tt.ptr<f64>, i32
        %13 = tt.make_tensor_descriptor %12, [%arg12, %arg10], [%arg13, %c1_i64] : <f64>, <1x4xf64, #shared1>
        scf.yield %13, %11 : !tt.tensordesc<1x4xf64, #shared1>, i32
      } else {
        scf.yield %arg11, %arg15 : !tt.tensordesc<1x4xf64, #shared1>, i32
      } {loop.cluster = 1 : i32, loop.stage = 0 : i32}
      %3 = scf.if %0 -> (tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>) {
        scf.yield %cst_0 : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
      } else {
        %11 = tt.descriptor_load %2#0[%c0_i32, %c0_i32] : !tt.tensordesc<1x4xf64, #shared1> -> tensor<1x4xf64, #blocked>
        %12 = ttg.convert_layout %11 : tensor<1x4xf64, #blocked> -> tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
        scf.yield %12 : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
      } {loop.cluster = 1 : i32, loop.stage = 1 : i32}
      %4 = tt.splat %arg7 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : !tt.ptr<f64> -> tensor<4x1x!tt.ptr<f64>, #blocked1>
      %5 = tt.broadcast %4 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : tensor<4x1x!tt.ptr<f64>, #blocked1> -> tensor<4x4x!tt.ptr<f64>, #blocked1>
      %6 = tt.load %5 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : tensor<4x4x!tt.ptr<f64>, #blocked1>
      %7 = ttg.convert_layout %6 {loop.cluster = 2 : i32, loop.stage = 1 : i32} : tensor<4x4xf64, #blocked1> -> tensor<4x4xf64, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>>
      %8 = tt.dot %3, %7, %cst, inputPrecision = tf32 {loop.cluster = 2 : i32, loop.stage = 1 : i32} : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> * tensor<4x4xf64, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>> -> tensor<1x4xf64, #mma>
      %9 = arith.truncf %8 {loop.cluster = 2 : i32, loop.stage = 1 : i32} : tensor<1x4xf64, #mma> to tensor<1x4xf32, #mma>
      scf.if %arg5 {
        %11 = ttg.convert_layout %9 : tensor<1x4xf32, #mma> -> tensor<1x4xf32, #blocked>
        tt.descriptor_store %arg2[%2#1, %c0_i32], %11 : !tt.tensordesc<1x4xf32, #shared>, tensor<1x4xf32, #blocked>
      } {loop.cluster = 4 : i32, loop.stage = 1 : i32}
      %10 = arith.cmpi eq, %c0_i32, %arg12 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : i32
      scf.yield %2#1 : i32
    } {tt.scheduled_max_stage = 1 : i32}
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
#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [8, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 64}>
#shared2 = #ttg.swizzled_shared<{vec = 4, perPhase = 4, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<f64>, %arg2: !tt.tensordesc<1x4xf32, #shared>, %arg3: i64, %arg4: i64, %arg5: i1, %arg6: i32, %arg7: !tt.ptr<f64>, %arg8: i1, %arg9: i32, %arg10: i32, %arg11: !tt.tensordesc<1x4xf64, #shared1>, %arg12: i32, %arg13: i64) {
    %c8_i64 = arith.constant 8 : i64
    %c4_i32 = arith.constant 4 : i32
    %c128_i32 = arith.constant 128 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0.000000e+00> : tensor<1x4xf64, #mma>
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
    %c-1_i32 = arith.constant -1 : i32
    %0 = arith.cmpi sgt, %arg0, %c0_i32 : i32
    %1 = ttg.local_alloc : () -> !ttg.memdesc<1x4x4xf64, #shared2, #smem, mutable>
    %2 = ttg.global_scratch_alloc {alignment = 128 : i32, nbytes = 128 : i32} : !tt.ptr<i8>
    %3 = arith.cmpi sgt, %arg9, %c0_i32 : i32
    %4 = arith.andi %3, %arg8 : i1
    %5:3 = scf.if %4 -> (!tt.tensordesc<1x4xf64, #shared1>, i32, i32) {
      %15 = arith.addi %arg12, %c-1_i32 : i32
      %16 = tt.addptr %arg1, %15 : !tt.ptr<f64>, i32
      %17 = arith.muli %arg13, %c8_i64 : i64
      ttng.tensormap_create %2, %16, [%c4_i32, %c1_i32], [%arg10, %arg12], [%17], [%c1_i32, %c1_i32] {elem_type = 9 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 0 : i32} : (!tt.ptr<i8>, !tt.ptr<f64>, i32, i32, i32, i32, i64, i32, i32) -> ()
      ttng.tensormap_fenceproxy_acquire %2 : !tt.ptr<i8>
      %18 = ttng.reinterpret_tensor_descriptor %2 : !tt.ptr<i8> to !tt.tensordesc<1x4xf64, #shared1>
      scf.yield %18, %15, %c0_i32 : !tt.tensordesc<1x4xf64, #shared1>, i32, i32
    } else {
      scf.yield %arg11, %c-1_i32, %c0_i32 : !tt.tensordesc<1x4xf64, #shared1>, i32, i32
    }
    %6 = tt.splat %arg7 : !tt.ptr<f64> -> tensor<4x1x!tt.ptr<f64>, #blocked>
    %7 = tt.broadcast %6 : tensor<4x1x!tt.ptr<f64>, #blocked> -> tensor<4x4x!tt.ptr<f64>, #blocked>
    %8 = ttg.memdesc_index %1[%c0_i32] : !ttg.memdesc<1x4x4xf64, #shared2, #smem, mutable> -> !ttg.memdesc<4x4xf64, #shared2, #smem, mutable>
    %9 = tt.splat %3 : i1 -> tensor<4x4xi1, #blocked>
    %10 = ttg.async_copy_global_to_local %7, %8 mask %9 : tensor<4x4x!tt.ptr<f64>, #blocked> -> <4x4xf64, #shared2, #smem, mutable>
    %11 = ttg.async_commit_group tokens %10
    %12 = ttg.local_alloc : () -> !ttg.memdesc<1x4xf32, #shared, #smem, mutable>
    %13:8 = scf.for %arg14 = %c0_i32 to %arg9 step %arg12 iter_args(%arg15 = %5#1, %arg16 = %c0_i32, %arg17 = %c-1_i32, %arg18 = %5#2, %arg19 = %5#0, %arg20 = %c1_i32, %arg21 = %11, %arg22 = %5#1) -> (i32, i32, i32, i32, !tt.tensordesc<1x4xf64, #shared1>, i32, !ttg.async.token, i32)  : i32 {
      %15 = arith.subi %arg9, %arg12 : i32
      %16 = arith.cmpi slt, %arg14, %15 : i32
      %17 = arith.andi %16, %arg8 : i1
      %18:3 = scf.if %17 -> (!tt.tensordesc<1x4xf64, #shared1>, i32, i32) {
        %38 = arith.addi %arg15, %arg12 : i32
        %39 = tt.addptr %arg1, %38 : !tt.ptr<f64>, i32
        %40 = arith.muli %arg18, %c128_i32 : i32
        %41 = tt.addptr %2, %40 : !tt.ptr<i8>, i32
        %42 = arith.muli %arg13, %c8_i64 : i64
        ttng.tensormap_create %41, %39, [%c4_i32, %c1_i32], [%arg10, %arg12], [%42], [%c1_i32, %c1_i32] {elem_type = 9 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 0 : i32} : (!tt.ptr<i8>, !tt.ptr<f64>, i32, i32, i32, i32, i64, i32, i32) -> ()
        ttng.tensormap_fenceproxy_acquire %41 : !tt.ptr<i8>
        %43 = ttng.reinterpret_tensor_descriptor %41 : !tt.ptr<i8> to !tt.tensordesc<1x4xf64, #shared1>
        %44 = arith.addi %arg18, %c1_i32 : i32
        %45 = arith.cmpi sge, %44, %c1_i32 : i32
        %46 = arith.select %45, %c0_i32, %44 : i32
        scf.yield %43, %38, %46 : !tt.tensordesc<1x4xf64, #shared1>, i32, i32
      } else {
        scf.yield %arg11, %arg15, %arg18 : !tt.tensordesc<1x4xf64, #shared1>, i32, i32
      }
      %19 = scf.if %0 -> (tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>) {
        scf.yield %cst_0 : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
      } else {
        %38 = tt.descriptor_load %arg19[%c0_i32, %c0_i32] : !tt.tensordesc<1x4xf64, #shared1> -> tensor<1x4xf64, #blocked1>
        %39 = ttg.convert_layout %38 : tensor<1x4xf64, #blocked1> -> tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
        scf.yield %39 : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
      }
      %20 = arith.addi %arg17, %c1_i32 : i32
      %21 = arith.cmpi sge, %20, %arg20 : i32
      %22 = arith.select %21, %c0_i32, %20 : i32
      %23 = ttg.async_wait %arg21 {num = 0 : i32}
      %24 = ttg.memdesc_index %1[%22] : !ttg.memdesc<1x4x4xf64, #shared2, #smem, mutable> -> !ttg.memdesc<4x4xf64, #shared2, #smem, mutable>
      %25 = ttg.local_load %24 token %23 : !ttg.memdesc<4x4xf64, #shared2, #smem, mutable> -> tensor<4x4xf64, #blocked>
      %26 = ttg.convert_layout %25 : tensor<4x4xf64, #blocked> -> tensor<4x4xf64, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>>
      %27 = tt.dot %19, %26, %cst, inputPrecision = tf32 : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> * tensor<4x4xf64, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>> -> tensor<1x4xf64, #mma>
      %28 = arith.truncf %27 : tensor<1x4xf64, #mma> to tensor<1x4xf32, #mma>
      %29 = arith.addi %arg16, %c1_i32 : i32
      %30 = arith.cmpi sge, %29, %c1_i32 : i32
      %31 = arith.select %30, %c0_i32, %29 : i32
      %32 = tt.splat %arg7 : !tt.ptr<f64> -> tensor<4x1x!tt.ptr<f64>, #blocked>
      %33 = tt.broadcast %32 : tensor<4x1x!tt.ptr<f64>, #blocked> -> tensor<4x4x!tt.ptr<f64>, #blocked>
      %34 = ttg.memdesc_index %1[%31] : !ttg.memdesc<1x4x4xf64, #shared2, #smem, mutable> -> !ttg.memdesc<4x4xf64, #shared2, #smem, mutable>
      %35 = tt.splat %16 : i1 -> tensor<4x4xi1, #blocked>
      %36 = ttg.async_copy_global_to_local %33, %34 mask %35 : tensor<4x4x!tt.ptr<f64>, #blocked> -> <4x4xf64, #shared2, #smem, mutable>
      %37 = ttg.async_commit_group tokens %36
      scf.if %arg5 {
        %38 = ttg.convert_layout %28 : tensor<1x4xf32, #mma> -> tensor<1x4xf32, #blocked1>
        ttng.async_tma_store_wait {pendings = 0 : i32, read_only}
        ttg.local_store %38, %12 : tensor<1x4xf32, #blocked1> -> !ttg.memdesc<1x4xf32, #shared, #smem, mutable>
        ttng.fence_async_shared {bCluster = false}
        ttng.async_tma_copy_local_to_global %arg2[%arg22, %c0_i32] %12 : !tt.tensordesc<1x4xf32, #shared>, !ttg.memdesc<1x4xf32, #shared, #smem, mutable>
      }
      scf.yield %18#1, %31, %22, %18#2, %18#0, %c1_i32, %37, %18#1 : i32, i32, i32, i32, !tt.tensordesc<1x4xf64, #shared1>, i32, !ttg.async.token, i32
    }
    ttng.async_tma_store_wait {pendings = 0 : i32}
    ttg.local_dealloc %12 : !ttg.memdesc<1x4xf32, #shared, #smem, mutable>
    %14 = ttg.async_wait {num = 0 : i32}
    ttg.local_dealloc %1 : !ttg.memdesc<1x4x4xf64, #shared2, #smem, mutable>
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
