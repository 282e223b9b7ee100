import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = '#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [1, 8], order = [1, 0]}>\n#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, elementBitWidth = 8}>\n#smem = #ttg.shared_memory\nmodule attributes {"ttg.num" = 1 : i32, "ttg.num-warps" = 8 : i32, "ttng.two" = false} {\n  tt.func @kernel(%arg0: !tt.tensordesc<1x32xsi8, #shared>, %arg1: tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, %arg2: i32, %arg3: !ttg.memdesc<32x32x!tt.ptr<f32>, #shared, #smem>) {\n    ttng.async_tma_scatter %arg0[%arg1, %arg2] %arg3 : !tt.tensordesc<1x32xsi8, #shared>, tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32, !ttg.memdesc<32x32x!tt.ptr<f32>, #shared, #smem>\n  }\n}'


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
