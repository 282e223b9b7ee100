import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = """\
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: !tt.ptr<i32>, %arg5: i32) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c16_i32 = arith.constant 16 : i32
    %0 = arith.muli %arg2, %c16_i32 : i32
    scf.for %arg6 = %c0_i32 to %arg0 step %c16_i32  : i32 {
      scf.for %arg7 = %c0_i32 to %arg1 step %c16_i32  : i32 {
        %1 = scf.for %arg8 = %c0_i32 to %0 step %c16_i32 iter_args(%arg9 = %c0_i32) -> (i32)  : i32 {
          %2 = arith.cmpi sgt, %arg9, %c0_i32 : i32
          %3 = arith.select %2, %c1_i32, %arg5 : i32
          tt.store %arg4, %3 : !tt.ptr<i32>
          scf.yield %arg3 : i32
        }
      }
    }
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
  tt.func public @kernel(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: !tt.ptr<i32>, %arg5: i32) {
    %c0_i32 = arith.constant 0 : i32
    %c16_i32 = arith.constant 16 : i32
    %0 = arith.muli %arg2, %c16_i32 : i32
    scf.for %arg6 = %c0_i32 to %arg0 step %c16_i32  : i32 {
      scf.for %arg7 = %c0_i32 to %arg1 step %c16_i32  : i32 {
        %1 = scf.for %arg8 = %c0_i32 to %0 step %c16_i32 iter_args(%arg9 = %c0_i32) -> (i32)  : i32 {
          tt.store %arg4, %arg5 : !tt.ptr<i32>
          scf.yield %arg3 : i32
        }
      }
    }
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
