// TARGET: cuda:90
// PASSES: tritongpu-pipeline{dump-intermediate-steps=false num-stages=3}
#linear = #ttg.linear<{register = [[0], [0]], lane = [[0], [0], [2], [0], [0]], warp = [[0], [0]], block = [[1]]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [4, 1], CGALayout = [[0, 1]], instrShape = [16, 8]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<4x!tt.ptr<f32>, #linear>, %arg1: i32, %arg2: i32, %arg3: i32) {
    scf.for %arg4 = %arg1 to %arg2 step %arg3  : i32 {
      %0 = tt.load %arg0 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : tensor<4x!tt.ptr<f32>, #linear>
      %1 = tt.reshape %0 {loop.cluster = 0 : i32, loop.stage = 3 : i32} : tensor<4xf32, #linear> -> tensor<2x2xf32, #mma>
    } {tt.scheduled_max_stage = 3 : i32}
    tt.return
  }
}
// ORIGIN: spec:eJytkc1u1DAUhZM0rRCrvgBixRbNtBISPABPUDbdWJ7kJrHq2JHtdEas2hVCYpFkoIj1JJNpaTX8rNhFHvEafRWwZ_ozIFVdgDe5zr3JOfd8b_f2Xr7a33_oOgcgGFDH-fl9-8mHNshD_OJ5780py1M0xCKT_pktpcIxyG5m60Bh6bUpHjEBcfcFGB5QQFGGolwSzhZfJWZEkdeA-CGIiPKhbkIY5HE3dl3XGRflySTioijeNQKzGMaO506NgCKBPstASCIVMKUvRM4UScGKC6XPb6-Qrd94ptc8-t8o5xnKmeCUoggHiovuR0gkpsYJwkGA0pwqggZ5FIHQbUSxMnp6btdFMoOAYGrc63P7kV2NkiDVR-W4rJxqQnZ3io8ns4Azo8dUWblVHWX9Z5W3XRw3h5jmMOk97R0V6zPe1cy299fMJOSmvWHbuzuV51Wud_zZeMyNR6xAajNTU47DsvJXQ6VfXDqP2qEgS9eNWRN2uyY1Wcv3jjk1HpnqlzmnNv_ERNzrGi5CEKXTygwHhMVum-EwNIXTyIREyplKYBJ6brMM22lhZBnI0m-lEiQEWdoWZCuN-XX6V2N6fotjOa3Ph-aBeBRJMO1pkHASgK5DrHAjU8OioVjEoE9zZtKOGYS65QwNsATdBlgIYt9gKfPU_G2uEsHzOEGEKYgNtWliq1DXgg-lvgh4muXmjlIsD3Rtm93xZIR6n6YrzMvofL2SXiy6rjhpBcgEZ1BWmzfxl_6RhWKiKautWyibG_a12Z8LKMqtS-fxdf6LVf619X0fg5uyf4Wjctx7ePTdO7gYV9dgKm-NjP9vZEIr9n_IzGRikqemupNO_w86DxYr-SWdovgNth4I2w==
