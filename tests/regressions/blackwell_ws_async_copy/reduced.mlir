// TARGET: cuda:120
// PASSES: tritongpu-automatic-warp-specialization{num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 2], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1, 1], threadsPerWarp = [1, 1, 32], warpsPerCTA = [1, 4, 1], order = [2, 1, 0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 64}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 32}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg6: i32, %arg7: i32, %arg8: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg9: i32, %arg10: i32 {tt.divisibility = 16 : i32}, %arg11: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg12: !tt.tensordesc<16x32xf64, #shared>, %arg13: i32, %arg14: i32, %arg15: i64, %arg16: i64, %arg17: !tt.tensordesc<16x8xf32, #shared1>, %arg18: i32, %arg19: i32, %arg20: i64, %arg21: i64, %arg22: i32, %arg23: i32) attributes {noinline = false} {
    %cst = arith.constant dense<0.000000e+00> : tensor<16x8xf32, #blocked>
    %cst_0 = arith.constant dense<16> : tensor<1x8xi32, #blocked>
    %cst_1 = arith.constant dense<7> : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
    %cst_2 = arith.constant dense<31> : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
    %cst_3 = arith.constant dense<32> : tensor<16x1xi32, #blocked1>
    %cst_4 = arith.constant dense<8> : tensor<8xi32, #ttg.slice<{dim = 0, parent = #ttg.slice<{dim = 2, parent = #blocked2}>}>>
    %cst_5 = arith.constant dense<0.000000e+00> : tensor<32x8xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>>
    %c1_i32 = arith.constant 1 : i32
    %cst_6 = arith.constant dense<0.000000e+00> : tensor<16x8xf32, #blocked1>
    %c128_i32 = arith.constant 128 : i32
    %c16_i32 = arith.constant 16 : i32
    %c0_i32 = arith.constant 0 : i32
    %c32_i32 = arith.constant 32 : i32
    %c1016_i32 = arith.constant 1016 : i32
    %c8_i32 = arith.constant 8 : i32
    %c1162_i32 = arith.constant 1162 : i32
    %cst_7 = arith.constant dense<-1> : tensor<32x8xi32, #blocked1>
    %cst_8 = arith.constant dense<7> : tensor<16x8xi32, #blocked1>
    %0 = tt.addptr %arg11, %c1_i32 : !tt.ptr<f32>, i32
    %1 = tt.get_program_id x : i32
    %2 = tt.get_num_programs x : i32
    %3 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
    %4 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %5 = tt.expand_dims %4 {axis = 1 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<16x1xi32, #blocked>
    %6 = tt.make_range {end = 8 : i32, start = 0 : i32} : tensor<8xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
    %7 = tt.make_range {end = 8 : i32, start = 0 : i32} : tensor<8xi32, #ttg.slice<{dim = 0, parent = #ttg.slice<{dim = 2, parent = #blocked2}>}>>
    %8 = tt.make_range {end = 8 : i32, start = 0 : i32} : tensor<8xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %9 = tt.expand_dims %8 {axis = 0 : i32} : tensor<8xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x8xi32, #blocked>
    %10 = tt.expand_dims %6 {axis = 0 : i32} : tensor<8xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x8xi32, #blocked1>
    %11 = arith.muli %9, %cst_0 : tensor<1x8xi32, #blocked>
    %12 = tt.broadcast %11 : tensor<1x8xi32, #blocked> -> tensor<16x8xi32, #blocked>
    %13 = arith.cmpi sgt, %arg9, %c0_i32 : i32
    %14 = arith.cmpi sgt, %arg10, %c0_i32 : i32
    %15 = arith.cmpi sge, %1, %c0_i32 : i32
    %16 = arith.subi %arg9, %c1_i32 : i32
    %17 = tt.splat %16 : i32 -> tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
    %18 = arith.minsi %3, %17 : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
    %19 = tt.expand_dims %18 {axis = 1 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<16x1xi32, #blocked1>
    %20 = arith.muli %19, %cst_3 : tensor<16x1xi32, #blocked1>
    %21 = tt.splat %0 : !tt.ptr<f32> -> tensor<16x1x!tt.ptr<f32>, #blocked1>
    %22 = tt.addptr %21, %20 : tensor<16x1x!tt.ptr<f32>, #blocked1>, tensor<16x1xi32, #blocked1>
    %23 = tt.broadcast %22 : tensor<16x1x!tt.ptr<f32>, #blocked1> -> tensor<16x8x!tt.ptr<f32>, #blocked1>
    %24 = tt.splat %arg10 : i32 -> tensor<1x8xi32, #blocked1>
    %25 = arith.divsi %7, %cst_4 {tt.constancy = dense<8> : tensor<1xi32>} : tensor<8xi32, #ttg.slice<{dim = 0, parent = #ttg.slice<{dim = 2, parent = #blocked2}>}>>
    %26 = tt.expand_dims %25 {axis = 0 : i32} : tensor<8xi32, #ttg.slice<{dim = 0, parent = #ttg.slice<{dim = 2, parent = #blocked2}>}>> -> tensor<1x8xi32, #ttg.slice<{dim = 2, parent = #blocked2}>>
    %27 = tt.expand_dims %26 {axis = 2 : i32} : tensor<1x8xi32, #ttg.slice<{dim = 2, parent = #blocked2}>> -> tensor<1x8x1xi32, #blocked2>
    %28 = tt.broadcast %27 : tensor<1x8x1xi32, #blocked2> -> tensor<16x8x32xi32, #blocked2>
    %29 = "tt.reduce"(%28) <{axis = 2 : i32}> ({
    ^bb0(%arg24: i32, %arg25: i32):
      %33 = arith.addi %arg24, %arg25 : i32
      tt.reduce.return %33 : i32
    }) : (tensor<16x8x32xi32, #blocked2>) -> tensor<16x8xi32, #ttg.slice<{dim = 2, parent = #blocked2}>>
    %30 = ttg.convert_layout %29 : tensor<16x8xi32, #ttg.slice<{dim = 2, parent = #blocked2}>> -> tensor<16x8xi32, #blocked1>
    %31 = arith.andi %30, %cst_8 : tensor<16x8xi32, #blocked1>
    %32 = arith.cmpi sle, %arg2, %c0_i32 : i32
    scf.if %32 {
      scf.for %arg24 = %1 to %arg0 step %2  : i32 {
        %33 = arith.muli %arg24, %c128_i32 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : i32
        %34 = tt.addptr %arg1, %33 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : !tt.ptr<f32>, i32
        %35 = tt.splat %34 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : !tt.ptr<f32> -> tensor<16x1x!tt.ptr<f32>, #blocked>
        %36 = tt.addptr %35, %5 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<16x1x!tt.ptr<f32>, #blocked>, tensor<16x1xi32, #blocked>
        %37 = tt.broadcast %36 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<16x1x!tt.ptr<f32>, #blocked> -> tensor<16x8x!tt.ptr<f32>, #blocked>
        %38 = tt.addptr %37, %12 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<16x8x!tt.ptr<f32>, #blocked>, tensor<16x8xi32, #blocked>
        %39 = tt.load %38 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<16x8x!tt.ptr<f32>, #blocked>
        %40 = arith.cmpi ne, %arg24, %c0_i32 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : i32
        %41 = arith.uitofp %40 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : i1 to f32
        %42 = tt.splat %41 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : f32 -> tensor<16x8xf32, #blocked1>
        %43 = ttg.convert_layout %39 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<16x8xf32, #blocked> -> tensor<16x8xf32, #blocked1>
        llvm.intr.assume %13 : i1 {loop.cluster = 0 : i32, loop.stage = 2 : i32}
        llvm.intr.assume %14 : i1 {loop.cluster = 0 : i32, loop.stage = 2 : i32}
        llvm.intr.assume %15 : i1 {loop.cluster = 0 : i32, loop.stage = 2 : i32}
        %44 = arith.muli %arg24, %c8_i32 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : i32
        %45 = tt.splat %44 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : i32 -> tensor<8xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
        %46 = arith.addi %45, %6 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<8xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
        %47 = tt.expand_dims %46 {axis = 0 : i32, loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<8xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x8xi32, #blocked1>
        %48 = arith.cmpi slt, %47, %24 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<1x8xi32, #blocked1>
        %49 = tt.broadcast %48 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<1x8xi1, #blocked1> -> tensor<16x8xi1, #blocked1>
        %50 = tt.load %23, %49, %cst_6 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<16x8x!tt.ptr<f32>, #blocked1>
        %51 = tt.gather %50[%31] {axis = 1 : i32, efficient_layout, loop.cluster = 0 : i32, loop.stage = 2 : i32} : (tensor<16x8xf32, #blocked1>, tensor<16x8xi32, #blocked1>) -> tensor<16x8xf32, #blocked1>
        %52 = math.fma %43, %42, %51 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<16x8xf32, #blocked1>
        %53 = arith.maxnumf %42, %52 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<16x8xf32, #blocked1>
        %54 = arith.muli %arg24, %c32_i32 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : i32
        %55 = tt.descriptor_load %arg12[%c0_i32, %54] {loop.cluster = 2 : i32, loop.stage = 0 : i32} : !tt.tensordesc<16x32xf64, #shared> -> tensor<16x32xf64, #blocked3>
        %56 = ttg.convert_layout %55 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<16x32xf64, #blocked3> -> tensor<16x32xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
        %57 = arith.truncf %56 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<16x32xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> to tensor<16x32xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
        %58 = ttg.convert_layout %53 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<16x8xf32, #blocked1> -> tensor<16x8xf32, #mma>
        %59 = tt.dot %57, %cst_5, %58, inputPrecision = tf32 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<16x32xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * tensor<32x8xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>> -> tensor<16x8xf32, #mma>
        %60 = ttg.convert_layout %59 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<16x8xf32, #mma> -> tensor<16x8xf32, #blocked1>
        %61 = arith.muli %arg24, %c16_i32 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : i32
        tt.descriptor_store %arg17[%61, %c0_i32], %60 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : !tt.tensordesc<16x8xf32, #shared1>, tensor<16x8xf32, #blocked1>
      } {tt.flatten, tt.scheduled_max_stage = 2 : i32}
    } else {
      %33 = arith.subi %arg0, %1 : i32
      %34 = arith.ceildivsi %33, %2 : i32
      %35 = arith.maxsi %arg2, %c1_i32 : i32
      %36 = arith.muli %34, %35 : i32
      %37 = arith.subi %1, %2 : i32
      %38 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
      %39 = tt.splat %arg4 : i32 -> tensor<32x1xi32, #blocked1>
      %40 = tt.broadcast %10 : tensor<1x8xi32, #blocked1> -> tensor<32x8xi32, #blocked1>
      %41 = tt.splat %arg3 : i32 -> tensor<32x1xi32, #blocked1>
      %42 = arith.muli %38, %cst_1 : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
      %43 = arith.andi %42, %cst_2 : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
      %44 = tt.splat %arg7 : i32 -> tensor<32x1xi32, #blocked1>
      %45 = tt.splat %arg6 : i32 -> tensor<32x1xi32, #blocked1>
      %46 = arith.subi %35, %c1_i32 : i32
      %47:4 = scf.for %arg24 = %c0_i32 to %36 step %c1_i32 iter_args(%arg25 = %c0_i32, %arg26 = %37, %arg27 = %c0_i32, %arg28 = %cst) -> (i32, i32, i32, tensor<16x8xf32, #blocked>)  : i32 {
        %48 = arith.cmpi eq, %arg25, %c0_i32 : i32
        %49 = arith.select %48, %c0_i32, %arg27 : i32
        %50:2 = scf.if %48 -> (tensor<16x8xf32, #blocked>, i32) {
          %81 = arith.addi %arg26, %2 : i32
          %82 = arith.muli %81, %c128_i32 : i32
          %83 = tt.addptr %arg1, %82 : !tt.ptr<f32>, i32
          %84 = tt.splat %83 : !tt.ptr<f32> -> tensor<16x1x!tt.ptr<f32>, #blocked>
          %85 = tt.addptr %84, %5 : tensor<16x1x!tt.ptr<f32>, #blocked>, tensor<16x1xi32, #blocked>
          %86 = tt.broadcast %85 : tensor<16x1x!tt.ptr<f32>, #blocked> -> tensor<16x8x!tt.ptr<f32>, #blocked>
          %87 = tt.addptr %86, %12 : tensor<16x8x!tt.ptr<f32>, #blocked>, tensor<16x8xi32, #blocked>
          %88 = tt.load %87 : tensor<16x8x!tt.ptr<f32>, #blocked>
          scf.yield %88, %81 : tensor<16x8xf32, #blocked>, i32
        } else {
          scf.yield %arg28, %arg26 : tensor<16x8xf32, #blocked>, i32
        }
        %51 = arith.muli %50#1, %c32_i32 : i32
        %52 = tt.splat %51 : i32 -> tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
        %53 = arith.addi %52, %38 : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
        %54 = arith.muli %49, %c1162_i32 : i32
        %55 = tt.addptr %arg5, %54 : !tt.ptr<i32>, i32
        %56 = tt.expand_dims %53 {axis = 1 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<32x1xi32, #blocked1>
        %57 = arith.muli %56, %39 : tensor<32x1xi32, #blocked1>
        %58 = tt.splat %55 : !tt.ptr<i32> -> tensor<32x1x!tt.ptr<i32>, #blocked1>
        %59 = tt.addptr %58, %57 : tensor<32x1x!tt.ptr<i32>, #blocked1>, tensor<32x1xi32, #blocked1>
        %60 = tt.broadcast %59 : tensor<32x1x!tt.ptr<i32>, #blocked1> -> tensor<32x8x!tt.ptr<i32>, #blocked1>
        %61 = tt.addptr %60, %40 : tensor<32x8x!tt.ptr<i32>, #blocked1>, tensor<32x8xi32, #blocked1>
        %62 = arith.cmpi slt, %56, %41 : tensor<32x1xi32, #blocked1>
        %63 = tt.broadcast %62 : tensor<32x1xi1, #blocked1> -> tensor<32x8xi1, #blocked1>
        %64 = tt.load %61, %63, %cst_7 {isVolatile = true} : tensor<32x8x!tt.ptr<i32>, #blocked1>
        %65 = arith.muli %49, %c32_i32 : i32
        %66 = tt.splat %65 : i32 -> tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
        %67 = arith.addi %66, %43 : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
        %68 = arith.muli %50#1, %c1016_i32 : i32
        %69 = tt.addptr %arg8, %68 : !tt.ptr<i32>, i32
        %70 = tt.expand_dims %67 {axis = 1 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<32x1xi32, #blocked1>
        %71 = arith.muli %70, %44 : tensor<32x1xi32, #blocked1>
        %72 = tt.splat %69 : !tt.ptr<i32> -> tensor<32x1x!tt.ptr<i32>, #blocked1>
        %73 = tt.addptr %72, %71 : tensor<32x1x!tt.ptr<i32>, #blocked1>, tensor<32x1xi32, #blocked1>
        %74 = tt.broadcast %73 : tensor<32x1x!tt.ptr<i32>, #blocked1> -> tensor<32x8x!tt.ptr<i32>, #blocked1>
        %75 = tt.addptr %74, %40 : tensor<32x8x!tt.ptr<i32>, #blocked1>, tensor<32x8xi32, #blocked1>
        %76 = arith.cmpi slt, %70, %45 : tensor<32x1xi32, #blocked1>
        %77 = tt.broadcast %76 : tensor<32x1xi1, #blocked1> -> tensor<32x8xi1, #blocked1>
        %78 = tt.atomic_rmw and, acquire, gpu, %75, %64, %77 : (tensor<32x8x!tt.ptr<i32>, #blocked1>, tensor<32x8xi32, #blocked1>, tensor<32x8xi1, #blocked1>) -> tensor<32x8xi32, #blocked1>
        %79 = arith.addi %49, %c1_i32 : i32
        %80 = arith.cmpi eq, %arg25, %46 : i32
        scf.if %80 {
          %81 = arith.cmpi ne, %50#1, %c0_i32 : i32
          %82 = arith.uitofp %81 : i1 to f32
          %83 = tt.splat %82 : f32 -> tensor<16x8xf32, #blocked1>
          %84 = ttg.convert_layout %50#0 : tensor<16x8xf32, #blocked> -> tensor<16x8xf32, #blocked1>
          llvm.intr.assume %13 : i1
          llvm.intr.assume %14 : i1
          llvm.intr.assume %15 : i1
          %85 = arith.muli %50#1, %c8_i32 : i32
          %86 = tt.splat %85 : i32 -> tensor<8xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
          %87 = arith.addi %86, %6 : tensor<8xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
          %88 = tt.expand_dims %87 {axis = 0 : i32} : tensor<8xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x8xi32, #blocked1>
          %89 = arith.cmpi slt, %88, %24 : tensor<1x8xi32, #blocked1>
          %90 = tt.broadcast %89 : tensor<1x8xi1, #blocked1> -> tensor<16x8xi1, #blocked1>
          %91 = tt.load %23, %90, %cst_6 : tensor<16x8x!tt.ptr<f32>, #blocked1>
          %92 = tt.gather %91[%31] {axis = 1 : i32, efficient_layout} : (tensor<16x8xf32, #blocked1>, tensor<16x8xi32, #blocked1>) -> tensor<16x8xf32, #blocked1>
          %93 = math.fma %84, %83, %92 : tensor<16x8xf32, #blocked1>
          %94 = arith.maxnumf %83, %93 : tensor<16x8xf32, #blocked1>
          %95 = tt.descriptor_load %arg12[%c0_i32, %50#1] : !tt.tensordesc<16x32xf64, #shared> -> tensor<16x32xf64, #blocked3>
          %96 = ttg.convert_layout %95 : tensor<16x32xf64, #blocked3> -> tensor<16x32xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
          %97 = arith.truncf %96 : tensor<16x32xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> to tensor<16x32xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
          %98 = ttg.convert_layout %94 : tensor<16x8xf32, #blocked1> -> tensor<16x8xf32, #mma>
          %99 = tt.dot %97, %cst_5, %98, inputPrecision = tf32 : tensor<16x32xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * tensor<32x8xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>> -> tensor<16x8xf32, #mma>
          %100 = ttg.convert_layout %99 : tensor<16x8xf32, #mma> -> tensor<16x8xf32, #blocked1>
          tt.descriptor_store %arg17[%arg23, %c0_i32], %100 : !tt.tensordesc<16x8xf32, #shared1>, tensor<16x8xf32, #blocked1>
        }
        scf.yield %arg22, %50#1, %79, %50#0 : i32, i32, i32, tensor<16x8xf32, #blocked>
      } {tt.warp_specialize}
    }
    tt.return
  }
}
// ORIGIN: spec:eJzNl01v2zYYx6nUbZ2-xX0bdpsx7LDLBrtJs2GnnfYJOgzoRWAk2hYqUSopNVkvtVEMwwoMs-Q0QC8D1li2k6VIt9tuAnVNvkKxfYvduoeS9eI4QbOiA-aLaVLiQz6___PiH-7c-erru3cvKOgeYZSYCI2-efbh04nm6fiL5q3G9zvUs9R1zBxe2ZVD7uI24dFEjjUX82hs4Q3KSDt6SSheM4nactSWxw2bxr9xTA3XeEhU-wFhLdNeF6FO1rx2NFAUBQ36_tZ2y2b9_pOQYdomA1RRdh3CuMFdQt14j3nUNSwCRm0nnni0Y1CX6HH5IL-btu2oHmW2aaotrLk2i_7QDY5NMKdiTVMtz3QNdc1rtQgT45aJXdg83pd3UrlDNAObcESxJ1-S5zcNzRK9kbSpNjZHXMMmZhWxbSzf8gd-gAI56v-8NdQwd_1ACYYtByZ81O32t3bWmI31dGUhXQlqVV-Ra9MXzgTPjaacXChNVopnzyTTJmzjB2fz6f4r9MF4nRny8CKE25Ll4RrmJLTAt3wTwWeIN2D0Gj470t8dcGkjyofNKLSZTligoDF3sGbQtjJ2sK7DAIW8Y7RcNOKEctJQ0u-mEoKTmYvGZEPy4HCMMXeZoRMeKDVYJE5i-aC7n5GaPhnvF-iS58XeOnypdqvFicvFSOvYhkbEUMcuHk8phODnNhE7HgUibUp0MbapKi8ZjzXMmCFnMOeeBfvtux1me-2OKiXRBrKjVBxiyOx1Ll5otuV48Fu1ML8nhnIx6m1vqM1no1QKiWMPF5DIzMdxFPWngvyxJEi4AIw9OJwoiVO8KG4IPhIlrRJHnKBc8Q6UK44qNz5Wubdy5caZcs-lyg2k5kzTD6rJ76Be7fcy_6KuL6Nyqr7z-QOv0EdHxIeSr5WSBp-CEuqpCJ-CBlFJha_nVYiUORUqMypsKpkaj6rwoFfIcFFJZSiNo8PKkzcKMZ4VYoFmRpIht8BFqSDjdyLIkOht0hhKNR6nzckDG_AaJhm2DNMUoe12CHv-SfPxkDbU5YzlQS-BuZPepbSwmMyDvJczecvfh9c-FulNYgHa9s9v7WLXtgxNxVTv-9US1bicUhKyqKCK6jnV16igqpyKKjol1UcF1GoJ6uGZv9F_APW4LCP-BdQJ74CbTShG4-no_MmEtzmxxli77xmMhFyzHRIlXFcyfI9msebz1QzrygzWpT_jKVaZsvJisVguFkfjVSkKRTUvFMqxMNEbYWYFAs3CVHKYS_UcZh0VheLNJMWpSEKQUHIKkHEGMj5VdIaaiS0nGTdPjNSoHKG_NBKQtzNgSwmwIW0WU_WM4e3ZyqP8JZJrpGUnNKhONvzgQpJyB7Vqvf8dYDK4Mkp9gXbXvlUdZrcZtsSYEYdgl1ent4ihY9hlRPc0cKRn-cHFNHNDN3Hh8c49QhxVNywukh0XRpoHJcKSL43aWF7DDy7l2gkWL_ZSy11ZDS3sB5fzxcHZyiXZnsimz7CkpSvFi5XLvRdwQgfDpkSlmIpuWk_94GbR3lz5KautCsjIhaSnif99jT3SHeblclpsVzPYyrTYBsHStNjW8ptvbu2DwDVmOHAKNQ3Zq3J1dSWo1SFk35f67djcjediN8nISqnOHnTzlKyUorhSSslvnYkvHXTz6D3olgssOjEK53PonkmwtKrKc6JtOMPwIWG27ME-K0XC6srhOZRFwkDaljbBIVHeG1-TTmquwpx_tTeBMKZy3wjENdFsCoen8ND16UOymwkfYNMj241PG1KAug3LNwoJX7te6_0K6D1AD0LlEAf-ja2XJTbAlJG-f_MVem8OSZy1P3k6reXpFB3fd781iC_nS-LmHAX4RwUvT1uV-f5kFoP0_udHO-A43SIWA7AIlsBJUFX6_wBo1CcK
