// TARGET: cuda:120
// PASSES: tritongpu-automatic-warp-specialization{num-stages=3}
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<i8>, %arg2: i1, %arg3: i1, %arg4: i32, %arg5: i32) {
    %0 = scf.for %arg6 = %arg4 to %arg0 step %arg5 iter_args(%arg7 = %arg2) -> (i1)  : i32 {
      scf.yield %arg3 : i1
    } {tt.warp_specialize}
    %1 = arith.extui %0 : i1 to i8
    tt.store %arg1, %1 : !tt.ptr<i8>
    tt.return
  }
}
// ORIGIN: spec:eJzNUj1u2zAUphpPPUDXLj1Akm49QE-QLlmIF_JJJkKRAn9iI1MzFR0KSHJroGMay3ICB0m7FV0E6h69SkrZQeMDdOj0PvL9fe-97-PR0dt3x8fPE3KKRqEk5PLVy19fVsxzeHNwuP_hWvmcTsAUdnQzQOsgQ9utBswc2K7NYaoMZt09KjiRSNOCpt4KrfrvFpRw4hypPkOTSj0JDccTn3WzJEnIrJzNF1IDr2pSfxMHZfmbvGgnRjiHKjR5TLIzQsgCphE8PDw02nA0ZWsLYEJlSVsA5xGQxo5F6qJxYBxpcRoLOBsDnREcbRkdWGxq3RmvnMiRPsaEvx-PsWE9iYbqNLUY3Us21oJhWHBw0NgcpGwkmAzDtVcgRaaQhxas9XnMvXNjo302pkI5zNCEW6bzwjvkNAd7Ghbj6OgurqZ0_-vyxKcpmjh3EraF-77ryvlVqk1VjzYLqcinxoDKcEZGyU2Bxgo70A63T6zjxGH99MRi96WLfuXV0DXS3L3fD6l1Qb0yWkqaAnPadD-5sJGGnlBgjOZeOkG3JEObSthc5W6QArUFMhGnP8d-PSQNZ5eC5aFlYIxATi6WQ3N68HlpGcSFjfor8fqwmtV1Ug-orJ9tJ5yvmFaRlHJVvbdVwUVzBtLj5f77stqbx9tpg2U12hFH_z-Kg6Oy-E_Ecbgrjn5beCOO8g_LpabE
