// TARGET: cuda:90
// PASSES: convert-triton-gpu-to-llvm{compute-capability=90 ptx-version=94}
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, CGALayout = [[1, 0]]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<1x4xsi32, #shared>, %arg1: !ttg.memdesc<2xi64, #shared1, #smem, mutable>, %arg2: !ttg.memdesc<1x4xi32, #shared, #smem, mutable>, %arg3: i1, %arg4: i32) {
    ttng.async_tma_copy_global_to_local %arg0[%arg4, %arg4] %arg2, %arg1, %arg3 : !tt.tensordesc<1x4xsi32, #shared>, !ttg.memdesc<2xi64, #shared1, #smem, mutable> -> !ttg.memdesc<1x4xi32, #shared, #smem, mutable>
    tt.return
  }
}
// ORIGIN: spec:eJytkL-OEzEQxm2UihdA4ikSKBA8AE9wNNdYznp218quvfLYJLoKRIHodhMRiTrZ7OV0KFDRrpz3uIYHCXaSOyEhQUM1n-bfN_P7dHHx-s3l5WNKJmAUFIT8-Dl68blLnOCvXg4_bpUr2ZSbCgc3UaLlGWB_HXViOT7qSj5TBrL-Gyg-LoClFUsdSq3235EraeUVMP0WTFroqW8FjF3WLyilZFEvljsBmBhZWW1Yoblo5mS-ks-fzemgviNPOq1YrtH6bmqktaB8W4ZduCCErPksiMPhsI3bc66yYf8gR32HFU-kymhXcSGCIC3mMrVkg6AQRvQUh7QNLxlLOpiF_RaDc4fWyHDYfBCLUB3tdsYpK0tg5z7_kDh3-9tpCEynKUIob5JcywT8WnDLWyx5UbQFNxn42wJ4PIjFB8gqnLe-AqPfr2Zs-GUzdmkKJjIY-NPYft_39fLGgHAJsFKqZk6PkBrakA_bCUDFhCzRByIS6SZxaHXp39XLcL02UDf0jjy9J7j_O8FWGwGmIf_A9we2ht5Ta_4bNBGdztC2TvFCZgqE7ziiK8PszuZGuyxnUlnIwPhNHpXw15gHikVQXxNdVi7kWMlx4texoY-kR7-TpvuT15F0_QsxG1jF
