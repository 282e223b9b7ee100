// TARGET: hip:gfx942
// PASSES: tt.func(tritonamdgpu-canonicalize-pointers{enable-large-tensor-ptr-canon=false})
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i16> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg2: !tt.ptr<f32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg3: i32) attributes {noinline = false} {
    %cst = arith.constant dense<64> : tensor<64xi16, #blocked>
    %c515_i32 = arith.constant 515 : i32
    %cst_0 = arith.constant dense<512> : tensor<64xi16, #blocked>
    %0 = tt.make_range {end = 64 : i32, start = 0 : i32} : tensor<64xi32, #blocked>
    %1 = tt.splat %arg0 : !tt.ptr<i16> -> tensor<64x!tt.ptr<i16>, #blocked>
    %2 = tt.addptr %1, %0 : tensor<64x!tt.ptr<i16>, #blocked>, tensor<64xi32, #blocked>
    %3 = tt.load %2 : tensor<64x!tt.ptr<i16>, #blocked>
    %4 = arith.ori %3, %cst_0 : tensor<64xi16, #blocked>
    %5 = arith.subi %arg3, %c515_i32 : i32
    %6 = arith.trunci %5 : i32 to i16
    %7 = tt.splat %arg2 : !tt.ptr<f32> -> tensor<64x!tt.ptr<f32>, #blocked>
    %8 = tt.addptr %7, %0 : tensor<64x!tt.ptr<f32>, #blocked>, tensor<64xi32, #blocked>
    %9 = tt.splat %6 : i16 -> tensor<64xi16, #blocked>
    %10 = arith.addi %4, %9 : tensor<64xi16, #blocked>
    %11 = arith.muli %10, %cst : tensor<64xi16, #blocked>
    %12 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<64x!tt.ptr<f32>, #blocked>
    %13 = tt.addptr %12, %11 : tensor<64x!tt.ptr<f32>, #blocked>, tensor<64xi16, #blocked>
    %14 = tt.load %13 : tensor<64x!tt.ptr<f32>, #blocked>
    tt.store %8, %14 : tensor<64x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
