import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp16", "stop_1": "i32", "programs_2": "constexpr", "n0_3": "i32", "n1_3": "i32", "x_3": "*i1", "n0_4": "i32", "x_4": "*bf16", "stop_5": "i32", "x_6": "*i1", "x_7": "tensordesc<fp16[16, 32]>"}
CONSTEXPRS = {"programs_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "n0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True}


@triton.jit
def kernel(x_0, stop_1, programs_2, n0_3, n1_3, x_3, n0_4, x_4, stop_5, x_6, x_7):
    v0 = tl.full([32, 16], 2.0, tl.float16)
    v1 = tl.min(v0, 1).to(tl.float16)
    v2 = tl.load(x_0 + 62 + tl.arange(0, 32) * -2, tl.arange(0, 32) < 32, v1)
    i3, v10 = 0, v2
    while i3 < stop_1:
        index0 = tl.arange(0, 32) + 32
        v5 = index0.to(tl.uint8)
        v6 = v5 // 1
        v7 = v6 // 64
        v8 = v7 * 4
        v9 = v8.to(tl.float16)
        v10 = v9
        i3 += 1
    v11 = tl.where((v10 > -1.0) & (v10 < 32768.0), v10, 0.0).to(tl.uint64)
    v12 = v11.to(tl.uint8)
    tl.device_assert((v12 | 1) != 0, "an odd number is zero")
    if tl.program_id(0) >= programs_2:
        return
    offsets1 = (tl.arange(0, 32)) % n1_3
    v13 = tl.load(x_3 + 4 + tl.arange(0, 16)[:, None] + offsets1[None, :] * 0, tl.arange(0, 16)[:, None] < n0_3, 1)
    v14 = tl.load(x_4 + tl.arange(0, 16)[:, None] * 32 + tl.arange(0, 32)[None, :], (tl.arange(0, 16)[:, None] < n0_4) & v13, 0.0)
    v15 = v14.to(tl.float16)
    v16 = tl.full([], 0, tl.int1)
    i17, v22, v23 = 0, v15, v16
    address2 = x_6
    while (i17 < stop_5) & ((i17 == 0) | v23):
        v20 = tl.full([16, 32], 1.0, tl.float16)
        v21 = tl.load(address2)
        v22, v23 = v20, v21
        i17 += 1
    x_7.store([0, 0], v22)


SPEC = "1cdcc8b7:eJytVrtv20YYP9rOy3EStXm0HQqrUzsVku26RYciU_-CdMlCnMijdAhfuDtKdic7blF0I0-OgS4FEpOi7CSI8x8IJLrV_4LnrkX3und8SXIix0CzSMfjd999-j2-T78-ePD9Dw8fLirgESI2MgH48-PXrSdDzdPht81G45cD27PUHiQurR3KJWWwjej8UK41BukotuCGTVB7dIRs2DKRariq4VHs2OlrCm3M8I9IdbqIGKbTSyIdtbx22lcU5fjzf_r-73tDzbFFUpsFHPDQcJvrvF7zt6MuND20v_JlY8vfOyRI9zSkWtgOuJJHBfUA7Bw8QshVdWzRJIQbmCoDzaPMsRJxKDQdqAd8rgpXTsCncY9gxpCdRJaoifYBAOKgWJyenh7IKjvQbjdA5BAdkQDE1IUatttzsQt1XSxARDvYYGBAkU1R4zQSpRP2XYw2RFJGg3pMGcE6osG_4hVysxteEc9m2EJqEZVUG0Vw8qInvlTHMCgSrwdax8EaSkIdMjh0HSpA7KLIhKSN0gPPhiZu20hPYkipZ4njr1iHOF67o2KboTYiyaAjV3oSEqdHkwjpbdQILUgfvdQcy_XEK1U-JaGMG4UGNs00lp8qZGB7f0Nt_DZoeYaBSAbe_aSqIk1GI38v6nWwiQK-WIE791MogHfnhp5d3P1cPlMVQWJuJrEGCcFIB9sDua02dwdUg-IXzaX7eHUl6HM-z-XK5wtlzid7EbZ1tBHwS_yZ901Q93_OSAaDHKj6YWtTdYnTJtBKYoJcBJlQQHG9UMBzITlBJO6qrc2AX86TBJcexyZmiEBTGTqGSgTh6M3oK0X05Sr6_nS05ZkMu-ZmFn21iL5SRS9MRYcapELg1yq4rm5t-cG1cv863_fW18T24tY4eKnIeV3uvdRRV0hCFYwjwvxgSW4OCGIesX1_J8clNhHsSpGOSdg-LACi6koJuZJBXhnkBn-Gm7xW90_AZxezx9_VsqnkTuFKZRXljFUWCqso-XcT5JZZKC3Dl5dLz4gss02TvsM04998nn2S_2efbNkMewS6s52URA7rIPK0uRPaDXW1hH05gz20m2e3hN1WS7sJKo7n_5iwWyrtVjB1k4ctQ_THWj24cWGywJisUUEWUGaRVfS1plKSlpMFKrJqVYPjdeW9kxVRC5rme2Fqmp70aOpRdrm3ENZ4LAlbK9mpleysVc1Qwn88B5K80IKc3K63iuElyLkpzTkx12rSYX45057KiZY3UM7vVaf4R1kUv1XbyTqpUmGUTnbStGigX1VuTvIG2ucfFA30w3HO23nOyWLuVG-rIdvMhmwhsrt5sSfgk7G-iGOi1VEus11Q6mxX6Ow0l5Q_U1BnBOSX8vFz8WTZ3jkf03Pm40zNOLbaghRVoyedraK3elmOwfUJXyqTrPM7d_eORGUawS5ziCjUIcgP7p2A2_LijkNZWuKXnuvPhQl_voGickFbLo1t-cWELaeB0uXZ4l_ECzEq5AWqLCib-F9PTfxj5a80P5AmfZFepBWKGfn-f2AifBs="
