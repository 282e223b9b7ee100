// TARGET: cuda:90
// PASSES: tritongpu-pipeline{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: !tt.ptr<i32>, %arg2: i32, %arg3: !tt.tensordesc<1xsi32, #shared>, %arg4: i32, %arg5: i64) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = scf.for %arg6 = %c1_i32 to %arg2 step %c1_i32 iter_args(%arg7 = %arg3) -> (!tt.tensordesc<1xsi32, #shared>)  : i32 {
      %1 = tt.addptr %arg0, %arg6 {loop.cluster = 1 : i32, loop.stage = 0 : i32} : !tt.ptr<i32>, i32
      %2 = tt.make_tensor_descriptor %1, [%arg4], [%arg5] {loop.cluster = 1 : i32, loop.stage = 0 : i32} : <i32>, <1xsi32, #shared>
      %3 = tt.splat %arg1 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : !tt.ptr<i32> -> tensor<1x!tt.ptr<i32>, #blocked>
      %4 = tt.descriptor_load %arg7[%c0_i32] {loop.cluster = 1 : i32, loop.stage = 0 : i32} : !tt.tensordesc<1xsi32, #shared> -> tensor<1xi32, #blocked>
      tt.store %3, %4 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : tensor<1x!tt.ptr<i32>, #blocked>
      scf.yield %2 : !tt.tensordesc<1xsi32, #shared>
    } {tt.scheduled_max_stage = 1 : i32}
    tt.return
  }
}
