// TARGET: cuda:90
// PASSES: tritongpu-accelerate-matmul
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[1, 0], [2, 0]]}>
module attributes {"ttg.num-ctas" = 4 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<4x4x!tt.ptr<f32>, #blocked>, %arg1: tensor<4x4xi8, #blocked>, %arg2: tensor<4x4xf32, #blocked>) {
    %0 = tt.dot_scaled %arg1, %arg1, %arg2 lhs = e2m1 rhs = e2m1 {fastMath = false} : tensor<4x4xi8, #blocked> * tensor<4x4xi8, #blocked> -> tensor<4x4xf32, #blocked>
    tt.store %arg0, %0 : tensor<4x4x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJxtkc9u00AQxtdVT5z6ABx4ApSUC_AAPEG59LKa2OM_ir1r7ew2ESd6Qr0gxwEkjpA4Tgqo5Q2szZknQOJVwjgtEUKc9qf5vt1vZvbq7OzFy_PzB4EYo1GYCzH7-fbx-zZ0ETx_NnizUa6QEzAlHV_3SBYSpG7dc2iBjtsCpspg0t2iglGOMi5l7CjTavudQGU2e4VSX6CJcz3xTYQjl3TzIAjEvHr3YR1qxU8qO6tF_dk9rU9OqsvmAnKHnwavq7_14H_6daStpBByjGb1Ub2Myyen7KkDccVRpU0fLfKUlnhaDG8ZZAnhmCSERhP5hfkjmX-lTW_ev-s35oBfIAxd4XKwyJYYyMoCbOq5kYasNljNjn6Jh-3EZNai2jYFD05zIcQSpgy73W7TryIFlQy6Aw67RpsITS2ClriNTCVBW0IUMYiG0iy2YkWoCIfB3TkIOA-MFS1OOcgSz9ySNVmEjL2I5T73xjhlswLlvc8fCvdu_3XCh9RxTMjyKkx1FqJfRmCBN8hZTQ4m4TU4BXmWKIx8C0Su4Ls3NjXaJanMlMUEjV-lPUV-TamLY_4U_y3URem4xpuisV_2hu5yMZWDj6sRe9Ds_-xHILZ3cdtt11XVb7MJIZM=
