// RUN: triton-opt %s --tritongpu-optimize-thread-locality | not FileCheck %s

// TritonGPUOptimizeThreadLocality: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG5:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0x7FC00000> : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0xFF800000> : tensor<2x1xf32, #ttg.slice<{dim = 2, parent = #blocked1}>>
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]]:2 = scf.for [[ARG9:%[-a-zA-Z0-9_.$]+]] = [[ARG4]] to [[ARG3]] step [[ARG5]] iter_args([[ARG10:%[-a-zA-Z0-9_.$]+]] = [[V11:%[-a-zA-Z0-9_.$]+]], [[ARG12:%[-a-zA-Z0-9_.$]+]] = [[V7]]) -> (tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>, tensor<2x1xf32, #ttg.slice<{dim = 2, parent = #blocked1}>>)  : i32 {
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG2]] : !tt.ptr<f32> -> tensor<2x1x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V13]] : tensor<2x1x!tt.ptr<f32>, #blocked> -> tensor<2x2x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = tt.load [[V14]] : tensor<2x2x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = "tt.reduce"([[V15]]) <{axis = 1 : i32}> ({
// CHECK-NEXT: ^bb{{[0-9]+}}([[ARG17:%[-a-zA-Z0-9_.$]+]]: f32, [[ARG18:%[-a-zA-Z0-9_.$]+]]: f32):
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = arith.maxnumf [[ARG17]], [[ARG18]] : f32
// CHECK-NEXT: tt.reduce.return [[V19]] : f32
// CHECK-NEXT: }) : (tensor<2x2xf32, #blocked>) -> tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = tt.reshape [[V15]] : tensor<2x2xf32, #blocked> -> tensor<2x1x1x2xf32, #blocked2>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = tt.trans [[V20]] {order = array<i32: 0, 2, 1, 3>} : tensor<2x1x1x2xf32, #blocked2> -> tensor<2x1x1x2xf32, #blocked3>
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = tt.reshape [[V21]] efficient_layout : tensor<2x1x1x2xf32, #blocked3> -> tensor<2x1x2xf32, #ttg.slice<{dim = 1, parent = #blocked3}>>
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V22]] : tensor<2x1x2xf32, #ttg.slice<{dim = 1, parent = #blocked3}>> -> tensor<2x1x2xf32, #blocked1>
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = "tt.reduce"([[V23]]) <{axis = 2 : i32}> ({
// CHECK-NEXT: ^bb{{[0-9]+}}([[ARG17]]: f32, [[ARG18]]: f32):
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = arith.maxnumf [[ARG17]], [[ARG18]] : f32
// CHECK-NEXT: tt.reduce.return [[V25]] : f32
// CHECK-NEXT: }) : (tensor<2x1x2xf32, #blocked1>) -> tensor<2x1xf32, #ttg.slice<{dim = 2, parent = #blocked1}>>
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = arith.maxnumf [[ARG12]], [[V24]] : tensor<2x1xf32, #ttg.slice<{dim = 2, parent = #blocked1}>>
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = arith.maxnumf [[ARG10]], [[V16]] : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
// CHECK-NEXT: scf.yield [[ARG10]], [[V26]] : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>, tensor<2x1xf32, #ttg.slice<{dim = 2, parent = #blocked1}>>
// CHECK-NEXT: }
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = "tt.reduce"([[V8]]#1) <{axis = 1 : i32}> ({
// CHECK-NEXT: ^bb{{[0-9]+}}([[ARG9]]: f32, [[ARG10]]: f32):
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = arith.maxnumf [[ARG9]], [[ARG10]] : f32
// CHECK-NEXT: tt.reduce.return [[V29]] : f32
// CHECK-NEXT: }) : (tensor<2x1xf32, #ttg.slice<{dim = 2, parent = #blocked1}>>) -> tensor<2xf32, #ttg.slice<{dim = 1, parent = #ttg.slice<{dim = 2, parent = #blocked1}>}>>
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V28]] : tensor<2xf32, #ttg.slice<{dim = 1, parent = #ttg.slice<{dim = 2, parent = #blocked1}>}>> -> tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = arith.maxnumf [[V11]], [[V30]] : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG1]] : !tt.ptr<f32> -> tensor<2x!tt.ptr<f32>, #blocked4>
// CHECK-NEXT: [[V33:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V31]] : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<2xf32, #blocked4>
// CHECK-NEXT: tt.store [[V32]], [[V33]] : tensor<2x!tt.ptr<f32>, #blocked4>
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [1, 32], warpsPerCTA = [2, 2], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: !tt.ptr<f32>, %arg2: i32, %arg3: i32, %arg4: i32) {
    %cst = arith.constant dense<0x7FC00000> : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %0 = scf.for %arg5 = %arg3 to %arg2 step %arg4 iter_args(%arg6 = %cst) -> (tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>)  : i32 {
      %3 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<2x1x!tt.ptr<f32>, #blocked>
      %4 = tt.broadcast %3 : tensor<2x1x!tt.ptr<f32>, #blocked> -> tensor<2x2x!tt.ptr<f32>, #blocked>
      %5 = tt.load %4 : tensor<2x2x!tt.ptr<f32>, #blocked>
      %6 = "tt.reduce"(%5) <{axis = 1 : i32}> ({
      ^bb0(%arg7: f32, %arg8: f32):
        %8 = arith.maxnumf %arg7, %arg8 : f32
        tt.reduce.return %8 : f32
      }) : (tensor<2x2xf32, #blocked>) -> tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
      %7 = arith.maxnumf %arg6, %6 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
      scf.yield %7 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
    }
    %1 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<2x!tt.ptr<f32>, #blocked1>
    %2 = ttg.convert_layout %0 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<2xf32, #blocked1>
    tt.store %1, %2 : tensor<2x!tt.ptr<f32>, #blocked1>
    tt.return
  }
}
