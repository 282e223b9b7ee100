// TARGET: cuda:80
// PASSES: tritongpu-prefetch
#blocked = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#shared1 = #ttg.swizzled_shared<{vec = 8, perPhase = 2, maxPhase = 4, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:80", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg3: i32) attributes {noinline = false} {
    %c2_i32 = arith.constant 2 : i32
    %c-1_i32 = arith.constant -1 : i32
    %cst = arith.constant dense<0.000000e+00> : tensor<32x32xf32, #mma>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<32x32xf32, #blocked>
    %c0_i32 = arith.constant 0 : i32
    %c1024_i32 = arith.constant 1024 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    %cst_1 = arith.constant dense<32> : tensor<32x1xi32, #blocked>
    %cst_2 = arith.constant dense<32> : tensor<32x1xi32, #blocked1>
    %0 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %1 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
    %2 = tt.expand_dims %0 {axis = 1 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<32x1xi32, #blocked>
    %3 = tt.expand_dims %1 {axis = 1 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<32x1xi32, #blocked1>
    %4 = arith.muli %2, %cst_1 : tensor<32x1xi32, #blocked>
    %5 = arith.muli %3, %cst_2 : tensor<32x1xi32, #blocked1>
    %6 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %7 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
    %8 = tt.expand_dims %6 {axis = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x32xi32, #blocked>
    %9 = tt.expand_dims %7 {axis = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x32xi32, #blocked1>
    %10 = tt.broadcast %4 : tensor<32x1xi32, #blocked> -> tensor<32x32xi32, #blocked>
    %11 = tt.broadcast %5 : tensor<32x1xi32, #blocked1> -> tensor<32x32xi32, #blocked1>
    %12 = tt.broadcast %8 : tensor<1x32xi32, #blocked> -> tensor<32x32xi32, #blocked>
    %13 = tt.broadcast %9 : tensor<1x32xi32, #blocked1> -> tensor<32x32xi32, #blocked1>
    %14 = arith.addi %10, %12 : tensor<32x32xi32, #blocked>
    %15 = arith.addi %11, %13 : tensor<32x32xi32, #blocked1>
    %16 = arith.addi %arg3, %c3_i32 : i32
    %17 = ttg.local_alloc : () -> !ttg.memdesc<2x32x32xf16, #shared, #smem, mutable>
    %18 = arith.cmpi sgt, %16, %c0_i32 : i32
    %19 = tt.splat %arg0 : !tt.ptr<f16> -> tensor<32x32x!tt.ptr<f16>, #blocked>
    %20 = tt.addptr %19, %14 : tensor<32x32x!tt.ptr<f16>, #blocked>, tensor<32x32xi32, #blocked>
    %21 = ttg.memdesc_index %17[%c0_i32] : !ttg.memdesc<2x32x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<32x32xf16, #shared, #smem, mutable>
    %22 = tt.splat %18 : i1 -> tensor<32x32xi1, #blocked>
    %23 = ttg.async_copy_global_to_local %20, %21 mask %22 {contiguity = 8 : i32} : tensor<32x32x!tt.ptr<f16>, #blocked> -> <32x32xf16, #shared, #smem, mutable>
    %24 = ttg.async_commit_group tokens %23
    %25 = arith.cmpi sgt, %16, %c1_i32 : i32
    %26 = tt.addptr %arg0, %c1024_i32 : !tt.ptr<f16>, i32
    %27 = tt.splat %26 : !tt.ptr<f16> -> tensor<32x32x!tt.ptr<f16>, #blocked>
    %28 = tt.addptr %27, %14 : tensor<32x32x!tt.ptr<f16>, #blocked>, tensor<32x32xi32, #blocked>
    %29 = ttg.memdesc_index %17[%c1_i32] : !ttg.memdesc<2x32x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<32x32xf16, #shared, #smem, mutable>
    %30 = tt.splat %25 : i1 -> tensor<32x32xi1, #blocked>
    %31 = ttg.async_copy_global_to_local %28, %29 mask %30 {contiguity = 8 : i32} : tensor<32x32x!tt.ptr<f16>, #blocked> -> <32x32xf16, #shared, #smem, mutable>
    %32 = ttg.async_commit_group tokens %31
    %33:5 = scf.for %arg4 = %c0_i32 to %16 step %c1_i32 iter_args(%arg5 = %cst_0, %arg6 = %c1_i32, %arg7 = %c-1_i32, %arg8 = %24, %arg9 = %32) -> (tensor<32x32xf32, #blocked>, i32, i32, !ttg.async.token, !ttg.async.token)  : i32 {
      %38 = arith.addi %arg3, %c1_i32 : i32
      %39 = arith.cmpi slt, %arg4, %38 : i32
      %40 = arith.addi %arg7, %c1_i32 : i32
      %41 = arith.cmpi sge, %40, %c2_i32 : i32
      %42 = arith.select %41, %c0_i32, %40 : i32
      %43 = ttg.async_wait %arg8 {num = 1 : i32}
      %44 = ttg.memdesc_index %17[%42] : !ttg.memdesc<2x32x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<32x32xf16, #shared, #smem, mutable>
      %45 = ttg.local_load %44 token %43 : !ttg.memdesc<32x32xf16, #shared, #smem, mutable> -> tensor<32x32xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
      %46 = ttg.local_load %44 token %43 : !ttg.memdesc<32x32xf16, #shared, #smem, mutable> -> tensor<32x32xf16, #blocked>
      %47 = arith.extf %46 : tensor<32x32xf16, #blocked> to tensor<32x32xf32, #blocked>
      %48 = arith.addf %arg5, %47 : tensor<32x32xf32, #blocked>
      %49 = arith.addi %arg6, %c1_i32 : i32
      %50 = arith.cmpi sge, %49, %c2_i32 : i32
      %51 = arith.select %50, %c0_i32, %49 : i32
      %52 = arith.addi %arg4, %c2_i32 : i32
      %53 = arith.muli %52, %c1024_i32 : i32
      %54 = tt.addptr %arg0, %53 : !tt.ptr<f16>, i32
      %55 = tt.splat %54 : !tt.ptr<f16> -> tensor<32x32x!tt.ptr<f16>, #blocked>
      %56 = tt.addptr %55, %14 : tensor<32x32x!tt.ptr<f16>, #blocked>, tensor<32x32xi32, #blocked>
      %57 = ttg.memdesc_index %17[%51] : !ttg.memdesc<2x32x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<32x32xf16, #shared, #smem, mutable>
      %58 = tt.splat %39 : i1 -> tensor<32x32xi1, #blocked>
      %59 = ttg.async_copy_global_to_local %56, %57 mask %58 {contiguity = 8 : i32} : tensor<32x32x!tt.ptr<f16>, #blocked> -> <32x32xf16, #shared, #smem, mutable>
      %60 = ttg.async_commit_group tokens %59
      %61 = arith.cmpi ne, %arg4, %c1_i32 : i32
      scf.if %61 {
        %62 = arith.muli %arg4, %arg3 : i32
        %63 = arith.addi %62, %c1_i32 : i32
        %64 = ttg.local_alloc : () -> !ttg.memdesc<2x32x32xf16, #shared1, #smem, mutable>
        %65 = arith.cmpi sgt, %arg3, %c0_i32 : i32
        %66 = tt.splat %arg1 : !tt.ptr<f16> -> tensor<32x32x!tt.ptr<f16>, #blocked>
        %67 = tt.addptr %66, %14 : tensor<32x32x!tt.ptr<f16>, #blocked>, tensor<32x32xi32, #blocked>
        %68 = ttg.memdesc_index %64[%c0_i32] : !ttg.memdesc<2x32x32xf16, #shared1, #smem, mutable> -> !ttg.memdesc<32x32xf16, #shared1, #smem, mutable>
        %69 = tt.splat %65 : i1 -> tensor<32x32xi1, #blocked>
        %70 = ttg.async_copy_global_to_local %67, %68 mask %69 {contiguity = 8 : i32} : tensor<32x32x!tt.ptr<f16>, #blocked> -> <32x32xf16, #shared1, #smem, mutable>
        %71 = ttg.async_commit_group tokens %70
        %72 = arith.cmpi sgt, %arg3, %c1_i32 : i32
        %73 = tt.addptr %arg1, %c1024_i32 : !tt.ptr<f16>, i32
        %74 = tt.splat %73 : !tt.ptr<f16> -> tensor<32x32x!tt.ptr<f16>, #blocked>
        %75 = tt.addptr %74, %14 : tensor<32x32x!tt.ptr<f16>, #blocked>, tensor<32x32xi32, #blocked>
        %76 = ttg.memdesc_index %64[%c1_i32] : !ttg.memdesc<2x32x32xf16, #shared1, #smem, mutable> -> !ttg.memdesc<32x32xf16, #shared1, #smem, mutable>
        %77 = tt.splat %72 : i1 -> tensor<32x32xi1, #blocked>
        %78 = ttg.async_copy_global_to_local %75, %76 mask %77 {contiguity = 8 : i32} : tensor<32x32x!tt.ptr<f16>, #blocked> -> <32x32xf16, #shared1, #smem, mutable>
        %79 = ttg.async_commit_group tokens %78
        %80:4 = scf.for %arg10 = %c0_i32 to %arg3 step %c1_i32 iter_args(%arg11 = %c1_i32, %arg12 = %c-1_i32, %arg13 = %71, %arg14 = %79) -> (i32, i32, !ttg.async.token, !ttg.async.token)  : i32 {
          %82 = arith.subi %arg3, %c2_i32 : i32
          %83 = arith.cmpi slt, %arg10, %82 : i32
          %84 = arith.addi %arg12, %c1_i32 : i32
          %85 = arith.cmpi sge, %84, %c2_i32 : i32
          %86 = arith.select %85, %c0_i32, %84 : i32
          %87 = arith.addi %63, %arg10 : i32
          %88 = arith.muli %87, %c1024_i32 : i32
          %89 = tt.addptr %arg2, %88 : !tt.ptr<f32>, i32
          %90 = tt.splat %89 : !tt.ptr<f32> -> tensor<32x32x!tt.ptr<f32>, #blocked1>
          %91 = tt.addptr %90, %15 : tensor<32x32x!tt.ptr<f32>, #blocked1>, tensor<32x32xi32, #blocked1>
          %92 = ttg.async_wait %arg13 {num = 1 : i32}
          %93 = ttg.memdesc_index %64[%86] : !ttg.memdesc<2x32x32xf16, #shared1, #smem, mutable> -> !ttg.memdesc<32x32xf16, #shared1, #smem, mutable>
          %94 = ttg.local_load %93 token %92 : !ttg.memdesc<32x32xf16, #shared1, #smem, mutable> -> tensor<32x32xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>>
          %95 = tt.dot %45, %94, %cst, inputPrecision = tf32 : tensor<32x32xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * tensor<32x32xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>> -> tensor<32x32xf32, #mma>
          %96 = ttg.convert_layout %95 : tensor<32x32xf32, #mma> -> tensor<32x32xf32, #blocked1>
          tt.store %91, %96 : tensor<32x32x!tt.ptr<f32>, #blocked1>
          %97 = arith.addi %arg11, %c1_i32 : i32
          %98 = arith.cmpi sge, %97, %c2_i32 : i32
          %99 = arith.select %98, %c0_i32, %97 : i32
          %100 = arith.addi %arg10, %c2_i32 : i32
          %101 = arith.muli %100, %c1024_i32 : i32
          %102 = tt.addptr %arg1, %101 : !tt.ptr<f16>, i32
          %103 = tt.splat %102 : !tt.ptr<f16> -> tensor<32x32x!tt.ptr<f16>, #blocked>
          %104 = tt.addptr %103, %14 : tensor<32x32x!tt.ptr<f16>, #blocked>, tensor<32x32xi32, #blocked>
          %105 = ttg.memdesc_index %64[%99] : !ttg.memdesc<2x32x32xf16, #shared1, #smem, mutable> -> !ttg.memdesc<32x32xf16, #shared1, #smem, mutable>
          %106 = tt.splat %83 : i1 -> tensor<32x32xi1, #blocked>
          %107 = ttg.async_copy_global_to_local %104, %105 mask %106 {contiguity = 8 : i32} : tensor<32x32x!tt.ptr<f16>, #blocked> -> <32x32xf16, #shared1, #smem, mutable>
          %108 = ttg.async_commit_group tokens %107
          scf.yield %99, %86, %arg14, %108 : i32, i32, !ttg.async.token, !ttg.async.token
        }
        %81 = ttg.async_wait {num = 0 : i32}
        ttg.local_dealloc %64 : !ttg.memdesc<2x32x32xf16, #shared1, #smem, mutable>
      }
      scf.yield %48, %51, %42, %arg9, %60 : tensor<32x32xf32, #blocked>, i32, i32, !ttg.async.token, !ttg.async.token
    } {tt.num_stages = 3 : i32}
    %34 = ttg.async_wait {num = 0 : i32}
    ttg.local_dealloc %17 : !ttg.memdesc<2x32x32xf16, #shared, #smem, mutable>
    %35 = tt.splat %arg2 : !tt.ptr<f32> -> tensor<32x32x!tt.ptr<f32>, #blocked1>
    %36 = tt.addptr %35, %15 : tensor<32x32x!tt.ptr<f32>, #blocked1>, tensor<32x32xi32, #blocked1>
    %37 = ttg.convert_layout %33#0 : tensor<32x32xf32, #blocked> -> tensor<32x32xf32, #blocked1>
    tt.store %36, %37 : tensor<32x32x!tt.ptr<f32>, #blocked1>
    tt.return
  }
}
