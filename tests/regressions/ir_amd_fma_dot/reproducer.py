import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = """\
#blocked = #ttg.blocked<{sizePerThread = [4, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx1100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: i32, %arg2: tensor<1x1xf32, #ttg.dot_op<{opIdx = 1, parent = #blocked}>>, %arg3: tensor<1x1xf32, #ttg.dot_op<{opIdx = 0, parent = #blocked}>>, %arg4: tensor<1x1xf32, #blocked>, %arg5: i1, %arg6: tensor<1x1xi32, #blocked1>) {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1xf32, #blocked>
    cf.br ^bb1(%arg0, %cst, %arg6 : i32, tensor<1x1xf32, #blocked>, tensor<1x1xi32, #blocked1>)
  ^bb1(%0: i32, %1: tensor<1x1xf32, #blocked>, %2: tensor<1x1xi32, #blocked1>):  // 2 preds: ^bb0, ^bb2
    cf.cond_br %arg5, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %3 = tt.dot %arg3, %arg2, %arg4 : tensor<1x1xf32, #ttg.dot_op<{opIdx = 0, parent = #blocked}>> * tensor<1x1xf32, #ttg.dot_op<{opIdx = 1, parent = #blocked}>> -> tensor<1x1xf32, #blocked>
    cf.br ^bb1(%arg1, %3, %2 : i32, tensor<1x1xf32, #blocked>, tensor<1x1xi32, #blocked1>)
  ^bb3:  // pred: ^bb1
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
amd.passes.ttgpuir.add_to_llvmir(manager, 'gfx1100', True)
manager.run(module, "")
print(output := module.str_nodebug())
