// TARGET: cuda:90
// PASSES: tritongpu-pipeline{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg3: i32) attributes {noinline = false} {
    %c32_i32 = arith.constant 32 : i32
    %cst = arith.constant dense<0.000000e+00> : tensor<2x32xf32, #blocked>
    %c1_i64 = arith.constant 1 : i64
    %c32_i64 = arith.constant 32 : i64
    %c2_i32 = arith.constant 2 : i32
    %c64_i32 = arith.constant 64 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst_0 = arith.constant dense<32> : tensor<2x1xi32, #blocked>
    %0 = tt.make_range {end = 2 : i32, start = 0 : i32} : tensor<2xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %1 = tt.expand_dims %0 {axis = 1 : i32} : tensor<2xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<2x1xi32, #blocked>
    %2 = arith.muli %1, %cst_0 : tensor<2x1xi32, #blocked>
    %3 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %4 = tt.expand_dims %3 {axis = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x32xi32, #blocked>
    %5 = tt.broadcast %2 : tensor<2x1xi32, #blocked> -> tensor<2x32xi32, #blocked>
    %6 = tt.broadcast %4 : tensor<1x32xi32, #blocked> -> tensor<2x32xi32, #blocked>
    %7 = arith.addi %5, %6 : tensor<2x32xi32, #blocked>
    %8 = arith.addi %arg3, %c1_i32 : i32
    %9 = scf.for %arg4 = %c0_i32 to %8 step %c1_i32 iter_args(%arg5 = %cst) -> (tensor<2x32xf32, #blocked>)  : i32 {
      %12 = arith.muli %arg4, %c64_i32 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : i32
      %13 = tt.addptr %arg0, %12 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : !tt.ptr<f32>, i32
      %14 = tt.make_tensor_descriptor %13, [%c2_i32, %c32_i32], [%c32_i64, %c1_i64] {loop.cluster = 2 : i32, loop.stage = 0 : i32} : <f32>, <2x32xf32, #shared>
      %15 = tt.descriptor_load %14[%c0_i32, %c0_i32] {loop.cluster = 2 : i32, loop.stage = 0 : i32} : !tt.tensordesc<2x32xf32, #shared> -> tensor<2x32xf32, #blocked>
      %16 = arith.addf %arg5, %15 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<2x32xf32, #blocked>
      %17 = arith.cmpi eq, %arg4, %c0_i32 {loop.cluster = 4 : i32, loop.stage = 2 : i32} : i32
      scf.if %17 {
        %18 = tt.splat %arg2 : !tt.ptr<f32> -> tensor<2x32x!tt.ptr<f32>, #blocked>
        %19 = tt.addptr %18, %7 : tensor<2x32x!tt.ptr<f32>, #blocked>, tensor<2x32xi32, #blocked>
        %20 = tt.descriptor_load %14[%c0_i32, %c0_i32] : !tt.tensordesc<2x32xf32, #shared> -> tensor<2x32xf32, #blocked>
        tt.store %19, %20 : tensor<2x32x!tt.ptr<f32>, #blocked>
      } {loop.cluster = 4 : i32, loop.stage = 2 : i32}
      scf.yield %16 : tensor<2x32xf32, #blocked>
    } {tt.num_stages = 3 : i32, tt.scheduled_max_stage = 2 : i32}
    %10 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<2x32x!tt.ptr<f32>, #blocked>
    %11 = tt.addptr %10, %7 : tensor<2x32x!tt.ptr<f32>, #blocked>, tensor<2x32xi32, #blocked>
    tt.store %11, %9 : tensor<2x32x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
