import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([128, 32], 0.0, tl.float16)
    v1 = tl.full([16, 32], 0, tl.uint8)
    v2 = tl.full([128, 1], 0, tl.uint8)
    v3 = tl.full([32, 1], 0, tl.uint8)
    v4 = tl.dot_scaled(v0, v2, "fp16", v1, v3, "e2m1", None)
    tl.store(x_0 + tl.arange(0, 128)[:, None] * 32 + tl.arange(0, 32)[None, :], v4)


SPEC = "95d721bd:eJx1Uctu00AUHSdZseoHsMgXIKeICrFjwxcUIXUzurGvH4o9tubONBGrdIVg5ThQiSUkjpNS1PIHlr0tv8CvhHFShYLEao7mnHvP0bnvT09fvT47e2SxEUqBEWPPqpdvPq0d7cKLgW2_2wgd8zHIlHpXLSQFPlK1brGjgKoyhomQ6Fe3KGAYIfdS7mkKE9H8IBChCt8iT85RelEyrgsXh9qv5pZlsXl2ebl2EmFWCjXLWb700sFJfjftZxfFOUQaF_YTe5o9FFn5V_08PzoovvzDd3b83dT6n6C7E_T_5q_cRHFyIEJ3lvfaHE-P2xwfmdXpfjCZUxX0F1FAu4QLaQAex4NbA3gKzog4ODIhqjdGs1_UXB8gB9XZyD-EfEB0v4Hj6FhHoNCMe0CKx6CC2qQqSCUSs1nvF3tcjmWoFIqmiE2XNGeMLWFiwHa73bTtBiB8uzrAQVUk0kWZM6skEzEUvlWm4LoGsIKC0FNsRSgIB9b-tS3jB1KxEifGSFFbQElKhi6SKcywmO6Mb6QWKoyR3wvrw8e9ur4em4cnnkdo6JUTJKGD9dIFBaZMY1ZEIH2sN1pAFPoC3boEIh2b2RsVyET7AQ-FQh9lvQpa5NZrCrTnmRPV350kTrX5M1XRqF62gupiMeH259XQaFDuLvjziDV7u6apqiz7DerFR2Q="
