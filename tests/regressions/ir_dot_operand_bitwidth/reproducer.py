import tempfile

from triton._C.libtriton import amd, ir, nvidia, passes

IR = """\
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 1]]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 1]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<1x1x!tt.ptr<f32>, #blocked>, %arg1: tensor<1x1xf16, #ttg.dot_op<{opIdx = 1, parent = #blocked1}>>, %arg2: tensor<1x1xf32, #blocked1>, %arg3: tensor<1x1xf16, #ttg.dot_op<{opIdx = 0, parent = #blocked1}>>) {
    %0 = tt.dot %arg3, %arg1, %arg2, inputPrecision = tf32 : tensor<1x1xf16, #ttg.dot_op<{opIdx = 0, parent = #blocked1}>> * tensor<1x1xf16, #ttg.dot_op<{opIdx = 1, parent = #blocked1}>> -> tensor<1x1xf32, #blocked1>
    %1 = ttg.convert_layout %0 : tensor<1x1xf32, #blocked1> -> tensor<1x1xf32, #blocked>
    tt.store %arg0, %1 : tensor<1x1x!tt.ptr<f32>, #blocked>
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
passes.ttgpuir.add_accelerate_matmul(manager)
manager.run(module, "")
print(output := module.str_nodebug())
