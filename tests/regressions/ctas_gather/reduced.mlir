// TARGET: cuda:90
// PASSES: tritongpu-optimize-thread-locality
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[1, 0]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<2x2x!tt.ptr<f32>, #blocked>, %arg1: tensor<2x2xi32, #blocked>, %arg2: tensor<2x2xf32, #blocked>) {
    %0 = tt.gather %arg2[%arg1] {axis = 0 : i32} : (tensor<2x2xf32, #blocked>, tensor<2x2xi32, #blocked>) -> tensor<2x2xf32, #blocked>
    tt.store %arg0, %0 : tensor<2x2x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJxVkMFu00AQhtdWTzwDz4BcOMED8ARFqnqxJvZ4vaq9a-3sNhEnckLcHAeQuCChxHZSgUrfwHLeg1cJ47aK4LSfZr6dfzSfLi7evru6ehaIa7QaCyEuv9vkS5_4FN68jj7utS_jOdiKzm4nJAcSadhNnDigsC9hoS3K4TdqmBUYZ1WceVJGH-4JtHLqPcbmBm1WmPnYpjjzclgHQSDW9eevu8RoHqndqhHNNqtevWzCsF62N1B43EQvog_1v07QbNR_yo9J6CS4HO2qCU8jGhEst7BQJLjfkjMW61X4Rzzv51Y5h_rQlrwUrYUQ7DEcj8f9tGYOWkbDCc-H1tgULQ_sqYJEaRn0FaQpg2gpV5kTHaEmPA8e3yjgPLBO9LjgIEe8Tk_OqhQZpyZWD7l31munSoyfvPFUeLLHn3N-YpNlhNzuktyoBMdtCg74kJzVFmAljnuvoVBSYzr2QORL_nvncmu8zGOlHUq0Y5dPlI47yn2WFUy_ElNWnmtxCXQ9bidhWG4WcfStm7GD9uGcZ4fHsMNhGOr6L7-B8bM=
