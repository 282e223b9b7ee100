// TARGET: cuda:100
// PASSES: tritongpu-pipeline{dump-intermediate-steps=false num-stages=3}
#linear = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4], [0, 8]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [0, 16]], warp = [[16, 0], [32, 0]], block = []}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: i32, %arg3: i32) {
    scf.for %arg4 = %arg1 to %arg2 step %arg3  : i32 {
      %0 = tt.load %arg0 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : !tt.ptr<f32>
      %1 = tt.splat %0 : f32 -> tensor<1x1xf32, #linear>
    } {tt.scheduled_max_stage = 2 : i32}
    tt.return
  }
}
// ORIGIN: spec:eJzNlD1v00AYgO1-pvwDJCT4BShtNqYusLGVpYt1sV87p9p31t25iZCQUhbEgGQ7EIk5cZz0QwE2Nusy8xc68T_gddykDVCBhJDwcq997328z3Pn1wcHT54dHt4xjSMQDHzDePzi6dd3YztyyKPdev3VhEWB1SYilBunZSgV8UAW4zK2FZFFHpAOE-AVH4CRpg-WG1puJClns4-SMKroc7D4MQjX522dOdCMvKJnmqbRi3v9sc0ZTslUkhrp0A0be-l-LT7JjokfwaD-sN6N-wOXiyTdWXYnxptMEOZBz1gzRzhaUVufhiAklQqY0hciYooGUG5WKH1-_QrhzTce6ps1ffI5D62ICe77lktsxUXx2aGS-Lhzi9i2FUS-olYzcl0QOnd9onA9PS3xWDIEmxIfq9Xn5aAShU_tQOc2EYKCY3STXpqa6YA29uJ0bVlOvz_0OXGSdL36FMeXxt28Leh88gx3A40iCxChfGvgMyQdjL7hk3HhgIhzGRKbMs_MQ-I4GBiZbFFXYVPWb-TQKbFITFSCOiDjrCRRzTZd4LhK0tNrPvNkfd7GxuKuKwG7R3aLUxv00CGKZDJAOJlPhAd6EjEs32Pg6Jwzq0kkLGvXOZEyCnC2qWoJHnktizIFHmK8sHkQRgocKyDySA9b2FGcDDpW_f2oIj2nYupqsdmsKOL-pCkQmU0knpuNCluyn6x38bScQSckzLEcGsgk3VxgNpONEyRHpdldHb61yHiQbJbjr2RsX31-UEMd9_9Ix6Q85S08mPViGe4WlaTUMG_VNJLAJOyaVVs3f9CGW1iIS2vm_6RuVLrCjKHgbXm7yN0VkV9MY0XlwOFooba8DunW9stJKPAylf-QoXIbe2d49yK8e0ThLrpxUusjBS4gTnYujXsLN7NKSm_hpPcPlez_rKT310accq1fGPkt_7FsIV8fo1sd7K06WDNm1XJzB_F37A-n0w==
