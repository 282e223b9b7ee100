import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*bf16", "x_1": "*i16"}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_or(a, b):
    return a | b


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.load(x_0 + tl.arange(0, 256))
    v1 = v0.to(tl.float16)
    v2 = tl.where((v1 > -32768.0) & (v1 < 32768.0), v1, 0.0).to(tl.int16)
    v3 = tl.where((v1 > -32768.0) & (v1 < 32768.0), v1, 0.0).to(tl.int16)
    v4 = tl.reduce(tl.cat(v2, v3, can_reorder=True), None, combine_or)
    tl.store(x_1, v4, eviction_policy="evict_last")


SPEC = "d08a2024:eJytkk1u1DAUx522Kw7AglPMIIQQB-gBUNlUSJbHfk6sJnZkO51RV4UdEotkKiqxpclkpiqiICS2kbPuFbriDGyLPR8VassOWZFf3rf-P7_f29t9vb__KEIHoCWkCL359fvFxzktGHk5fDr4sJBFhsdE5yY6D6axJAbTzYNNLTFdm5GJ1BB3lyDJKAXMc8wLI5TsvxkihRVHgNUhaJ6qsWsYjIq4O6Mp7RaGJsCehdrv61oNPAVqMbdH3Q8hjdVFBtIS69vhTDHofvLcd8WJyvzReSIopsRY051EUXT1avukPD2tU0VYNUXTesSHz6urCJXX6Ek71sJakK7J_DrmBCFUk4k3bm5uFmHBhMh40DVKM9AVak1OqJBx1OaEMW-gxiSCWzQzIA0MosZLoS1qYeKbWhPGtH5hwcBUIQj5csZXXUgrMsDrPHfrWCe7i7G_sOLcgA_PaKIEBVczYkljMpKmTUp0DG5RSJKKWALrW2KMV8Y3s4lWRZxgIS3EoN0sCRZztVZj475QleWF_8cZMQeuDsHu7dkEDz7NRgXnoJcS-dXdapTru648rYOk1TSa1jxfCVih4-Nb_9b0TKzd0V_u7TvuSw2soAHqUlLwSHaWKeV0a_vd3K82EhL0Z6UvqJKUeHn8Z3pf6uVTGspq5xo93nDrH-C2glXeYxWtWd1hVG4Alf-LDwtv4R4f928-DxE5h0PhH33qVQxshhs2QauoX83oA5jyD4YWohs="
