// TARGET: cuda:100
// PASSES: tritongpu-automatic-warp-specialization{num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 64, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<i64>, %arg2: tensor<1x!tt.ptr<i64>, #blocked>, %arg3: !tt.ptr<i64>, %arg4: tensor<1xi64, #blocked>, %arg5: !tt.ptr<i64>, %arg6: i32, %arg7: !tt.tensordesc<1xsi64, #shared>, %arg8: i32, %arg9: tensor<1xi64, #blocked>, %arg10: i32, %arg11: i32) {
    %0:2 = scf.for %arg12 = %arg10 to %arg6 step %arg8 iter_args(%arg13 = %arg9, %arg14 = %arg1) -> (tensor<1xi64, #blocked>, !tt.ptr<i64>)  : i32 {
      %2 = tt.descriptor_load %arg7[%arg10] : !tt.tensordesc<1xsi64, #shared> -> tensor<1xi64, #blocked>
      scf.yield %2, %arg5 : tensor<1xi64, #blocked>, !tt.ptr<i64>
    } {tt.warp_specialize}
    %1:2 = scf.for %arg12 = %arg6 to %arg0 step %arg11 iter_args(%arg13 = %0#0, %arg14 = %0#1) -> (tensor<1xi64, #blocked>, !tt.ptr<i64>)  : i32 {
      scf.yield %arg4, %arg3 : tensor<1xi64, #blocked>, !tt.ptr<i64>
    } {tt.warp_specialize}
    tt.store %arg2, %1#0 : tensor<1x!tt.ptr<i64>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJyl1D1u2zAUB3DKTpZu3dreoJuTFB16gJ4gXbIQtPQkEZFIgaRiI1MzFV0KfaQBOha2LCdw4LZbN4G6R67Skv6InaAeimjRIyiRjz_9oc_Hx-8_nJw8c9ApCAYRQs7zy9dfp27qkXcHvd6na5bGeEBEIvdubCkVCUA2U1u7isimjsmQCQiaH8BIPwLsJ9hPJeWs_SkJo4qeA-ZnIPyID3TlQT8NmtJxHFRm5dXU5cwsyVReoGJE377JO9lFdUaiFL73PmZXI5-LvNhfTeXoSyUIC6BEXWdi3lPU1TcJCEmlAqb0rUiZojHYNoXSs80Qku0RT9ppykLKFHh6-1y_Is4TnDLBowj7xFVcdH57VJLIdI-J6-I4jRTF_dT3Qejaj4gyO-u5JcIyAZeSyJy4ndmXLEdE3VjXLhGCgocuJnZz3LucSJdERHTbET06zMuicApbZUVnddbyau6BdAVNTA844sTLi-6a6A69qDnDIZdK1wNBFz1Upmk4aqrYaMtLZK4xGZrqj7mu7RcIDV2vqWVCXMoCp06I55kCVTKkvkITCUxCz6kWeKiGoTWVeaeWSlDTTG6nIFmuPV9rrh7T8w3v4mk9G5gb5r4vwUxP3JBTF_TYI4pUMjailQEIQNuT9ImEeyU9i4DYzrDtH41Mn-NzEPxiNMQH3yZLeyvR0cuF2rZpsu0s7S2gsgdRMr1zAVm-d4ders3apdnYbv9Pt4oLD0S20-yRVbamyjZSzmOp9r-kPPtRVlLXKTPpCpghWqO1a7S2JlKmsVltrkLB0yDENt6BSemty-MkNVHHMZGnemxz31jMw23Mbrvca4GZd--99u_Qq43XAqlcG5UPo7XUytHTI1Y-OWG73HYqTVa_g6kMjUlkqp1uRw9CuO2W_QVz9Fu6
