// TARGET: hip:gfx950
// PASSES: tritonamdgpu-fold-true-cmpi
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4]], lane = [[0, 8], [4, 0], [8, 0], [16, 0], [32, 0], [64, 0]], warp = [[1, 0], [2, 0]], block = []}>
#mma = #ttg.amd_mfma<{version = 4, warpsPerCTA = [4, 1], instrShape = [16, 16, 16], isTransposed = true}>
#shared = #ttg.padded_shared<[512:+4] {offset = [[0, 1], [0, 2], [0, 4], [0, 8], [4, 0], [8, 0], [16, 0], [32, 0], [64, 0], [1, 0], [2, 0]], block = []}>
#shared1 = #ttg.swizzled_shared<{vec = 4, perPhase = 8, maxPhase = 2, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f16> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<f16> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg2: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg3: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg4: !tt.ptr<f32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}) attributes {noinline = false} {
    %cst = arith.constant dense<16> : tensor<128x1xi32, #mma>
    %cst_0 = arith.constant dense<16> : tensor<16x1xi32, #blocked>
    %cst_1 = arith.constant dense<16> : tensor<128x1xi32, #linear>
    %cst_2 = arith.constant dense<128> : tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>
    %c0_i32 = arith.constant 0 : i32
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #mma>
    %c1_i32 = arith.constant 1 : i32
    %c256_i32 = arith.constant 256 : i32
    %c128_i32 = arith.constant 128 : i32
    %c2_i32 = arith.constant 2 : i32
    %cst_4 = arith.constant dense<8> : tensor<128x1xi32, #linear>
    %0 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>
    %1 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>
    %2 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
    %3 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %4 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %5 = ttg.local_alloc : () -> !ttg.memdesc<2x128x16xf16, #shared, #smem, mutable>
    %6 = ttg.local_alloc : () -> !ttg.memdesc<2x16x16xf16, #shared1, #smem, mutable>
    %7 = amdg.buffer_load %arg2[%0] : !tt.ptr<i32> -> tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>
    %8 = amdg.buffer_load %arg2[%1] : !tt.ptr<i32> -> tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>
    %9 = tt.load %arg3 : !tt.ptr<i32>
    %10 = arith.addi %0, %cst_2 : tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>
    %11 = arith.addi %1, %cst_2 : tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>
    %12 = amdg.buffer_load %arg2[%10] : !tt.ptr<i32> -> tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>
    %13 = amdg.buffer_load %arg2[%11] : !tt.ptr<i32> -> tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>
    %14 = tt.expand_dims %8 {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>> -> tensor<128x1xi32, #linear>
    %15 = tt.addptr %arg3, %c1_i32 : !tt.ptr<i32>, i32
    %16 = tt.load %15 : !tt.ptr<i32>
    %17 = tt.expand_dims %7 {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>> -> tensor<128x1xi32, #linear>
    %18 = arith.muli %17, %cst_1 : tensor<128x1xi32, #linear>
    %19 = tt.broadcast %18 : tensor<128x1xi32, #linear> -> tensor<128x16xi32, #linear>
    %20 = tt.expand_dims %2 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x16xi32, #blocked1>
    %21 = tt.broadcast %20 : tensor<1x16xi32, #blocked1> -> tensor<128x16xi32, #linear>
    %22 = arith.addi %19, %21 : tensor<128x16xi32, #linear>
    %23 = arith.cmpi slt, %14, %cst_4 : tensor<128x1xi32, #linear>
    %24 = tt.broadcast %23 : tensor<128x1xi1, #linear> -> tensor<128x16xi1, #linear>
    %25 = ttg.memdesc_index %5[%c0_i32] : !ttg.memdesc<2x128x16xf16, #shared, #smem, mutable> -> !ttg.memdesc<128x16xf16, #shared, #smem, mutable>
    %26 = amdg.buffer_load_to_local %arg0[%22] mask = %24 into %25 {contiguity = 8 : i32} : !tt.ptr<f16>[tensor<128x16xi32, #linear>]  -> <128x16xf16, #shared, #smem, mutable>
    %27 = ttg.async_commit_group tokens %26
    %28 = arith.muli %9, %c256_i32 : i32
    %29 = tt.expand_dims %4 {axis = 1 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<16x1xi32, #blocked>
    %30 = arith.muli %29, %cst_0 : tensor<16x1xi32, #blocked>
    %31 = tt.broadcast %30 : tensor<16x1xi32, #blocked> -> tensor<16x16xi32, #blocked>
    %32 = tt.expand_dims %3 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x16xi32, #blocked>
    %33 = tt.broadcast %32 : tensor<1x16xi32, #blocked> -> tensor<16x16xi32, #blocked>
    %34 = arith.addi %31, %33 : tensor<16x16xi32, #blocked>
    %35 = tt.splat %28 : i32 -> tensor<16x16xi32, #blocked>
    %36 = arith.addi %35, %34 : tensor<16x16xi32, #blocked>
    %37 = amdg.buffer_load %arg1[%36] : !tt.ptr<f16> -> tensor<16x16xf16, #blocked>
    %38 = ttg.memdesc_index %6[%c0_i32] : !ttg.memdesc<2x16x16xf16, #shared1, #smem, mutable> -> !ttg.memdesc<16x16xf16, #shared1, #smem, mutable>
    ttg.local_store %37, %38 : tensor<16x16xf16, #blocked> -> !ttg.memdesc<16x16xf16, #shared1, #smem, mutable>
    %39 = ttg.async_wait %27 {num = 0 : i32}
    %40:8 = scf.for %arg5 = %c0_i32 to %c2_i32 step %c1_i32 iter_args(%arg6 = %cst_3, %arg7 = %c0_i32, %arg8 = %25, %arg9 = %39, %arg10 = %16, %arg11 = %38, %arg12 = %12, %arg13 = %13) -> (tensor<128x16xf32, #mma>, i32, !ttg.memdesc<128x16xf16, #shared, #smem, mutable>, !ttg.async.token, i32, !ttg.memdesc<16x16xf16, #shared1, #smem, mutable>, tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>, tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>)  : i32 {
      %82 = arith.addi %arg7, %c1_i32 : i32
      %83 = arith.cmpi slt, %82, %c2_i32 : i32
      %84 = arith.select %83, %82, %c0_i32 : i32
      %85 = arith.addi %arg5, %c2_i32 : i32
      %86 = arith.muli %85, %c128_i32 : i32
      %87 = tt.splat %86 : i32 -> tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>
      %88 = tt.splat %86 : i32 -> tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>
      %89 = arith.addi %0, %87 : tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>
      %90 = arith.addi %1, %88 : tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>
      %91 = amdg.buffer_load %arg2[%89] : !tt.ptr<i32> -> tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>
      %92 = amdg.buffer_load %arg2[%90] : !tt.ptr<i32> -> tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>
      %93 = tt.expand_dims %arg13 {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>> -> tensor<128x1xi32, #linear>
      %94 = arith.addi %arg5, %c2_i32 : i32
      %95 = tt.addptr %arg3, %94 : !tt.ptr<i32>, i32
      %96 = tt.load %95 : !tt.ptr<i32>
      %97 = tt.expand_dims %arg12 {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>> -> tensor<128x1xi32, #linear>
      %98 = arith.muli %97, %cst_1 : tensor<128x1xi32, #linear>
      %99 = tt.broadcast %98 : tensor<128x1xi32, #linear> -> tensor<128x16xi32, #linear>
      %100 = tt.expand_dims %2 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x16xi32, #blocked1>
      %101 = tt.broadcast %100 : tensor<1x16xi32, #blocked1> -> tensor<128x16xi32, #linear>
      %102 = arith.addi %99, %101 : tensor<128x16xi32, #linear>
      %103 = arith.cmpi slt, %93, %cst_4 : tensor<128x1xi32, #linear>
      %104 = tt.broadcast %103 : tensor<128x1xi1, #linear> -> tensor<128x16xi1, #linear>
      %105 = ttg.memdesc_index %5[%84] : !ttg.memdesc<2x128x16xf16, #shared, #smem, mutable> -> !ttg.memdesc<128x16xf16, #shared, #smem, mutable>
      %106 = amdg.buffer_load_to_local %arg0[%102] mask = %104 into %105 {contiguity = 8 : i32} : !tt.ptr<f16>[tensor<128x16xi32, #linear>]  -> <128x16xf16, #shared, #smem, mutable>
      %107 = ttg.async_commit_group tokens %106
      %108 = ttg.local_load %arg8 token %arg9 : !ttg.memdesc<128x16xf16, #shared, #smem, mutable> -> tensor<128x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>>
      %109 = arith.muli %arg10, %c256_i32 : i32
      %110 = tt.expand_dims %4 {axis = 1 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<16x1xi32, #blocked>
      %111 = arith.muli %110, %cst_0 : tensor<16x1xi32, #blocked>
      %112 = tt.broadcast %111 : tensor<16x1xi32, #blocked> -> tensor<16x16xi32, #blocked>
      %113 = tt.expand_dims %3 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x16xi32, #blocked>
      %114 = tt.broadcast %113 : tensor<1x16xi32, #blocked> -> tensor<16x16xi32, #blocked>
      %115 = arith.addi %112, %114 : tensor<16x16xi32, #blocked>
      %116 = tt.splat %109 : i32 -> tensor<16x16xi32, #blocked>
      %117 = arith.addi %116, %115 : tensor<16x16xi32, #blocked>
      %118 = amdg.buffer_load %arg1[%117] : !tt.ptr<f16> -> tensor<16x16xf16, #blocked>
      %119 = ttg.local_load %arg11 : !ttg.memdesc<16x16xf16, #shared1, #smem, mutable> -> tensor<16x16xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>>
      %120 = tt.dot %108, %119, %arg6 : tensor<128x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>> * tensor<16x16xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>> -> tensor<128x16xf32, #mma>
      %121 = ttg.memdesc_index %6[%84] : !ttg.memdesc<2x16x16xf16, #shared1, #smem, mutable> -> !ttg.memdesc<16x16xf16, #shared1, #smem, mutable>
      ttg.local_store %118, %121 : tensor<16x16xf16, #blocked> -> !ttg.memdesc<16x16xf16, #shared1, #smem, mutable>
      %122 = ttg.async_wait %107 {num = 0 : i32}
      scf.yield %120, %84, %105, %122, %96, %121, %91, %92 : tensor<128x16xf32, #mma>, i32, !ttg.memdesc<128x16xf16, #shared, #smem, mutable>, !ttg.async.token, i32, !ttg.memdesc<16x16xf16, #shared1, #smem, mutable>, tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>, tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>>
    }
    %41 = arith.addi %40#1, %c1_i32 : i32
    %42 = arith.cmpi slt, %41, %c2_i32 : i32
    %43 = arith.select %42, %41, %c0_i32 : i32
    %44 = tt.expand_dims %40#7 {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>> -> tensor<128x1xi32, #linear>
    %45 = tt.expand_dims %40#6 {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #linear}>> -> tensor<128x1xi32, #linear>
    %46 = arith.muli %45, %cst_1 : tensor<128x1xi32, #linear>
    %47 = tt.broadcast %46 : tensor<128x1xi32, #linear> -> tensor<128x16xi32, #linear>
    %48 = tt.expand_dims %2 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x16xi32, #blocked1>
    %49 = tt.broadcast %48 : tensor<1x16xi32, #blocked1> -> tensor<128x16xi32, #linear>
    %50 = arith.addi %47, %49 : tensor<128x16xi32, #linear>
    %51 = arith.cmpi slt, %44, %cst_4 : tensor<128x1xi32, #linear>
    %52 = tt.broadcast %51 : tensor<128x1xi1, #linear> -> tensor<128x16xi1, #linear>
    %53 = ttg.memdesc_index %5[%43] : !ttg.memdesc<2x128x16xf16, #shared, #smem, mutable> -> !ttg.memdesc<128x16xf16, #shared, #smem, mutable>
    %54 = amdg.buffer_load_to_local %arg0[%50] mask = %52 into %53 {contiguity = 8 : i32} : !tt.ptr<f16>[tensor<128x16xi32, #linear>]  -> <128x16xf16, #shared, #smem, mutable>
    %55 = ttg.async_commit_group tokens %54
    %56 = ttg.local_load %40#2 token %40#3 : !ttg.memdesc<128x16xf16, #shared, #smem, mutable> -> tensor<128x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>>
    %57 = arith.muli %40#4, %c256_i32 : i32
    %58 = tt.expand_dims %4 {axis = 1 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<16x1xi32, #blocked>
    %59 = arith.muli %58, %cst_0 : tensor<16x1xi32, #blocked>
    %60 = tt.broadcast %59 : tensor<16x1xi32, #blocked> -> tensor<16x16xi32, #blocked>
    %61 = tt.expand_dims %3 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x16xi32, #blocked>
    %62 = tt.broadcast %61 : tensor<1x16xi32, #blocked> -> tensor<16x16xi32, #blocked>
    %63 = arith.addi %60, %62 : tensor<16x16xi32, #blocked>
    %64 = tt.splat %57 : i32 -> tensor<16x16xi32, #blocked>
    %65 = arith.addi %64, %63 : tensor<16x16xi32, #blocked>
    %66 = amdg.buffer_load %arg1[%65] : !tt.ptr<f16> -> tensor<16x16xf16, #blocked>
    %67 = ttg.local_load %40#5 : !ttg.memdesc<16x16xf16, #shared1, #smem, mutable> -> tensor<16x16xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>>
    %68 = tt.dot %56, %67, %40#0 : tensor<128x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>> * tensor<16x16xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>> -> tensor<128x16xf32, #mma>
    %69 = ttg.memdesc_index %6[%43] : !ttg.memdesc<2x16x16xf16, #shared1, #smem, mutable> -> !ttg.memdesc<16x16xf16, #shared1, #smem, mutable>
    ttg.local_store %66, %69 : tensor<16x16xf16, #blocked> -> !ttg.memdesc<16x16xf16, #shared1, #smem, mutable>
    %70 = ttg.async_wait %55 {num = 0 : i32}
    %71 = ttg.local_load %53 token %70 : !ttg.memdesc<128x16xf16, #shared, #smem, mutable> -> tensor<128x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>>
    %72 = ttg.local_load %69 : !ttg.memdesc<16x16xf16, #shared1, #smem, mutable> -> tensor<16x16xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>>
    %73 = tt.dot %71, %72, %68 : tensor<128x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>> * tensor<16x16xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>> -> tensor<128x16xf32, #mma>
    ttg.local_dealloc %6 : !ttg.memdesc<2x16x16xf16, #shared1, #smem, mutable>
    ttg.local_dealloc %5 : !ttg.memdesc<2x128x16xf16, #shared, #smem, mutable>
    %74 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #mma}>>
    %75 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #mma}>>
    %76 = tt.expand_dims %74 {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #mma}>> -> tensor<128x1xi32, #mma>
    %77 = arith.muli %76, %cst : tensor<128x1xi32, #mma>
    %78 = tt.broadcast %77 : tensor<128x1xi32, #mma> -> tensor<128x16xi32, #mma>
    %79 = tt.expand_dims %75 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #mma}>> -> tensor<1x16xi32, #mma>
    %80 = tt.broadcast %79 : tensor<1x16xi32, #mma> -> tensor<128x16xi32, #mma>
    %81 = arith.addi %78, %80 : tensor<128x16xi32, #mma>
    amdg.buffer_store %73, %arg4[%81] {contiguity = 4 : i32} : !tt.ptr<f32> -> tensor<128x16xf32, #mma>
    tt.return
  }
}
