import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i1", "x_1": "*fp16", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.load(x_0)
    if v0:
        v1 = tl.load(x_1 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v3 = v1
    else:
        v2 = tl.full([64, 16], 0.0, tl.float16)
        v3 = v2
    v4 = tl.full([16, 16], 0.0, tl.float16)
    v5 = tl.dot(v3, v4)
    tl.store(x_2 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v5)


SPEC = "95339992:eJzVkb9u01AUxq_bdGHqxMQzICeVGJiYeIKydLFufY_tq9r3WvdPEzE1LIgJ21EjsTZxnPBHhTewnIWFJ0BCvEk5TtoQVQoDC2I6n-757jk6v-_N8fHzFycnDxxyBkpATMjP71_fXs59y-jTruu-XgibeH2qUt1530ptaAi6nrfaN1TvVQkdCAVh_RkEPY3BC1IvsJpLsfyiqeCGvwRPnoMKYtlvSganNqxHjuOQUXY5nsaSsrwgxRXvZtkP8rDqK24MiKZM8JMeEUKmdIDi5uamlIqByiqdUp-L0KlSyhgKUuqIBwaLocqQCgY4wGg0GsUZ6AwbkK5mXSsrDE_Au_U0m4dbb_Oxj8WTQaAB2zM_ktyHZsqooaVOaByXMVUhNAsraMxDAaypqNY2wb_XJlLShpHHhYEQVPPJl0lqDTAvofqsmUbYqIeTgee-m53aIACFdzvNevByWdfZ-IoHebFfTIO0-6R4dpiTV6UAxNdUPlWKAyMXxSjL78g5GyfSe_Qneos2hIiK0K03sluvmRbE2Ul1pkFo6Drr6jr3KOPmO87FofPPSM9atOiYKtnXu7l377ivqH3rkG32udOCnftS4InC5MXeb7jD8pzGFibuY_ciy_e2XZ1b1-E913jCJLYP2vZRD4cU-53hB-r7NrExNXgFehCYVJDlB1vpLf_39Fi762_Sm-sI04lR7Uywt5XgUQ8TXK7XrRLMfgGQLSD5"
