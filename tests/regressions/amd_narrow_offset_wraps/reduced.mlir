// TARGET: hip:gfx942
// PASSES: tt.func(tritonamdgpu-canonicalize-pointers{enable-large-tensor-ptr-canon=false})
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}) {
    %c128_i32 = arith.constant 128 : i32
    %cst = arith.constant dense<64> : tensor<64xi32, #blocked>
    %0 = tt.make_range {end = 64 : i32, start = 0 : i32} : tensor<64xi32, #blocked>
    %1 = arith.addi %0, %cst : tensor<64xi32, #blocked>
    %2 = arith.trunci %1 : tensor<64xi32, #blocked> to tensor<64xi8, #blocked>
    %cst_0 = arith.constant dense<1> : tensor<64xi8, #blocked>
    %3 = arith.addi %2, %cst_0 : tensor<64xi8, #blocked>
    %4 = tt.splat %arg1 : !tt.ptr<i32> -> tensor<64x!tt.ptr<i32>, #blocked>
    %5 = tt.addptr %4, %0 : tensor<64x!tt.ptr<i32>, #blocked>, tensor<64xi32, #blocked>
    %6 = tt.addptr %arg0, %c128_i32 : !tt.ptr<i32>, i32
    %7 = tt.splat %6 : !tt.ptr<i32> -> tensor<64x!tt.ptr<i32>, #blocked>
    %8 = tt.addptr %7, %3 : tensor<64x!tt.ptr<i32>, #blocked>, tensor<64xi8, #blocked>
    %9 = tt.load %8 : tensor<64x!tt.ptr<i32>, #blocked>
    tt.store %5, %9 : tensor<64x!tt.ptr<i32>, #blocked>
    tt.return
  }
}
