import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = """\
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx1100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: i1, %arg2: i32, %arg3: i32, %arg4: i32) {
    %c100000_i32 = arith.constant 100000 : i32
    scf.for %arg5 = %arg2 to %arg4 step %arg3  : i32 {
      %0 = scf.if %arg1 -> (i32) {
        scf.yield %arg2 : i32
      } else {
        %1 = tt.addptr %arg0, %c100000_i32 : !tt.ptr<i32>, i32
        %2 = tt.load %1 : !tt.ptr<i32>
        scf.yield %2 : i32
      }
    } {tt.scheduled_max_stage = 2 : i32}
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
amd.passes.ttgpuir.add_pipeline(manager, False, False)
manager.run(module, "")
print(output := module.str_nodebug())

WRONG = """\
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx1100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: i1, %arg2: i32, %arg3: i32, %arg4: i32) {
    %c100000_i32 = arith.constant 100000 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.muli %arg3, %c2_i32 : i32
    %1 = arith.subi %arg4, %0 : i32
    %2 = scf.for %arg5 = %arg2 to %1 step %arg3 iter_args(%arg6 = %c-1_i32) -> (i32)  : i32 {
      %22 = arith.addi %arg6, %c1_i32 : i32
      %23 = arith.cmpi slt, %22, %c2_i32 : i32
      %24 = arith.select %23, %22, %c0_i32 : i32
      scf.yield %24 : i32
    }
    %3 = arith.cmpi slt, %arg3, %c0_i32 : i32
    %4 = arith.select %3, %c1_i32, %c-1_i32 : i32
    %5 = arith.subi %arg4, %arg2 : i32
    %6 = arith.addi %5, %arg3 : i32
    %7 = arith.addi %6, %4 : i32
    %8 = arith.divsi %7, %arg3 : i32
    %9 = arith.cmpi sge, %8, %c1_i32 : i32
    %10 = arith.cmpi sge, %8, %c2_i32 : i32
    %11 = arith.addi %2, %c1_i32 : i32
    %12 = arith.cmpi slt, %11, %c2_i32 : i32
    %13 = arith.select %12, %11, %c0_i32 : i32
    %14 = arith.andi %9, %arg1 : i1
    %15 = scf.if %14 -> (i32) {
      scf.yield %arg2 : i32
    } else {
      %22 = tt.addptr %arg0, %c100000_i32 : !tt.ptr<i32>, i32
      %23 = tt.load %22 : !tt.ptr<i32>
      scf.yield %23 : i32
    }
    %16 = arith.select %9, %13, %2 : i32
    %17 = arith.addi %16, %c1_i32 : i32
    %18 = arith.cmpi slt, %17, %c2_i32 : i32
    %19 = arith.select %18, %17, %c0_i32 : i32
    %20 = arith.andi %10, %arg1 : i1
    %21 = scf.if %20 -> (i32) {
      scf.yield %arg2 : i32
    } else {
      %22 = tt.addptr %arg0, %c100000_i32 : !tt.ptr<i32>, i32
      %23 = tt.load %22 : !tt.ptr<i32>
      scf.yield %23 : i32
    }
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
