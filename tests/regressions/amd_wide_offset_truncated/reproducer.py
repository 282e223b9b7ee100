import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = """\
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: !tt.ptr<f32>, %arg2: i64, %arg3: i64) {
    %cst = arith.constant dense<0> : tensor<1xi64, #blocked>
    %c32_i64 = arith.constant 32 : i64
    %0 = arith.shli %arg2, %c32_i64 : i64
    %1 = tt.splat %0 : i64 -> tensor<1xi64, #blocked>
    %2 = arith.maxsi %1, %cst : tensor<1xi64, #blocked>
    %3 = arith.subi %arg3, %0 : i64
    %4 = tt.addptr %arg0, %3 : !tt.ptr<f32>, i64
    %5 = tt.splat %4 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
    %6 = tt.addptr %5, %2 : tensor<1x!tt.ptr<f32>, #blocked>, tensor<1xi64, #blocked>
    %7 = tt.load %6 : tensor<1x!tt.ptr<f32>, #blocked>
    %8 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
    tt.store %8, %7 : tensor<1x!tt.ptr<f32>, #blocked>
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
amd.passes.ttgpuir.add_convert_to_buffer_ops(manager, 'gfx942', True, False)
manager.run(module, "")
print(output := module.str_nodebug())

WRONG = """\
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: !tt.ptr<f32>, %arg2: i64, %arg3: i64) {
    %cst = arith.constant dense<0> : tensor<1xi64, #blocked>
    %c32_i64 = arith.constant 32 : i64
    %0 = arith.shli %arg2, %c32_i64 : i64
    %1 = tt.splat %0 : i64 -> tensor<1xi64, #blocked>
    %2 = arith.maxsi %1, %cst : tensor<1xi64, #blocked>
    %3 = arith.subi %arg3, %0 : i64
    %4 = tt.addptr %arg0, %3 : !tt.ptr<f32>, i64
    %5 = arith.trunci %2 : tensor<1xi64, #blocked> to tensor<1xi32, #blocked>
    %6 = amdg.buffer_load %4[%5] : !tt.ptr<f32> -> tensor<1xf32, #blocked>
    %7 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
    tt.store %7, %6 : tensor<1x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
