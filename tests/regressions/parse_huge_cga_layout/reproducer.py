import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = '#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 65536, CGALayout = [[1, 65536, 65536, 65536, 65536]]}>'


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
