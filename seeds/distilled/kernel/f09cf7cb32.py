import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n0_0": "i32", "stride0_0": "i64", "x_0": "*fp16", "x_1": "*fp8e5", "x_2": "*fp32", "n0_3": "i32", "x_3": "*i32", "x_4": "tensordesc<fp32[1, 32]>", "n0_5": "i32", "n1_5": "i32", "x_5": "*fp32"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit(noinline=True)
def function3(x_2):
    tl.assume(tl.program_id(0) >= 0)
    v3 = tl.load(x_2)
    return v3


@triton.jit
def kernel(n0_0, stride0_0, x_0, x_1, x_2, n0_3, x_3, x_4, n0_5, n1_5, x_5):
    offsets0 = (tl.program_id(1) * 64 + tl.arange(0, 64)).to(tl.int64)
    offsets1 = (tl.arange(0, 16)).to(tl.int64)
    v0 = tl.load(x_0 + offsets0[:, None] * stride0_0 + offsets1[None, :], offsets0[:, None] < n0_0, -2.5)
    offsets2 = tl.program_id(1) * 32 + tl.arange(0, 32)
    v1 = tl.load(x_1 + tl.arange(0, 16)[:, None] * 112 + offsets2[None, :])
    v2 = v1.to(tl.float16)
    v4 = function3(x_2)
    offsets4 = tl.program_id(1) * 64 + tl.arange(0, 64)
    v5 = tl.load(x_3 + offsets4, offsets4 < n0_3, 3)
    v6 = x_4.gather((v5 & 63), 0)
    v7 = v4 * v6
    v8 = tl.dot(v0, v2, v7)
    tl.store(x_5 + tl.program_id(1) * 1953 + tl.arange(0, 64)[:, None] * 31 + tl.arange(0, 32)[None, :], v8, (tl.arange(0, 64)[:, None] < n0_5) & (tl.arange(0, 32)[None, :] < n1_5))


SPEC = "86e2039f:eJyllcuO2zYUhql4kglaFNCqXRXjPEAKX2aCopt41SdIN9kotERdEJkUSKqeZjVJCxTdSXJbIMtgJMuTpE3zBBEkdBcv8gKz6Qv0Adq6pGW6nouLsbOxj0iKh_r-_xz-cO_el1_dv_-BBh4iipEPwO_f9X_9aWKGFvyi3Wp9f4LDgTGENGA7z2XIOHQQKyYyNjlkRT6Ah5gip_gNYdj3kWEHhh0yj-DqNYPY494jZJCvEbV9MiwyC_VDpxhpDW16-m4UPf059Qm04gQkqR207yQ9PToFt_Ih9ThHuMwo8VEbZAOxAxuBHkjhoQhmYHYi93QhdlraMmwXGaEWognQchZA08OOlgfQskQAMuZ6NgdjhjBDba3-b2mZ-CLKQY4ORT7Okrdv9Jxx6lmIJbqcRYFIDMArGmLuDZCxWFgtBxarq5dD8WcQ22ZITE9C7HqYI6scmy7xTFSmFuRQABBpMx9SB1UnIYa-52CxKIeMhQPEylfcpSR0XEO-7CBajhfbpJQMWZkhy0GtdADZw19MMghCMWXIpzKV64rU9ny_zAh3EU1vdz47-DbFLaP145iZUCR9-6Y69rqdk_rMKxO6GL-zf3xotJ6O-6Fti7elHtMP_yzrI1dlUURKLS3J7OBzdJDoTSHXp-fk0pRcTSWXtiJXcSW59CvKpT9YqhVsolZ5Rq1zGrEB9P1ao3ILjS4V5rFg21Zsa3rTXb2sc1XVHK4JGY-Ta4tS0JuxdnQ0H_b9ONmRw91OFD3JTUiphywwwcTDvodRdRSPolip01ArT8En56QplDRASTOb1SJEayvmHPJIAY-2Lo71uC8rieoC7rWAOyvm7XY0RVdaN24oPNcTWQJxT-DZ26jRvPurqlnF4AIs7YxfL_g0njb-Vtzi7btKuaariKrHaHvDbtJUnnWfyI7SVY1DfNi8pQj6XUVfPk8b_5TzY9Xefi2-xaRewAk1HCg3ipMbtU-TXjO-Lq1KsOESxqsrePbSdjLbuov0bi27yP6KOmsZv_QRlPsb8jxgDrHK5a8BOTgWydNHiBLpyP0zjpx-pCsoI5FUJEu0pqAzGYQ-9wL_mzjZXUJJdm7I8j-2iGgKN5fDI3Bt9_ELaJqheAlyYRGxSJyZUBTFN09BU-GranxpH4oL5_8Qrlyg2vtfoHf3liz3liynu8827slXuEE3M_uEuUIKX0Qrhp-H7fXen9-fB8rtd-deT3H7v6E9Zf-Ds1J__Ee1uDllAUT_ApJrK4k="
