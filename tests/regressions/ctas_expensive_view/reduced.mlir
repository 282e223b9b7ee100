// TARGET: cuda:90
// PASSES: convert-triton-gpu-to-llvm{compute-capability=90 ptx-version=94}
#blocked = #ttg.blocked<{sizePerThread = [1, 1, 1, 1], threadsPerWarp = [16, 1, 1, 2], warpsPerCTA = [1, 1, 1, 1], order = [0, 1, 2, 3], CGALayout = [[0, 0, 1, 0], [1, 0, 0, 0]]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1, 1, 1], threadsPerWarp = [8, 1, 2, 2], warpsPerCTA = [1, 1, 1, 1], order = [3, 2, 1, 0], CGALayout = [[0, 1, 0, 0], [1, 0, 0, 0]]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1, 1, 1], threadsPerWarp = [16, 1, 1, 2], warpsPerCTA = [1, 1, 1, 1], order = [3, 2, 1, 0], CGALayout = [[0, 0, 1, 0], [1, 0, 0, 0]]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 2], warpsPerCTA = [1, 1], order = [1, 0], CGALayout = [[1, 0], [2, 0]]}>
#blocked4 = #ttg.blocked<{sizePerThread = [1, 1, 1, 1], threadsPerWarp = [32, 1, 1, 1], warpsPerCTA = [1, 1, 1, 1], order = [3, 2, 1, 0], CGALayout = [[0, 0, 0, 1], [0, 0, 1, 0]]}>
#blocked5 = #ttg.blocked<{sizePerThread = [1, 1, 1, 1], threadsPerWarp = [32, 1, 1, 1], warpsPerCTA = [1, 1, 1, 1], order = [3, 2, 1, 0], CGALayout = [[0, 1, 0, 0], [1, 0, 0, 0]]}>
#blocked6 = #ttg.blocked<{sizePerThread = [1, 1, 1, 1], threadsPerWarp = [32, 1, 1, 1], warpsPerCTA = [1, 1, 1, 1], order = [3, 2, 1, 0], CGALayout = [[0, 0, 0, 0], [1, 0, 0, 0]]}>
#blocked7 = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [1], order = [0], CGALayout = [[1], [2]]}>
#blocked8 = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [1], order = [0], CGALayout = [[1], [0]]}>
#blocked9 = #ttg.blocked<{sizePerThread = [1, 1, 1, 1], threadsPerWarp = [32, 1, 1, 1], warpsPerCTA = [1, 1, 1, 1], order = [3, 2, 1, 0], CGALayout = [[0, 0, 0, 0], [0, 0, 1, 0]]}>
#blocked10 = #ttg.blocked<{sizePerThread = [1, 1, 1, 1], threadsPerWarp = [32, 1, 1, 1], warpsPerCTA = [1, 1, 1, 1], order = [3, 2, 1, 0], CGALayout = [[0, 0, 0, 1], [0, 0, 0, 0]]}>
#blocked11 = #ttg.blocked<{sizePerThread = [1, 1, 1, 1], threadsPerWarp = [16, 1, 1, 2], warpsPerCTA = [1, 1, 1, 1], order = [3, 2, 1, 0], CGALayout = [[0, 1, 0, 0], [1, 0, 0, 0]]}>
#blocked12 = #ttg.blocked<{sizePerThread = [1, 1, 1, 1], threadsPerWarp = [16, 1, 1, 2], warpsPerCTA = [1, 1, 1, 1], order = [0, 1, 2, 3], CGALayout = [[0, 1, 0, 0], [1, 0, 0, 0]]}>
#linear = #ttg.linear<{register = [[2]], lane = [[1], [0], [0], [0], [0]], warp = [], block = [[4], [8]]}>
#linear1 = #ttg.linear<{register = [[2]], lane = [[0], [0], [0], [0], [1]], warp = [], block = [[4], [8]]}>
#linear2 = #ttg.linear<{register = [], lane = [[0], [1], [0], [0], [0]], warp = [], block = [[0], [0]]}>
#linear3 = #ttg.linear<{register = [], lane = [[0], [0], [0], [0], [0]], warp = [], block = [[1], [0]]}>
#linear4 = #ttg.linear<{register = [], lane = [[0], [0], [0], [0], [0]], warp = [], block = [[0], [1]]}>
#linear5 = #ttg.linear<{register = [], lane = [[1], [0], [0], [0], [0]], warp = [], block = [[0], [0]]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, CGALayout = [[1], [2]]}>
#smem = #ttg.shared_memory
module attributes {ttg.global_scratch_memory_alignment = 1 : i32, ttg.global_scratch_memory_size = 0 : i32, "ttg.num-ctas" = 4 : i32, "ttg.num-warps" = 1 : i32, ttg.profile_scratch_memory_alignment = 1 : i32, ttg.profile_scratch_memory_size = 0 : i32, ttg.shared = 64 : i32, ttg.target = "cuda:90", ttg.tensor_memory_size = 0 : i32, "ttg.threads-per-warp" = 32 : i32, "ttg.total-num-warps" = 1 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: i32, %arg1: i32, %arg2: i32 {tt.divisibility = 16 : i32}, %arg3: i32, %arg4: !tt.ptr<bf16> {tt.divisibility = 16 : i32}, %arg5: i32, %arg6: !tt.ptr<bf16> {tt.divisibility = 16 : i32}, %arg7: !tt.tensordesc<64xui32, #shared>, %arg8: i32, %arg9: i64) attributes {noinline = false, ttg.global_scratch_memory_alignment = 1 : i32, ttg.global_scratch_memory_size = 0 : i32, ttg.profile_scratch_memory_alignment = 1 : i32, ttg.profile_scratch_memory_size = 0 : i32} {
    %cst = arith.constant dense<0xFF80> : tensor<16xbf16, #linear>
    %cst_0 = arith.constant dense<0xFF80> : tensor<16xbf16, #linear1>
    %cst_1 = arith.constant dense<0> : tensor<2x1x1x1xi32, #blocked>
    %cst_2 = arith.constant dense<0> : tensor<1x2x1x1xi32, #blocked1>
    %cst_3 = arith.constant dense<0> : tensor<1x1x2x1xi32, #blocked1>
    %cst_4 = arith.constant dense<0> : tensor<1x1x1x2xi32, #blocked1>
    %cst_5 = arith.constant dense<0> : tensor<2x2x1x1xi32, #blocked1>
    %cst_6 = arith.constant dense<0> : tensor<2x1x2x1xi32, #blocked1>
    %cst_7 = arith.constant dense<0> : tensor<2x1x1x2xi32, #blocked1>
    %cst_8 = arith.constant dense<0> : tensor<2x1x1x2xi32, #blocked2>
    %cst_9 = arith.constant dense<0> : tensor<1x2x2x1xi32, #blocked1>
    %cst_10 = arith.constant dense<0> : tensor<1x2x1x2xi32, #blocked1>
    %cst_11 = arith.constant dense<9> : tensor<64x1xi32, #blocked3>
    %cst_12 = arith.constant dense<-32> : tensor<64xi32, #ttg.slice<{dim = 1, parent = #blocked3}>>
    %cst_13 = arith.constant dense<16> : tensor<64xi32, #ttg.slice<{dim = 1, parent = #blocked3}>>
    %c16_i32 = arith.constant 16 : i32
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c4_i32 = arith.constant 4 : i32
    %c64_i32 = arith.constant 64 : i32
    %c128_i32 = arith.constant 128 : i32
    %cst_14 = arith.constant dense<0> : tensor<1x1x2x2xi32, #blocked4>
    %cst_15 = arith.constant dense<0> : tensor<2x2x1x1xi32, #blocked5>
    %cst_16 = arith.constant dense<0> : tensor<2x1x1x1xi32, #blocked6>
    %cst_17 = arith.constant dense<0xFF80> : tensor<16xbf16, #blocked7>
    %cst_18 = arith.constant dense<0> : tensor<16xi32, #blocked7>
    %cst_19 = arith.constant dense<0.000000e+00> : tensor<64x2xbf16, #blocked3>
    %c79_i32 = arith.constant 79 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst_20 = arith.constant dense<3> : tensor<64xi32, #ttg.slice<{dim = 1, parent = #blocked3}>>
    %0 = tt.make_range {end = 64 : i32, start = 0 : i32} : tensor<64xi32, #ttg.slice<{dim = 1, parent = #blocked3}>>
    %1 = arith.divsi %0, %cst_13 : tensor<64xi32, #ttg.slice<{dim = 1, parent = #blocked3}>>
    %2 = arith.addi %1, %cst_12 : tensor<64xi32, #ttg.slice<{dim = 1, parent = #blocked3}>>
    %3 = tt.expand_dims %2 {axis = 1 : i32} : tensor<64xi32, #ttg.slice<{dim = 1, parent = #blocked3}>> -> tensor<64x1xi32, #blocked3>
    %4 = tt.broadcast %3 : tensor<64x1xi32, #blocked3> -> tensor<64x2xi32, #blocked3>
    %5 = tt.get_program_id x : i32
    %6 = arith.muli %5, %c64_i32 : i32
    %7 = tt.make_range {end = 2 : i32, start = 0 : i32} : tensor<2xi32, #ttg.slice<{dim = 0, parent = #blocked3}>>
    %8 = tt.make_range {end = 2 : i32, start = 0 : i32} : tensor<2xi32, #linear2>
    %9 = tt.make_range {end = 2 : i32, start = 0 : i32} : tensor<2xi32, #linear3>
    %10 = tt.make_range {end = 2 : i32, start = 0 : i32} : tensor<2xi32, #linear4>
    %11 = tt.make_range {end = 2 : i32, start = 0 : i32} : tensor<2xi32, #linear5>
    %12 = tt.make_range {end = 2 : i32, start = 0 : i32} : tensor<2xi32, #blocked8>
    %13 = tt.splat %arg4 : !tt.ptr<bf16> -> tensor<64x1x!tt.ptr<bf16>, #blocked3>
    %14 = tt.splat %arg2 : i32 -> tensor<64x1xi32, #blocked3>
    %15 = tt.splat %arg3 : i32 -> tensor<1x2xi32, #blocked3>
    %16 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #blocked7>
    %17 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #linear1>
    %18 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #linear>
    %19 = arith.muli %5, %c79_i32 : i32
    %20 = tt.addptr %arg6, %19 : !tt.ptr<bf16>, i32
    %21 = tt.splat %20 : !tt.ptr<bf16> -> tensor<16x!tt.ptr<bf16>, #blocked7>
    %22 = tt.splat %20 : !tt.ptr<bf16> -> tensor<16x!tt.ptr<bf16>, #linear1>
    %23 = tt.splat %20 : !tt.ptr<bf16> -> tensor<16x!tt.ptr<bf16>, #linear>
    %24 = tt.splat %arg5 : i32 -> tensor<16xi32, #blocked7>
    %25 = tt.splat %arg5 : i32 -> tensor<16xi32, #linear1>
    %26 = tt.splat %arg5 : i32 -> tensor<16xi32, #linear>
    %27 = tt.reshape %8 : tensor<2xi32, #linear2> -> tensor<1x1x2x1xi32, #blocked1>
    %28 = tt.reshape %12 : tensor<2xi32, #blocked8> -> tensor<1x1x2x1xi32, #blocked9>
    %29 = tt.reshape %11 : tensor<2xi32, #linear5> -> tensor<1x1x1x2xi32, #blocked2>
    %30 = tt.reshape %11 : tensor<2xi32, #linear5> -> tensor<1x1x1x2xi32, #blocked1>
    %31 = tt.reshape %12 : tensor<2xi32, #blocked8> -> tensor<1x1x1x2xi32, #blocked10>
    %32 = tt.broadcast %28 : tensor<1x1x2x1xi32, #blocked9> -> tensor<1x1x2x2xi32, #blocked4>
    %33 = tt.broadcast %31 : tensor<1x1x1x2xi32, #blocked10> -> tensor<1x1x2x2xi32, #blocked4>
    %34 = arith.xori %32, %33 : tensor<1x1x2x2xi32, #blocked4>
    %35 = arith.cmpi ne, %34, %cst_14 : tensor<1x1x2x2xi32, #blocked4>
    %36 = ttg.convert_layout %35 {allocation.offset = 0 : i32, allocation.size = 1 : i32} : tensor<1x1x2x2xi1, #blocked4> -> tensor<1x1x2x2xi1, #blocked1>
    %37 = tt.broadcast %36 : tensor<1x1x2x2xi1, #blocked1> -> tensor<2x2x2x2xi1, #blocked1>
    ttng.cluster_barrier
    %38 = ttg.convert_layout %35 {allocation.offset = 0 : i32, allocation.size = 1 : i32} : tensor<1x1x2x2xi1, #blocked4> -> tensor<1x1x2x2xi1, #blocked11>
    %39 = tt.broadcast %38 : tensor<1x1x2x2xi1, #blocked11> -> tensor<2x2x2x2xi1, #blocked11>
    %40 = tt.reshape %9 : tensor<2xi32, #linear3> -> tensor<1x2x1x1xi32, #blocked1>
    %41 = tt.reshape %9 : tensor<2xi32, #linear3> -> tensor<1x2x1x1xi32, #blocked5>
    %42 = tt.broadcast %40 : tensor<1x2x1x1xi32, #blocked1> -> tensor<1x2x2x1xi32, #blocked1>
    %43 = tt.broadcast %27 : tensor<1x1x2x1xi32, #blocked1> -> tensor<1x2x2x1xi32, #blocked1>
    %44 = arith.xori %42, %43 : tensor<1x2x2x1xi32, #blocked1>
    %45 = arith.cmpi ne, %44, %cst_9 : tensor<1x2x2x1xi32, #blocked1>
    %46 = tt.broadcast %45 : tensor<1x2x2x1xi1, #blocked1> -> tensor<2x2x2x2xi1, #blocked1>
    %47 = tt.broadcast %40 : tensor<1x2x1x1xi32, #blocked1> -> tensor<1x2x1x2xi32, #blocked1>
    %48 = tt.broadcast %29 : tensor<1x1x1x2xi32, #blocked2> -> tensor<1x2x1x2xi32, #blocked1>
    %49 = tt.broadcast %30 : tensor<1x1x1x2xi32, #blocked1> -> tensor<1x2x1x2xi32, #blocked1>
    %50 = arith.xori %47, %48 : tensor<1x2x1x2xi32, #blocked1>
    %51 = arith.xori %47, %49 : tensor<1x2x1x2xi32, #blocked1>
    %52 = arith.cmpi ne, %50, %cst_10 : tensor<1x2x1x2xi32, #blocked1>
    %53 = arith.cmpi ne, %51, %cst_10 : tensor<1x2x1x2xi32, #blocked1>
    %54 = tt.broadcast %52 : tensor<1x2x1x2xi1, #blocked1> -> tensor<2x2x2x2xi1, #blocked1>
    %55 = tt.broadcast %53 : tensor<1x2x1x2xi1, #blocked1> -> tensor<2x2x2x2xi1, #blocked1>
    %56 = tt.reshape %10 : tensor<2xi32, #linear4> -> tensor<2x1x1x1xi32, #blocked>
    %57 = tt.reshape %12 : tensor<2xi32, #blocked8> -> tensor<2x1x1x1xi32, #blocked6>
    %58 = tt.broadcast %56 : tensor<2x1x1x1xi32, #blocked> -> tensor<2x2x1x1xi32, #blocked1>
    %59 = tt.broadcast %57 : tensor<2x1x1x1xi32, #blocked6> -> tensor<2x2x1x1xi32, #blocked5>
    %60 = tt.broadcast %40 : tensor<1x2x1x1xi32, #blocked1> -> tensor<2x2x1x1xi32, #blocked1>
    %61 = tt.broadcast %41 : tensor<1x2x1x1xi32, #blocked5> -> tensor<2x2x1x1xi32, #blocked5>
    %62 = arith.xori %58, %60 : tensor<2x2x1x1xi32, #blocked1>
    %63 = arith.xori %59, %61 : tensor<2x2x1x1xi32, #blocked5>
    %64 = arith.cmpi ne, %62, %cst_5 : tensor<2x2x1x1xi32, #blocked1>
    %65 = arith.cmpi ne, %63, %cst_15 : tensor<2x2x1x1xi32, #blocked5>
    %66 = tt.broadcast %64 : tensor<2x2x1x1xi1, #blocked1> -> tensor<2x2x2x2xi1, #blocked1>
    %67 = tt.broadcast %65 : tensor<2x2x1x1xi1, #blocked5> -> tensor<2x2x2x2xi1, #blocked1>
    %68 = tt.broadcast %56 : tensor<2x1x1x1xi32, #blocked> -> tensor<2x1x2x1xi32, #blocked1>
    %69 = tt.broadcast %57 : tensor<2x1x1x1xi32, #blocked6> -> tensor<2x1x2x1xi32, #blocked1>
    %70 = tt.broadcast %27 : tensor<1x1x2x1xi32, #blocked1> -> tensor<2x1x2x1xi32, #blocked1>
    %71 = arith.xori %68, %70 : tensor<2x1x2x1xi32, #blocked1>
    %72 = arith.xori %69, %70 : tensor<2x1x2x1xi32, #blocked1>
    %73 = arith.cmpi ne, %71, %cst_6 : tensor<2x1x2x1xi32, #blocked1>
    %74 = arith.cmpi ne, %72, %cst_6 : tensor<2x1x2x1xi32, #blocked1>
    %75 = tt.broadcast %73 : tensor<2x1x2x1xi1, #blocked1> -> tensor<2x2x2x2xi1, #blocked1>
    %76 = tt.broadcast %74 : tensor<2x1x2x1xi1, #blocked1> -> tensor<2x2x2x2xi1, #blocked1>
    %77 = tt.broadcast %56 : tensor<2x1x1x1xi32, #blocked> -> tensor<2x1x1x2xi32, #blocked2>
    %78 = tt.broadcast %57 : tensor<2x1x1x1xi32, #blocked6> -> tensor<2x1x1x2xi32, #blocked1>
    %79 = tt.broadcast %29 : tensor<1x1x1x2xi32, #blocked2> -> tensor<2x1x1x2xi32, #blocked2>
    %80 = tt.broadcast %30 : tensor<1x1x1x2xi32, #blocked1> -> tensor<2x1x1x2xi32, #blocked1>
    %81 = arith.xori %77, %79 : tensor<2x1x1x2xi32, #blocked2>
    %82 = arith.xori %78, %80 : tensor<2x1x1x2xi32, #blocked1>
    %83 = arith.cmpi ne, %81, %cst_8 : tensor<2x1x1x2xi32, #blocked2>
    %84 = arith.cmpi ne, %82, %cst_7 : tensor<2x1x1x2xi32, #blocked1>
    %85 = tt.broadcast %83 : tensor<2x1x1x2xi1, #blocked2> -> tensor<2x2x2x2xi1, #blocked1>
    %86 = tt.broadcast %84 : tensor<2x1x1x2xi1, #blocked1> -> tensor<2x2x2x2xi1, #blocked1>
    %87 = arith.cmpi ne, %56, %cst_1 : tensor<2x1x1x1xi32, #blocked>
    %88 = arith.cmpi ne, %57, %cst_16 : tensor<2x1x1x1xi32, #blocked6>
    %89 = tt.broadcast %87 : tensor<2x1x1x1xi1, #blocked> -> tensor<2x2x2x2xi1, #blocked1>
    %90 = tt.broadcast %88 : tensor<2x1x1x1xi1, #blocked6> -> tensor<2x2x2x2xi1, #blocked1>
    %91 = arith.cmpi ne, %40, %cst_2 : tensor<1x2x1x1xi32, #blocked1>
    %92 = tt.broadcast %91 : tensor<1x2x1x1xi1, #blocked1> -> tensor<2x2x2x2xi1, #blocked1>
    %93 = arith.cmpi ne, %27, %cst_3 : tensor<1x1x2x1xi32, #blocked1>
    %94 = tt.broadcast %93 : tensor<1x1x2x1xi1, #blocked1> -> tensor<2x2x2x2xi1, #blocked1>
    %95 = arith.cmpi ne, %30, %cst_4 : tensor<1x1x1x2xi32, #blocked1>
    %96 = tt.broadcast %95 : tensor<1x1x1x2xi1, #blocked1> -> tensor<2x2x2x2xi1, #blocked1>
    cf.br ^bb1(%arg0 : i32)
  ^bb1(%97: i32):  // 2 preds: ^bb0, ^bb5
    %98 = arith.cmpi slt, %97, %c4_i32 : i32
    cf.cond_br %98, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    %99 = arith.subi %c4_i32, %97 : i32
    %100 = arith.addi %99, %arg0 : i32
    %101 = arith.muli %100, %c2_i32 : i32
    %102 = tt.splat %101 : i32 -> tensor<2xi32, #ttg.slice<{dim = 0, parent = #blocked3}>>
    %103 = arith.addi %102, %7 : tensor<2xi32, #ttg.slice<{dim = 0, parent = #blocked3}>>
    %104 = tt.expand_dims %103 {axis = 0 : i32} : tensor<2xi32, #ttg.slice<{dim = 0, parent = #blocked3}>> -> tensor<1x2xi32, #blocked3>
    %105 = tt.broadcast %104 : tensor<1x2xi32, #blocked3> -> tensor<64x2xi32, #blocked3>
    %106 = arith.cmpi slt, %104, %15 : tensor<1x2xi32, #blocked3>
    %107 = tt.broadcast %106 : tensor<1x2xi1, #blocked3> -> tensor<64x2xi1, #blocked3>
    %108 = arith.muli %100, %c16_i32 : i32
    %109 = tt.splat %108 : i32 -> tensor<16xi32, #blocked7>
    %110 = tt.splat %108 : i32 -> tensor<16xi32, #linear1>
    %111 = tt.splat %108 : i32 -> tensor<16xi32, #linear>
    %112 = arith.addi %109, %16 : tensor<16xi32, #blocked7>
    %113 = arith.addi %110, %17 : tensor<16xi32, #linear1>
    %114 = arith.addi %111, %18 : tensor<16xi32, #linear>
    %115 = tt.addptr %21, %112 : tensor<16x!tt.ptr<bf16>, #blocked7>, tensor<16xi32, #blocked7>
    %116 = tt.addptr %22, %113 : tensor<16x!tt.ptr<bf16>, #linear1>, tensor<16xi32, #linear1>
    %117 = tt.addptr %23, %114 : tensor<16x!tt.ptr<bf16>, #linear>, tensor<16xi32, #linear>
    %118 = arith.cmpi slt, %112, %24 : tensor<16xi32, #blocked7>
    %119 = arith.cmpi slt, %113, %25 : tensor<16xi32, #linear1>
    %120 = arith.cmpi slt, %114, %26 : tensor<16xi32, #linear>
    %121 = arith.muli %100, %c64_i32 : i32
    cf.br ^bb3(%c0_i32 : i32)
  ^bb3(%122: i32):  // 2 preds: ^bb2, ^bb4
    %123 = arith.cmpi slt, %122, %arg1 : i32
    cf.cond_br %123, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %124 = arith.muli %122, %c128_i32 : i32
    %125 = arith.addi %6, %124 : i32
    %126 = tt.splat %125 : i32 -> tensor<64xi32, #ttg.slice<{dim = 1, parent = #blocked3}>>
    %127 = arith.addi %126, %0 : tensor<64xi32, #ttg.slice<{dim = 1, parent = #blocked3}>>
    %128 = tt.expand_dims %127 {axis = 1 : i32} : tensor<64xi32, #ttg.slice<{dim = 1, parent = #blocked3}>> -> tensor<64x1xi32, #blocked3>
    %129 = arith.muli %128, %cst_11 : tensor<64x1xi32, #blocked3>
    %130 = tt.addptr %13, %129 : tensor<64x1x!tt.ptr<bf16>, #blocked3>, tensor<64x1xi32, #blocked3>
    %131 = tt.broadcast %130 : tensor<64x1x!tt.ptr<bf16>, #blocked3> -> tensor<64x2x!tt.ptr<bf16>, #blocked3>
    %132 = tt.addptr %131, %105 : tensor<64x2x!tt.ptr<bf16>, #blocked3>, tensor<64x2xi32, #blocked3>
    %133 = arith.cmpi slt, %128, %14 : tensor<64x1xi32, #blocked3>
    %134 = tt.broadcast %133 : tensor<64x1xi1, #blocked3> -> tensor<64x2xi1, #blocked3>
    %135 = arith.andi %134, %107 : tensor<64x2xi1, #blocked3>
    %136 = tt.load %132, %135, %cst_19 : tensor<64x2x!tt.ptr<bf16>, #blocked3>
    %137:2 = "tt.reduce"(%4, %136) <{axis = 1 : i32}> ({
    ^bb0(%arg10: i32, %arg11: bf16, %arg12: i32, %arg13: bf16):
      %324 = arith.addi %arg10, %arg12 : i32
      %325 = arith.addf %arg11, %arg13 : bf16
      tt.reduce.return %324, %325 : i32, bf16
    }) : (tensor<64x2xi32, #blocked3>, tensor<64x2xbf16, #blocked3>) -> (tensor<64xi32, #ttg.slice<{dim = 1, parent = #blocked3}>>, tensor<64xbf16, #ttg.slice<{dim = 1, parent = #blocked3}>>)
    %138 = arith.divui %137#0, %cst_20 : tensor<64xi32, #ttg.slice<{dim = 1, parent = #blocked3}>>
    %139 = tt.load %115, %118, %cst_17 : tensor<16x!tt.ptr<bf16>, #blocked7>
    %140 = tt.load %116, %119, %cst_0 : tensor<16x!tt.ptr<bf16>, #linear1>
    %141 = tt.load %117, %120, %cst : tensor<16x!tt.ptr<bf16>, #linear>
    %142 = tt.reshape %139 : tensor<16xbf16, #blocked7> -> tensor<2x2x2x2xbf16, #blocked1>
    %143 = tt.reshape %140 : tensor<16xbf16, #linear1> -> tensor<2x2x2x2xbf16, #blocked12>
    %144 = tt.reshape %141 : tensor<16xbf16, #linear> -> tensor<2x2x2x2xbf16, #blocked11>
    %145 = tt.bitcast %142 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %146 = tt.bitcast %143 : tensor<2x2x2x2xbf16, #blocked12> -> tensor<2x2x2x2xi16, #blocked12>
    %147 = tt.bitcast %144 : tensor<2x2x2x2xbf16, #blocked11> -> tensor<2x2x2x2xi16, #blocked11>
    %148 = "tt.reduce"(%145) <{axis = 3 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) : (tensor<2x2x2x2xi16, #blocked1>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 3, parent = #blocked1}>>
    %149 = "tt.reduce"(%146) <{axis = 3 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) : (tensor<2x2x2x2xi16, #blocked12>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 3, parent = #blocked12}>>
    %150 = tt.expand_dims %148 {axis = 3 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 3, parent = #blocked1}>> -> tensor<2x2x2x1xi16, #blocked1>
    %151 = tt.expand_dims %149 {axis = 3 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 3, parent = #blocked12}>> -> tensor<2x2x2x1xi16, #blocked12>
    %152 = tt.broadcast %150 : tensor<2x2x2x1xi16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %153 = tt.broadcast %151 : tensor<2x2x2x1xi16, #blocked12> -> tensor<2x2x2x2xi16, #blocked11>
    %154 = arith.xori %145, %152 : tensor<2x2x2x2xi16, #blocked1>
    %155 = arith.xori %147, %153 : tensor<2x2x2x2xi16, #blocked11>
    %156 = tt.bitcast %154 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %157 = tt.bitcast %155 : tensor<2x2x2x2xi16, #blocked11> -> tensor<2x2x2x2xbf16, #blocked11>
    %158 = arith.cmpf ogt, %142, %156 : tensor<2x2x2x2xbf16, #blocked1>
    %159 = arith.cmpf ogt, %144, %157 : tensor<2x2x2x2xbf16, #blocked11>
    %160 = arith.cmpi ne, %158, %37 : tensor<2x2x2x2xi1, #blocked1>
    %161 = arith.cmpi ne, %159, %39 : tensor<2x2x2x2xi1, #blocked11>
    %162 = arith.select %160, %156, %142 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %163 = arith.select %161, %157, %144 : tensor<2x2x2x2xi1, #blocked11>, tensor<2x2x2x2xbf16, #blocked11>
    %164 = tt.bitcast %162 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %165 = tt.bitcast %163 : tensor<2x2x2x2xbf16, #blocked11> -> tensor<2x2x2x2xi16, #blocked11>
    %166 = "tt.reduce"(%164) <{axis = 2 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) : (tensor<2x2x2x2xi16, #blocked1>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 2, parent = #blocked1}>>
    %167 = "tt.reduce"(%165) <{axis = 2 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) : (tensor<2x2x2x2xi16, #blocked11>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 2, parent = #blocked11}>>
    %168 = tt.expand_dims %166 {axis = 2 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 2, parent = #blocked1}>> -> tensor<2x2x1x2xi16, #blocked1>
    %169 = tt.expand_dims %167 {axis = 2 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 2, parent = #blocked11}>> -> tensor<2x2x1x2xi16, #blocked11>
    %170 = tt.broadcast %168 : tensor<2x2x1x2xi16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %171 = tt.broadcast %169 : tensor<2x2x1x2xi16, #blocked11> -> tensor<2x2x2x2xi16, #blocked1>
    %172 = arith.xori %164, %170 : tensor<2x2x2x2xi16, #blocked1>
    %173 = arith.xori %164, %171 : tensor<2x2x2x2xi16, #blocked1>
    %174 = tt.bitcast %172 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %175 = tt.bitcast %173 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %176 = arith.cmpf ogt, %162, %174 : tensor<2x2x2x2xbf16, #blocked1>
    %177 = arith.cmpf ogt, %162, %175 : tensor<2x2x2x2xbf16, #blocked1>
    %178 = arith.cmpi ne, %176, %46 : tensor<2x2x2x2xi1, #blocked1>
    %179 = arith.cmpi ne, %177, %46 : tensor<2x2x2x2xi1, #blocked1>
    %180 = arith.select %178, %174, %162 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %181 = arith.select %179, %175, %162 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %182 = tt.bitcast %180 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %183 = tt.bitcast %181 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %184 = "tt.reduce"(%182) <{axis = 3 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) : (tensor<2x2x2x2xi16, #blocked1>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 3, parent = #blocked1}>>
    %185 = tt.expand_dims %184 {axis = 3 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 3, parent = #blocked1}>> -> tensor<2x2x2x1xi16, #blocked1>
    %186 = tt.broadcast %185 : tensor<2x2x2x1xi16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %187 = arith.xori %182, %186 : tensor<2x2x2x2xi16, #blocked1>
    %188 = arith.xori %183, %186 : tensor<2x2x2x2xi16, #blocked1>
    %189 = tt.bitcast %187 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %190 = tt.bitcast %188 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %191 = arith.cmpf ogt, %180, %189 : tensor<2x2x2x2xbf16, #blocked1>
    %192 = arith.cmpf ogt, %181, %190 : tensor<2x2x2x2xbf16, #blocked1>
    %193 = arith.cmpi ne, %191, %54 : tensor<2x2x2x2xi1, #blocked1>
    %194 = arith.cmpi ne, %191, %55 : tensor<2x2x2x2xi1, #blocked1>
    %195 = arith.cmpi ne, %192, %55 : tensor<2x2x2x2xi1, #blocked1>
    %196 = arith.select %193, %189, %180 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %197 = arith.select %194, %189, %180 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %198 = arith.select %195, %190, %181 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %199 = tt.bitcast %196 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %200 = tt.bitcast %197 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %201 = tt.bitcast %198 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    ttng.cluster_barrier
    %202 = "tt.reduce"(%199) <{axis = 1 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) {allocation.offset = 0 : i32, allocation.size = 8 : i32} : (tensor<2x2x2x2xi16, #blocked1>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 1, parent = #blocked1}>>
    ttng.cluster_barrier
    %203 = "tt.reduce"(%200) <{axis = 1 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) {allocation.offset = 0 : i32, allocation.size = 8 : i32} : (tensor<2x2x2x2xi16, #blocked1>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 1, parent = #blocked1}>>
    %204 = tt.expand_dims %202 {axis = 1 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<2x1x2x2xi16, #blocked1>
    %205 = tt.expand_dims %203 {axis = 1 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<2x1x2x2xi16, #blocked1>
    %206 = tt.broadcast %204 : tensor<2x1x2x2xi16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %207 = tt.broadcast %205 : tensor<2x1x2x2xi16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %208 = arith.xori %199, %206 : tensor<2x2x2x2xi16, #blocked1>
    %209 = arith.xori %200, %207 : tensor<2x2x2x2xi16, #blocked1>
    %210 = arith.xori %201, %206 : tensor<2x2x2x2xi16, #blocked1>
    %211 = tt.bitcast %208 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %212 = tt.bitcast %209 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %213 = tt.bitcast %210 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %214 = arith.cmpf ogt, %196, %211 : tensor<2x2x2x2xbf16, #blocked1>
    %215 = arith.cmpf ogt, %197, %212 : tensor<2x2x2x2xbf16, #blocked1>
    %216 = arith.cmpf ogt, %198, %213 : tensor<2x2x2x2xbf16, #blocked1>
    %217 = arith.cmpi ne, %214, %66 : tensor<2x2x2x2xi1, #blocked1>
    %218 = arith.cmpi ne, %215, %66 : tensor<2x2x2x2xi1, #blocked1>
    %219 = arith.cmpi ne, %216, %67 : tensor<2x2x2x2xi1, #blocked1>
    %220 = arith.select %217, %211, %196 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %221 = arith.select %218, %212, %197 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %222 = arith.select %219, %213, %198 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %223 = tt.bitcast %220 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %224 = tt.bitcast %221 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %225 = tt.bitcast %222 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %226 = "tt.reduce"(%223) <{axis = 2 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) : (tensor<2x2x2x2xi16, #blocked1>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 2, parent = #blocked1}>>
    %227 = "tt.reduce"(%224) <{axis = 2 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) : (tensor<2x2x2x2xi16, #blocked1>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 2, parent = #blocked1}>>
    %228 = "tt.reduce"(%225) <{axis = 2 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) : (tensor<2x2x2x2xi16, #blocked1>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 2, parent = #blocked1}>>
    %229 = ttg.convert_layout %228 : tensor<2x2x2xi16, #ttg.slice<{dim = 2, parent = #blocked1}>> -> tensor<2x2x2xi16, #ttg.slice<{dim = 2, parent = #blocked11}>>
    %230 = tt.expand_dims %226 {axis = 2 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 2, parent = #blocked1}>> -> tensor<2x2x1x2xi16, #blocked1>
    %231 = tt.expand_dims %227 {axis = 2 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 2, parent = #blocked1}>> -> tensor<2x2x1x2xi16, #blocked1>
    %232 = tt.expand_dims %229 {axis = 2 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 2, parent = #blocked11}>> -> tensor<2x2x1x2xi16, #blocked11>
    %233 = tt.broadcast %230 : tensor<2x2x1x2xi16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %234 = tt.broadcast %231 : tensor<2x2x1x2xi16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %235 = tt.broadcast %232 : tensor<2x2x1x2xi16, #blocked11> -> tensor<2x2x2x2xi16, #blocked1>
    %236 = arith.xori %223, %233 : tensor<2x2x2x2xi16, #blocked1>
    %237 = arith.xori %224, %234 : tensor<2x2x2x2xi16, #blocked1>
    %238 = arith.xori %225, %235 : tensor<2x2x2x2xi16, #blocked1>
    %239 = tt.bitcast %236 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %240 = tt.bitcast %237 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %241 = tt.bitcast %238 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %242 = arith.cmpf ogt, %220, %239 : tensor<2x2x2x2xbf16, #blocked1>
    %243 = arith.cmpf ogt, %221, %240 : tensor<2x2x2x2xbf16, #blocked1>
    %244 = arith.cmpf ogt, %222, %241 : tensor<2x2x2x2xbf16, #blocked1>
    %245 = arith.cmpi ne, %242, %75 : tensor<2x2x2x2xi1, #blocked1>
    %246 = arith.cmpi ne, %243, %75 : tensor<2x2x2x2xi1, #blocked1>
    %247 = arith.cmpi ne, %244, %76 : tensor<2x2x2x2xi1, #blocked1>
    %248 = arith.select %245, %239, %220 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %249 = arith.select %246, %240, %221 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %250 = arith.select %247, %241, %222 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %251 = tt.bitcast %248 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %252 = tt.bitcast %249 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %253 = tt.bitcast %250 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %254 = "tt.reduce"(%252) <{axis = 3 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) : (tensor<2x2x2x2xi16, #blocked1>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 3, parent = #blocked1}>>
    %255 = "tt.reduce"(%253) <{axis = 3 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) : (tensor<2x2x2x2xi16, #blocked1>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 3, parent = #blocked1}>>
    %256 = tt.expand_dims %254 {axis = 3 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 3, parent = #blocked1}>> -> tensor<2x2x2x1xi16, #blocked1>
    %257 = tt.expand_dims %255 {axis = 3 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 3, parent = #blocked1}>> -> tensor<2x2x2x1xi16, #blocked1>
    %258 = tt.broadcast %256 : tensor<2x2x2x1xi16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %259 = tt.broadcast %257 : tensor<2x2x2x1xi16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %260 = arith.xori %251, %258 : tensor<2x2x2x2xi16, #blocked1>
    %261 = arith.xori %253, %259 : tensor<2x2x2x2xi16, #blocked1>
    %262 = tt.bitcast %260 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %263 = tt.bitcast %261 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %264 = arith.cmpf ogt, %248, %262 : tensor<2x2x2x2xbf16, #blocked1>
    %265 = arith.cmpf ogt, %250, %263 : tensor<2x2x2x2xbf16, #blocked1>
    %266 = arith.cmpi ne, %264, %85 : tensor<2x2x2x2xi1, #blocked1>
    %267 = arith.cmpi ne, %265, %86 : tensor<2x2x2x2xi1, #blocked1>
    %268 = arith.select %266, %262, %248 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %269 = arith.select %267, %263, %250 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %270 = tt.bitcast %268 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %271 = tt.bitcast %269 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    ttng.cluster_barrier
    %272 = "tt.reduce"(%270) <{axis = 0 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) {allocation.offset = 0 : i32, allocation.size = 8 : i32} : (tensor<2x2x2x2xi16, #blocked1>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 0, parent = #blocked1}>>
    ttng.cluster_barrier
    %273 = "tt.reduce"(%271) <{axis = 0 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) {allocation.offset = 0 : i32, allocation.size = 8 : i32} : (tensor<2x2x2x2xi16, #blocked1>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 0, parent = #blocked1}>>
    %274 = tt.expand_dims %272 {axis = 0 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x2x2x2xi16, #blocked1>
    %275 = tt.expand_dims %273 {axis = 0 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x2x2x2xi16, #blocked1>
    %276 = tt.broadcast %274 : tensor<1x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %277 = tt.broadcast %275 : tensor<1x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %278 = arith.xori %270, %276 : tensor<2x2x2x2xi16, #blocked1>
    %279 = arith.xori %271, %277 : tensor<2x2x2x2xi16, #blocked1>
    %280 = tt.bitcast %278 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %281 = tt.bitcast %279 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %282 = arith.cmpf ogt, %268, %280 : tensor<2x2x2x2xbf16, #blocked1>
    %283 = arith.cmpf ogt, %269, %281 : tensor<2x2x2x2xbf16, #blocked1>
    %284 = arith.cmpi ne, %282, %89 : tensor<2x2x2x2xi1, #blocked1>
    %285 = arith.cmpi ne, %283, %90 : tensor<2x2x2x2xi1, #blocked1>
    %286 = arith.select %284, %280, %268 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %287 = arith.select %285, %281, %269 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %288 = tt.bitcast %286 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %289 = tt.bitcast %287 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    ttng.cluster_barrier
    %290 = "tt.reduce"(%288) <{axis = 1 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) {allocation.offset = 0 : i32, allocation.size = 8 : i32} : (tensor<2x2x2x2xi16, #blocked1>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 1, parent = #blocked1}>>
    %291 = tt.expand_dims %290 {axis = 1 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<2x1x2x2xi16, #blocked1>
    %292 = tt.broadcast %291 : tensor<2x1x2x2xi16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %293 = arith.xori %289, %292 : tensor<2x2x2x2xi16, #blocked1>
    %294 = tt.bitcast %293 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %295 = arith.cmpf ogt, %287, %294 : tensor<2x2x2x2xbf16, #blocked1>
    %296 = arith.cmpi ne, %295, %92 : tensor<2x2x2x2xi1, #blocked1>
    %297 = arith.select %296, %294, %287 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %298 = tt.bitcast %297 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %299 = "tt.reduce"(%298) <{axis = 2 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) : (tensor<2x2x2x2xi16, #blocked1>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 2, parent = #blocked1}>>
    %300 = ttg.convert_layout %299 : tensor<2x2x2xi16, #ttg.slice<{dim = 2, parent = #blocked1}>> -> tensor<2x2x2xi16, #ttg.slice<{dim = 2, parent = #blocked11}>>
    %301 = tt.expand_dims %300 {axis = 2 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 2, parent = #blocked11}>> -> tensor<2x2x1x2xi16, #blocked11>
    %302 = tt.broadcast %301 : tensor<2x2x1x2xi16, #blocked11> -> tensor<2x2x2x2xi16, #blocked1>
    %303 = arith.xori %298, %302 : tensor<2x2x2x2xi16, #blocked1>
    %304 = tt.bitcast %303 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %305 = arith.cmpf ogt, %297, %304 : tensor<2x2x2x2xbf16, #blocked1>
    %306 = arith.cmpi ne, %305, %94 : tensor<2x2x2x2xi1, #blocked1>
    %307 = arith.select %306, %304, %297 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %308 = tt.bitcast %307 : tensor<2x2x2x2xbf16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %309 = "tt.reduce"(%308) <{axis = 3 : i32}> ({
    ^bb0(%arg10: i16, %arg11: i16):
      %324 = arith.xori %arg10, %arg11 : i16
      tt.reduce.return %324 : i16
    }) : (tensor<2x2x2x2xi16, #blocked1>) -> tensor<2x2x2xi16, #ttg.slice<{dim = 3, parent = #blocked1}>>
    %310 = tt.expand_dims %309 {axis = 3 : i32} : tensor<2x2x2xi16, #ttg.slice<{dim = 3, parent = #blocked1}>> -> tensor<2x2x2x1xi16, #blocked1>
    %311 = tt.broadcast %310 : tensor<2x2x2x1xi16, #blocked1> -> tensor<2x2x2x2xi16, #blocked1>
    %312 = arith.xori %308, %311 : tensor<2x2x2x2xi16, #blocked1>
    %313 = tt.bitcast %312 : tensor<2x2x2x2xi16, #blocked1> -> tensor<2x2x2x2xbf16, #blocked1>
    %314 = arith.cmpf ogt, %307, %313 : tensor<2x2x2x2xbf16, #blocked1>
    %315 = arith.cmpi ne, %314, %96 : tensor<2x2x2x2xi1, #blocked1>
    %316 = arith.select %315, %313, %307 : tensor<2x2x2x2xi1, #blocked1>, tensor<2x2x2x2xbf16, #blocked1>
    %317 = tt.reshape %316 allow_reorder : tensor<2x2x2x2xbf16, #blocked1> -> tensor<16xbf16, #blocked7>
    ttng.cluster_barrier
    %318:2 = "tt.reduce"(%cst_18, %317) <{axis = 0 : i32}> ({
    ^bb0(%arg10: i32, %arg11: bf16, %arg12: i32, %arg13: bf16):
      %324 = arith.maxui %arg10, %arg12 : i32
      %325 = arith.addf %arg11, %arg13 : bf16
      tt.reduce.return %324, %325 : i32, bf16
    }) {allocation.offset = 0 : i32, allocation.size = 6 : i32} : (tensor<16xi32, #blocked7>, tensor<16xbf16, #blocked7>) -> (i32, bf16)
    %319 = tt.splat %318#0 : i32 -> tensor<64xi32, #ttg.slice<{dim = 1, parent = #blocked3}>>
    %320 = arith.subi %138, %319 : tensor<64xi32, #ttg.slice<{dim = 1, parent = #blocked3}>>
    ttng.cluster_barrier
    %321 = ttg.local_alloc %320 {allocation.offset = 0 : i32} : (tensor<64xi32, #ttg.slice<{dim = 1, parent = #blocked3}>>) -> !ttg.memdesc<64xi32, #shared, #smem>
    ttng.fence_async_shared {bCluster = false}
    ttg.barrier local
    ttng.async_tma_reduce max, %arg7[%121] %321 : !tt.tensordesc<64xui32, #shared>, !ttg.memdesc<64xi32, #shared, #smem>
    ttng.async_tma_store_wait {pendings = 0 : i32}
    ttg.barrier local
    %322 = arith.addi %122, %c1_i32 : i32
    cf.br ^bb3(%322 : i32)
  ^bb5:  // pred: ^bb3
    %323 = arith.addi %97, %c2_i32 : i32
    cf.br ^bb1(%323 : i32)
  ^bb6:  // pred: ^bb1
    ttng.cluster_barrier
    tt.return
  }
}
// ORIGIN: spec:eJy9lc9v3EQUx8fZ0DQpkXLjD0DihrSbREhw2hPXXMqll9Gs_ewdxZ6xZsbZLRJSEooQnGwvjYSQkKrY6yRNFcqN28q-Nv9Clb-EZcZed5sGVMEBX-bZM2_ej-9nxj88fPjlV48ebVhoHwQDH6Hjm82bp4UdOeSLz7vfn7MowCMiQmldGFMq4oG0zoxtKyJXi4CMmQBv9hswMvABuyF2I0k5K19KwqiiXwPmByBcn4_K3IFB5M0mK5Z1_Y2cxMnJqctFHP-YC8I8mKzO_3whIqZoACaUUOXl8pWH1VnEhpQpcMq3sln93ec8xBET3PexS2zFxewPh0ri65iY2DYOIl9RPIhcF0RZuD5RClh5ZQrDMgSbEl_nWV4aJ1OET-2gPJqamLj701TaxCdiXp3Sne1kkqQoNZbOPh8NqQ9xfJyZpZ036VUL317r2ylbX6vx_eUkp8yBcZKupKfRznbaX4m_y8iYSjTlritB3VwMHuNQcE-QoCwEhECU3Jou6j-MTzKfEydJO2k2cHufmQ1eo0-KkaB1cbnuBnRRPexY9bCL8kBLIZ_2EVp5daijaRvN5xY6NwoNtQTdpdmzci4cECmyChkSmzLPKkLiONpAuRxSV6GpBCahZzVj18pr0VABY52Ckum1dbheSCWoAzJdN9MQ6pDmuWqFXaytrpZK1-vLy5EecNMMWS6ln9pDTm0oM4cochZyqSE7gFx32YPyPGJaS4_pdQVneEAkVIVNhKBalYJIGQV66ys1FDzyhtjs6Gkm2rZmgo9kmYPjQTcLiNyvzV5tvrB5EEZ6FTZvZWZcZplLfb_MuRqCeNb9NmNdvN2KrquvkclYb_lxvf50OsbbP08bIGv5rjcPyze1VNVsFp88F-BENuCQUJGmqzUmST_9oNFbWyudJ-f7ACF2aCDLGh4rd6mQ6lSXqTWxOXOMqWF5rs-flpMe4MHjJL232CxZPS58qkAQv3PGXVyfQsPWmXbVWjKVpGvN2q34KD8gfgTPemZeRgMl9FFL0vuL-XRt7XBJ5foiyy0N5cfvQJkZVRowGz53ZwswNRdbqOFyPp-j-ZLLBYwJeg-LdxhM9loAk5a_vf-Xv7Llr_wP_L0XuuxTytxjw91Oi9hei9jOLcRe_fouYZnkQiu40WqVrB9d6MptYKaxhoPbDD6opY7TDxuHOL2_cYdAtCBQ_xduE_gWMpsty_ceGGRempiChvrexk28ONl8jT7K9vUVaTYynRxyqaoWpKoBafZPEPX_HqJ_D8-11b-DT3193YJA68FaAO6qfukDMbGwSQkdaV12W11MG3SIqt6gqiYmXmIl_Vmsn78A1fJWkQ==
