// TARGET: cuda:90
// PASSES: tritongpu-pipeline{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg3: i32) attributes {noinline = false} {
    %c0_i32 = arith.constant 0 : i32
    %c128_i32 = arith.constant 128 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #blocked>
    %1 = tt.splat %arg1 : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
    %2 = tt.addptr %1, %0 : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
    scf.for %arg4 = %c0_i32 to %arg3 step %c1_i32  : i32 {
      %3 = arith.muli %arg4, %c128_i32 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : i32
      %4 = tt.addptr %arg0, %3 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : !tt.ptr<i32>, i32
      %5 = tt.splat %4 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
      %6 = tt.addptr %5, %0 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
      %7 = tt.load %6 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<128x!tt.ptr<i32>, #blocked>
      %8 = arith.cmpi eq, %arg4, %c1_i32 {loop.cluster = 4 : i32, loop.stage = 2 : i32} : i32
      scf.if %8 {
        %9 = tt.splat %arg2 : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
        %10 = tt.addptr %9, %0 : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
        %11 = tt.splat %arg1 : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
        %12 = tt.addptr %11, %0 : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
        %13 = tt.load %12 : tensor<128x!tt.ptr<i32>, #blocked>
        tt.store %10, %13 : tensor<128x!tt.ptr<i32>, #blocked>
      } {loop.cluster = 4 : i32, loop.stage = 2 : i32}
      tt.store %2, %7 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<128x!tt.ptr<i32>, #blocked>
    } {tt.num_stages = 3 : i32, tt.scheduled_max_stage = 2 : i32}
    tt.return
  }
}
