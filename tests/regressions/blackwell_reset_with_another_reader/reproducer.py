import tempfile

from triton._C.libtriton import amd, ir, nvidia, passes

IR = """\
#blocked = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4], [0, 8]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [16, 0]], warp = [[32, 0], [64, 0]], block = []}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 16, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: i1, %arg2: i32) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %true = arith.constant true
    %cst = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #linear>
    %0 = scf.for %arg3 = %c0_i32 to %arg2 step %c1_i32 iter_args(%arg4 = %cst) -> (tensor<128x16xf32, #linear>)  : i32 {
      %cst_0 = arith.constant dense<1.000000e+00> : tensor<128x16xf16, #blocked>
      %1 = ttg.local_alloc %cst_0 : (tensor<128x16xf16, #blocked>) -> !ttg.memdesc<128x16xf16, #shared, #smem>
      %cst_1 = arith.constant dense<1.000000e+00> : tensor<16x16xf16, #blocked1>
      %2 = ttg.local_alloc %cst_1 : (tensor<16x16xf16, #blocked1>) -> !ttg.memdesc<16x16xf16, #shared, #smem>
      %result, %token = ttng.tmem_alloc %arg4 : (tensor<128x16xf32, #linear>) -> (!ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
      %3 = ttng.tc_gen5_mma %1, %2, %result[%token], %true, %true : !ttg.memdesc<128x16xf16, #shared, #smem>, !ttg.memdesc<16x16xf16, #shared, #smem>, !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
      %result_2, %token_3 = ttng.tmem_load %result[%3] : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x16xf32, #linear>
      %4 = arith.addf %arg4, %result_2 : tensor<128x16xf32, #linear>
      %5 = arith.select %arg1, %cst, %4 : tensor<128x16xf32, #linear>
      %6 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<128x1x!tt.ptr<f32>, #blocked2>
      %7 = tt.broadcast %6 : tensor<128x1x!tt.ptr<f32>, #blocked2> -> tensor<128x16x!tt.ptr<f32>, #blocked2>
      %8 = ttg.convert_layout %4 : tensor<128x16xf32, #linear> -> tensor<128x16xf32, #blocked2>
      tt.store %7, %8 : tensor<128x16x!tt.ptr<f32>, #blocked2>
      scf.yield %5 : tensor<128x16xf32, #linear>
    }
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
passes.ttgpuir.add_optimize_accumulator_init(manager)
manager.run(module, "")
print(output := module.str_nodebug())

WRONG = """\
#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4], [0, 8]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [16, 0]], warp = [[32, 0], [64, 0]], block = []}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 16, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: i1, %arg2: i32) {
    %cst = arith.constant dense<1.000000e+00> : tensor<16x16xf16, #blocked>
    %cst_0 = arith.constant dense<1.000000e+00> : tensor<128x16xf16, #blocked1>
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %true = arith.constant true
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #linear>
    %false = arith.constant false
    %0:2 = scf.for %arg3 = %c0_i32 to %arg2 step %c1_i32 iter_args(%arg4 = %cst_1, %arg5 = %false) -> (tensor<128x16xf32, #linear>, i1)  : i32 {
      %1 = ttg.local_alloc %cst_0 : (tensor<128x16xf16, #blocked1>) -> !ttg.memdesc<128x16xf16, #shared, #smem>
      %2 = ttg.local_alloc %cst : (tensor<16x16xf16, #blocked>) -> !ttg.memdesc<16x16xf16, #shared, #smem>
      %result, %token = ttng.tmem_alloc %arg4 : (tensor<128x16xf32, #linear>) -> (!ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
      %3 = ttng.tc_gen5_mma %1, %2, %result[%token], %arg5, %true : !ttg.memdesc<128x16xf16, #shared, #smem>, !ttg.memdesc<16x16xf16, #shared, #smem>, !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
      %result_2, %token_3 = ttng.tmem_load %result[%3] : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x16xf32, #linear>
      %4 = arith.addf %arg4, %result_2 : tensor<128x16xf32, #linear>
      %5 = arith.select %arg1, %false, %true : i1
      %6 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<128x1x!tt.ptr<f32>, #blocked2>
      %7 = tt.broadcast %6 : tensor<128x1x!tt.ptr<f32>, #blocked2> -> tensor<128x16x!tt.ptr<f32>, #blocked2>
      %8 = ttg.convert_layout %4 : tensor<128x16xf32, #linear> -> tensor<128x16xf32, #blocked2>
      tt.store %7, %8 : tensor<128x16x!tt.ptr<f32>, #blocked2>
      scf.yield %4, %5 : tensor<128x16xf32, #linear>, i1
    }
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
