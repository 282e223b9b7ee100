import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = """\
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<f32>, %arg2: f32, %arg3: i32) {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant 0.000000e+00 : f32
    %0 = scf.for %arg4 = %c0_i32 to %arg0 step %arg3 iter_args(%arg5 = %arg2) -> (f32)  : i32 {
      scf.yield %cst : f32
    } {tt.scheduled_max_stage = 3 : i32}
    tt.store %arg1, %0 : !tt.ptr<f32>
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
amd.passes.ttgpuir.add_pipeline(manager, False, True)
manager.run(module, "")
print(output := module.str_nodebug())

WRONG = """\
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<f32>, %arg2: f32, %arg3: i32) {
    %c2_i32 = arith.constant 2 : i32
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant 0.000000e+00 : f32
    %c-1_i32 = arith.constant -1 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.muli %arg3, %c3_i32 : i32
    %1 = arith.subi %arg0, %0 : i32
    %2:2 = scf.for %arg4 = %c0_i32 to %1 step %arg3 iter_args(%arg5 = %arg2, %arg6 = %c-1_i32) -> (f32, i32)  : i32 {
      %22 = arith.addi %arg6, %c1_i32 : i32
      %23 = arith.cmpi slt, %22, %c3_i32 : i32
      %24 = arith.select %23, %22, %c0_i32 : i32
      scf.yield %cst, %24 : f32, i32
    }
    %3 = arith.cmpi slt, %arg3, %c0_i32 : i32
    %4 = arith.select %3, %c1_i32, %c-1_i32 : i32
    %5 = arith.addi %arg0, %arg3 : i32
    %6 = arith.addi %5, %4 : i32
    %7 = arith.divsi %6, %arg3 : i32
    %8 = arith.cmpi sge, %7, %c1_i32 : i32
    %9 = arith.cmpi sge, %7, %c2_i32 : i32
    %10 = arith.cmpi sge, %7, %c3_i32 : i32
    %11 = arith.addi %2#1, %c1_i32 : i32
    %12 = arith.cmpi slt, %11, %c3_i32 : i32
    %13 = arith.select %12, %11, %c0_i32 : i32
    %14 = arith.select %8, %13, %2#1 : i32
    %15 = arith.addi %14, %c1_i32 : i32
    %16 = arith.cmpi slt, %15, %c3_i32 : i32
    %17 = arith.select %16, %15, %c0_i32 : i32
    %18 = arith.select %9, %17, %14 : i32
    %19 = arith.addi %18, %c1_i32 : i32
    %20 = arith.cmpi slt, %19, %c3_i32 : i32
    %21 = arith.select %20, %19, %c0_i32 : i32
    tt.store %arg1, %2#0 : !tt.ptr<f32>
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
