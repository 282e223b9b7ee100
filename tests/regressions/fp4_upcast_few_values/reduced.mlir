// TARGET: cuda:90
// PASSES: convert-triton-gpu-to-llvm{compute-capability=90 ptx-version=94}
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2, 1], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<16x16xi8, #blocked>) {
    %0 = ttg.fp4_to_fp %arg0 {axis = 0 : i32} : tensor<16x16xi8, #blocked> -> tensor<32x16xbf16, #blocked1>
    tt.return
  }
}
// ORIGIN: spec:eJxdUTtyE0EQnXU5ItIBCDiCZBIgcsQJTOJkqrXb-yntzmxNz1gqIhxRTihpBVQRgrRayXxsbrA1ikk4AFcRvbJRAVG_6vemX_ebq7Oz5y_Ozx8EYoRGYS7Et9M3P981oYvg2dP-641yhRyDKen4uoNkIUFq1x0OLVDbFDBRBpP2FhUMc5RxKWNHmVbb7wQqs9lLlPoCTZzrsa8jHLqknQdBIObTt-_XoVY8UtlZJapP7kl12pte1heQO_zYfzX9mw_2fO9f_jrSVlIIOUaz6qhaxuXjE55RieCKrUqbPlrkKS3xpBjcMpAlhCOSEBpN5BfmD2X-pzadeD_Xb8wBfoYwdIXLwSJLYiArC7Cp50VqstrgdHb0SzxsxiazFtW2LvhwmgshljBhsNvtNl0UKaik3x7goK21idDw1g3xGplKgqaEKGIgakqz2IoVoSIcBHe1H7AfGCsanLCRJb65IWuyCKnqdSSWe98b45TNCpT3On9o3Kv9lzEXqeOYkOlVmOosRL-MwAInyF51DibhGJyCPEsURr4BIlfw2xubGu2SVGbKYoLGr9IORX5NqYtj_hT_NdRF6bjHSdHILztBe7mYyP6H1ZA1aPZ_9uNYbO_sttu2nU5_A6ZjIwg=
