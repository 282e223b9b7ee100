import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = """\
#blocked = #ttg.blocked<{sizePerThread = [4], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: !tt.ptr<f32>, %arg2: i1, %arg3: i1) {
    %cst = arith.constant dense<1.000000e+02> : tensor<1xf32, #blocked>
    %0 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
    scf.if %arg2 {
      tt.store %0, %cst : tensor<1x!tt.ptr<f32>, #blocked>
      ttg.barrier all
    }
    %1 = tt.splat %arg3 : i1 -> tensor<1xi1, #blocked>
    %2 = tt.load %0, %1 {amd.pipeliner_part = "prologue"} : tensor<1x!tt.ptr<f32>, #blocked>
    %3 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
    tt.store %3, %2 : tensor<1x!tt.ptr<f32>, #blocked>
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
amd.passes.ttgpuir.add_move_up_prologue_loads(manager)
manager.run(module, "")
print(output := module.str_nodebug())

WRONG = """\
#blocked = #ttg.blocked<{sizePerThread = [4], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: !tt.ptr<f32>, %arg2: i1, %arg3: i1) {
    %cst = arith.constant dense<1.000000e+02> : tensor<1xf32, #blocked>
    %0 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
    %1 = tt.splat %arg3 : i1 -> tensor<1xi1, #blocked>
    %2 = tt.load %0, %1 {amd.pipeliner_part = "prologue"} : tensor<1x!tt.ptr<f32>, #blocked>
    scf.if %arg2 {
      tt.store %0, %cst : tensor<1x!tt.ptr<f32>, #blocked>
      ttg.barrier all
    }
    %3 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
    tt.store %3, %2 : tensor<1x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
