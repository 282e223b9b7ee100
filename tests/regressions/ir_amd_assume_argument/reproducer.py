import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = """\
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 8 : i32, ttg.target = "hip:gfx1100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i1) {
    llvm.intr.assume %arg0 : i1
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
amd.passes.ttgpuir.add_convert_to_buffer_ops(manager, 'gfx1100', True, False)
manager.run(module, "")
print(output := module.str_nodebug())
