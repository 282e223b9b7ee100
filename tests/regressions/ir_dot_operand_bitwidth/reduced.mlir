// TARGET: cuda:100
// PASSES: tritongpu-accelerate-matmul
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 1]]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 1]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<1x1x!tt.ptr<f32>, #blocked>, %arg1: tensor<1x1xf16, #ttg.dot_op<{opIdx = 1, parent = #blocked1}>>, %arg2: tensor<1x1xf32, #blocked1>, %arg3: tensor<1x1xf16, #ttg.dot_op<{opIdx = 0, parent = #blocked1}>>) {
    %0 = tt.dot %arg3, %arg1, %arg2, inputPrecision = tf32 : tensor<1x1xf16, #ttg.dot_op<{opIdx = 0, parent = #blocked1}>> * tensor<1x1xf16, #ttg.dot_op<{opIdx = 1, parent = #blocked1}>> -> tensor<1x1xf32, #blocked1>
    %1 = ttg.convert_layout %0 : tensor<1x1xf32, #blocked1> -> tensor<1x1xf32, #blocked>
    tt.store %arg0, %1 : tensor<1x1x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJzVkb9u01AUxq_bdGHqxMQzICeVGJiYeIKydLFufY_tq9r3WvdPEzE1LIgJ21EjsTZxnPBHhTewnIWFJ0BCvEk5TtoQVQoDC2I6n-757jk6v-_N8fHzFycnDxxyBkpATMjP71_fXs59y-jTruu-XgibeH2qUt1530ptaAi6nrfaN1TvVQkdCAVh_RkEPY3BC1IvsJpLsfyiqeCGvwRPnoMKYtlvSganNqxHjuOQUXY5nsaSsrwgxRXvZtkP8rDqK24MiKZM8JMeEUKmdIDi5uamlIqByiqdUp-L0KlSyhgKUuqIBwaLocqQCgY4wGg0GsUZ6AwbkK5mXSsrDE_Au_U0m4dbb_Oxj8WTQaAB2zM_ktyHZsqooaVOaByXMVUhNAsraMxDAaypqNY2wb_XJlLShpHHhYEQVPPJl0lqDTAvofqsmUbYqIeTgee-m53aIACFdzvNevByWdfZ-IoHebFfTIO0-6R4dpiTV6UAxNdUPlWKAyMXxSjL78g5GyfSe_Qneos2hIiK0K03sluvmRbE2Ul1pkFo6Drr6jr3KOPmO87FofPPSM9atOiYKtnXu7l377ivqH3rkG32udOCnftS4InC5MXeb7jD8pzGFibuY_ciy_e2XZ1b1-E913jCJLYP2vZRD4cU-53hB-r7NrExNXgFehCYVJDlB1vpLf_39Fi762_Sm-sI04lR7Uywt5XgUQ8TXK7XrRLMfgGQLSD5
