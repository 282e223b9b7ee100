import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = '#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, elementBitWidth = 32, CGALayout = [[1, 0]]}>\n#smem = #ttg.shared_memory\nmodule attributes {"ttg.num-ctas" = 2 : i32} {\n  tt.func @kernel(%arg0: !tt.tensordesc<4x32xsi32, #shared>, %arg1: i32, %arg2: i32, %arg3: !ttg.memdesc<4x32xi32, #shared, #smem>) {\n    ttng.async_tma_copy_local_to_global %arg0[%arg1, %arg2] %arg3 : !tt.tensordesc<4x32xsi32, #shared>, !ttg.memdesc<4x32xi32, #shared, #smem>\n  }\n}'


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
