// TARGET: cuda:100
// PASSES: tritongpu-automatic-warp-specialization{num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<1x!tt.ptr<i8>, #blocked>, %arg1: !tt.tensordesc<1xf32, #shared>, %arg2: tensor<1xi1, #blocked>, %arg3: i32, %arg4: tensor<1xf32, #blocked>, %arg5: i32, %arg6: i32) {
    %0 = scf.for %arg7 = %arg3 to %arg5 step %arg6 iter_args(%arg8 = %arg2) -> (tensor<1xi1, #blocked>)  : i32 {
      %2 = tt.descriptor_load %arg1[%arg3] : !tt.tensordesc<1xf32, #shared> -> tensor<1xf32, #blocked>
      %3 = arith.cmpf une, %2, %arg4 : tensor<1xf32, #blocked>
      scf.yield %3 : tensor<1xi1, #blocked>
    } {tt.warp_specialize}
    %1 = arith.extui %0 : tensor<1xi1, #blocked> to tensor<1xi8, #blocked>
    tt.store %arg0, %1 : tensor<1x!tt.ptr<i8>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJylkr9u2zAQxqnGWfoERR-icJKtD9AnSJcsBE2dJCIUKZBUbGRypqJDAf1pDXRra8tyAgduu3UT6PfI3qdoSStu0jlc9FHHu_vuh3t_evrm7dnZ8wCdgxLAEfqif7_6tKJ5SF4fDYfvrkWe4jFRmR7ceKkNiUF3K6-pIbprUzIRCuLuOwgy4oCjDEe5ZlJsf2gimGGXgOUFqIjLsW1CGOVxVwdBgOqinq2oFK6kMGWFqm_sqBwUV80F4Tl8HU6L2TySqqwO-0iJPjSKiBhq9CxYuizDqL3JQGmmDQhjb1UuDEvBm1TGrh-ukD2-ycw-nuUnlzLDuVCScxwRaqTqfoVME-4cY0IpTnNuGB7lUQTKthEnxvWzG48F6wwoI9xNuV37JI-AM5ralhKlGIRoWtZVFVRzdnJcVM_6WarZJgRNFctcN8wlCcvqoFpE2cmxQ3CHXrRS4ERqY9uxYrt2jfMHJ12TOpj6I3JnQSZO_XHn2gNOHJth1-qMUCbioM1IGDqBGp2wyKClBqFhGDQ7OqiFiYemy0GrjWLOTelDkPW1N3tc98_s5oHf7rVdj90HyyjS4MJLmkhGwS5CYkijUwev4UTFYP0kI6LhHxC75kC8M-z9o7nzubgEJa_mEzz8vOwx71AMbF9pu-26YragRLs9Gdxvw8F0WpSDmfMsFRTl4R16uWe17SHVe0b1_4gaqUJQJXo6qvrJpELf6Z7UdS7cIsXCIWqJ1nnqcjcmUTKPE8yEgdit3zLxKrQrnThQ3KlbKtMsd_9wSvS5XfgHnYd5tIfpgA22fasdyuIvz__BHw==
