// TARGET: cuda:90
// PASSES: convert-triton-gpu-to-llvm{compute-capability=90 ptx-version=94}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0], CGALayout = [[1], [0]]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 0], [1, 0]]}>
module attributes {"ttg.num-ctas" = 4 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<2xi32, #blocked>) {
    %0 = tt.reshape %arg0 : tensor<2xi32, #blocked> -> tensor<2x1xi32, #blocked1>
    tt.return
  }
}
// ORIGIN: spec:eJw9Uc1u1DAQdqQ98QjwDigCLvAAPEG59GK59jixmtiRx-lue6KcQFySrqjEuZvNblXEj5C4Wt5X4MxjcF0mZUE--NN833yfZ_zu6Ojlq-PjBxk7BW-hYuzRz7e_P4yyVeLF8_z91rY1nwvf4Ox2ghhEARg3E5ZB4GysxcJ6KOIXsOKkAq4brls0zu6-orAmmAvg7gy8rtw8DQpO2iJuUZagnk1t3w5tHnQFMnAdLuJ3YzH4tgYbRCAnXjsF8YduyJCXrqbjm9JILgUGjMssy9iyW15vpKNGYUN_xa5Wunn6pJ91l8OZqFq4yR_nr7vrFTpPdPaP7tmbWwUowSpjizTiuXX2vI4kHTA4D12f_WIPx7k3IYDdDTXNgkvG2EosCOz3--00XSlskcfBeQW-ZyM2QpJfNjZCTcZswNLowNYIFiHPyFv4wEZYkGnAfjbSwIYe0k8UNPcJn31rg6mBH1Tpf-EgTndzurjTGoHotSydkZBWSgRBm6akoRK-gLRtrahMYUGlUSDSZskslN61RcmNDVCAT-tyQiptsGw1fYZKn6Srm5ZqvBZ4mlaTIF7eLHj-cX1CGvD3W5zt_obtdjF23R8btgX9
