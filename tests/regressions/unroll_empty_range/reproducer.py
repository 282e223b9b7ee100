import tempfile

from triton._C.libtriton import amd, ir, nvidia, passes

IR = """\
module {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<i32>, %arg2: i32, %arg3: i32, %arg4: i32) {
    %0 = arith.addi %arg0, %arg2 : i32
    scf.for %arg5 = %0 to %arg3 step %arg4  : i32 {
      tt.store %arg1, %arg5 : !tt.ptr<i32>
    } {tt.loop_unroll_factor = 4 : i32}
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
passes.ttir.add_loop_unroll(manager)
manager.run(module, "")
print(output := module.str_nodebug())

WRONG = """\
module {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<i32>, %arg2: i32, %arg3: i32, %arg4: i32) {
    %0 = arith.addi %arg0, %arg2 : i32
    %1 = arith.subi %arg3, %0 : i32
    %c1_i32 = arith.constant 1 : i32
    %2 = arith.subi %arg4, %c1_i32 : i32
    %3 = arith.addi %1, %2 : i32
    %4 = arith.divui %3, %arg4 : i32
    %c4_i32 = arith.constant 4 : i32
    %5 = arith.remsi %4, %c4_i32 : i32
    %6 = arith.subi %4, %5 : i32
    %7 = arith.muli %6, %arg4 : i32
    %8 = arith.addi %0, %7 : i32
    %9 = arith.muli %arg4, %c4_i32 : i32
    scf.for %arg5 = %0 to %8 step %9  : i32 {
      tt.store %arg1, %arg5 : !tt.ptr<i32>
      %c1_i32_0 = arith.constant 1 : i32
      %10 = arith.muli %arg4, %c1_i32_0 : i32
      %11 = arith.addi %arg5, %10 : i32
      tt.store %arg1, %11 : !tt.ptr<i32>
      %c2_i32 = arith.constant 2 : i32
      %12 = arith.muli %arg4, %c2_i32 : i32
      %13 = arith.addi %arg5, %12 : i32
      tt.store %arg1, %13 : !tt.ptr<i32>
      %c3_i32 = arith.constant 3 : i32
      %14 = arith.muli %arg4, %c3_i32 : i32
      %15 = arith.addi %arg5, %14 : i32
      tt.store %arg1, %15 : !tt.ptr<i32>
    }
    scf.for %arg5 = %8 to %arg3 step %arg4  : i32 {
      tt.store %arg1, %arg5 : !tt.ptr<i32>
    } {tt.num_stages = 1 : i32}
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
