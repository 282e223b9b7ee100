// RUN: triton-opt %s --convert-triton-amdgpu-to-llvm='ftz=true gfx-arch=gfx950' | FileCheck %s

// ConvertTritonAMDGPUToLLVM: cannot lower 'amdg.buffer_load_to_local' to a direct-to-LDS copy: the load can only be vectorized to 1 element(s) (64 bits), which is narrow

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NOT: tt.get_program_id
// CHECK-NOT: tt.get_num_programs
// CHECK-NOT: tt.make_range
// CHECK-NOT: tt.splat
// CHECK-NOT: tt.reshape
// CHECK-NOT: tt.broadcast
// CHECK-NOT: ttg.local_alloc
// CHECK-NOT: amdg.buffer_load
// CHECK-NOT: ttg.memdesc_index
// CHECK-NOT: amdg.buffer_load_to_local
// CHECK-NOT: ttg.async_commit_group
// CHECK-NOT: ttg.local_store
// CHECK-NOT: ttg.async_wait
// CHECK-NOT: ttg.barrier
// CHECK-NOT: ttg.local_load
// CHECK-NOT: tt.trans
// CHECK-NOT: tt.dot
// CHECK-NOT: amdg.buffer_store
// CHECK-NOT: ttg.local_dealloc
// CHECK: llvm.return
#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [2, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[0], [0]], lane = [[1], [2], [4], [8], [0], [0]], warp = [[0], [16]], block = []}>
#linear1 = #ttg.linear<{register = [[0, 4], [0, 8], [0, 16], [0, 32]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [0, 1], [0, 2]], warp = [[16, 0], [0, 0]], block = []}>
#mma = #ttg.amd_mfma<{version = 4, warpsPerCTA = [2, 2], instrShape = [16, 16, 4], isTransposed = true, elementBitWidth = 64}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 2, maxPhase = 8, order = [1, 0]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {ttg.global_scratch_memory_alignment = 1 : i32, ttg.global_scratch_memory_size = 0 : i32, "ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.profile_scratch_memory_alignment = 1 : i32, ttg.profile_scratch_memory_size = 0 : i32, ttg.shared = 81920 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: i32, %arg2: !tt.ptr<bf16> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg3: i32, %arg4: !tt.ptr<f64> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg5: i32, %arg6: i32 {tt.divisibility = 16 : i32}, %arg7: !tt.ptr<f64> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}) attributes {noinline = false, ttg.global_scratch_memory_alignment = 1 : i32, ttg.global_scratch_memory_size = 0 : i32, ttg.profile_scratch_memory_alignment = 1 : i32, ttg.profile_scratch_memory_size = 0 : i32} {
    %cst = arith.constant dense<1022> : tensor<32x1xi64, #blocked>
    %c128_i64 = arith.constant 128 : i64
    %c64_i64 = arith.constant 64 : i64
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<32x32xf64, #mma>
    %c0_i32 = arith.constant 0 : i32
    %c256_i32 = arith.constant 256 : i32
    %c64_i32 = arith.constant 64 : i32
    %c128_i32 = arith.constant 128 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst_1 = arith.constant dense<0x7FF8000000000000> : tensor<32x64xf64, #blocked>
    %c32_i32 = arith.constant 32 : i32
    %cst_2 = arith.constant dense<256> : tensor<1x64xi64, #blocked>
    %cst_3 = arith.constant dense<0> : tensor<1x64xi64, #blocked>
    %cst_4 = arith.constant dense<256> : tensor<32x1xi64, #blocked>
    %cst_5 = arith.constant dense<0> : tensor<32x1xi64, #blocked>
    %c512_i32 = arith.constant 512 : i32
    %c2_i32 = arith.constant 2 : i32
    %c3_i32 = arith.constant 3 : i32
    %c4_i32 = arith.constant 4 : i32
    %cst_6 = arith.constant dense<0> : tensor<1x32xi64, #mma>
    %cst_7 = arith.constant dense<512> : tensor<1x32xi64, #mma>
    %0 = arith.extsi %arg3 : i32 to i64
    %1 = tt.get_program_id x : i32
    %2 = tt.get_num_programs x : i32
    %3 = arith.extsi %arg1 : i32 to i64
    %4 = tt.get_program_id y : i32
    %5 = arith.muli %4, %c32_i32 : i32
    %6 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %7 = arith.extsi %6 : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked}>> to tensor<32xi64, #ttg.slice<{dim = 1, parent = #blocked}>>
    %8 = tt.make_range {end = 64 : i32, start = 0 : i32} : tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %9 = arith.extsi %8 : tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked}>> to tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>>
    %10 = tt.splat %3 : i64 -> tensor<32x1xi64, #blocked>
    %11 = tt.splat %0 : i64 -> tensor<1x64xi64, #blocked>
    %12 = arith.extsi %arg6 : i32 to i64
    %13 = arith.extsi %arg5 : i32 to i64
    %14 = arith.muli %1, %c32_i32 : i32
    %15 = arith.muli %4, %c64_i32 : i32
    %16 = arith.addi %14, %15 : i32
    %17 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #linear>
    %18 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #mma}>>
    %19 = arith.extsi %17 : tensor<32xi32, #linear> to tensor<32xi64, #linear>
    %20 = arith.extsi %18 : tensor<32xi32, #ttg.slice<{dim = 0, parent = #mma}>> to tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>>
    %21 = tt.reshape %19 : tensor<32xi64, #linear> -> tensor<32x1xi64, #mma>
    %22 = tt.splat %13 : i64 -> tensor<32x1xi64, #mma>
    %23 = arith.cmpi slt, %21, %22 : tensor<32x1xi64, #mma>
    %24 = tt.broadcast %23 : tensor<32x1xi1, #mma> -> tensor<32x32xi1, #mma>
    %25 = arith.subi %arg0, %1 : i32
    %26 = arith.ceildivsi %25, %2 : i32
    %27 = arith.muli %26, %c4_i32 : i32
    %28 = ttg.local_alloc {allocation.offset = 65536 : i32} : () -> !ttg.memdesc<4x32x64xbf16, #shared, #smem, mutable>
    %29 = ttg.local_alloc {allocation.offset = 0 : i32} : () -> !ttg.memdesc<4x32x64xf64, #shared1, #smem, mutable>
    %30 = arith.cmpi sgt, %27, %c0_i32 : i32
    %31 = arith.muli %1, %c64_i32 : i32
    %32 = arith.addi %5, %31 : i32
    %33 = arith.extsi %32 : i32 to i64
    %34 = tt.splat %33 : i64 -> tensor<32xi64, #ttg.slice<{dim = 1, parent = #blocked}>>
    %35 = arith.addi %34, %7 : tensor<32xi64, #ttg.slice<{dim = 1, parent = #blocked}>>
    %36 = tt.reshape %35 : tensor<32xi64, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<32x1xi64, #blocked>
    %37 = arith.muli %36, %10 : tensor<32x1xi64, #blocked>
    %38 = tt.broadcast %37 : tensor<32x1xi64, #blocked> -> tensor<32x64xi64, #blocked>
    %39 = arith.cmpi sge, %36, %cst_5 : tensor<32x1xi64, #blocked>
    %40 = arith.cmpi slt, %36, %cst_4 : tensor<32x1xi64, #blocked>
    %41 = arith.andi %39, %40 : tensor<32x1xi1, #blocked>
    %42 = tt.broadcast %41 : tensor<32x1xi1, #blocked> -> tensor<32x64xi1, #blocked>
    %43 = tt.reshape %7 : tensor<32xi64, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<32x1xi64, #blocked>
    %44 = arith.muli %33, %3 : i64
    %45 = arith.muli %43, %10 : tensor<32x1xi64, #blocked>
    %46 = tt.broadcast %45 : tensor<32x1xi64, #blocked> -> tensor<32x64xi64, #blocked>
    %47 = tt.reshape %9 : tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x64xi64, #blocked>
    %48 = tt.broadcast %47 : tensor<1x64xi64, #blocked> -> tensor<32x64xi64, #blocked>
    %49 = arith.addi %46, %48 : tensor<32x64xi64, #blocked>
    %50 = tt.splat %44 : i64 -> tensor<32x64xi64, #blocked>
    %51 = arith.addi %50, %49 : tensor<32x64xi64, #blocked>
    %52 = arith.trunci %51 : tensor<32x64xi64, #blocked> to tensor<32x64xi32, #blocked>
    %53 = tt.splat %30 : i1 -> tensor<32x64xi1, #blocked>
    %54 = arith.andi %53, %42 : tensor<32x64xi1, #blocked>
    %55 = amdg.buffer_load %arg2[%52], %54 : !tt.ptr<bf16> -> tensor<32x64xbf16, #blocked>
    %56 = arith.extsi %31 : i32 to i64
    %57 = tt.splat %56 : i64 -> tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>>
    %58 = arith.addi %57, %9 : tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>>
    %59 = tt.reshape %58 : tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x64xi64, #blocked>
    %60 = arith.muli %43, %cst : tensor<32x1xi64, #blocked>
    %61 = tt.broadcast %60 : tensor<32x1xi64, #blocked> -> tensor<32x64xi64, #blocked>
    %62 = arith.addi %61, %48 : tensor<32x64xi64, #blocked>
    %63 = tt.splat %56 : i64 -> tensor<32x64xi64, #blocked>
    %64 = arith.addi %63, %62 : tensor<32x64xi64, #blocked>
    %65 = arith.trunci %64 : tensor<32x64xi64, #blocked> to tensor<32x64xi32, #blocked>
    %66 = arith.cmpi sge, %59, %cst_3 : tensor<1x64xi64, #blocked>
    %67 = arith.cmpi slt, %59, %11 : tensor<1x64xi64, #blocked>
    %68 = arith.andi %66, %67 : tensor<1x64xi1, #blocked>
    %69 = tt.broadcast %68 : tensor<1x64xi1, #blocked> -> tensor<32x64xi1, #blocked>
    %70 = ttg.memdesc_index %29[%c0_i32] : !ttg.memdesc<4x32x64xf64, #shared1, #smem, mutable> -> !ttg.memdesc<32x64xf64, #shared1, #smem, mutable>
    %71 = arith.andi %53, %69 : tensor<32x64xi1, #blocked>
    %72 = amdg.buffer_load_to_local %arg4[%65] mask = %71 other = %cst_1 into %70 : !tt.ptr<f64>[tensor<32x64xi32, #blocked>] tensor<32x64xf64, #blocked> -> <32x64xf64, #shared1, #smem, mutable>
    %73 = ttg.async_commit_group tokens %72
    %74 = ttg.memdesc_index %28[%c0_i32] : !ttg.memdesc<4x32x64xbf16, #shared, #smem, mutable> -> !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>
    ttg.local_store %55, %74 : tensor<32x64xbf16, #blocked> -> !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>
    %75 = arith.cmpi sgt, %27, %c1_i32 : i32
    %76 = arith.addi %44, %c64_i64 : i64
    %77 = tt.splat %76 : i64 -> tensor<32x64xi64, #blocked>
    %78 = arith.addi %77, %49 : tensor<32x64xi64, #blocked>
    %79 = arith.trunci %78 : tensor<32x64xi64, #blocked> to tensor<32x64xi32, #blocked>
    %80 = tt.splat %75 : i1 -> tensor<32x64xi1, #blocked>
    %81 = arith.andi %80, %42 : tensor<32x64xi1, #blocked>
    %82 = amdg.buffer_load %arg2[%79], %81 : !tt.ptr<bf16> -> tensor<32x64xbf16, #blocked>
    %83 = arith.addi %31, %c256_i32 : i32
    %84 = arith.extsi %83 : i32 to i64
    %85 = tt.splat %84 : i64 -> tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>>
    %86 = arith.addi %85, %9 : tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>>
    %87 = tt.reshape %86 : tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x64xi64, #blocked>
    %88 = tt.splat %84 : i64 -> tensor<32x64xi64, #blocked>
    %89 = arith.addi %88, %62 : tensor<32x64xi64, #blocked>
    %90 = arith.trunci %89 : tensor<32x64xi64, #blocked> to tensor<32x64xi32, #blocked>
    %91 = arith.cmpi sge, %87, %cst_3 : tensor<1x64xi64, #blocked>
    %92 = arith.cmpi slt, %87, %11 : tensor<1x64xi64, #blocked>
    %93 = arith.andi %91, %92 : tensor<1x64xi1, #blocked>
    %94 = tt.broadcast %93 : tensor<1x64xi1, #blocked> -> tensor<32x64xi1, #blocked>
    %95 = ttg.memdesc_index %29[%c1_i32] : !ttg.memdesc<4x32x64xf64, #shared1, #smem, mutable> -> !ttg.memdesc<32x64xf64, #shared1, #smem, mutable>
    %96 = arith.andi %80, %94 : tensor<32x64xi1, #blocked>
    %97 = amdg.buffer_load_to_local %arg4[%90] mask = %96 other = %cst_1 into %95 : !tt.ptr<f64>[tensor<32x64xi32, #blocked>] tensor<32x64xf64, #blocked> -> <32x64xf64, #shared1, #smem, mutable>
    %98 = ttg.async_commit_group tokens %97
    %99 = ttg.memdesc_index %28[%c1_i32] : !ttg.memdesc<4x32x64xbf16, #shared, #smem, mutable> -> !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>
    ttg.local_store %82, %99 : tensor<32x64xbf16, #blocked> -> !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>
    %100 = arith.cmpi sgt, %27, %c2_i32 : i32
    %101 = arith.addi %44, %c128_i64 : i64
    %102 = tt.splat %101 : i64 -> tensor<32x64xi64, #blocked>
    %103 = arith.addi %102, %49 : tensor<32x64xi64, #blocked>
    %104 = arith.trunci %103 : tensor<32x64xi64, #blocked> to tensor<32x64xi32, #blocked>
    %105 = tt.splat %100 : i1 -> tensor<32x64xi1, #blocked>
    %106 = arith.andi %105, %42 : tensor<32x64xi1, #blocked>
    %107 = amdg.buffer_load %arg2[%104], %106 : !tt.ptr<bf16> -> tensor<32x64xbf16, #blocked>
    %108 = arith.addi %31, %c512_i32 : i32
    %109 = arith.extsi %108 : i32 to i64
    %110 = tt.splat %109 : i64 -> tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>>
    %111 = arith.addi %110, %9 : tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>>
    %112 = tt.reshape %111 : tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x64xi64, #blocked>
    %113 = tt.splat %109 : i64 -> tensor<32x64xi64, #blocked>
    %114 = arith.addi %113, %62 : tensor<32x64xi64, #blocked>
    %115 = arith.trunci %114 : tensor<32x64xi64, #blocked> to tensor<32x64xi32, #blocked>
    %116 = arith.cmpi sge, %112, %cst_3 : tensor<1x64xi64, #blocked>
    %117 = arith.cmpi slt, %112, %11 : tensor<1x64xi64, #blocked>
    %118 = arith.andi %116, %117 : tensor<1x64xi1, #blocked>
    %119 = tt.broadcast %118 : tensor<1x64xi1, #blocked> -> tensor<32x64xi1, #blocked>
    %120 = ttg.memdesc_index %29[%c2_i32] : !ttg.memdesc<4x32x64xf64, #shared1, #smem, mutable> -> !ttg.memdesc<32x64xf64, #shared1, #smem, mutable>
    %121 = arith.andi %105, %119 : tensor<32x64xi1, #blocked>
    %122 = amdg.buffer_load_to_local %arg4[%115] mask = %121 other = %cst_1 into %120 : !tt.ptr<f64>[tensor<32x64xi32, #blocked>] tensor<32x64xf64, #blocked> -> <32x64xf64, #shared1, #smem, mutable>
    %123 = ttg.async_commit_group tokens %122
    %124 = ttg.memdesc_index %28[%c2_i32] : !ttg.memdesc<4x32x64xbf16, #shared, #smem, mutable> -> !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>
    ttg.local_store %107, %124 : tensor<32x64xbf16, #blocked> -> !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>
    %125 = arith.subi %27, %c3_i32 : i32
    cf.br ^bb1(%c0_i32, %c2_i32, %1, %cst_0, %31, %38, %42, %c2_i32, %73, %98, %123, %c2_i32, %74, %99, %124, %70, %95, %120, %c0_i32, %c1_i32, %1, %1 : i32, i32, i32, tensor<32x32xf64, #mma>, i32, tensor<32x64xi64, #blocked>, tensor<32x64xi1, #blocked>, i32, !ttg.async.token, !ttg.async.token, !ttg.async.token, i32, !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>, !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>, !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>, !ttg.memdesc<32x64xf64, #shared1, #smem, mutable>, !ttg.memdesc<32x64xf64, #shared1, #smem, mutable>, !ttg.memdesc<32x64xf64, #shared1, #smem, mutable>, i32, i32, i32, i32)
  ^bb1(%126: i32, %127: i32, %128: i32, %129: tensor<32x32xf64, #mma>, %130: i32, %131: tensor<32x64xi64, #blocked>, %132: tensor<32x64xi1, #blocked>, %133: i32, %134: !ttg.async.token, %135: !ttg.async.token, %136: !ttg.async.token, %137: i32, %138: !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>, %139: !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>, %140: !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>, %141: !ttg.memdesc<32x64xf64, #shared1, #smem, mutable>, %142: !ttg.memdesc<32x64xf64, #shared1, #smem, mutable>, %143: !ttg.memdesc<32x64xf64, #shared1, #smem, mutable>, %144: i32, %145: i32, %146: i32, %147: i32):  // 2 preds: ^bb0, ^bb6
    %148 = arith.cmpi slt, %126, %125 : i32
    cf.cond_br %148, ^bb2, ^bb7
  ^bb2:  // pred: ^bb1
    %149 = ttg.async_wait %134 {num = 2 : i32}
    ttg.barrier local
    %150 = arith.addi %137, %c1_i32 : i32
    %151 = arith.addi %127, %c1_i32 : i32
    %152 = arith.cmpi eq, %127, %c3_i32 : i32
    %153 = arith.select %152, %c0_i32, %151 : i32
    %154 = arith.addi %133, %c1_i32 : i32
    %155 = arith.cmpi slt, %154, %c4_i32 : i32
    %156 = arith.select %155, %154, %c0_i32 : i32
    %157 = arith.cmpi eq, %153, %c0_i32 : i32
    %158 = arith.select %157, %c0_i32, %150 : i32
    cf.cond_br %157, ^bb3, ^bb4(%130, %131, %132, %128 : i32, tensor<32x64xi64, #blocked>, tensor<32x64xi1, #blocked>, i32)
  ^bb3:  // pred: ^bb2
    %159 = arith.addi %128, %2 : i32
    %160 = arith.muli %159, %c64_i32 : i32
    %161 = arith.addi %5, %160 : i32
    %162 = arith.extsi %161 : i32 to i64
    %163 = tt.splat %162 : i64 -> tensor<32xi64, #ttg.slice<{dim = 1, parent = #blocked}>>
    %164 = arith.addi %163, %7 : tensor<32xi64, #ttg.slice<{dim = 1, parent = #blocked}>>
    %165 = tt.reshape %164 : tensor<32xi64, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<32x1xi64, #blocked>
    %166 = arith.muli %165, %10 : tensor<32x1xi64, #blocked>
    %167 = tt.broadcast %166 : tensor<32x1xi64, #blocked> -> tensor<32x64xi64, #blocked>
    %168 = arith.cmpi sge, %165, %cst_5 : tensor<32x1xi64, #blocked>
    %169 = arith.cmpi slt, %165, %cst_4 : tensor<32x1xi64, #blocked>
    %170 = arith.andi %168, %169 : tensor<32x1xi1, #blocked>
    %171 = tt.broadcast %170 : tensor<32x1xi1, #blocked> -> tensor<32x64xi1, #blocked>
    cf.br ^bb4(%160, %167, %171, %159 : i32, tensor<32x64xi64, #blocked>, tensor<32x64xi1, #blocked>, i32)
  ^bb4(%172: i32, %173: tensor<32x64xi64, #blocked>, %174: tensor<32x64xi1, #blocked>, %175: i32):  // 2 preds: ^bb2, ^bb3
    %176 = arith.muli %158, %c64_i32 : i32
    %177 = arith.extsi %176 : i32 to i64
    %178 = tt.splat %177 : i64 -> tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>>
    %179 = arith.addi %178, %9 : tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>>
    %180 = tt.reshape %179 : tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x64xi64, #blocked>
    %181 = arith.addi %173, %48 : tensor<32x64xi64, #blocked>
    %182 = tt.splat %177 : i64 -> tensor<32x64xi64, #blocked>
    %183 = arith.addi %182, %181 : tensor<32x64xi64, #blocked>
    %184 = arith.trunci %183 : tensor<32x64xi64, #blocked> to tensor<32x64xi32, #blocked>
    %185 = arith.cmpi sge, %180, %cst_3 : tensor<1x64xi64, #blocked>
    %186 = arith.cmpi slt, %180, %cst_2 : tensor<1x64xi64, #blocked>
    %187 = arith.andi %185, %186 : tensor<1x64xi1, #blocked>
    %188 = tt.broadcast %187 : tensor<1x64xi1, #blocked> -> tensor<32x64xi1, #blocked>
    %189 = arith.andi %174, %188 : tensor<32x64xi1, #blocked>
    %190 = amdg.buffer_load %arg2[%184], %189 : !tt.ptr<bf16> -> tensor<32x64xbf16, #blocked>
    %191 = ttg.local_load %138 {ttg.amdg.syncedViaAsyncWait = false} : !ttg.memdesc<32x64xbf16, #shared, #smem, mutable> -> tensor<32x64xbf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
    %192 = arith.extf %191 : tensor<32x64xbf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> to tensor<32x64xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
    %193 = arith.extf %192 : tensor<32x64xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> to tensor<32x64xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
    %194 = arith.muli %158, %c256_i32 : i32
    %195 = arith.addi %172, %194 : i32
    %196 = arith.extsi %195 : i32 to i64
    %197 = tt.splat %196 : i64 -> tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>>
    %198 = arith.addi %197, %9 : tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>>
    %199 = tt.reshape %198 : tensor<64xi64, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x64xi64, #blocked>
    %200 = tt.splat %196 : i64 -> tensor<32x64xi64, #blocked>
    %201 = arith.addi %200, %62 : tensor<32x64xi64, #blocked>
    %202 = arith.trunci %201 : tensor<32x64xi64, #blocked> to tensor<32x64xi32, #blocked>
    %203 = arith.cmpi sge, %199, %cst_3 : tensor<1x64xi64, #blocked>
    %204 = arith.cmpi slt, %199, %11 : tensor<1x64xi64, #blocked>
    %205 = arith.andi %203, %204 : tensor<1x64xi1, #blocked>
    %206 = tt.broadcast %205 : tensor<1x64xi1, #blocked> -> tensor<32x64xi1, #blocked>
    %207 = ttg.memdesc_index %29[%156] : !ttg.memdesc<4x32x64xf64, #shared1, #smem, mutable> -> !ttg.memdesc<32x64xf64, #shared1, #smem, mutable>
    %208 = amdg.buffer_load_to_local %arg4[%202] mask = %206 other = %cst_1 into %207 : !tt.ptr<f64>[tensor<32x64xi32, #blocked>] tensor<32x64xf64, #blocked> -> <32x64xf64, #shared1, #smem, mutable>
    %209 = ttg.async_commit_group tokens %208
    %210 = ttg.local_load %141 token %149 {ttg.amdg.syncedViaAsyncWait = true} : !ttg.memdesc<32x64xf64, #shared1, #smem, mutable> -> tensor<32x64xf64, #linear1>
    %211 = tt.trans %210 {order = array<i32: 1, 0>} : tensor<32x64xf64, #linear1> -> tensor<64x32xf64, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>>
    %212 = tt.dot %193, %211, %129 : tensor<32x64xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> * tensor<64x32xf64, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>> -> tensor<32x32xf64, #mma>
    %213 = arith.cmpi eq, %144, %c3_i32 : i32
    %214 = arith.select %213, %cst_0, %212 : tensor<32x32xf64, #mma>
    cf.cond_br %213, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    %215 = arith.muli %146, %c128_i32 : i32
    %216 = arith.addi %16, %215 : i32
    %217 = arith.extsi %216 : i32 to i64
    %218 = tt.splat %217 : i64 -> tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>>
    %219 = arith.addi %218, %20 : tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>>
    %220 = tt.reshape %219 : tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>> -> tensor<1x32xi64, #mma>
    %221 = tt.splat %12 : i64 -> tensor<32x1xi64, #mma>
    %222 = arith.muli %21, %221 : tensor<32x1xi64, #mma>
    %223 = tt.broadcast %222 : tensor<32x1xi64, #mma> -> tensor<32x32xi64, #mma>
    %224 = tt.reshape %20 : tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>> -> tensor<1x32xi64, #mma>
    %225 = tt.broadcast %224 : tensor<1x32xi64, #mma> -> tensor<32x32xi64, #mma>
    %226 = arith.addi %223, %225 : tensor<32x32xi64, #mma>
    %227 = tt.splat %217 : i64 -> tensor<32x32xi64, #mma>
    %228 = arith.addi %227, %226 : tensor<32x32xi64, #mma>
    %229 = arith.trunci %228 : tensor<32x32xi64, #mma> to tensor<32x32xi32, #mma>
    %230 = arith.cmpi sge, %220, %cst_6 : tensor<1x32xi64, #mma>
    %231 = arith.cmpi slt, %220, %cst_7 : tensor<1x32xi64, #mma>
    %232 = arith.andi %230, %231 : tensor<1x32xi1, #mma>
    %233 = tt.broadcast %232 : tensor<1x32xi1, #mma> -> tensor<32x32xi1, #mma>
    %234 = arith.andi %24, %233 : tensor<32x32xi1, #mma>
    amdg.buffer_store %212, %arg7[%229], %234 : !tt.ptr<f64> -> tensor<32x32xf64, #mma>
    cf.br ^bb6
  ^bb6:  // 2 preds: ^bb4, ^bb5
    %235 = ttg.memdesc_index %28[%156] : !ttg.memdesc<4x32x64xbf16, #shared, #smem, mutable> -> !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>
    ttg.barrier local
    ttg.local_store %190, %235 : tensor<32x64xbf16, #blocked> -> !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>
    %236 = arith.addi %126, %c1_i32 : i32
    cf.br ^bb1(%236, %153, %175, %214, %172, %173, %174, %156, %135, %136, %209, %158, %139, %140, %235, %142, %143, %207, %145, %127, %147, %128 : i32, i32, i32, tensor<32x32xf64, #mma>, i32, tensor<32x64xi64, #blocked>, tensor<32x64xi1, #blocked>, i32, !ttg.async.token, !ttg.async.token, !ttg.async.token, i32, !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>, !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>, !ttg.memdesc<32x64xbf16, #shared, #smem, mutable>, !ttg.memdesc<32x64xf64, #shared1, #smem, mutable>, !ttg.memdesc<32x64xf64, #shared1, #smem, mutable>, !ttg.memdesc<32x64xf64, #shared1, #smem, mutable>, i32, i32, i32, i32)
  ^bb7:  // pred: ^bb1
    %237 = arith.cmpi sge, %27, %c1_i32 : i32
    %238 = arith.cmpi sge, %27, %c2_i32 : i32
    %239 = arith.cmpi sge, %27, %c3_i32 : i32
    %240 = ttg.async_wait %134 {num = 0 : i32}
    ttg.barrier local
    %241 = ttg.local_load %138 {ttg.amdg.syncedViaAsyncWait = false} : !ttg.memdesc<32x64xbf16, #shared, #smem, mutable> -> tensor<32x64xbf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
    %242 = arith.extf %241 : tensor<32x64xbf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> to tensor<32x64xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
    %243 = arith.extf %242 : tensor<32x64xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> to tensor<32x64xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
    %244 = ttg.local_load %141 token %240 {ttg.amdg.syncedViaAsyncWait = true} : !ttg.memdesc<32x64xf64, #shared1, #smem, mutable> -> tensor<32x64xf64, #linear1>
    %245 = tt.trans %244 {order = array<i32: 1, 0>} : tensor<32x64xf64, #linear1> -> tensor<64x32xf64, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>>
    cf.cond_br %237, ^bb8, ^bb9(%129 : tensor<32x32xf64, #mma>)
  ^bb8:  // pred: ^bb7
    %246 = tt.dot %243, %245, %129 : tensor<32x64xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> * tensor<64x32xf64, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>> -> tensor<32x32xf64, #mma>
    cf.br ^bb9(%246 : tensor<32x32xf64, #mma>)
  ^bb9(%247: tensor<32x32xf64, #mma>):  // 2 preds: ^bb7, ^bb8
    %248 = arith.cmpi eq, %144, %c3_i32 : i32
    %249 = arith.select %248, %cst_0, %247 : tensor<32x32xf64, #mma>
    %250 = arith.andi %237, %248 : i1
    cf.cond_br %250, ^bb10, ^bb11
  ^bb10:  // pred: ^bb9
    %251 = arith.muli %146, %c128_i32 : i32
    %252 = arith.addi %16, %251 : i32
    %253 = arith.extsi %252 : i32 to i64
    %254 = tt.splat %253 : i64 -> tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>>
    %255 = arith.addi %254, %20 : tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>>
    %256 = tt.reshape %255 : tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>> -> tensor<1x32xi64, #mma>
    %257 = tt.splat %12 : i64 -> tensor<32x1xi64, #mma>
    %258 = arith.muli %21, %257 : tensor<32x1xi64, #mma>
    %259 = tt.broadcast %258 : tensor<32x1xi64, #mma> -> tensor<32x32xi64, #mma>
    %260 = tt.reshape %20 : tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>> -> tensor<1x32xi64, #mma>
    %261 = tt.broadcast %260 : tensor<1x32xi64, #mma> -> tensor<32x32xi64, #mma>
    %262 = arith.addi %259, %261 : tensor<32x32xi64, #mma>
    %263 = tt.splat %253 : i64 -> tensor<32x32xi64, #mma>
    %264 = arith.addi %263, %262 : tensor<32x32xi64, #mma>
    %265 = arith.trunci %264 : tensor<32x32xi64, #mma> to tensor<32x32xi32, #mma>
    %266 = arith.cmpi sge, %256, %cst_6 : tensor<1x32xi64, #mma>
    %267 = arith.cmpi slt, %256, %cst_7 : tensor<1x32xi64, #mma>
    %268 = arith.andi %266, %267 : tensor<1x32xi1, #mma>
    %269 = tt.broadcast %268 : tensor<1x32xi1, #mma> -> tensor<32x32xi1, #mma>
    %270 = arith.andi %24, %269 : tensor<32x32xi1, #mma>
    amdg.buffer_store %247, %arg7[%265], %270 : !tt.ptr<f64> -> tensor<32x32xf64, #mma>
    cf.br ^bb11
  ^bb11:  // 2 preds: ^bb9, ^bb10
    %271 = arith.select %237, %249, %129 : tensor<32x32xf64, #mma>
    %272 = ttg.async_wait %135 {num = 0 : i32}
    ttg.barrier local
    %273 = ttg.local_load %139 {ttg.amdg.syncedViaAsyncWait = false} : !ttg.memdesc<32x64xbf16, #shared, #smem, mutable> -> tensor<32x64xbf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
    %274 = arith.extf %273 : tensor<32x64xbf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> to tensor<32x64xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
    %275 = arith.extf %274 : tensor<32x64xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> to tensor<32x64xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
    %276 = ttg.local_load %142 token %272 {ttg.amdg.syncedViaAsyncWait = true} : !ttg.memdesc<32x64xf64, #shared1, #smem, mutable> -> tensor<32x64xf64, #linear1>
    %277 = tt.trans %276 {order = array<i32: 1, 0>} : tensor<32x64xf64, #linear1> -> tensor<64x32xf64, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>>
    cf.cond_br %238, ^bb12, ^bb13(%271 : tensor<32x32xf64, #mma>)
  ^bb12:  // pred: ^bb11
    %278 = tt.dot %275, %277, %271 : tensor<32x64xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> * tensor<64x32xf64, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>> -> tensor<32x32xf64, #mma>
    cf.br ^bb13(%278 : tensor<32x32xf64, #mma>)
  ^bb13(%279: tensor<32x32xf64, #mma>):  // 2 preds: ^bb11, ^bb12
    %280 = arith.cmpi eq, %145, %c3_i32 : i32
    %281 = arith.select %280, %cst_0, %279 : tensor<32x32xf64, #mma>
    %282 = arith.andi %238, %280 : i1
    cf.cond_br %282, ^bb14, ^bb15
  ^bb14:  // pred: ^bb13
    %283 = arith.muli %147, %c128_i32 : i32
    %284 = arith.addi %16, %283 : i32
    %285 = arith.extsi %284 : i32 to i64
    %286 = tt.splat %285 : i64 -> tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>>
    %287 = arith.addi %286, %20 : tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>>
    %288 = tt.reshape %287 : tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>> -> tensor<1x32xi64, #mma>
    %289 = tt.splat %12 : i64 -> tensor<32x1xi64, #mma>
    %290 = arith.muli %21, %289 : tensor<32x1xi64, #mma>
    %291 = tt.broadcast %290 : tensor<32x1xi64, #mma> -> tensor<32x32xi64, #mma>
    %292 = tt.reshape %20 : tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>> -> tensor<1x32xi64, #mma>
    %293 = tt.broadcast %292 : tensor<1x32xi64, #mma> -> tensor<32x32xi64, #mma>
    %294 = arith.addi %291, %293 : tensor<32x32xi64, #mma>
    %295 = tt.splat %285 : i64 -> tensor<32x32xi64, #mma>
    %296 = arith.addi %295, %294 : tensor<32x32xi64, #mma>
    %297 = arith.trunci %296 : tensor<32x32xi64, #mma> to tensor<32x32xi32, #mma>
    %298 = arith.cmpi sge, %288, %cst_6 : tensor<1x32xi64, #mma>
    %299 = arith.cmpi slt, %288, %cst_7 : tensor<1x32xi64, #mma>
    %300 = arith.andi %298, %299 : tensor<1x32xi1, #mma>
    %301 = tt.broadcast %300 : tensor<1x32xi1, #mma> -> tensor<32x32xi1, #mma>
    %302 = arith.andi %24, %301 : tensor<32x32xi1, #mma>
    amdg.buffer_store %279, %arg7[%297], %302 : !tt.ptr<f64> -> tensor<32x32xf64, #mma>
    cf.br ^bb15
  ^bb15:  // 2 preds: ^bb13, ^bb14
    %303 = arith.select %238, %281, %271 : tensor<32x32xf64, #mma>
    %304 = ttg.async_wait %136 {num = 0 : i32}
    ttg.barrier local
    %305 = ttg.local_load %140 {ttg.amdg.syncedViaAsyncWait = false} : !ttg.memdesc<32x64xbf16, #shared, #smem, mutable> -> tensor<32x64xbf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
    %306 = arith.extf %305 : tensor<32x64xbf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> to tensor<32x64xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
    %307 = arith.extf %306 : tensor<32x64xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> to tensor<32x64xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
    %308 = ttg.local_load %143 token %304 {ttg.amdg.syncedViaAsyncWait = true} : !ttg.memdesc<32x64xf64, #shared1, #smem, mutable> -> tensor<32x64xf64, #linear1>
    %309 = tt.trans %308 {order = array<i32: 1, 0>} : tensor<32x64xf64, #linear1> -> tensor<64x32xf64, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>>
    cf.cond_br %239, ^bb16, ^bb17(%303 : tensor<32x32xf64, #mma>)
  ^bb16:  // pred: ^bb15
    %310 = tt.dot %307, %309, %303 : tensor<32x64xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> * tensor<64x32xf64, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>> -> tensor<32x32xf64, #mma>
    cf.br ^bb17(%310 : tensor<32x32xf64, #mma>)
  ^bb17(%311: tensor<32x32xf64, #mma>):  // 2 preds: ^bb15, ^bb16
    %312 = arith.cmpi eq, %127, %c3_i32 : i32
    %313 = arith.andi %239, %312 : i1
    cf.cond_br %313, ^bb18, ^bb19
  ^bb18:  // pred: ^bb17
    %314 = arith.muli %128, %c128_i32 : i32
    %315 = arith.addi %16, %314 : i32
    %316 = arith.extsi %315 : i32 to i64
    %317 = tt.splat %316 : i64 -> tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>>
    %318 = arith.addi %317, %20 : tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>>
    %319 = tt.reshape %318 : tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>> -> tensor<1x32xi64, #mma>
    %320 = tt.splat %12 : i64 -> tensor<32x1xi64, #mma>
    %321 = arith.muli %21, %320 : tensor<32x1xi64, #mma>
    %322 = tt.broadcast %321 : tensor<32x1xi64, #mma> -> tensor<32x32xi64, #mma>
    %323 = tt.reshape %20 : tensor<32xi64, #ttg.slice<{dim = 0, parent = #mma}>> -> tensor<1x32xi64, #mma>
    %324 = tt.broadcast %323 : tensor<1x32xi64, #mma> -> tensor<32x32xi64, #mma>
    %325 = arith.addi %322, %324 : tensor<32x32xi64, #mma>
    %326 = tt.splat %316 : i64 -> tensor<32x32xi64, #mma>
    %327 = arith.addi %326, %325 : tensor<32x32xi64, #mma>
    %328 = arith.trunci %327 : tensor<32x32xi64, #mma> to tensor<32x32xi32, #mma>
    %329 = arith.cmpi sge, %319, %cst_6 : tensor<1x32xi64, #mma>
    %330 = arith.cmpi slt, %319, %cst_7 : tensor<1x32xi64, #mma>
    %331 = arith.andi %329, %330 : tensor<1x32xi1, #mma>
    %332 = tt.broadcast %331 : tensor<1x32xi1, #mma> -> tensor<32x32xi1, #mma>
    %333 = arith.andi %24, %332 : tensor<32x32xi1, #mma>
    amdg.buffer_store %311, %arg7[%328], %333 : !tt.ptr<f64> -> tensor<32x32xf64, #mma>
    cf.br ^bb19
  ^bb19:  // 2 preds: ^bb17, ^bb18
    ttg.local_dealloc %29 : !ttg.memdesc<4x32x64xf64, #shared1, #smem, mutable>
    ttg.local_dealloc %28 : !ttg.memdesc<4x32x64xbf16, #shared, #smem, mutable>
    tt.return
  }
}
