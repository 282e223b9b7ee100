// TARGET: hip:gfx942
// PASSES: tritonamdgpu-accelerate-matmul{gfx-arch=gfx942 kPack=1 matrix-instruction-size=0}
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [64, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<bf16> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<f8E5M2> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg2: !tt.ptr<f32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}) attributes {noinline = false} {
    %cst = arith.constant dense<0.000000e+00> : tensor<32x32xf32, #blocked>
    %cst_0 = arith.constant dense<-128> : tensor<32x1xi8, #blocked1>
    %cst_1 = arith.constant dense<32> : tensor<32x1xi32, #blocked2>
    %0 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked2}>>
    %1 = tt.expand_dims %0 {axis = 1 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked2}>> -> tensor<32x1xi32, #blocked2>
    %2 = arith.muli %1, %cst_1 : tensor<32x1xi32, #blocked2>
    %3 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked2}>>
    %4 = tt.expand_dims %3 {axis = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked2}>> -> tensor<1x32xi32, #blocked2>
    %5 = tt.broadcast %2 : tensor<32x1xi32, #blocked2> -> tensor<32x32xi32, #blocked2>
    %6 = tt.broadcast %4 : tensor<1x32xi32, #blocked2> -> tensor<32x32xi32, #blocked2>
    %7 = arith.addi %5, %6 : tensor<32x32xi32, #blocked2>
    %8 = tt.splat %arg2 : !tt.ptr<f32> -> tensor<32x32x!tt.ptr<f32>, #blocked2>
    %9 = tt.addptr %8, %7 : tensor<32x32x!tt.ptr<f32>, #blocked2>, tensor<32x32xi32, #blocked2>
    %10 = tt.splat %arg0 : !tt.ptr<bf16> -> tensor<32x32x!tt.ptr<bf16>, #blocked2>
    %11 = tt.addptr %10, %7 : tensor<32x32x!tt.ptr<bf16>, #blocked2>, tensor<32x32xi32, #blocked2>
    %12 = tt.load %11 : tensor<32x32x!tt.ptr<bf16>, #blocked2>
    %13 = ttg.convert_layout %12 : tensor<32x32xbf16, #blocked2> -> tensor<32x32xbf16, #blocked>
    %14 = tt.splat %arg1 : !tt.ptr<f8E5M2> -> tensor<32x32x!tt.ptr<f8E5M2>, #blocked2>
    %15 = tt.addptr %14, %7 : tensor<32x32x!tt.ptr<f8E5M2>, #blocked2>, tensor<32x32xi32, #blocked2>
    %16 = tt.load %15 : tensor<32x32x!tt.ptr<f8E5M2>, #blocked2>
    %17 = ttg.convert_layout %16 : tensor<32x32xf8E5M2, #blocked2> -> tensor<32x32xf8E5M2, #blocked>
    %18 = tt.dot_scaled %13 scale %cst_0, %17, %cst lhs = bf16 rhs = e5m2 {fastMath = false} : tensor<32x32xbf16, #blocked>, tensor<32x1xi8, #blocked1> * tensor<32x32xf8E5M2, #blocked> -> tensor<32x32xf32, #blocked>
    %19 = ttg.convert_layout %18 : tensor<32x32xf32, #blocked> -> tensor<32x32xf32, #blocked2>
    tt.store %9, %19 : tensor<32x32x!tt.ptr<f32>, #blocked2>
    tt.return
  }
}
