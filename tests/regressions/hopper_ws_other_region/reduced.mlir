// TARGET: cuda:80
// PASSES: nvgpu-warp-specialization{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:80", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: tensor<1xf32, #blocked>, %arg2: i32, %arg3: i32) {
    scf.for %arg4 = %arg0 to %arg2 step %arg3  : i32 {
    } {tt.warp_specialize}
    %0 = "tt.scan"(%arg1) <{axis = 0 : i32, reverse = false}> ({
    ^bb0(%arg4: f32, %arg5: f32):
      %cst = arith.constant 1.000000e+00 : f32
      tt.scan.return %cst : f32
    }) : (tensor<1xf32, #blocked>) -> tensor<1xf32, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJzVVL9u1DAYd-iVgY2VF2BDB2VAPABPAAuL5TpfEgvHjmynd-pExQQDuuTgJEbUy6VFRZQKCbFFzswrdOYtyufrlR5DJYRYUIZ8yefvz-9P8vLx40dPnj69EZFnYBRIQn58v73ztuVlzB4-GL46VGVOR8wUdvAhhNaxFGzX5mysDKTdMSi2LYEmBU1KK7TqP1umhBO7QPUOmETqkW9i2C7T7tDyDOL7oexkVWYgkcAdTdxu90Uo60yZg3LMYSea6xi6r0mBDWmmc7xMkQlOObPOdtMoish0MpvNpWZxVZN6X2zdqwaTU3KrHRnhHCjf5LiEnRJC5myMwdnZ2WFYK2MqHXaNNjGYirS2YFyoNGoLFscYkMZmInFkYUFZGEYNwjaOtDDGps5WgxY3FTHYKqSgWE74ZErlRA50dcr_erE67I9GeKM6SSxgesEzLTj4ecwca2zOpGwkMyn4w1IxKVIFsW-ZtUgJNnOZ0WWaUaEcpGD8IgtR7OdGj6z_yHVelPhMc2af-XlIdnv7Yzp8t9gukwRMYGfgz-f0fddNZvuJNlU9WPFWkdeNQVpgSq5FCxs04P5DAcYKG_D4j5dwkIz-oFSrDY4uE1CsP-nCr5vmRGpd0FIZLSVNGHfadN9iYXEhPaKMc5qX0gl6vq9vE8mWIn4K_qO2AC6Qll3oj0JRsI8UPPctZ8YIiMleu9yM3n2zsJwhlaRfQpvWdbQEOamvXYCdHXCNdmPKVfXGhXP2mh0mS3g_fD6pNmaorDYwqQZrhur_H0PFYdLfGOrAZiiAxOhKU937zVT9-axzU63xulnPk2Kd2P3hHaR2doDq4NfNxlV9_eJItfkCCRWWtAaQTguIpkQBco8Fx4iVG1GgHnQlyvVTcrPV4b9gXf-H6vwbVa5m-UgCC21pmE0CT1sXPC1RXhI1RcBRNegmk5-n024D
