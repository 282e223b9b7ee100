// TARGET: hip:gfx950
// PASSES: tritonamdgpu-accelerate-matmul{gfx-arch=gfx950 kPack=1 matrix-instruction-size=32}
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [16, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 64], warpsPerCTA = [2, 2], order = [1, 0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: tensor<128x1x!tt.ptr<f32>, #blocked>, %arg1: tensor<128x1xf32, #blocked1>, %arg2: tensor<128x128xbf16, #blocked2>, %arg3: tensor<64x1xi8, #blocked1>) {
    %cst = arith.constant dense<0> : tensor<1x4xi8, #blocked3>
    %0 = tt.dot_scaled %arg2, %arg3 scale %cst, %arg1 lhs = bf16 rhs = e2m1 {fastMath = false} : tensor<128x128xbf16, #blocked2> * tensor<64x1xi8, #blocked1>, tensor<1x4xi8, #blocked3> -> tensor<128x1xf32, #blocked1>
    %1 = ttg.convert_layout %0 : tensor<128x1xf32, #blocked1> -> tensor<128x1xf32, #blocked>
    tt.store %arg0, %1 : tensor<128x1x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJxdUstuEzEU9bRdIFb5ABZ8AUrKQ8AGVnxB2XRjOTPXYysz9sjXbiJW6bK7dKIisYRkkia0akF8wGiyYVF-gV8pN-lDwMpHPuf6XJ97j_b23r3f338YsR44Axljb34Wz06WShevUzl49bx9tDAh533hCtxZriF6kQLWl2BENwMuCy4DamtW31AY7fUH4PYAnMxsv6kS6Ia0PuuLA0BegOMQ6h-58E4PuDboHTfW9BKdP_4uMqrgMguoeALGurw-x1hBEshFaePrcRRFbDw6-XgaW6oVxh-XrJx2ZedFeTW8Go4OqwORBZi0n7SHo79VUfklvCzftu4Un__jtzZ8a-cffplYzzEWGSTH5XY5lcXTXfJpjVm0dUQ_K7y6Gk4yhZsOJo4A7OadSwK8EHEPuYidRWwWpLl5qFm4O7g6u4dc-K2vIo5DHjLhgQqkQM8pJtVQHxV662B0vP2bPZr3nfYezKrKKWQcM8amYkDg-vp6sY5dCZO263vYqSvrEnAli-ZITWmTRvNCJAkBVqHS0rMZgkHoRDdnOyI_4Tybw4CMPK6_PKdJ6QSwbK1ZKDbGFy4Yr3Pgt8Lm_uJW3Zz16eBWSgSiZ7GyOoZmmggvKD8yqzLhUkolGJHp1EDSzAViyKn2witnQ6poTTyk4JrZegdIcYoqSElDac5jmxeB7igq7DXTzZIcTga8_WnWJQ24zcx-PWCrG7vVqq5Hoz9XkUwW
