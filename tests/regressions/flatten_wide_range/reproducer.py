import tempfile

from triton._C.libtriton import amd, ir, nvidia, passes

IR = """\
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<i32>, %arg2: i32) {
    %c500000000_i32 = arith.constant 500000000 : i32
    %c0_i32 = arith.constant 0 : i32
    scf.for %arg3 = %c0_i32 to %arg0 step %arg2  : i32 {
      %0 = arith.subi %c0_i32, %arg0 : i32
      %1 = arith.muli %0, %c500000000_i32 : i32
      %2 = arith.muli %arg0, %c500000000_i32 : i32
      scf.for %arg4 = %1 to %2 step %c500000000_i32  : i32 {
        tt.store %arg1, %arg4 : !tt.ptr<i32>
      }
    } {tt.flatten}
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
passes.ttgpuir.add_fuse_nested_loops(manager)
manager.run(module, "")
print(output := module.str_nodebug())

WRONG = """\
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<i32>, %arg2: i32) {
    %c500000000_i32 = arith.constant 500000000 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.subi %c0_i32, %arg0 : i32
    %1 = arith.muli %0, %c500000000_i32 : i32
    %2 = arith.muli %arg0, %c500000000_i32 : i32
    %3 = arith.cmpi sge, %1, %2 : i32
    scf.if %3 {
      scf.for %arg3 = %c0_i32 to %arg0 step %arg2  : i32 {
      } {tt.flatten}
    } else {
      %4 = arith.subi %arg0, %c0_i32 : i32
      %5 = arith.ceildivsi %4, %arg2 : i32
      %6 = arith.subi %2, %1 : i32
      %7 = arith.ceildivsi %6, %c500000000_i32 : i32
      %c0_i32_0 = arith.constant 0 : i32
      %c1_i32 = arith.constant 1 : i32
      %8 = arith.maxsi %c1_i32, %7 : i32
      %9 = arith.addi %c0_i32_0, %8 : i32
      %c0_i32_1 = arith.constant 0 : i32
      %10 = arith.subi %9, %c0_i32_1 : i32
      %11 = arith.muli %5, %10 : i32
      %12 = scf.for %arg3 = %c0_i32 to %arg0 step %arg2 iter_args(%arg4 = %11) -> (i32)  : i32 {
        scf.yield %arg4 : i32
      }
      %c0_i32_2 = arith.constant 0 : i32
      %13 = arith.subi %c0_i32, %arg2 : i32
      %c0_i32_3 = arith.constant 0 : i32
      %c0_i32_4 = arith.constant 0 : i32
      %c1_i32_5 = arith.constant 1 : i32
      %14:5 = scf.for %arg3 = %c0_i32_4 to %12 step %c1_i32_5 iter_args(%arg4 = %c0_i32_2, %arg5 = %13, %arg6 = %7, %arg7 = %10, %arg8 = %c0_i32_3) -> (i32, i32, i32, i32, i32)  : i32 {
        %c0_i32_6 = arith.constant 0 : i32
        %c0_i32_7 = arith.constant 0 : i32
        %15 = arith.subi %c0_i32_6, %c0_i32_7 : i32
        %16 = arith.cmpi eq, %arg4, %15 : i32
        %17:4 = scf.if %16 -> (i32, i32, i32, i32) {
          %29 = arith.addi %arg5, %arg2 : i32
          scf.yield %1, %29, %arg6, %10 : i32, i32, i32, i32
        } else {
          scf.yield %arg8, %arg5, %arg6, %10 : i32, i32, i32, i32
        }
        %18 = arith.addi %15, %17#2 : i32
        %19 = arith.cmpi sge, %arg4, %15 : i32
        %20 = arith.cmpi slt, %arg4, %18 : i32
        %21 = arith.andi %19, %20 : i1
        %true = arith.constant true
        %22 = scf.if %true -> (i32) {
          tt.store %arg1, %17#0 : !tt.ptr<i32>
          %29 = arith.addi %17#0, %c500000000_i32 : i32
          scf.yield %29 : i32
        } else {
          scf.yield %17#0 : i32
        }
        %c1_i32_8 = arith.constant 1 : i32
        %23 = arith.subi %17#3, %c1_i32_8 : i32
        %24 = arith.cmpi eq, %arg4, %23 : i32
        scf.if %24 {
        } else {
        }
        %c1_i32_9 = arith.constant 1 : i32
        %25 = arith.addi %arg4, %c1_i32_9 : i32
        %c1_i32_10 = arith.constant 1 : i32
        %26 = arith.subi %17#3, %c1_i32_10 : i32
        %27 = arith.cmpi eq, %arg4, %26 : i32
        %c0_i32_11 = arith.constant 0 : i32
        %28 = arith.select %27, %c0_i32_11, %25 : i32
        scf.yield %28, %17#1, %17#2, %17#3, %22 : i32, i32, i32, i32, i32
      }
    }
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
