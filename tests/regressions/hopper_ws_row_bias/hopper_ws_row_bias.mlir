// RUN: triton-opt %s --nvgpu-warp-specialization='dump-intermediate-steps=false num-stages=2' | not FileCheck %s

// NVGPUWarpSpecialization: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG5:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc {ttg.ws_generated_barrier} : () -> !ttg.memdesc<2x1xi64, #shared, #smem, mutable>
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V6]]{{\[}}[[V9:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x1xi64, #shared, #smem, mutable> -> !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: ttng.init_barrier [[V8]], 1 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V6]]{{\[}}[[V12:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x1xi64, #shared, #smem, mutable> -> !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: ttng.init_barrier [[V11]], 1 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc {ttg.ws_generated_barrier} : () -> !ttg.memdesc<2x1xi64, #shared, #smem, mutable>
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V13]]{{\[}}[[V16:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x1xi64, #shared, #smem, mutable> -> !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: ttng.init_barrier [[V15]], 1 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V13]]{{\[}}[[V19:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x1xi64, #shared, #smem, mutable> -> !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: ttng.init_barrier [[V18]], 1 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc {ttg.ws_generated_barrier} : () -> !ttg.memdesc<2x1xi64, #shared, #smem, mutable>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V20]]{{\[}}[[V23:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x1xi64, #shared, #smem, mutable> -> !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: ttng.init_barrier [[V22]], 1 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V20]]{{\[}}[[V26:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x1xi64, #shared, #smem, mutable> -> !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: ttng.init_barrier [[V25]], 1 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc {ttg.ws_generated_barrier} : () -> !ttg.memdesc<2x1xi64, #shared, #smem, mutable>
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc {ttg.ws_generated_barrier} : () -> !ttg.memdesc<2x1xi64, #shared, #smem, mutable>
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V27]]{{\[}}[[V31:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x1xi64, #shared, #smem, mutable> -> !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: ttng.init_barrier [[V30]], 1 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V28]]{{\[}}[[V33:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x1xi64, #shared, #smem, mutable> -> !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: ttng.init_barrier [[V32]], 128 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: [[V34:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V35:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V27]]{{\[}}[[V36:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x1xi64, #shared, #smem, mutable> -> !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: ttng.init_barrier [[V35]], 1 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: [[V37:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V28]]{{\[}}[[V38:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x1xi64, #shared, #smem, mutable> -> !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: ttng.init_barrier [[V37]], 128 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
// CHECK-NEXT: ttg.barrier local
#blocked = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 128, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 32}>
#shared2 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = true, elementBitWidth = 16}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg3: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg4: i32) attributes {noinline = false} {
    %c1_i64 = arith.constant 1 : i64
    %c256_i64 = arith.constant 256 : i64
    %c256_i32 = arith.constant 256 : i32
    %c128_i32 = arith.constant 128 : i32
    %c128_i64 = arith.constant 128 : i64
    %c3_i32 = arith.constant 3 : i32
    %c0_i32 = arith.constant 0 : i32
    %c64_i32 = arith.constant 64 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0.000000e+00> : tensor<128x128xf32, #mma>
    %0 = tt.make_tensor_descriptor %arg0, [%c128_i32, %c256_i32], [%c256_i64, %c1_i64] : <f16>, <128x64xf16, #shared>
    %1 = tt.make_tensor_descriptor %arg1, [%c128_i32, %c256_i32], [%c256_i64, %c1_i64] : <f16>, <128x64xf16, #shared>
    %2 = tt.make_tensor_descriptor %arg3, [%c128_i32, %c128_i32], [%c128_i64, %c1_i64] : <f32>, <128x128xf32, #shared1>
    %3 = arith.subi %arg4, %c3_i32 : i32
    %4 = arith.muli %3, %c128_i32 : i32
    %5 = scf.for %arg5 = %c0_i32 to %arg4 step %c1_i32 iter_args(%arg6 = %cst) -> (tensor<128x128xf32, #mma>)  : i32 {
      %17 = arith.muli %arg5, %c64_i32 : i32
      %18 = tt.descriptor_load %0[%4, %17] : !tt.tensordesc<128x64xf16, #shared> -> tensor<128x64xf16, #blocked>
      %19 = ttg.local_alloc %18 : (tensor<128x64xf16, #blocked>) -> !ttg.memdesc<128x64xf16, #shared, #smem>
      %20 = tt.descriptor_load %1[%c0_i32, %17] : !tt.tensordesc<128x64xf16, #shared> -> tensor<128x64xf16, #blocked>
      %21 = ttg.local_alloc %20 : (tensor<128x64xf16, #blocked>) -> !ttg.memdesc<128x64xf16, #shared, #smem>
      %22 = ttg.memdesc_trans %21 {order = array<i32: 1, 0>} : !ttg.memdesc<128x64xf16, #shared, #smem> -> !ttg.memdesc<64x128xf16, #shared2, #smem>
      %23 = ttng.warp_group_dot %19, %22, %arg6 {inputPrecision = 0 : i32} : !ttg.memdesc<128x64xf16, #shared, #smem> * !ttg.memdesc<64x128xf16, #shared2, #smem> -> tensor<128x128xf32, #mma>
      scf.yield %23 : tensor<128x128xf32, #mma>
    } {tt.warp_specialize}
    %6 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #blocked1>
    %7 = tt.splat %4 : i32 -> tensor<128xi32, #blocked1>
    %8 = arith.addi %7, %6 : tensor<128xi32, #blocked1>
    %9 = tt.splat %arg2 : !tt.ptr<f32> -> tensor<128x!tt.ptr<f32>, #blocked1>
    %10 = tt.addptr %9, %8 : tensor<128x!tt.ptr<f32>, #blocked1>, tensor<128xi32, #blocked1>
    %11 = tt.load %10 : tensor<128x!tt.ptr<f32>, #blocked1>
    %12 = ttg.convert_layout %11 : tensor<128xf32, #blocked1> -> tensor<128xf32, #ttg.slice<{dim = 1, parent = #mma}>>
    %13 = tt.expand_dims %12 {axis = 1 : i32} : tensor<128xf32, #ttg.slice<{dim = 1, parent = #mma}>> -> tensor<128x1xf32, #mma>
    %14 = tt.broadcast %13 : tensor<128x1xf32, #mma> -> tensor<128x128xf32, #mma>
    %15 = arith.addf %5, %14 : tensor<128x128xf32, #mma>
    %16 = ttg.convert_layout %15 : tensor<128x128xf32, #mma> -> tensor<128x128xf32, #blocked2>
    tt.descriptor_store %2[%4, %c0_i32], %16 : !tt.tensordesc<128x128xf32, #shared1>, tensor<128x128xf32, #blocked2>
    tt.return
  }
}
