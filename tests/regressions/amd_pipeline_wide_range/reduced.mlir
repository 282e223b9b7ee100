// TARGET: hip:gfx942
// PASSES: tritonamdgpu-pipeline{use_async_copy=false use_pingpong=true}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg2: i32) attributes {noinline = false} {
    %cst = arith.constant dense<0> : tensor<256xi32, #blocked>
    %c256_i32 = arith.constant 256 : i32
    %c500000000_i32 = arith.constant 500000000 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = tt.make_range {end = 256 : i32, start = 0 : i32} : tensor<256xi32, #blocked>
    %1 = arith.subi %c0_i32, %arg2 : i32
    %2 = arith.muli %1, %c500000000_i32 : i32
    %3 = arith.muli %arg2, %c500000000_i32 : i32
    %4:2 = scf.for %arg3 = %2 to %3 step %c500000000_i32 iter_args(%arg4 = %arg0, %arg5 = %cst) -> (!tt.ptr<i32>, tensor<256xi32, #blocked>)  : i32 {
      %7 = tt.splat %arg4 : !tt.ptr<i32> -> tensor<256x!tt.ptr<i32>, #blocked>
      %8 = tt.addptr %7, %0 : tensor<256x!tt.ptr<i32>, #blocked>, tensor<256xi32, #blocked>
      %9 = tt.load %8 {loop.cluster = 0 : i32, loop.stage = 0 : i32} : tensor<256x!tt.ptr<i32>, #blocked>
      %10 = arith.addi %arg5, %9 {loop.cluster = 1 : i32, loop.stage = 1 : i32} : tensor<256xi32, #blocked>
      %11 = tt.addptr %arg4, %c256_i32 : !tt.ptr<i32>, i32
      scf.yield %11, %10 : !tt.ptr<i32>, tensor<256xi32, #blocked>
    } {tt.num_stages = 2 : i32, tt.scheduled_max_stage = 1 : i32}
    %5 = tt.splat %arg1 : !tt.ptr<i32> -> tensor<256x!tt.ptr<i32>, #blocked>
    %6 = tt.addptr %5, %0 : tensor<256x!tt.ptr<i32>, #blocked>, tensor<256xi32, #blocked>
    tt.store %6, %4#1 : tensor<256x!tt.ptr<i32>, #blocked>
    tt.return
  }
}
