// RUN: triton-opt %s --tritongpu-remove-layout-conversions=disable-remat-splitting=false | not FileCheck %s

// TritonGPURemoveLayoutConversions: it strays outside a buffer
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V4:%[-a-zA-Z0-9_.$]+]] = arith.constant 2 : i32
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant 3 : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant -127 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0> : tensor<128xi32, #blocked>
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.constant 128 : i32
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.constant 127 : i32
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #blocked>
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V8]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V13]] : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V14]], [[V12]] : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
// CHECK-NEXT: scf.for [[ARG16:%[-a-zA-Z0-9_.$]+]] = [[V7]] to [[V6]] step [[V5]]  : i32 {
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG16]], [[V10]] : i32
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V17]], [[V11]] : i32
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V18]] : i32 -> tensor<128xi32, #blocked>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V19]], [[V12]] : tensor<128xi32, #blocked>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sge, [[V20]], [[V9]] : tensor<128xi32, #blocked>
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = tt.load [[V15]], [[V21]], [[V9]] : tensor<128x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = scf.for [[ARG24:%[-a-zA-Z0-9_.$]+]] = [[V7]] to [[V4]] step [[V5]] iter_args([[ARG25:%[-a-zA-Z0-9_.$]+]] = [[V22]]) -> (tensor<128xi32, #blocked>)  : i32 {
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG24]], [[V10]] : i32
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG2]], [[V26]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V27]] : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V28]], [[V12]] : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = tt.load [[V29]] : tensor<128x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: scf.yield [[V30]] : tensor<128xi32, #blocked>
// CHECK-NEXT: }
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG3]], [[V17]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V31]] : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V33:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V32]], [[V12]] : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
// CHECK-NEXT: tt.store [[V33]], [[V23]] : tensor<128x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: }
// CHECK-NEXT: tt.return
// CHECK-NEXT: }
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
