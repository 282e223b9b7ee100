// RUN: triton-opt %s --triton-reorder-broadcast | FileCheck %s

// TritonReorderBroadcast: number of input elements 1 must be a multiple of the op's packed_element attribute, 4

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
module {
  tt.func public @kernel(%arg0: tensor<4x1x!tt.ptr<f32>>, %arg1: tensor<1x1xi8>) {
    %0 = tt.broadcast %arg1 : tensor<1x1xi8> -> tensor<4x1xi8>
    %1 = tt.elementwise_inline_asm "{                                      \0A.reg .b32 a<2>, b<2>;                  \0Aprmt.b32 a0, 0, $2, 0x5746;            \0Aand.b32 b0, a0, 0x7f007f00;            \0Aand.b32 b1, a0, 0x00ff00ff;            \0Aand.b32 a1, a0, 0x00800080;            \0Ashr.b32  b0, b0, 1;                    \0Aadd.u32 b1, b1, a1;                    \0Alop3.b32 $0, b0, 0x80008000, a0, 0xf8; \0Ashl.b32 $1, b1, 7;                     \0A}                                      \0A" {constraints = "=r,=r,r", packed_element = 4 : i32, pure = true} %0 : tensor<4x1xi8> -> tensor<4x1xf16>
    %2 = arith.extf %1 : tensor<4x1xf16> to tensor<4x1xf32>
    tt.store %arg0, %2 : tensor<4x1x!tt.ptr<f32>>
    tt.return
  }
}
