import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = 'tt.func @f() {\n%0 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32>\n%1 = tt.expand_dims %0 {axis = -1 : i32} : tensor<16xi32> -> tensor<16x1xi32>\n}'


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
