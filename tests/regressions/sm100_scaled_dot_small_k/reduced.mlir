// TARGET: cuda:100
// PASSES: tritongpu-accelerate-matmul
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<128x16x!tt.ptr<f32>, #blocked>, %arg1: tensor<16x16xi8, #blocked1>, %arg2: tensor<128x1xi8, #blocked2>, %arg3: tensor<16x1xi8, #blocked2>, %arg4: tensor<128x16xf32, #blocked1>, %arg5: tensor<128x16xi8, #blocked1>) {
    %0 = tt.dot_scaled %arg5 scale %arg2, %arg1 scale %arg3, %arg4 lhs = e2m1 rhs = e2m1 {fastMath = false} : tensor<128x16xi8, #blocked1>, tensor<128x1xi8, #blocked2> * tensor<16x16xi8, #blocked1>, tensor<16x1xi8, #blocked2> -> tensor<128x16xf32, #blocked1>
    %1 = ttg.convert_layout %0 : tensor<128x16xf32, #blocked1> -> tensor<128x16xf32, #blocked>
    tt.store %arg0, %1 : tensor<128x16x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJx1Ub2O00AQXicpENU9AAWP4BwNQqLlCY7mmtXEHv8o9tra2b1EVHcVQjROAidRQuI4OQ7d8QbWuoVXoOEdaMM6CeFAumo-zffNfKNv3pycvHh5evrQYUOUAhPGyl8_n79fedqHZ33Xfb0WOuUjkDn1rlpICkKketViTwHVVQpjITGsb1HAIEEe5DzQFGei-UogYhW_Qp6doQySbGRKHwc6rGeO47BZcXm58jJhVwo1mbLpJ_10-u38qLgozyDR-NE9L-4KnK3g6F6-s1_g3Cfo7hb8y1_5meLkQYL-ZNqbLoL8yXF7xTvmdLpv7b25ih7Pk4gWeJz2by3gOXhD4uDJjMjM5R9K_k-tW_F2dXN9gBxUZy3_EvIO0f0MnqdTnYBCOx4AKZ6Cioy9sySVSSwmvR_sUTWSsVIomjK1ydKMMbaAsQWbzWbdZh2BCN36APt1mUkf5ZQ5FdkTYxE6VQ6-bwErKYoDxZaEgrDv7KrrWD-QilU4tkaK2kgqUjL2kWyElsV8a3wjtVBxinwvNIfGXm2uR7bwLAgILb30oiz20Cx8UGDjtWZlAjJEs9YCkjgU6JsKiHRqZ29UJDMdRjwWCkOUZhm1yDcrinQQ2KeZL16W5tr2bFQ0NItWUF_Mx9z9sBxYDcrtT78_YM3Ormnquih-A8gzT0U=
