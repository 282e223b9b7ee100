import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = '#a = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>\n#s = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16}>\n%0 = ttg.local_alloc %x : (tensor<!tt.ptr<f32>>) -> !ttg.memdesc<4294967296x64x!tt.ptr<f32>, #s, #ttg.shared_memory>'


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
