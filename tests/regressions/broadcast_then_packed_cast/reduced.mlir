// TARGET: cuda:120
// PASSES: triton-reorder-broadcast
module {
  tt.func public @kernel(%arg0: tensor<4x1x!tt.ptr<f32>>, %arg1: tensor<1x1xi8>) {
    %0 = tt.broadcast %arg1 : tensor<1x1xi8> -> tensor<4x1xi8>
    %1 = tt.elementwise_inline_asm "{                                      \0A.reg .b32 a<2>, b<2>;                  \0Aprmt.b32 a0, 0, $2, 0x5746;            \0Aand.b32 b0, a0, 0x7f007f00;            \0Aand.b32 b1, a0, 0x00ff00ff;            \0Aand.b32 a1, a0, 0x00800080;            \0Ashr.b32  b0, b0, 1;                    \0Aadd.u32 b1, b1, a1;                    \0Alop3.b32 $0, b0, 0x80008000, a0, 0xf8; \0Ashl.b32 $1, b1, 7;                     \0A}                                      \0A" {constraints = "=r,=r,r", packed_element = 4 : i32, pure = true} %0 : tensor<4x1xi8> -> tensor<4x1xf16>
    %2 = arith.extf %1 : tensor<4x1xf16> to tensor<4x1xf32>
    tt.store %arg0, %2 : tensor<4x1x!tt.ptr<f32>>
    tt.return
  }
}
// ORIGIN: spec:eJy9UbGO1DAQtU9bUSMqPmJzgIT4gPuCo7kmcuJxYl1iRx6HrKiOCtFls7ASNclmF4EO_iByPoGeX1mc3WN1DQ0SVPM8b8ZP8967y8uLl1dXDyi5BqMgI-THw4tHH7ZxydmL4Hz-dqfKPKyYKXD2eYJoWQI4bCccW4ZDn7OFMpAM30CxKINQFKEoUWo1fkempJWvIdSvwIhMV67jEJXJsKKUklX9ft1mmvFlQ5qtKJ7D0yh41lBa_ySP-8pIa0G5LvfLuCKEtGzhwX6_303fpUwl8-EEg6HThoNpCO2xYLFUCe0LxrkHpMNUCks2CAohoMc6p50_xljSw8ILWfTKPVojOUzQk1AcdG9NqazMIbybc6fG3bT7UvkSaiEQPL2JUy1jcC1nlnWYsyzrMmYScLtSsUwmCrjrGWKZ-91bmxpdJmkolYUEjNukE-KuNbpC9zXWeVH6d5gzvHbtRA5vPi3C-cdNVAoB5uQcdUexcRyGer2LjLc2ZmiXDb1n74wuyc1NvW6P1FnTiuLJ-dSmU9ufrQ3Uy7N7GYz_MYPZv8iAT1p_k8EWU-9x5tEfcwh-53DwcTYexQ4Z1L8A6m12ZA==
