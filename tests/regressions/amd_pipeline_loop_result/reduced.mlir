// TARGET: hip:gfx942
// PASSES: tritonamdgpu-pipeline{use_async_copy=false use_pingpong=true}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg2: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg3: i32) attributes {noinline = false} {
    %c256_i32 = arith.constant 256 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = tt.make_range {end = 256 : i32, start = 0 : i32} : tensor<256xi32, #blocked>
    %1 = arith.subi %arg3, %c2_i32 : i32
    %2 = scf.for %arg4 = %c0_i32 to %1 step %c1_i32 iter_args(%arg5 = %c0_i32) -> (i32)  : i32 {
      %3 = arith.muli %arg4, %c256_i32 : i32
      %4 = tt.addptr %arg2, %3 : !tt.ptr<i32>, i32
      %5 = tt.splat %4 : !tt.ptr<i32> -> tensor<256x!tt.ptr<i32>, #blocked>
      %6 = tt.addptr %5, %0 : tensor<256x!tt.ptr<i32>, #blocked>, tensor<256xi32, #blocked>
      %7 = tt.addptr %arg0, %3 : !tt.ptr<i32>, i32
      %8 = tt.splat %7 : !tt.ptr<i32> -> tensor<256x!tt.ptr<i32>, #blocked>
      %9 = tt.addptr %8, %0 : tensor<256x!tt.ptr<i32>, #blocked>, tensor<256xi32, #blocked>
      %10 = tt.load %9 {loop.cluster = 0 : i32, loop.stage = 0 : i32} : tensor<256x!tt.ptr<i32>, #blocked>
      tt.store %6, %10 {loop.cluster = 1 : i32, loop.stage = 2 : i32} : tensor<256x!tt.ptr<i32>, #blocked>
      scf.yield %c1_i32 : i32
    } {tt.num_stages = 3 : i32, tt.scheduled_max_stage = 2 : i32}
    tt.store %arg1, %2 : !tt.ptr<i32>
    tt.return
  }
}
