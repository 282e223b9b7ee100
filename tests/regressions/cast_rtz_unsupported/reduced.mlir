// TARGET: cuda:80
// PASSES: convert-triton-gpu-to-llvm{compute-capability=80 ptx-version=88}
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:80", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: f64) {
    %0 = tt.fp_to_fp %arg0, rounding = rtz : f64 -> f32
    tt.return
  }
}
// ORIGIN: spec:eJzNkEFuFDEQRW0pKw7AOUKCEOIAnCBssrFq2uVuK912y2Uzo6zIBomdZ0aMxDrdaYJACVtWLfeGU-QSOcDgmUQoB2DBqr7q__pSvU8nJ2_fnZ4-4-wMncGasftfvw8-D0WQ8Ob14cdrExoxB9fSwbedJA8l0jg0sDAOy_EWDcxqFKoVKpC2ZvpJYLTX5yjse3SqtvPUS5yFclxzztk6rjddbUEuV2zVqfbVyxjv2PNh7rT3aFLf5DNaM8Y6WGSx3W576yS6OFALhTYlH1qQMgvWU6WVz8OD82zARS7wlIPeaYkUs4HtvuvGBeN1g-Ixk_4uHrPp-zwPYZUizPZVUVldYOokeOipgbrua3AlputgoNalQZkGIApNvr3xlbOhrIQ2Hkt06UdhmzZ4lKIBOktdlY3x4nIhDr9czYJS6Paf8_RQPU3jGDddAeSXK76jcnwUl-zia241u08vnT__EDf5H-swLvkTYNP_CEyiIfwnwF48AXZ8xKeH6j2w-Aeq4zpR
