import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = """\
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 4, 2], threadsPerWarp = [16, 2, 1], warpsPerCTA = [4, 1, 1], order = [2, 1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 2, 4], threadsPerWarp = [16, 1, 2], warpsPerCTA = [4, 1, 1], order = [1, 2, 0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4], [0, 8]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [16, 0]], warp = [[32, 0], [64, 0]], block = []}>
#linear1 = #ttg.linear<{register = [[0, 8], [0, 1], [0, 2], [64, 0]], lane = [[0, 4], [1, 0], [2, 0], [4, 0], [8, 0]], warp = [[16, 0], [32, 0]], block = []}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 16, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: i1) {
    %cst = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #linear>
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant dense<1.000000e+00> : tensor<128x8xf32, #blocked>
    %cst_1 = arith.constant dense<1.000000e+00> : tensor<128x8xf32, #blocked>
    %0 = tt.join %cst_0, %cst_1 : tensor<128x8xf32, #blocked> -> tensor<128x8x2xf32, #blocked1>
    %1 = tt.trans %0 {order = array<i32: 0, 2, 1>} : tensor<128x8x2xf32, #blocked1> -> tensor<128x2x8xf32, #blocked2>
    %2 = tt.reshape %1 : tensor<128x2x8xf32, #blocked2> -> tensor<128x16xf32, #linear1>
    %3 = ttg.convert_layout %2 : tensor<128x16xf32, #linear1> -> tensor<128x16xf32, #linear>
    %result = ttng.tmem_alloc : () -> !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
    ttng.tmem_store %cst, %result, %arg2 : tensor<128x16xf32, #linear> -> !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
    %4 = arith.cmpi eq, %arg1, %c0_i32 : i32
    ttng.tmem_store %3, %result, %4 : tensor<128x16xf32, #linear> -> !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
    %result_2 = ttng.tmem_load %result : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x16xf32, #linear>
    %5 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<128x1x!tt.ptr<f32>, #blocked3>
    %6 = tt.broadcast %5 : tensor<128x1x!tt.ptr<f32>, #blocked3> -> tensor<128x16x!tt.ptr<f32>, #blocked3>
    %7 = ttg.convert_layout %result_2 : tensor<128x16xf32, #linear> -> tensor<128x16xf32, #blocked3>
    tt.store %6, %7 : tensor<128x16x!tt.ptr<f32>, #blocked3>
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
nvidia.passes.ttnvgpuir.add_optimize_tmem_layouts(manager)
manager.run(module, "")
print(output := module.str_nodebug())

WRONG = """\
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4], [0, 8]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [16, 0]], warp = [[32, 0], [64, 0]], block = []}>
#linear1 = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [16, 0]], warp = [[32, 0], [64, 0]], block = []}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 16, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: i1) {
    %true = arith.constant true
    %cst = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #linear>
    %cst_0 = arith.constant dense<1.000000e+00> : tensor<128x8xf32, #blocked>
    %result = ttng.tmem_alloc : () -> !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
    ttng.tmem_store %cst, %result, %arg2 : tensor<128x16xf32, #linear> -> !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
    %0 = ttng.tmem_subslice %result {offset = 0 : i32} : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> !ttg.memdesc<128x8xf32, #tmem, #ttng.tensor_memory, mutable, 128x16>
    %1 = ttg.convert_layout %cst_0 : tensor<128x8xf32, #blocked> -> tensor<128x8xf32, #linear1>
    ttng.tmem_store %1, %0, %true : tensor<128x8xf32, #linear1> -> !ttg.memdesc<128x8xf32, #tmem, #ttng.tensor_memory, mutable, 128x16>
    %2 = ttng.tmem_subslice %result {offset = 8 : i32} : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> !ttg.memdesc<128x8xf32, #tmem, #ttng.tensor_memory, mutable, 128x16>
    %3 = ttg.convert_layout %cst_0 : tensor<128x8xf32, #blocked> -> tensor<128x8xf32, #linear1>
    ttng.tmem_store %3, %2, %true : tensor<128x8xf32, #linear1> -> !ttg.memdesc<128x8xf32, #tmem, #ttng.tensor_memory, mutable, 128x16>
    %result_1 = ttng.tmem_load %result : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x16xf32, #linear>
    %4 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<128x1x!tt.ptr<f32>, #blocked1>
    %5 = tt.broadcast %4 : tensor<128x1x!tt.ptr<f32>, #blocked1> -> tensor<128x16x!tt.ptr<f32>, #blocked1>
    %6 = ttg.convert_layout %result_1 : tensor<128x16xf32, #linear> -> tensor<128x16xf32, #blocked1>
    tt.store %5, %6 : tensor<128x16x!tt.ptr<f32>, #blocked1>
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
