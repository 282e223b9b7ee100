import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = '#a = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>\n#b = #ttg.nvidia_mma<{versionMajor = 2, warpsPerCTA = [3, 2], instrShape = [16, 8]}>\nmodule attributes {"ttg.num-warps" = 4 : i32, "ttg.threads" = i32} {\ntt.func @f(%x: tensor<16x16xf16, #a>) {\n%0 = ttg.convert_layout %x : tensor<16x16xf16, #a> -> tensor<16x16xf16, #b>\n}\n}'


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
