import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp16", "x_1": "tensordesc<fp16[16, 16]>", "stride0_2": "i32", "n1_2": "i32", "stride1_2": "i32", "x_2": "*fp16", "x_3": "tensordesc<fp16[16, 16]>", "stride0_4": "i32", "stride1_4": "i32", "x_4": "*fp32", "n0_5": "i32", "x_5": "*fp32"}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "instrumentation_mode": "fpsan", "fpsan_homomorphic_casts": True}


@triton.jit
def kernel(n0_0, x_0, x_1, stride0_2, n1_2, stride1_2, x_2, x_3, stride0_4, stride1_4, x_4, n0_5, x_5):
    tl.assume(n0_0 > 0)
    tl.assume(tl.program_id(0) >= 0)
    v0 = tl.load(x_0 + 4 + tl.arange(0, 16)[:, None] * 32 + tl.arange(0, 16)[None, :], tl.arange(0, 16)[:, None] < n0_0, 3.0)
    v1 = x_1.load([0, tl.program_id(0) * 16])
    tl.assume(stride0_2 > 0)
    tl.assume(n1_2 > 0)
    tl.assume(stride1_2 > 0)
    tl.assume(tl.program_id(0) >= 0)
    v2 = tl.load(x_2 + 4 + tl.arange(0, 16)[:, None] * stride0_2 + tl.arange(0, 16)[None, :] * stride1_2, tl.arange(0, 16)[None, :] < n1_2, 0.0)
    v3 = x_3.load([tl.program_id(0) * 16, 0])
    v4 = tl.dot(v1, v2, v3, out_dtype=tl.float16)
    offsets0 = tl.program_id(0) * 16 + tl.arange(0, 16)
    v5 = tl.load(x_4 + 15 + offsets0[:, None] * stride0_4 + tl.arange(0, 16)[None, :] * stride1_4)
    v6 = tl.dot(v0, v4, v5)
    tl.assume(n0_5 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets1 = tl.program_id(0) * 16 + tl.arange(0, 16)
    tl.store(x_5 + offsets1[:, None] + tl.arange(0, 16)[None, :] * 32, v6, offsets1[:, None] < n0_5)


SPEC = "45fc2867:eJy1lU2P20QYx8dJWkWoEjnAFVKpB244yRYJzqifoFx6Gc3aj19Ue8aaGTerPVHgQMUlm0AFR7R2vGmLCgiJq2Wf9yv0EyDxEcI4jp3XZdMVKFIyGc_MM_7_fpp59vDhgy8ePXpHQ4-BU_AQ-uvvweCHxAhN8tmn-nczGvp4SHgg2i-KppDEBpFeFG1DEpEmPjmhHOz0V6Dk2ANsBdgKhcto_psg1JXuKWD2BLjlsWEam3Ac2ulMGA6YR8W035fTOFgeGBJb8jT9w6VC8tAHKolUK2GfmRBbgVrvz8U3dpivPjxwXAMbREiRTxqadvnx3cnox-eRx4h5NkbjyAp6n4w7ndEbdDcZcldKoFnMmQd6GvtqU2KCEIrIiWrM5_NZsU2HUFtHdbOXxoybwMdIS0RADJfaWhIQ01SNTiwc15KtqQAqoKeVv7oWq5C4bCVwoupJoTaQqNdxTRDjbvEQgkXd1zyk0vUBL8fldcdydPZqqH4wsywBUmQXIXVcKsHMpobDXAOyyCSSxMInnhd7hNuQzUJKPNemalBChFARqmWlw1loO7iYbAPPpstlIs6GIovBtEGPfCIe_2IwPwjVI1z8y6JiXBpZrudlMZMO8J8HX0VUx_r3U2EQVbGTn7uD_vkJ1n-aHoeWBXwR-WXjvazcVp6n6ej5a_UyBncDyTgu2WjrbN5PWEFUyHwLkraE1KkgaeuQ0jVIO2y0kg3azwat2HRrNh-tsbk64VcekKIALjaEzlW56BQ4e6pC6G2F8G0dwkTVUeur11VpLPVs3FzPtTdv7ejZrCJAh-p5p47gXvMt9MzfWs_8pnr2DtRT_2ZWbk7H_crRewtHI9pbdd1ZdC2HrvU3K537WyQ_r0hm-3VuHqQz2tYZXQG1vaMzOlDnbrtm2b5K54uACXUsP4HrjR5s5qChrJ5cSN1tqyql1Ocmk2fjVp3DRGs0n74khhH6oUek4vxlbf6tYtSgX6b1wU1D-peDeSut-WZa767SWh3Mnfn_av6-gzm7xvy9un9dC360eQjXNtf988rmozWKg_5lA20cziW52zWTCWrd2iGnwmEcRme336APK2D5IcD23KQaugaYrlWa7-i9AqZ1_4ObNN8EZhZVb3JUXQhHBeyp1nW36eL-vF8h6mZLRPe3EeXlZhYHzugfbEkwuA=="
