// TARGET: cuda:100
// PASSES: tritongpu-hoist-tmem-alloc{post-pipeline=false}
#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4], [0, 8]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [16, 0]], warp = [[32, 0], [64, 0]], block = []}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 16, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg3: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg4: i32) attributes {noinline = false} {
    %false = arith.constant false
    %cst = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #linear>
    %cst_0 = arith.constant dense<16> : tensor<16x1xi32, #blocked>
    %cst_1 = arith.constant dense<16> : tensor<128x1xi32, #blocked1>
    %cst_2 = arith.constant dense<16> : tensor<128x1xi32, #blocked2>
    %c2048_i32 = arith.constant 2048 : i32
    %c256_i32 = arith.constant 256 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %true = arith.constant true
    %0 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked2}>>
    %1 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
    %2 = tt.expand_dims %0 {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked2}>> -> tensor<128x1xi32, #blocked2>
    %3 = tt.expand_dims %1 {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<128x1xi32, #blocked1>
    %4 = arith.muli %2, %cst_2 : tensor<128x1xi32, #blocked2>
    %5 = arith.muli %3, %cst_1 : tensor<128x1xi32, #blocked1>
    %6 = tt.splat %arg0 : !tt.ptr<f16> -> tensor<128x1x!tt.ptr<f16>, #blocked2>
    %7 = tt.addptr %6, %4 : tensor<128x1x!tt.ptr<f16>, #blocked2>, tensor<128x1xi32, #blocked2>
    %8 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked2}>>
    %9 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %10 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
    %11 = tt.expand_dims %8 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked2}>> -> tensor<1x16xi32, #blocked2>
    %12 = tt.expand_dims %9 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x16xi32, #blocked>
    %13 = tt.expand_dims %10 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x16xi32, #blocked1>
    %14 = tt.broadcast %7 : tensor<128x1x!tt.ptr<f16>, #blocked2> -> tensor<128x16x!tt.ptr<f16>, #blocked2>
    %15 = tt.broadcast %11 : tensor<1x16xi32, #blocked2> -> tensor<128x16xi32, #blocked2>
    %16 = tt.broadcast %13 : tensor<1x16xi32, #blocked1> -> tensor<128x16xi32, #blocked1>
    %17 = tt.addptr %14, %15 : tensor<128x16x!tt.ptr<f16>, #blocked2>, tensor<128x16xi32, #blocked2>
    %18 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %19 = tt.expand_dims %18 {axis = 1 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<16x1xi32, #blocked>
    %20 = arith.muli %19, %cst_0 : tensor<16x1xi32, #blocked>
    %21 = tt.splat %arg1 : !tt.ptr<f16> -> tensor<16x1x!tt.ptr<f16>, #blocked>
    %22 = tt.addptr %21, %20 : tensor<16x1x!tt.ptr<f16>, #blocked>, tensor<16x1xi32, #blocked>
    %23 = tt.broadcast %22 : tensor<16x1x!tt.ptr<f16>, #blocked> -> tensor<16x16x!tt.ptr<f16>, #blocked>
    %24 = tt.broadcast %12 : tensor<1x16xi32, #blocked> -> tensor<16x16xi32, #blocked>
    %25 = tt.addptr %23, %24 : tensor<16x16x!tt.ptr<f16>, #blocked>, tensor<16x16xi32, #blocked>
    %26 = tt.broadcast %5 : tensor<128x1xi32, #blocked1> -> tensor<128x16xi32, #blocked1>
    %27 = arith.addi %26, %16 : tensor<128x16xi32, #blocked1>
    %28:3 = scf.for %arg5 = %c0_i32 to %arg4 step %c1_i32 iter_args(%arg6 = %cst, %arg7 = %cst, %arg8 = %false) -> (tensor<128x16xf32, #linear>, tensor<128x16xf32, #linear>, i1)  : i32 {
      %32 = arith.muli %arg5, %c2048_i32 : i32
      %33 = tt.splat %32 : i32 -> tensor<128x16xi32, #blocked2>
      %34 = tt.addptr %17, %33 : tensor<128x16x!tt.ptr<f16>, #blocked2>, tensor<128x16xi32, #blocked2>
      %35 = tt.load %34 : tensor<128x16x!tt.ptr<f16>, #blocked2>
      %36 = ttg.local_alloc %35 : (tensor<128x16xf16, #blocked2>) -> !ttg.memdesc<128x16xf16, #shared, #smem>
      %37 = arith.muli %arg5, %c256_i32 : i32
      %38 = tt.splat %37 : i32 -> tensor<16x16xi32, #blocked>
      %39 = tt.addptr %25, %38 : tensor<16x16x!tt.ptr<f16>, #blocked>, tensor<16x16xi32, #blocked>
      %40 = tt.load %39 : tensor<16x16x!tt.ptr<f16>, #blocked>
      %41 = ttg.local_alloc %40 : (tensor<16x16xf16, #blocked>) -> !ttg.memdesc<16x16xf16, #shared, #smem>
      %result, %token = ttng.tmem_alloc %arg7 : (tensor<128x16xf32, #linear>) -> (!ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
      %42 = ttng.tc_gen5_mma %36, %41, %result[%token], %arg8, %true : !ttg.memdesc<128x16xf16, #shared, #smem>, !ttg.memdesc<16x16xf16, #shared, #smem>, !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
      %result_3, %token_4 = ttng.tmem_load %result[%42] : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x16xf32, #linear>
      %43 = tt.addptr %arg2, %arg5 : !tt.ptr<f32>, i32
      %44 = tt.load %43 : !tt.ptr<f32>
      %45 = tt.splat %44 : f32 -> tensor<128x16xf32, #linear>
      scf.yield %result_3, %45, %true : tensor<128x16xf32, #linear>, tensor<128x16xf32, #linear>, i1
    }
    %29 = tt.splat %arg3 : !tt.ptr<f32> -> tensor<128x16x!tt.ptr<f32>, #blocked1>
    %30 = tt.addptr %29, %27 : tensor<128x16x!tt.ptr<f32>, #blocked1>, tensor<128x16xi32, #blocked1>
    %31 = ttg.convert_layout %28#0 : tensor<128x16xf32, #linear> -> tensor<128x16xf32, #blocked1>
    tt.store %30, %31 : tensor<128x16x!tt.ptr<f32>, #blocked1>
    tt.return
  }
}
