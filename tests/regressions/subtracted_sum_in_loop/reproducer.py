import tempfile

from triton._C.libtriton import amd, ir, nvidia, passes

IR = """\
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [1, 32], warpsPerCTA = [2, 2], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: !tt.ptr<f32>, %arg3: i32) {
    %cst = arith.constant dense<0.000000e+00> : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %c0_i32 = arith.constant 0 : i32
    %0 = scf.for %arg4 = %c0_i32 to %arg1 step %arg3 iter_args(%arg5 = %cst) -> (tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>)  : i32 {
      %3 = tt.splat %arg2 : !tt.ptr<f32> -> tensor<2x1x!tt.ptr<f32>, #blocked>
      %4 = tt.broadcast %3 : tensor<2x1x!tt.ptr<f32>, #blocked> -> tensor<2x2x!tt.ptr<f32>, #blocked>
      %5 = tt.load %4 : tensor<2x2x!tt.ptr<f32>, #blocked>
      %6 = "tt.reduce"(%5) <{axis = 1 : i32}> ({
      ^bb0(%arg6: f32, %arg7: f32):
        %8 = arith.addf %arg6, %arg7 : f32
        tt.reduce.return %8 : f32
      }) : (tensor<2x2xf32, #blocked>) -> tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
      %7 = arith.subf %arg5, %6 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
      scf.yield %7 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
    }
    %1 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<2x!tt.ptr<f32>, #blocked1>
    %2 = ttg.convert_layout %0 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<2xf32, #blocked1>
    tt.store %1, %2 : tensor<2x!tt.ptr<f32>, #blocked1>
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
passes.ttgpuir.add_optimize_thread_locality(manager)
manager.run(module, "")
print(output := module.str_nodebug())

WRONG = """\
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [1, 32], warpsPerCTA = [2, 2], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1, 4], threadsPerWarp = [1, 32, 1], warpsPerCTA = [2, 2, 1], order = [2, 1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1, 1, 4], threadsPerWarp = [1, 1, 1, 32], warpsPerCTA = [2, 1, 1, 2], order = [3, 2, 1, 0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 1, 1, 4], threadsPerWarp = [1, 1, 1, 32], warpsPerCTA = [2, 1, 1, 2], order = [3, 1, 2, 0]}>
#blocked4 = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: !tt.ptr<f32>, %arg3: i32) {
    %cst = arith.constant dense<0.000000e+00> : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<2x1xf32, #ttg.slice<{dim = 2, parent = #blocked1}>>
    %c0_i32 = arith.constant 0 : i32
    %0:2 = scf.for %arg4 = %c0_i32 to %arg1 step %arg3 iter_args(%arg5 = %cst, %arg6 = %cst_0) -> (tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>, tensor<2x1xf32, #ttg.slice<{dim = 2, parent = #blocked1}>>)  : i32 {
      %6 = tt.splat %arg2 : !tt.ptr<f32> -> tensor<2x1x!tt.ptr<f32>, #blocked>
      %7 = tt.broadcast %6 : tensor<2x1x!tt.ptr<f32>, #blocked> -> tensor<2x2x!tt.ptr<f32>, #blocked>
      %8 = tt.load %7 : tensor<2x2x!tt.ptr<f32>, #blocked>
      %9 = "tt.reduce"(%8) <{axis = 1 : i32}> ({
      ^bb0(%arg7: f32, %arg8: f32):
        %17 = arith.addf %arg7, %arg8 : f32
        tt.reduce.return %17 : f32
      }) : (tensor<2x2xf32, #blocked>) -> tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
      %10 = tt.reshape %8 : tensor<2x2xf32, #blocked> -> tensor<2x1x1x2xf32, #blocked2>
      %11 = tt.trans %10 {order = array<i32: 0, 2, 1, 3>} : tensor<2x1x1x2xf32, #blocked2> -> tensor<2x1x1x2xf32, #blocked3>
      %12 = tt.reshape %11 efficient_layout : tensor<2x1x1x2xf32, #blocked3> -> tensor<2x1x2xf32, #ttg.slice<{dim = 1, parent = #blocked3}>>
      %13 = ttg.convert_layout %12 : tensor<2x1x2xf32, #ttg.slice<{dim = 1, parent = #blocked3}>> -> tensor<2x1x2xf32, #blocked1>
      %14 = "tt.reduce"(%13) <{axis = 2 : i32}> ({
      ^bb0(%arg7: f32, %arg8: f32):
        %17 = arith.addf %arg7, %arg8 : f32
        tt.reduce.return %17 : f32
      }) : (tensor<2x1x2xf32, #blocked1>) -> tensor<2x1xf32, #ttg.slice<{dim = 2, parent = #blocked1}>>
      %15 = arith.subf %arg6, %14 : tensor<2x1xf32, #ttg.slice<{dim = 2, parent = #blocked1}>>
      %16 = arith.subf %arg5, %9 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
      scf.yield %arg5, %15 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>, tensor<2x1xf32, #ttg.slice<{dim = 2, parent = #blocked1}>>
    }
    %1 = "tt.reduce"(%0#1) <{axis = 1 : i32}> ({
    ^bb0(%arg4: f32, %arg5: f32):
      %6 = arith.addf %arg4, %arg5 : f32
      tt.reduce.return %6 : f32
    }) : (tensor<2x1xf32, #ttg.slice<{dim = 2, parent = #blocked1}>>) -> tensor<2xf32, #ttg.slice<{dim = 1, parent = #ttg.slice<{dim = 2, parent = #blocked1}>}>>
    %2 = ttg.convert_layout %1 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #ttg.slice<{dim = 2, parent = #blocked1}>}>> -> tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %3 = arith.subf %cst, %2 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %4 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<2x!tt.ptr<f32>, #blocked4>
    %5 = ttg.convert_layout %3 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<2xf32, #blocked4>
    tt.store %4, %5 : tensor<2x!tt.ptr<f32>, #blocked4>
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
