// TARGET: cuda:90
// PASSES: tritongpu-pipeline{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: i32, %arg2: i1, %arg3: i32, %arg4: i32, %arg5: i1, %arg6: !tt.ptr<i32>) {
    %cst = arith.constant dense<0> : tensor<1xi32, #blocked>
    %0 = scf.for %arg7 = %arg3 to %arg1 step %arg4 iter_args(%arg8 = %cst) -> (tensor<1xi32, #blocked>)  : i32 {
      scf.if %arg2 {
      } else {
        %4 = tt.atomic_rmw add, acq_rel, gpu, %arg0, %arg4, %arg5 : (!tt.ptr<i32>, i32, i1) -> i32
      } {loop.cluster = 0 : i32, loop.stage = 0 : i32}
      %1 = tt.splat %arg6 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : !tt.ptr<i32> -> tensor<1x!tt.ptr<i32>, #blocked>
      %2 = tt.load %1 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : tensor<1x!tt.ptr<i32>, #blocked>
      %3 = arith.addi %arg8, %2 {loop.cluster = 1 : i32, loop.stage = 2 : i32} : tensor<1xi32, #blocked>
      scf.yield %3 : tensor<1xi32, #blocked>
    } {tt.scheduled_max_stage = 2 : i32}
    tt.return
  }
}
