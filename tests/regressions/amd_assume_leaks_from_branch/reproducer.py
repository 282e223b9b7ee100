import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = """\
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: i32, %arg2: i32, %arg3: i32) {
    %c2_i32 = arith.constant 2 : i32
    %c50_i32 = arith.constant 50 : i32
    %c7_i32 = arith.constant 7 : i32
    %c100_i32 = arith.constant 100 : i32
    %0 = arith.cmpi sgt, %arg1, %c100_i32 : i32
    %1 = arith.cmpi eq, %arg2, %c7_i32 : i32
    scf.if %1 {
      llvm.intr.assume %0 : i1
    }
    %2 = arith.cmpi sgt, %arg1, %c50_i32 : i32
    %3 = arith.select %2, %arg3, %c2_i32 : i32
    tt.store %arg0, %3 : !tt.ptr<i32>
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
amd.passes.ttgpuir.add_fold_true_cmpi(manager)
manager.run(module, "")
print(output := module.str_nodebug())

WRONG = """\
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: i32, %arg2: i32, %arg3: i32) {
    %c7_i32 = arith.constant 7 : i32
    %true = arith.constant true
    %0 = arith.cmpi eq, %arg2, %c7_i32 : i32
    scf.if %0 {
      llvm.intr.assume %true : i1
    }
    tt.store %arg0, %arg3 : !tt.ptr<i32>
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
