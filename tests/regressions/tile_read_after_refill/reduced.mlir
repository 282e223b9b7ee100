// TARGET: cuda:90
// PASSES: tritongpu-reorder-instructions
#blocked = #ttg.blocked<{sizePerThread = [4, 1], threadsPerWarp = [8, 4], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg2: i32) attributes {noinline = false} {
    %c2_i32 = arith.constant 2 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    %c1024_i32 = arith.constant 1024 : i32
    %c4096_i32 = arith.constant 4096 : i32
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<32> : tensor<1x32xi32, #blocked>
    %cst_0 = arith.constant dense<32> : tensor<32x1xi32, #blocked1>
    %0 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
    %1 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %2 = tt.expand_dims %0 {axis = 1 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<32x1xi32, #blocked1>
    %3 = tt.expand_dims %1 {axis = 1 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<32x1xi32, #blocked>
    %4 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
    %5 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %6 = tt.expand_dims %4 {axis = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x32xi32, #blocked1>
    %7 = tt.expand_dims %5 {axis = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x32xi32, #blocked>
    %8 = arith.addi %arg2, %c3_i32 : i32
    %9 = arith.muli %2, %cst_0 : tensor<32x1xi32, #blocked1>
    %10 = tt.broadcast %6 : tensor<1x32xi32, #blocked1> -> tensor<32x32xi32, #blocked1>
    %11 = ttg.local_alloc : () -> !ttg.memdesc<2x32x32xf32, #shared, #smem, mutable>
    %12 = arith.cmpi sgt, %8, %c0_i32 : i32
    %13 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<32x1x!tt.ptr<f32>, #blocked1>
    %14 = tt.addptr %13, %9 : tensor<32x1x!tt.ptr<f32>, #blocked1>, tensor<32x1xi32, #blocked1>
    %15 = tt.broadcast %14 : tensor<32x1x!tt.ptr<f32>, #blocked1> -> tensor<32x32x!tt.ptr<f32>, #blocked1>
    %16 = tt.addptr %15, %10 : tensor<32x32x!tt.ptr<f32>, #blocked1>, tensor<32x32xi32, #blocked1>
    %17 = ttg.memdesc_index %11[%c0_i32] : !ttg.memdesc<2x32x32xf32, #shared, #smem, mutable> -> !ttg.memdesc<32x32xf32, #shared, #smem, mutable>
    %18 = tt.splat %12 : i1 -> tensor<32x32xi1, #blocked1>
    %19 = ttg.async_copy_global_to_local %16, %17 mask %18 {contiguity = 4 : i32} : tensor<32x32x!tt.ptr<f32>, #blocked1> -> <32x32xf32, #shared, #smem, mutable>
    %20 = ttg.async_commit_group tokens %19
    %21 = arith.cmpi sgt, %8, %c1_i32 : i32
    %22 = tt.addptr %arg0, %c1024_i32 : !tt.ptr<f32>, i32
    %23 = tt.splat %22 : !tt.ptr<f32> -> tensor<32x1x!tt.ptr<f32>, #blocked1>
    %24 = tt.addptr %23, %9 : tensor<32x1x!tt.ptr<f32>, #blocked1>, tensor<32x1xi32, #blocked1>
    %25 = tt.broadcast %24 : tensor<32x1x!tt.ptr<f32>, #blocked1> -> tensor<32x32x!tt.ptr<f32>, #blocked1>
    %26 = tt.addptr %25, %10 : tensor<32x32x!tt.ptr<f32>, #blocked1>, tensor<32x32xi32, #blocked1>
    %27 = ttg.memdesc_index %11[%c1_i32] : !ttg.memdesc<2x32x32xf32, #shared, #smem, mutable> -> !ttg.memdesc<32x32xf32, #shared, #smem, mutable>
    %28 = tt.splat %21 : i1 -> tensor<32x32xi1, #blocked1>
    %29 = ttg.async_copy_global_to_local %26, %27 mask %28 {contiguity = 4 : i32} : tensor<32x32x!tt.ptr<f32>, #blocked1> -> <32x32xf32, #shared, #smem, mutable>
    %30 = ttg.async_commit_group tokens %29
    %31:4 = scf.for %arg3 = %c0_i32 to %8 step %c1_i32 iter_args(%arg4 = %c1_i32, %arg5 = %c-1_i32, %arg6 = %20, %arg7 = %30) -> (i32, i32, !ttg.async.token, !ttg.async.token)  : i32 {
      %33 = arith.addi %arg2, %c1_i32 : i32
      %34 = arith.cmpi slt, %arg3, %33 : i32
      %35 = arith.addi %arg5, %c1_i32 : i32
      %36 = arith.cmpi sge, %35, %c2_i32 : i32
      %37 = arith.select %36, %c0_i32, %35 : i32
      %38 = ttg.async_wait %arg6 {num = 1 : i32}
      %39 = ttg.memdesc_index %11[%37] : !ttg.memdesc<2x32x32xf32, #shared, #smem, mutable> -> !ttg.memdesc<32x32xf32, #shared, #smem, mutable>
      %40 = ttg.local_load %39 token %38 : !ttg.memdesc<32x32xf32, #shared, #smem, mutable> -> tensor<32x32xf32, #blocked>
      %41 = ttg.local_load %39 token %38 : !ttg.memdesc<32x32xf32, #shared, #smem, mutable> -> tensor<32x32xf32, #blocked1>
      %42 = arith.muli %arg3, %c4096_i32 : i32
      %43 = tt.addptr %arg1, %42 : !tt.ptr<f32>, i32
      %44 = tt.splat %43 : !tt.ptr<f32> -> tensor<32x1x!tt.ptr<f32>, #blocked1>
      %45 = tt.addptr %44, %9 : tensor<32x1x!tt.ptr<f32>, #blocked1>, tensor<32x1xi32, #blocked1>
      %46 = tt.broadcast %45 : tensor<32x1x!tt.ptr<f32>, #blocked1> -> tensor<32x32x!tt.ptr<f32>, #blocked1>
      %47 = tt.addptr %46, %10 : tensor<32x32x!tt.ptr<f32>, #blocked1>, tensor<32x32xi32, #blocked1>
      tt.store %47, %41 : tensor<32x32x!tt.ptr<f32>, #blocked1>
      %48 = arith.addi %arg4, %c1_i32 : i32
      %49 = arith.cmpi sge, %48, %c2_i32 : i32
      %50 = arith.select %49, %c0_i32, %48 : i32
      %51 = arith.addi %arg3, %c2_i32 : i32
      %52 = arith.muli %51, %c1024_i32 : i32
      %53 = tt.addptr %arg0, %52 : !tt.ptr<f32>, i32
      %54 = tt.splat %53 : !tt.ptr<f32> -> tensor<32x1x!tt.ptr<f32>, #blocked1>
      %55 = tt.addptr %54, %9 : tensor<32x1x!tt.ptr<f32>, #blocked1>, tensor<32x1xi32, #blocked1>
      %56 = tt.broadcast %55 : tensor<32x1x!tt.ptr<f32>, #blocked1> -> tensor<32x32x!tt.ptr<f32>, #blocked1>
      %57 = tt.addptr %56, %10 : tensor<32x32x!tt.ptr<f32>, #blocked1>, tensor<32x32xi32, #blocked1>
      %58 = ttg.memdesc_index %11[%50] : !ttg.memdesc<2x32x32xf32, #shared, #smem, mutable> -> !ttg.memdesc<32x32xf32, #shared, #smem, mutable>
      %59 = tt.splat %34 : i1 -> tensor<32x32xi1, #blocked1>
      %60 = ttg.async_copy_global_to_local %57, %58 mask %59 {contiguity = 4 : i32} : tensor<32x32x!tt.ptr<f32>, #blocked1> -> <32x32xf32, #shared, #smem, mutable>
      %61 = ttg.async_commit_group tokens %60
      %62 = arith.cmpi ne, %arg3, %c1_i32 : i32
      scf.if %62 {
        %63 = arith.muli %7, %cst : tensor<1x32xi32, #blocked>
        %64 = tt.broadcast %3 : tensor<32x1xi32, #blocked> -> tensor<32x32xi32, #blocked>
        scf.for %arg8 = %c0_i32 to %arg2 step %c1_i32  : i32 {
          %65 = arith.addi %arg8, %c1_i32 : i32
          %66 = arith.muli %65, %c1024_i32 : i32
          %67 = tt.addptr %43, %66 : !tt.ptr<f32>, i32
          %68 = tt.splat %67 : !tt.ptr<f32> -> tensor<1x32x!tt.ptr<f32>, #blocked>
          %69 = tt.addptr %68, %63 : tensor<1x32x!tt.ptr<f32>, #blocked>, tensor<1x32xi32, #blocked>
          %70 = tt.broadcast %69 : tensor<1x32x!tt.ptr<f32>, #blocked> -> tensor<32x32x!tt.ptr<f32>, #blocked>
          %71 = tt.addptr %70, %64 : tensor<32x32x!tt.ptr<f32>, #blocked>, tensor<32x32xi32, #blocked>
          tt.store %71, %40 : tensor<32x32x!tt.ptr<f32>, #blocked>
        }
      }
      scf.yield %50, %37, %arg7, %61 : i32, i32, !ttg.async.token, !ttg.async.token
    } {tt.num_stages = 3 : i32}
    %32 = ttg.async_wait {num = 0 : i32}
    ttg.local_dealloc %11 : !ttg.memdesc<2x32x32xf32, #shared, #smem, mutable>
    tt.return
  }
}
