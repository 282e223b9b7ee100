// TARGET: cuda:100
// PASSES: tritongpu-automatic-warp-specialization{num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<1xf32, #shared>, %arg1: !tt.tensordesc<1xsi32, #shared>, %arg2: i32, %arg3: tensor<1xf32, #blocked>, %arg4: i32, %arg5: i32) {
    scf.for %arg6 = %arg2 to %arg4 step %arg5  : i32 {
      %0 = scf.for %arg7 = %arg2 to %arg4 step %arg5 iter_args(%arg8 = %arg3) -> (tensor<1xf32, #blocked>)  : i32 {
        %1 = tt.descriptor_load %arg1[%arg2] : !tt.tensordesc<1xsi32, #shared> -> tensor<1xi32, #blocked>
        %2 = arith.sitofp %1 : tensor<1xi32, #blocked> to tensor<1xf32, #blocked>
        scf.yield %2 : tensor<1xf32, #blocked>
      } {tt.warp_specialize}
      tt.descriptor_store %arg0[%arg2], %0 : !tt.tensordesc<1xf32, #shared>, tensor<1xf32, #blocked>
    } {tt.warp_specialize}
    tt.return
  }
}
// ORIGIN: spec:eJzNkkFv0zAUx52RTYgrB8SXQN3GiRsXPsG47GK5zktr4diR7azVJKTuhJAQStKtEuc2zTYVdXDjFrlfgtO-Ctjpuk2CAxIc8MXPec57___P7_3BwavXh4ePAvQGlACO0NvHL7-fndMsIi92O513FyJL8ICoVIeXPtSG9EA35z6mhuimTshQKOg1VyBIlwOOUxxnmkmx-qKJYIYdA5ZHoGIuB7aKoJv1mnEQBGicF5NpLFWef6gUET0Yo61g7hoYRu1lCkozbUAY-1llwrAEfHNl7OLuCOn9k0ztfY1fuZQpzoSSnOOYUCNV8y1imnCnBBNKcZJxw3A3i2NQto45Ma6fXXq7WKdAGeFO_Wrhf_LWOKOJHRXjokTllO3v5ePJOZXC9ROmKINyFqf7e0WYn1RHhGcw7TzrjPLWY1HubLJF8PE3do1i7lvGifqPrdeUKMUgQo5BWW6tGZQPNs7KyTICTRVLXT_MJYmKMmwvOSbX6GktBe5LbWw9UKztVzmBsN-02_OmStyc6DPk14wMXfjDrws_PX1Hp9PUOiWUiV5QpySKXIAq3WexQXMNQkMnqFpOqIahx6eLsNaOrFNV-BSkN9WXG3I39-zyDmV73S4GbsMyjjW49Jz2JaNgZxExpNKJ41i5p-qB9Z66RMMtG7vgQLw07B2gqRM6OwYlT6ZD3Pk0XxP3TEK7LrRaNU0-mVGi3Qxt305JOBrlxfbk6h5R98wK8mLnGj35BeVqjXLmtaw5nt5iPP3nFH3t8O8gRr7VH0L07HY37FpAD1frAi28PP8JzQsbmA==
