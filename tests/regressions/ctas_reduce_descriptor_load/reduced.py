import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i32", "x_1": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.make_tensor_descriptor(x_0, [1, 4], [4, 1], [1, 4]).load([0, 0])
    v1 = tl.min(v0, 1)
    tl.store(x_1 + tl.arange(0, 1), v1)


SPEC = "c82c78e1:eJytkL-OEzEQxm2UihdA4ikSKBA8AE9wNNdYznp218quvfLYJLoKRIHodhMRiTrZ7OV0KFDRrpz3uIYHCXaSOyEhQUM1n-bfN_P7dHHx-s3l5WNKJmAUFIT8-Dl68blLnOCvXg4_bpUr2ZSbCgc3UaLlGWB_HXViOT7qSj5TBrL-Gyg-LoClFUsdSq3235EraeUVMP0WTFroqW8FjF3WLyilZFEvljsBmBhZWW1Yoblo5mS-ks-fzemgviNPOq1YrtH6bmqktaB8W4ZduCCErPksiMPhsI3bc66yYf8gR32HFU-kymhXcSGCIC3mMrVkg6AQRvQUh7QNLxlLOpiF_RaDc4fWyHDYfBCLUB3tdsYpK0tg5z7_kDh3-9tpCEynKUIob5JcywT8WnDLWyx5UbQFNxn42wJ4PIjFB8gqnLe-AqPfr2Zs-GUzdmkKJjIY-NPYft_39fLGgHAJsFKqZk6PkBrakA_bCUDFhCzRByIS6SZxaHXp39XLcL02UDf0jjy9J7j_O8FWGwGmIf_A9we2ht5Ta_4bNBGdztC2TvFCZgqE7ziiK8PszuZGuyxnUlnIwPhNHpXw15gHikVQXxNdVi7kWMlx4texoY-kR7-TpvuT15F0_QsxG1jF"
