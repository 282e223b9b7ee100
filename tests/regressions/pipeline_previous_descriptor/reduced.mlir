// TARGET: cuda:90
// PASSES: tritongpu-pipeline{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg2: i32) attributes {noinline = false} {
    %c32_i32 = arith.constant 32 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c64_i32 = arith.constant 64 : i32
    %c1_i64 = arith.constant 1 : i64
    %c32_i64 = arith.constant 32 : i64
    %c2_i32 = arith.constant 2 : i32
    %cst = arith.constant dense<32> : tensor<2x1xi32, #blocked>
    %0 = tt.make_range {end = 2 : i32, start = 0 : i32} : tensor<2xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %1 = tt.expand_dims %0 {axis = 1 : i32} : tensor<2xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<2x1xi32, #blocked>
    %2 = arith.muli %1, %cst : tensor<2x1xi32, #blocked>
    %3 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %4 = tt.expand_dims %3 {axis = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x32xi32, #blocked>
    %5 = tt.broadcast %2 : tensor<2x1xi32, #blocked> -> tensor<2x32xi32, #blocked>
    %6 = tt.broadcast %4 : tensor<1x32xi32, #blocked> -> tensor<2x32xi32, #blocked>
    %7 = arith.addi %5, %6 : tensor<2x32xi32, #blocked>
    %8 = tt.make_tensor_descriptor %arg0, [%c2_i32, %c32_i32], [%c32_i64, %c1_i64] : <f32>, <2x32xf32, #shared>
    %9 = arith.addi %arg2, %c2_i32 : i32
    %10 = scf.for %arg3 = %c1_i32 to %9 step %c1_i32 iter_args(%arg4 = %8) -> (!tt.tensordesc<2x32xf32, #shared>)  : i32 {
      %11 = arith.muli %arg3, %c64_i32 {loop.cluster = 1 : i32, loop.stage = 0 : i32} : i32
      %12 = tt.addptr %arg0, %11 {loop.cluster = 1 : i32, loop.stage = 0 : i32} : !tt.ptr<f32>, i32
      %13 = tt.make_tensor_descriptor %12, [%c2_i32, %c32_i32], [%c32_i64, %c1_i64] {loop.cluster = 1 : i32, loop.stage = 0 : i32} : <f32>, <2x32xf32, #shared>
      %14 = tt.addptr %arg1, %11 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : !tt.ptr<f32>, i32
      %15 = tt.splat %14 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : !tt.ptr<f32> -> tensor<2x32x!tt.ptr<f32>, #blocked>
      %16 = tt.addptr %15, %7 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : tensor<2x32x!tt.ptr<f32>, #blocked>, tensor<2x32xi32, #blocked>
      %17 = tt.descriptor_load %13[%c0_i32, %c0_i32] {loop.cluster = 1 : i32, loop.stage = 0 : i32} : !tt.tensordesc<2x32xf32, #shared> -> tensor<2x32xf32, #blocked>
      %18 = tt.descriptor_load %arg4[%c0_i32, %c0_i32] {loop.cluster = 1 : i32, loop.stage = 0 : i32} : !tt.tensordesc<2x32xf32, #shared> -> tensor<2x32xf32, #blocked>
      %19 = arith.subf %17, %18 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : tensor<2x32xf32, #blocked>
      tt.store %16, %19 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : tensor<2x32x!tt.ptr<f32>, #blocked>
      scf.yield %13 : !tt.tensordesc<2x32xf32, #shared>
    } {tt.num_stages = 2 : i32, tt.scheduled_max_stage = 1 : i32}
    tt.return
  }
}
