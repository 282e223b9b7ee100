// TARGET: hip:gfx950
// PASSES: tritonamdgpu-accelerate-matmul{gfx-arch=gfx950 kPack=1 matrix-instruction-size=0}
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 64], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 1, 1], threadsPerWarp = [16, 1, 4], warpsPerCTA = [4, 1, 1], order = [2, 1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: tensor<16x16x!tt.ptr<f32>, #blocked>, %arg1: i32, %arg2: tensor<16x1xi8, #blocked1>, %arg3: tensor<16x16xi8, #blocked>, %arg4: tensor<16x16xi8, #blocked2>, %arg5: tensor<16x16xf32, #blocked>) {
    %0 = tt.reshape %arg2 : tensor<16x1xi8, #blocked1> -> tensor<16x1x1xi8, #blocked3>
    %1 = arith.extui %0 : tensor<16x1x1xi8, #blocked3> to tensor<16x1x1xi32, #blocked3>
    %2 = "tt.reduce"(%1) <{axis = 1 : i32}> ({
    ^bb0(%arg6: i32, %arg7: i32):
      tt.reduce.return %arg1 : i32
    }) : (tensor<16x1x1xi32, #blocked3>) -> tensor<16x1xi32, #ttg.slice<{dim = 1, parent = #blocked3}>>
    %3 = ttg.convert_layout %2 : tensor<16x1xi32, #ttg.slice<{dim = 1, parent = #blocked3}>> -> tensor<16x1xi32, #blocked1>
    %4 = arith.trunci %3 : tensor<16x1xi32, #blocked1> to tensor<16x1xi8, #blocked1>
    %5 = tt.dot_scaled %arg4, %arg3 scale %4, %arg5 lhs = e2m1 rhs = e2m1 {fastMath = false} : tensor<16x16xi8, #blocked2> * tensor<16x16xi8, #blocked>, tensor<16x1xi8, #blocked1> -> tensor<16x16xf32, #blocked>
    tt.store %arg0, %5 : tensor<16x16x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJy9UsFu00AQXbfphVM-AP4hKUICLvTEjVu59LLa2mN7FXvX2tltIk6tOJVT4ogijlA7aUKrFsQHWM4VfoFfKeOkjQoSF4Q47VvPjN_se-94d_f5y729ex7rgVGQMPbg2Yvy7TyW2dMoHDx51DmeKZfyvjAZtuYNRCsiwOoKlNhPgIcZDx1KrRafUShp5Svg-gBMmOh-XQaw76LqvC8OAHkGhoOrvqbCGjngUqE1XGnVC2RafREJTfAwcRjzAJQ2aXWBfgyBI5ZYKluNPc9j4-G7kzNf06xQdpSz_KN7nLd3hkflgUgcfOgcDk-KRItglHurWmv4g92f9o20FlRdprQdjhljhRgQuL6-njX7xkJFnWoNu1WpTQAmZ94UM-FLFXnTTAQBAVZiLEPLJggKoeutzo5X0k7GsikMiMgiMU_phTIAzFtNEbIl76VxysoU-E1fvf5w012f9-ngOgwRqDzxYy19qItAWFFiSkKViTAR1DOnRCIjBUE9FYgupdlLGxvtopjktRCBqSeNdtRRGN3H-sLXaebozlOBvbpYCnt0OuCd95N9F4ZgSLOdekWzWFTV8GRqAGORwSjfaAQdt73WyDskmeeGzPFpbZeO8s0bsUcbr2c9gIyTqViTxhK9ie_Q6rSmmTvWtZYTO-1frJsH2nL0RQJk4FZehNnD7bzdHrPW5htKU2bjb4enSYwFbKfdKwKczOkhF77RiPWpuS2Z30uzpnn553pmbuHifA25sBufhO-71CXCkpKzUKAlmWzcLE7-aQPD0dadMC3-Z5ja6zC1_1mYgobrb8J0hjGFhUz6c6C6t4FaevjdY4sV3TJUw5-1o_ZH
