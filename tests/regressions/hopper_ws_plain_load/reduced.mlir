// TARGET: cuda:90
// PASSES: nvgpu-warp-specialization{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 16, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = true, elementBitWidth = 32}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<16x16x!tt.ptr<f32>, #blocked>, %arg1: tensor<64x16xf32, #mma>, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: tensor<64x16xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>) {
    %0 = scf.for %arg6 = %arg4 to %arg3 step %arg2 iter_args(%arg7 = %arg1) -> (tensor<64x16xf32, #mma>)  : i32 {
      %1 = tt.load %arg0 : tensor<16x16x!tt.ptr<f32>, #blocked>
      %2 = ttg.local_alloc %1 : (tensor<16x16xf32, #blocked>) -> !ttg.memdesc<16x16xf32, #shared, #smem>
      %3 = ttng.warp_group_dot %arg5, %2, %arg1 {inputPrecision = 0 : i32} : tensor<64x16xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> * !ttg.memdesc<16x16xf32, #shared, #smem> -> tensor<64x16xf32, #mma>
      scf.yield %3 : tensor<64x16xf32, #mma>
    } {tt.warp_specialize}
    tt.return
  }
}
// ORIGIN: spec:eJy1kzFP3DAUgB04OnS6sQNS-QXVwU3txNRfQBcWy5e85CwcO7Id7tQJulQdkHJJi9T5kgtHQdd26xY5c_8Cf4U6OThAAlUdOuVZz_Z7_r6XT3t7b9_t7z930AFIDgyhzc6Lky-lG3vkzevexzmPQzwiMlKd8yZUmgSgqrMmdjVRVRmSMZcQVN-BkwED7EfYjxUVvP6hCKeavgcsDkH6TIxM4cEgDqrMcRyUJdnpmSu4vZLrSYrS3I_6O-luNzkuDgmLYdp71TtKTqe-kJP02So9QSeFJDyADK05M3taU9ecRyAVVRq4Npcy5pqG0DQrtbm4W0J0fyUic_9NP5kQEY65FIxhn7hayOqXRxVhtnNMXBeHMdMUD2LfB2lKnxFt65lFgwerCFxKmH1tfdEcalAw6oamdImUFDx0NMnS1EmntL-TpGur5zyAsP4UhJwJ4k3Szk2-202u0MtyJGnbQmF7hr5ThBa0-owQ6uZkbKPr62tn3sAfWl69ahVuV4WQHsgUOaWKiEt54JQR8TwboEINqa_RTAFXsO0svz2naGmiEsYNZJV2t0qlJfVApVtNEqK2MlrcAr7ZWC_uiLfbzcXIfrDwfQVamZk7FNQFk3tEk9ynHApGZABmHnPLM-DgmVJwPCAK6luYpiRKxaG9bKGHUsTBEFOuIbBeZsMm8kwuxUiZS1eEUWzXOCTqwORNsjqejnHv62wpsgX6ew2ZtnZdV5UdOU9YGRsrGel658M8ktZwM9i59vs73-xAxHYgiLZNHCWTjVPLQEhIJs-u0OatmXqpJLNcWiOZNfK_hOx2V0K6N0KyR3yYf_Fh_1db6xEhf8V_poYWL7PRkwq2HyrooHpZrnWQ_AHnQwIP
