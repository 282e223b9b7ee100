// TARGET: cuda:90
// PASSES: tritongpu-remove-layout-conversions{disable-remat-splitting=false}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: !tt.ptr<i32>, %arg2: !tt.ptr<i32>) attributes {noinline = false} {
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    %c0_i32 = arith.constant 0 : i32
    %c-127_i32 = arith.constant -127 : i32
    %cst = arith.constant dense<128> : tensor<128xi32, #blocked>
    %cst_0 = arith.constant dense<0> : tensor<128xi32, #blocked>
    %c128_i32 = arith.constant 128 : i32
    %c127_i32 = arith.constant 127 : i32
    %0 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #blocked>
    %1 = tt.addptr %arg0, %c-127_i32 : !tt.ptr<i32>, i32
    %2 = tt.splat %1 : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
    %3 = tt.addptr %2, %0 : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
    %4 = scf.for %arg3 = %c0_i32 to %c3_i32 step %c1_i32 iter_args(%arg4 = %3) -> (tensor<128x!tt.ptr<i32>, #blocked>)  : i32 {
      %5 = arith.muli %arg3, %c128_i32 : i32
      %6 = arith.subi %5, %c127_i32 : i32
      %7 = tt.splat %6 : i32 -> tensor<128xi32, #blocked>
      %8 = arith.addi %7, %0 : tensor<128xi32, #blocked>
      %9 = arith.cmpi sge, %8, %cst_0 : tensor<128xi32, #blocked>
      %10 = ttg.convert_layout %arg4 : tensor<128x!tt.ptr<i32>, #blocked> -> tensor<128x!tt.ptr<i32>, #blocked>
      %11 = ttg.convert_layout %9 : tensor<128xi1, #blocked> -> tensor<128xi1, #blocked>
      %12 = ttg.convert_layout %cst_0 : tensor<128xi32, #blocked> -> tensor<128xi32, #blocked>
      %13 = tt.load %10, %11, %12 : tensor<128x!tt.ptr<i32>, #blocked>
      %14 = scf.for %arg5 = %c0_i32 to %c2_i32 step %c1_i32 iter_args(%arg6 = %13) -> (tensor<128xi32, #blocked>)  : i32 {
        %21 = arith.muli %arg5, %c128_i32 : i32
        %22 = tt.addptr %arg1, %21 : !tt.ptr<i32>, i32
        %23 = tt.splat %22 : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
        %24 = tt.addptr %23, %0 : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
        %25 = ttg.convert_layout %24 : tensor<128x!tt.ptr<i32>, #blocked> -> tensor<128x!tt.ptr<i32>, #blocked>
        %26 = tt.load %25 : tensor<128x!tt.ptr<i32>, #blocked>
        scf.yield %26 : tensor<128xi32, #blocked>
      }
      %15 = tt.addptr %arg2, %5 : !tt.ptr<i32>, i32
      %16 = tt.splat %15 : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
      %17 = tt.addptr %16, %0 : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
      %18 = ttg.convert_layout %17 : tensor<128x!tt.ptr<i32>, #blocked> -> tensor<128x!tt.ptr<i32>, #blocked>
      %19 = ttg.convert_layout %14 : tensor<128xi32, #blocked> -> tensor<128xi32, #blocked>
      tt.store %18, %19 : tensor<128x!tt.ptr<i32>, #blocked>
      %20 = tt.addptr %arg4, %cst : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
      scf.yield %20 : tensor<128x!tt.ptr<i32>, #blocked>
    }
    tt.return
  }
}
