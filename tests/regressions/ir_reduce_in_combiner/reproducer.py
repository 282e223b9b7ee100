import tempfile

from triton._C.libtriton import amd, ir, nvidia, passes

IR = """\
module {
  tt.func public @kernel(%arg0: bf16, %arg1: bf16, %arg2: tensor<1xbf16>, %arg3: tensor<1xbf16>) {
    %0 = "tt.reduce"(%arg2) <{axis = 0 : i32}> ({
    ^bb0(%arg4: bf16, %arg5: bf16):
      %1 = "tt.reduce"(%arg3) <{axis = 0 : i32}> ({
      ^bb0(%arg6: bf16, %arg7: bf16):
        tt.reduce.return %arg0 : bf16
      }) : (tensor<1xbf16>) -> bf16
      tt.reduce.return %arg1 : bf16
    }) : (tensor<1xbf16>) -> bf16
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
passes.ttir.add_convert_to_ttgpuir(manager, 'hip:gfx950', 4, 64, 1)
manager.run(module, "")
print(output := module.str_nodebug())
