import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([64, 16], 0, tl.uint8)
    v1 = tl.full([16, 16], 0, tl.uint8)
    v2 = tl.dot_scaled(v0, None, "e2m1", v1, None, "e2m1", None)
    tl.store(x_0 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v2)


SPEC = "2e416a2c:eJxdUTtyE0EQnXU5ItIBCDiCZBIgcsQJTOJkqrXb-yntzmxNz1gqIhxRTihpBVQRgrRayXxsbrA1ikk4AFcRvbJRAVG_6vemX_ebq7Oz5y_Ozx8EYoRGYS7Et9M3P981oYvg2dP-641yhRyDKen4uoNkIUFq1x0OLVDbFDBRBpP2FhUMc5RxKWNHmVbb7wQqs9lLlPoCTZzrsa8jHLqknQdBIObTt-_XoVY8UtlZJapP7kl12pte1heQO_zYfzX9mw_2fO9f_jrSVlIIOUaz6qhaxuXjE55RieCKrUqbPlrkKS3xpBjcMpAlhCOSEBpN5BfmD2X-pzadeD_Xb8wBfoYwdIXLwSJLYiArC7Cp50VqstrgdHb0SzxsxiazFtW2LvhwmgshljBhsNvtNl0UKaik3x7goK21idDw1g3xGplKgqaEKGIgakqz2IoVoSIcBHe1H7AfGCsanLCRJb65IWuyCKnqdSSWe98b45TNCpT3On9o3Kv9lzEXqeOYkOlVmOosRL-MwAInyF51DibhGJyCPEsURr4BIlfw2xubGu2SVGbKYoLGr9IORX5NqYtj_hT_NdRF6bjHSdHILztBe7mYyP6H1ZA1aPZ_9uNYbO_sttu2nU5_A6ZjIwg="
