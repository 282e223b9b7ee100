import tempfile

from triton._C.libtriton import amd, ir, nvidia

IR = """\
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [64, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f8E5M2>, %arg1: !tt.ptr<f32>) {
    %cst = arith.constant dense<0.000000e+00> : tensor<16x16xf32, #blocked>
    %cst_0 = arith.constant dense<-128> : tensor<16x1xi8, #blocked1>
    %0 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<16x16x!tt.ptr<f32>, #blocked2>
    %cst_1 = arith.constant dense<1.000000e+00> : tensor<16x16xbf16, #blocked>
    %1 = tt.splat %arg0 : !tt.ptr<f8E5M2> -> tensor<16x16x!tt.ptr<f8E5M2>, #blocked2>
    %2 = tt.load %1 : tensor<16x16x!tt.ptr<f8E5M2>, #blocked2>
    %3 = ttg.convert_layout %2 : tensor<16x16xf8E5M2, #blocked2> -> tensor<16x16xf8E5M2, #blocked>
    %4 = tt.dot_scaled %cst_1 scale %cst_0, %3, %cst lhs = bf16 rhs = e5m2 {fastMath = false} : tensor<16x16xbf16, #blocked>, tensor<16x1xi8, #blocked1> * tensor<16x16xf8E5M2, #blocked> -> tensor<16x16xf32, #blocked>
    %5 = ttg.convert_layout %4 : tensor<16x16xf32, #blocked> -> tensor<16x16xf32, #blocked2>
    tt.store %0, %5 : tensor<16x16x!tt.ptr<f32>, #blocked2>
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
amd.passes.ttgpuir.add_accelerate_matmul(manager, 'gfx942', 0, 1)
manager.run(module, "")
print(output := module.str_nodebug())

WRONG = """\
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.amd_mfma<{version = 3, warpsPerCTA = [4, 1], instrShape = [16, 16, 16], isTransposed = true}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f8E5M2>, %arg1: !tt.ptr<f32>) {
    %cst = arith.constant dense<1.000000e+00> : tensor<16x16xbf16, #blocked>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<16x16xf32, #blocked>
    %0 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<16x16x!tt.ptr<f32>, #blocked1>
    %1 = tt.splat %arg0 : !tt.ptr<f8E5M2> -> tensor<16x16x!tt.ptr<f8E5M2>, #blocked1>
    %2 = tt.load %1 : tensor<16x16x!tt.ptr<f8E5M2>, #blocked1>
    %3 = ttg.convert_layout %2 : tensor<16x16xf8E5M2, #blocked1> -> tensor<16x16xf8E5M2, #blocked>
    %4 = ttg.convert_layout %cst : tensor<16x16xbf16, #blocked> -> tensor<16x16xbf16, #ttg.dot_op<{opIdx = 0, parent = #blocked}>>
    %5 = tt.fp_to_fp %3 : tensor<16x16xf8E5M2, #blocked> -> tensor<16x16xbf16, #blocked>
    %6 = ttg.convert_layout %5 : tensor<16x16xbf16, #blocked> -> tensor<16x16xbf16, #ttg.dot_op<{opIdx = 1, parent = #blocked}>>
    %7 = ttg.convert_layout %cst_0 : tensor<16x16xf32, #blocked> -> tensor<16x16xf32, #mma>
    %8 = ttg.convert_layout %4 : tensor<16x16xbf16, #ttg.dot_op<{opIdx = 0, parent = #blocked}>> -> tensor<16x16xbf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>>
    %9 = ttg.convert_layout %6 : tensor<16x16xbf16, #ttg.dot_op<{opIdx = 1, parent = #blocked}>> -> tensor<16x16xbf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>>
    %10 = tt.dot %8, %9, %7 : tensor<16x16xbf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>> * tensor<16x16xbf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>> -> tensor<16x16xf32, #mma>
    %11 = ttg.convert_layout %10 : tensor<16x16xf32, #mma> -> tensor<16x16xf32, #blocked>
    %12 = ttg.convert_layout %11 : tensor<16x16xf32, #blocked> -> tensor<16x16xf32, #blocked>
    %13 = ttg.convert_layout %12 : tensor<16x16xf32, #blocked> -> tensor<16x16xf32, #blocked1>
    tt.store %0, %13 : tensor<16x16x!tt.ptr<f32>, #blocked1>
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
