// TARGET: cuda:100
// PASSES: tritongpu-pipeline{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 16, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f16>, %arg1: i32, %arg2: tensor<1x!tt.ptr<f16>, #blocked>, %arg3: !tt.ptr<f16>, %arg4: i1, %arg5: i32, %arg6: tensor<1xf16, #blocked>, %arg7: i32, %arg8: i64, %arg9: i32, %arg10: i32, %arg11: i32, %arg12: i32) {
    scf.for %arg13 = %arg10 to %arg12 step %arg11  : i32 {
      %0 = scf.while (%arg14 = %arg10) : (i32) -> i32 {
        scf.condition(%arg4) %arg14 : i32
      } do {
      ^bb0(%arg14: i32):
        %2 = tt.make_tensor_descriptor %arg3, [%arg9], [%arg8] : <f16>, <1xf16, #shared>
        %3 = tt.descriptor_load %2[%arg5] : !tt.tensordesc<1xf16, #shared> -> tensor<1xf16, #blocked>
        tt.store %arg2, %3 : tensor<1x!tt.ptr<f16>, #blocked>
        scf.yield %arg1 : i32
      }
      %1 = tt.make_tensor_descriptor %arg0, [%arg7], [%arg8] : <f16>, <1xf16, #shared>
      tt.descriptor_store %1[%arg10], %arg6 : !tt.tensordesc<1xf16, #shared>, tensor<1xf16, #blocked>
    }
    tt.return
  }
}
// ORIGIN: spec:eJytk79u2zAQxum4UydvRZciTxA4TdGhD9C5Q7pkYRnpJBGhSIGk4iBT0qUo0EGyEwOdbUlO4MBpt24CveYZgj5BX8El7fxzk6Io2olHirz77nefPm5uvn67tfW4gXZAcmAIrb35UR6PvNQnr9bb7Q8nPI1xh8hEPTp1odIkBFWPXOxpouoqJntcQlifAyfbDHCQ4CBVVPDpF0U41XQfsNgFGTDRMYUP22lY9xqNBupleX8QCJllnwpJeAg9tNIobQFNPXOagFRUaeDanMmUaxqDKy61Gd9uIbm7E4m5q_ErEyLBKZeCMRwQTwtZf_OpIswqwcTzcJwyTfF2GgQgTRUwom09M3HtYpWARwmz6s3YPXKtMerF5iDv5V3UHdCN51mvX3QiyiDL3g9d_eYo5RHlGvzpYekOcPuoVB5hRDaNe-HeNhZvu_2JD8qTNLHCMBPEz7sr3WGQrL_MW9kleloJjiOhtKk6ks6VFbYV2EDz5cVwmygoYotWHSOEWmhI9mw4m83Q7MQBjyzTdl2phHiUh40qIb5vA1SoiAa6VSrgCtqNYk714qCCPUdb5auV0pJabbn7Bsk8PVqdXIO-ujed3JKfXzfjjl2wCAIFWpnSiwT1wAx9oskoEcpaYRcKiyIE43pz-k3lESkp-GbMgDh52HWBBlbscB-kOBzs4fXP5WJGczgX381Ntum0rrO-VSkkZPnKJXp2zWq6YLWA9BAvdMtrdpdXIaQPMke_44aWuaEbbK2HsLXuYTN_g83-LrbWFbOTlFs_htzCuo-vIkqlsc020ZEUaRhhZ8PQ-rpcGNKMVGQhMhudeSJOUnuGY6J2zNBdqB3o50ug300X5eeQs_7IE9y2zHXebd7Y9LDYJSyFQXutfZD1z-8Y-momzUv05J6Rl4Yzn8jRzUCOfpnHv8_B5W79vzH8yboO5MYSyNUlkNlP2vdtJw==
