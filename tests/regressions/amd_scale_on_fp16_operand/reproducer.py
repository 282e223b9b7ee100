import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = """\
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 64], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [16, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f16>, %arg1: !tt.ptr<f16>, %arg2: i64, %arg3: i64, %arg4: i1, %arg5: i1, %arg6: i32, %arg7: i32, %arg8: i64, %arg9: i64, %arg10: !tt.ptr<i8>, %arg11: !tt.ptr<f32>) {
    %cst = arith.constant dense<0.000000e+00> : tensor<16x1xf32, #blocked>
    %cst_0 = arith.constant dense<1.000000e+00> : tensor<16x16xf16, #blocked1>
    %cst_1 = arith.constant dense<1.000000e+00> : tensor<16x1xf16, #blocked>
    %0 = tt.splat %arg10 : !tt.ptr<i8> -> tensor<16x1x!tt.ptr<i8>, #blocked2>
    %1 = tt.load %0 : tensor<16x1x!tt.ptr<i8>, #blocked2>
    %2 = tt.dot_scaled %cst_0 scale %1, %cst_1, %cst lhs = fp16 rhs = fp16 {fastMath = false} : tensor<16x16xf16, #blocked1>, tensor<16x1xi8, #blocked2> * tensor<16x1xf16, #blocked> -> tensor<16x1xf32, #blocked>
    %3 = tt.splat %arg11 : !tt.ptr<f32> -> tensor<16x1x!tt.ptr<f32>, #blocked3>
    %4 = ttg.convert_layout %2 : tensor<16x1xf32, #blocked> -> tensor<16x1xf32, #blocked3>
    tt.store %3, %4 : tensor<16x1x!tt.ptr<f32>, #blocked3>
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
amd.passes.ttgpuir.add_accelerate_matmul(manager, 'gfx950', 0, 1)
manager.run(module, "")
print(output := module.str_nodebug())

WRONG = """\
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 64], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [16, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f16>, %arg1: !tt.ptr<f16>, %arg2: i64, %arg3: i64, %arg4: i1, %arg5: i1, %arg6: i32, %arg7: i32, %arg8: i64, %arg9: i64, %arg10: !tt.ptr<i8>, %arg11: !tt.ptr<f32>) {
    %cst = arith.constant dense<0.000000e+00> : tensor<16x1xf32, #blocked>
    %cst_0 = arith.constant dense<1.000000e+00> : tensor<16x16xf16, #blocked1>
    %cst_1 = arith.constant dense<1.000000e+00> : tensor<16x1xf16, #blocked>
    %0 = ttg.convert_layout %cst_0 : tensor<16x16xf16, #blocked1> -> tensor<16x16xf16, #ttg.dot_op<{opIdx = 0, parent = #blocked}>>
    %1 = ttg.convert_layout %cst_1 : tensor<16x1xf16, #blocked> -> tensor<16x1xf16, #ttg.dot_op<{opIdx = 1, parent = #blocked}>>
    %2 = tt.dot %0, %1, %cst : tensor<16x16xf16, #ttg.dot_op<{opIdx = 0, parent = #blocked}>> * tensor<16x1xf16, #ttg.dot_op<{opIdx = 1, parent = #blocked}>> -> tensor<16x1xf32, #blocked>
    %3 = ttg.convert_layout %2 : tensor<16x1xf32, #blocked> -> tensor<16x1xf32, #blocked>
    %4 = tt.splat %arg11 : !tt.ptr<f32> -> tensor<16x1x!tt.ptr<f32>, #blocked2>
    %5 = ttg.convert_layout %3 : tensor<16x1xf32, #blocked> -> tensor<16x1xf32, #blocked2>
    tt.store %4, %5 : tensor<16x1x!tt.ptr<f32>, #blocked2>
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
