// TARGET: cuda:90
// PASSES: tritongpu-pipeline{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg3: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg4: i32) attributes {noinline = false} {
    %cst = arith.constant dense<0> : tensor<128xi32, #blocked>
    %c128_i32 = arith.constant 128 : i32
    %true = arith.constant true
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #blocked>
    %1 = scf.for %arg5 = %c0_i32 to %arg4 step %c1_i32 iter_args(%arg6 = %cst) -> (tensor<128xi32, #blocked>)  : i32 {
      %4 = arith.cmpi eq, %arg5, %c0_i32 {loop.cluster = 0 : i32, loop.stage = 0 : i32} : i32
      %5 = scf.if %4 -> (i32) {
        %12 = tt.load %arg1 : !tt.ptr<i32>
        scf.yield %12 : i32
      } else {
        %12 = tt.atomic_rmw add, acq_rel, gpu, %arg2, %c1_i32, %true : (!tt.ptr<i32>, i32, i1) -> i32
        scf.yield %12 : i32
      } {loop.cluster = 0 : i32, loop.stage = 0 : i32}
      %6 = arith.muli %5, %c128_i32 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : i32
      %7 = tt.addptr %arg0, %6 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : !tt.ptr<i32>, i32
      %8 = tt.splat %7 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
      %9 = tt.addptr %8, %0 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
      %10 = tt.load %9 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : tensor<128x!tt.ptr<i32>, #blocked>
      %11 = arith.addi %arg6, %10 {loop.cluster = 1 : i32, loop.stage = 2 : i32} : tensor<128xi32, #blocked>
      scf.yield %11 : tensor<128xi32, #blocked>
    } {tt.num_stages = 3 : i32, tt.scheduled_max_stage = 2 : i32}
    %2 = tt.splat %arg3 : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
    %3 = tt.addptr %2, %0 : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
    tt.store %3, %1 : tensor<128x!tt.ptr<i32>, #blocked>
    tt.return
  }
}
