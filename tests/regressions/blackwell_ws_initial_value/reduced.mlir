// TARGET: cuda:100
// PASSES: tritongpu-automatic-warp-specialization{num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 64, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: tensor<1x!tt.ptr<f64>, #blocked>, %arg2: !tt.tensordesc<1xf64, #shared>, %arg3: tensor<1xf64, #blocked>, %arg4: tensor<1xf64, #blocked>, %arg5: i32, %arg6: i32) {
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg7 = %arg6 to %arg0 step %c1_i32 iter_args(%arg8 = %arg4) -> (tensor<1xf64, #blocked>)  : i32 {
      scf.yield %arg3 : tensor<1xf64, #blocked>
    }
    %1 = scf.for %arg7 = %arg6 to %arg5 step %c1_i32 iter_args(%arg8 = %0) -> (tensor<1xf64, #blocked>)  : i32 {
      %2 = tt.descriptor_load %arg2[%arg6] : !tt.tensordesc<1xf64, #shared> -> tensor<1xf64, #blocked>
      scf.yield %2 : tensor<1xf64, #blocked>
    } {tt.warp_specialize}
    tt.store %arg1, %1 : tensor<1x!tt.ptr<f64>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJzNk0Fv0zAUx51uYxOfACHxFVC3IQ58AD7BuOxi3OQlMUvsyHbWaqfthDggNemoxLlJ002dCty4Rc732EcB7HbthmAgQJPwJc96jv_v_d7fb_b2nr_Y37_voAMQDCKEvrx6WbybuKlHnm2326_PWBrjLhGJXD-3oVQkAFlPbOwqIusqJj0mIKg_ACOdCLCfYD-VlLPmoySMKnoEmB-C8CPe1aUHnTSoB47joEH_dDhxOTNXMpXlKC_85OmTrNU_KQ9JlMKo_bh93B-OfC6yfH2ZzdDbUhAWwABtOOcJCEmlAqb0hUiZojHYEoXS0-stJDd3PGkmKQspU-A1N3v6FHGe4JQJHkXYJ67iov7sUUkiUzkmrovjNFIUd1LfB6ErPyLKKOuZxYNlAi4lkelWT-1PFkVE3VhXLhGCgodOxlYct0_H0iURERt6RHd3skGeO7mN-nlr1eSwiDjxsnxtBeUSPaq6gs4VS1Mi7NZlbLjKU2RWQXom-mrWmWUdGkDtuuTCA5GhSibEpSxwqoR4nglQKUPqKzSWwCS0nXKODFXQsyRl1qqkEtQDmdkUJAuN2ZLh1TE9u4Y6P62nXfPB3PclmPTYDTl1QRceUaSUseFYmrYD0GcpM6QCBp6uOMMdImGFSVdEyjQ2t81UKHgahNiOKjDEx4uh6ULwrtQXLo-T1OxxTOSBLmyyPhn18Pb78WJEc3QtvZBumrruZ2tXdtpakV5f2anlmAERRV39d7bSd2Gm5hYzHVvfbFz55t61b2ZmDq6gidHDCwtt3rDQA4s75FLpP_XSf-ehH40zjYDYyrCtH41MncURCG4tsfMLS2wOTX1cQD_bukQPl1yaBZDBksfgrp7W4J-peFbpJy_rt-9oIkMDJTLRrW9p93twzUJsDq7_Dck8w2c=
