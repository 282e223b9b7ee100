// TARGET: hip:gfx942
// PASSES: tt.func(tritonamdgpu-move-up-prologue-loads)
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg2: i32) attributes {noinline = false} {
    %cst = arith.constant dense<0.000000e+00> : tensor<256xf32, #blocked>
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant dense<256> : tensor<256xi32, #blocked>
    %cst_1 = arith.constant dense<1.000000e+02> : tensor<256xf32, #blocked>
    %c1_i32 = arith.constant 1 : i32
    %0 = tt.make_range {end = 256 : i32, start = 0 : i32} : tensor<256xi32, #blocked>
    %1 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<256x!tt.ptr<f32>, #blocked>
    %2 = tt.addptr %1, %0 : tensor<256x!tt.ptr<f32>, #blocked>, tensor<256xi32, #blocked>
    %3 = arith.cmpi sgt, %arg2, %c1_i32 : i32
    scf.if %3 {
      tt.store %2, %cst_1 : tensor<256x!tt.ptr<f32>, #blocked>
      ttg.barrier all
    }
    %4 = arith.cmpi sgt, %arg2, %c0_i32 : i32
    %5 = tt.splat %4 : i1 -> tensor<256xi1, #blocked>
    %6 = tt.load %2, %5 {amd.pipeliner_part = "prologue"} : tensor<256x!tt.ptr<f32>, #blocked>
    %7 = arith.subi %arg2, %c1_i32 : i32
    %8:3 = scf.for %arg3 = %c0_i32 to %7 step %c1_i32 iter_args(%arg4 = %2, %arg5 = %cst, %arg6 = %6) -> (tensor<256x!tt.ptr<f32>, #blocked>, tensor<256xf32, #blocked>, tensor<256xf32, #blocked>)  : i32 {
      %14 = tt.addptr %arg4, %cst_0 : tensor<256x!tt.ptr<f32>, #blocked>, tensor<256xi32, #blocked>
      %15 = tt.load %14 : tensor<256x!tt.ptr<f32>, #blocked>
      %16 = arith.addf %arg5, %arg6 : tensor<256xf32, #blocked>
      scf.yield %14, %16, %15 : tensor<256x!tt.ptr<f32>, #blocked>, tensor<256xf32, #blocked>, tensor<256xf32, #blocked>
    } {tt.num_stages = 2 : i32}
    %9 = arith.cmpi sge, %arg2, %c1_i32 : i32
    %10 = arith.addf %8#1, %8#2 : tensor<256xf32, #blocked>
    %11 = arith.select %9, %10, %8#1 : tensor<256xf32, #blocked>
    %12 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<256x!tt.ptr<f32>, #blocked>
    %13 = tt.addptr %12, %0 : tensor<256x!tt.ptr<f32>, #blocked>, tensor<256xi32, #blocked>
    tt.store %13, %11 : tensor<256x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
