// TARGET: cuda:120
// PASSES: tritongpu-automatic-warp-specialization{num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 32}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: f32, %arg2: !tt.tensordesc<8x128xf32, #shared>, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: f32) {
    %0 = scf.for %arg7 = %arg5 to %arg4 step %arg3 iter_args(%arg8 = %arg6) -> (f32)  : i32 {
      %1 = tt.descriptor_load %arg2[%arg5, %arg5] : !tt.tensordesc<8x128xf32, #shared> -> tensor<8x128xf32, #blocked>
      %2 = tt.reshape %1 allow_reorder : tensor<8x128xf32, #blocked> -> tensor<1024xf32, #blocked1>
      %3 = "tt.reduce"(%2) <{axis = 0 : i32}> ({
      ^bb0(%arg9: f32, %arg10: f32):
        tt.reduce.return %arg1 : f32
      }) : (tensor<1024xf32, #blocked1>) -> f32
      scf.yield %3 : f32
    } {tt.warp_specialize}
    tt.store %arg0, %0 : !tt.ptr<f32>
    tt.return
  }
}
// ORIGIN: spec:eJylk7Fu2zAQhqnECYI-QIc-ROEkWx-gT5AuWQiGOklEJFIgqdjI5AAFgg4FJLk10NmWZQcJ3HbrJtBr0kfIq7QnO07SAp3KhUecyPv_704fjo7evjs-fuGRU9ASYkIuf_bGn2c889mb_YPu5VxmCe0xnZrOVRsay0IwzayNuWWmqRPWlxrC5itIdhIDDVIaZEYoufxmmBRWnANVZ6CDWPVc5cNJFjZDz_PIMB-OZlxJfFLaoiTlJEgPD_L8ojpjcQbj7uvuIB-NA6WLcvchWZCPlWYyhCHZ8qZ40wrurlLQRhgL0robnUkrEmiFauuun46QPj-p1D338z1WKqWZ1CqOacC4Vbr54QvDYlRNGec0yWIr6EkWBKBdHcTMYj23aNFQkwIXLEany-v2UoshFjxxNWdaC_DJoBiWpVeOBXootx7MDEcLHwzXIsVyNFbML8rtda7cux3k9-RVrSSNlLGu7mmxqlihRDicnDADVYJczSeCa8L6GP3CNW9ZR4io2zyG-01tUsaFDL06Zb6PAalMJAJLpgakgX1vvXe9asWN1NBvcZpWR22sFii0vB20aUhXJe86ZLHB-fCxWzzxXd1w1z3cqAoCA5ie8kgJDm7iM8smgZBQxUyH4FqXraFHXu46BtbKpK0vMkbRk3PQ6mLcp90v03UXVqDu9ohbPbVcNk0-qjWYiKVQlJ01yAJ1FtsDHKQrDX7GUVuWFOXOZp4672fY41UZNz8FSKkvEuOQpzBkyjOclMQN8mJnhNaVhrzYvScvN91Yrlsw3HRgiA2olPZB5_8k_hfhfIM3X7Nt3_ovsPiLYScfyM4ziXMZSkRaM4PW8e7CRlplYUSFtBDiNN9wlaSZBZ8mzJy6SYSJpkW9_wdqb7l-ekU6_w2-e-BW
