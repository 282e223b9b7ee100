// TARGET: cuda:90
// PASSES: triton-nvidia-tma-lowering
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg2: i32) attributes {noinline = false} {
    %c1_i64 = arith.constant 1 : i64
    %c4_i64 = arith.constant 4 : i64
    %c4_i32 = arith.constant 4 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c16_i32 = arith.constant 16 : i32
    %cst = arith.constant dense<4> : tensor<4x1xi32, #blocked>
    %0 = tt.make_tensor_descriptor %arg0, [%c4_i32, %c4_i32], [%c4_i64, %c1_i64] : <f32>, <4x4xf32, #shared>
    %1 = scf.for %arg3 = %c0_i32 to %arg2 step %c1_i32 iter_args(%arg4 = %0) -> (!tt.tensordesc<4x4xf32, #shared>)  : i32 {
      %13 = arith.muli %arg3, %c16_i32 : i32
      %14 = tt.addptr %arg0, %13 : !tt.ptr<f32>, i32
      %15 = tt.make_tensor_descriptor %14, [%c4_i32, %c4_i32], [%c4_i64, %c1_i64] : <f32>, <4x4xf32, #shared>
      %16 = arith.cmpi eq, %arg3, %c1_i32 : i32
      %17 = arith.select %16, %15, %arg4 : !tt.tensordesc<4x4xf32, #shared>
      scf.yield %17 : !tt.tensordesc<4x4xf32, #shared>
    }
    %2 = tt.make_range {end = 4 : i32, start = 0 : i32} : tensor<4xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %3 = tt.expand_dims %2 {axis = 1 : i32} : tensor<4xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<4x1xi32, #blocked>
    %4 = arith.muli %3, %cst : tensor<4x1xi32, #blocked>
    %5 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<4x1x!tt.ptr<f32>, #blocked>
    %6 = tt.addptr %5, %4 : tensor<4x1x!tt.ptr<f32>, #blocked>, tensor<4x1xi32, #blocked>
    %7 = tt.make_range {end = 4 : i32, start = 0 : i32} : tensor<4xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %8 = tt.expand_dims %7 {axis = 0 : i32} : tensor<4xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x4xi32, #blocked>
    %9 = tt.broadcast %6 : tensor<4x1x!tt.ptr<f32>, #blocked> -> tensor<4x4x!tt.ptr<f32>, #blocked>
    %10 = tt.broadcast %8 : tensor<1x4xi32, #blocked> -> tensor<4x4xi32, #blocked>
    %11 = tt.addptr %9, %10 : tensor<4x4x!tt.ptr<f32>, #blocked>, tensor<4x4xi32, #blocked>
    %12 = tt.descriptor_load %1[%c0_i32, %c0_i32] : !tt.tensordesc<4x4xf32, #shared> -> tensor<4x4xf32, #blocked>
    tt.store %11, %12 : tensor<4x4x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
