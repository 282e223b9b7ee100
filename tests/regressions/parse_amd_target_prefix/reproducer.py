import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = '#mma = #ttg.amd_mfma<{version = 4, instrShape = [32, 32], true}>\nmodule attributes {"ttg.num" = i32, ttg.target = "", "ttg.threads"} {\n  tt.func @kernel(%arg0: tensor<32x32xf8E4M3FN, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 8}>>, %arg1: tensor<32x32xbf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 8}>>) { amdg.scaled_upcast_fp8 %arg0 scale %arg1 : tensor<32x32xf8E4M3FN, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 8}>>, tensor<32x32xbf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 8}>> -> tensor<32x32xbf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 8}>>\n  }\n}'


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


print(output := parse(IR).str_nodebug())
assert parse(output).str_nodebug() == output, "the output differs"
