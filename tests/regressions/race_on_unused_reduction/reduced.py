import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i32", "n0_1": "i32", "n1_1": "i32", "x_1": "*bf16", "x_2": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_sum_keep(a, a2, b, b2):
    return a + b, b2


@triton.jit
def kernel(x_0, n0_1, n1_1, x_1, x_2):
    v0 = tl.full([16, 16], 0.0, tl.bfloat16)
    v1 = tl.load(x_0 + tl.arange(0, 16))
    offsets0 = ((v1 & 15)) % n0_1
    v2 = tl.load(x_1 + offsets0[:, None] * 31 + tl.arange(0, 16)[None, :], tl.arange(0, 16)[None, :] < n1_1, 0.0)
    v3, v4 = tl.reduce((v0, v2), 0, combine_sum_keep)
    tl.store(x_2 + tl.arange(0, 16), v3)


SPEC = "356a54f1:eJzlk71u1EAQx9dJiiiVa5qTeABkBwkJHgCJPjRprD3v2F6dvbb2I3eiIgIJ0Z0dEokSnX2-40OBN7DWLa9A3oGO7ljfXY5EIgTR0th_z6xnZn9_zeuDg8dPDw_3LDQAziBGaPHk295p7SuCHz10Xs2ZSrwh5pnYed9JIXEIopl12pdYNHWCR4xD2HwGhvsxeEHmBUrQlLVfBGZU0mfgpUfAgzgd6opAX4XNiWVZ6GR8ejbzU2ZKMpkXqCj7gfugsO3xcXWEYwUT557zfHxWxikmeWEVE3p_P7fHF-hOPeRUSmC6SkxpcYIQKvHIiMViMe-aRZiFTlOlnADPUS0y7FMWWnWGCTECVSKigURTAUyAY1VmBi5RDSNTVIrcroXklIDIuxRkyw7nXDFJE_DWp_QmsD6sPw7Ny0uDQIBJT_0opT7okmCJzcVNpyrGPAQ9VwzHNGRAdI2FUIn591xGPFVh5FEmIQSup1GniC55OhT6k58mmTLfXoLFQJddsjmejDzn7bSvggB4R8fWqz5t2zQbcFsbsLl1ge7-HbvdjXS_rzAWyLqFo2vdwLPY7V0CLXp_INreQnSm2BrKdbYiwXH8z2zbunt6WKIKSAhOOeQ4W0q37GD_Fn0Z0DjWVSoj4O-cFyVzPPfNVPjYTLHbdl6UzP0V6i1Dxi730q6lJ19_6NXwK8M-cCDKBy_DlBfF9sq33C52NgptvZwPADKP0ERo4xsVqAooF3Jirmrwm30iZXfCLI4BnXIY59tXNqb9DzZmJiKDODbqxq3Zv2aD3V5Zm_FPWdo-Ew=="
