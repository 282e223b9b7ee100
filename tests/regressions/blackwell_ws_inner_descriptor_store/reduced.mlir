// TARGET: cuda:120
// PASSES: tritongpu-automatic-warp-specialization{num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i8>, %arg1: !tt.tensordesc<1xf32, #shared>, %arg2: i32, %arg3: i1, %arg4: i32, %arg5: tensor<1xf32, #blocked>, %arg6: i32, %arg7: i32) {
    %0 = scf.for %arg8 = %arg4 to %arg6 step %arg7 iter_args(%arg9 = %arg3) -> (i1)  : i32 {
      %2 = scf.for %arg10 = %arg4 to %arg6 step %arg7 iter_args(%arg11 = %arg3) -> (i1)  : i32 {
        %3 = tt.splat %arg10 : i32 -> tensor<1xi32, #blocked>
        %4 = "tt.reduce"(%3) <{axis = 0 : i32}> ({
        ^bb0(%arg12: i32, %arg13: i32):
          tt.reduce.return %arg2 : i32
        }) : (tensor<1xi32, #blocked>) -> i32
        %5 = arith.cmpi slt, %4, %arg4 : i32
        tt.descriptor_store %arg1[%arg4], %arg5 : !tt.tensordesc<1xf32, #shared>, tensor<1xf32, #blocked>
        scf.yield %5 : i1
      }
      scf.yield %2 : i1
    } {tt.warp_specialize}
    %1 = arith.extui %0 : i1 to i8
    tt.store %arg0, %1 : !tt.ptr<i8>
    tt.return
  }
}
// ORIGIN: spec:eJzFVE2P2zYQpTZfzp5yKnrsLyi8m56CnPsL0ksuBE2NZGIpUiCpeJHTBg1Q9NBCkrEGcmzXsuzUQTa59SbQf6PIX9kOZW9iFG1SoAGqi4YiZ_Tem3n88dGjb797_PgwIidgFEhCnv92-cf5khcxe3B0PPxhpYqMTpjJ7c2XIbSOpWC7ZYi5Y7ZrM3aqDKTdJSg2kkCTnCaFFVpt3limhBNPgeonYBKpJ76JYVSk3TSKIjItp7O51CyualL_Ko7K8h35op0Y4Rwo32SYZKeEkDk7xeDq6qrRJgZTtjZnXKg0anMWxxiQxo5F4vDlmHGkhVMs4CwedEbEYEvcgLyv9doUyokM6O6Mf_9hd3aznuCL6iSxgNsLPtaCg5_HzLHGZkzKRjKTgl8VikmRKoh9y6wtMsBibmx0kY6pUA5SMP4V11leOIhpxuyJn49xo3t2cUqHLxajIknAIO_IbwtvNl1Xzi4Sbar6sBekIj81hqkUpuQgWiA7J7h_mYOxwgb4_tUH9Mjcrz8sId9f6dzvde_grdQ6p4UyWkqaMO606X6PhUUQekIZ5zQrpBN0C9G3iWR9T16HQaA2By6Q-1PYrENSaLoUPPMtZ8YIiMlZNa3rqL4Q94_L-mBLZUfs7o7Yz39DDDuA3wrU9zOQ7D4XSf8xkjd2JG_2tM5nq5HBgebMuqq-1e9VUXXj7KycrQzEBcfJQhFub7OqW8-XiIaG-farE4CcxiKzHgdeWLLgBXLKPOauwxgxA3Qi3Liq72w1vP390gCCRqv98rCVwoFhkix1QntpQ-KSa4VyKEQzqOdJjnAG5bPmCZMFXAy_HuKRSxx6bkSO8gQNDZTV4B35stWKjrV1_tqQmwaFhPvzEbPQh99sw96m54RcG_X8Kjyr4Pgxwhh2_2jXhQVlYRj9xbbV4Nq3VbQ1bqg-uPdJ6_qPWTcO_9pZN3AL2N_30q8lsACtbwUJBj26Nmiv2lebbYHeotWd6u6s2Wl1uHdnbf6nO-tfE_9vd9bx_p21L0j5J-u8zPQ=
