import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp32", "x_2": "*fp32", "x_3": "*fp32", "x_4": "*fp32", "n0_5": "i32", "stride0_5": "i32", "x_5": "*i1", "n1_6": "i32", "x_6": "*u8", "stride0_7": "i32", "stride1_7": "i32", "x_7": "*u8", "stride0_8": "i32", "stride1_8": "i32", "x_8": "*u8", "x_9": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3, x_4, n0_5, stride0_5, x_5, n1_6, x_6, stride0_7, stride1_7, x_7, stride0_8, stride1_8, x_8, x_9):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v19 = v0
    address1 = x_1 + 4 + tl.program_id(0) + tl.program_id(1) * 2
    offsets3 = tl.program_id(1) * 32 + tl.arange(0, 32)
    address4 = x_6 + tl.program_id(0) * 1792 + tl.arange(0, 32)[:, None] * 56 + offsets3[None, :]
    offsets5 = tl.program_id(1) * 64 + tl.arange(0, 64)
    address6 = x_7 + tl.program_id(0) * 512 + 1024 + offsets5[:, None] * stride0_7 + tl.arange(0, 2)[None, :] * stride1_7
    for i1 in tl.range(1, stop_0, 1, num_stages=2):
        index0 = tl.arange(0, 64)
        v3 = tl.broadcast_to(index0[None, :].to(tl.uint8), [64, 64])
        v4 = v3 << 4
        v5 = v4.to(tl.float8e4nv, bitcast=True)
        v6 = tl.load(address1)
        v7 = tl.load(x_2 + 16 + i1)
        v8 = tl.div_rn(v6, v7)
        tl.assume(tl.program_id(0) >= 0)
        v9 = tl.load(x_3)
        v10 = v8 + v9
        v11 = v10 / v9
        tl.store(x_4 + tl.program_id(0) + tl.program_id(1) * 2 + i1 * 4, v11)
        offsets2 = tl.minimum(tl.arange(0, 32), n0_5 - 1)
        v12 = tl.load(x_5 + 16 + tl.program_id(1) * 992 + i1 * 1984 + offsets2[:, None] * stride0_5 + tl.arange(0, 32)[None, :], volatile=True)
        v13 = v12.to(tl.uint8)
        v14 = tl.load(address4, offsets3[None, :] < n1_6, v13)
        v15 = tl.load(address6)
        tl.assume(stride0_8 > 0)
        tl.assume(stride1_8 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets7 = tl.program_id(1) * 32 + i1 * 64 + tl.arange(0, 32)
        offsets8 = tl.program_id(0) * 2 + tl.arange(0, 2)
        v16 = tl.load(x_8 + offsets7[:, None] * stride0_8 + offsets8[None, :] * stride1_8)
        v17 = tl.dot_scaled(v5, v15, "e4m3", v14, v16, "e2m1", None, fast_math=True)
        v18 = v19 + v17
        v19 = v18
        address6 = address6 + 1024
    v20 = tl.full([64, 32], 0.0, tl.float32)
    v21 = tl.maximum(v19, v20)
    offsets9 = tl.program_id(0) * 64 + tl.arange(0, 64)
    offsets10 = tl.program_id(1) * 32 + tl.arange(0, 32)
    tl.store(x_9 + offsets9[:, None] * 64 + offsets10[None, :], v21)


SPEC = "d2428147:eJytl7tv20Ycx4-yUjtv5TU1aIQWXQvJdhK16KCpf0G6ZCHO5FEiwhfujn5kshN0aJFBpJ0AXSPRtFIbToICRTeCWqO9Qxv0P0l_JEWKsqWYdioB4ulI3uP7-b3u5wcPfvjx4cMLAnpEqEE0hJS_3gjP9yRbxt_Va7VnfcPWxTVMLbbwKmoyjluElfeitsQxC3wdrxuUtILXxMArGhEVS1RspppG-IZhQ-XqYyKaq4QqmrkWejJZsVtBV9KkoM-kNpGXo3ffjt6lRNGIxEWFPw5-Vw3Gqa0Tg2MOw4m6KRNPsWDQP-JfsW3q8KVWW5VECTPOgu1SSRj-8_125_mLPcmE97HBHRe5PcVaWnSb1c6Wt4o1m3Rr39Q2Oy-6ikkd90Z220HPPIqNFtkWysIBtQ2u6iTaMuXh_vgvsfL_TGuwZxtt1eBEDnMald5qpmmJtkFNTRMVLHGTBn_KKsMaKCFiSRJ1W-OquGIrCqGhr2iYc2KEh5HcIrOIpGIN1Av3o5cieTRV0kNfwpSqREZbu9HkYm1nl0lYw7Q86KpLi8626wpu1Oq4pWxnf6NrLzzVkMm64865L-2G22x2furhdZUJu6aiMMLRq5UN0aJmi2KYhBKLYA43RxsDtQ5YW1W4qBH4Wdlw3PJoHGfuia-pnFCslfdMRYwVHMAL_orKIy6Oe871FatBlo3V6PnyJtzsaSaWHfezZImdznv0ub9G1VgBDyQjtd4KZiRu1sfNpcDTwZrYDoIPrB9aH-DjmVQmtOMzC0uq0RJ8C8syNJAXL7rsxRDLPlmH8TmDBzlVZcI6XoST7QglhA5TpqOHBodjyPHD4f4aXMRELhbuSm1TlUjYkzHHPUU1iAcUWiTs2waAaxkgmw92G619kFIb-JgxMGoWHvI2Ne1WW4wEboEBHEimbtkgtqhj9ijsRcoHW911sf7rbmIjsVQLYTzXYBAEmYrzs1UMEgWTy1Ii5BkUrCQKVmYqCIMJn6Sgx3TwjNkSZoYfnkHCxQkJb4bJZImGu7K6KlLDcRdGKrqfzecs9HxRbQtZZumIrijRFX1M15Mtc_ARXf1RJDmm7OCYcWbKDooruzShbClMpwtjbbuwWce9kAq7cH7LZxuGaWzowWaiPKzbcS-mD1w4HykPWzcp6TgXc5IPPhYUzmzWJ8oPgaF8VP7wVGYtE4MViQxnMevlCfErg2SyidBwyX2p1t1qFcz3q-nmW0jHfpTC2xDZa0LWBMOP1XWRMDNs7LJoRXUhudaEI2HEvVNNFXerQmryw7l_0XA-OK3Zj9PwzMAyOGNgSdNgj5prLPSI3CI1T9Kwbk1js7dqQi5XNfK0Z9TEu2mCvhMn6H6y-Fx_Ne4HnHdTnIBseKeSRqkwxplk0stx0q1WnUu5EHUl7bz8Hn09O4sKR-JUNQMs5AEHY8ALJwJG0wFnDuVWGxngRgp4OF8oqoXF8J7gYGGB1DsFb70X8ZzqeZB_gYof_YqYoyc9oy7eS2E2Upj3Mph2Y3gFhVN882pSQZXAN7-cjQ1N8c1mhg7NQHfcN4-lnpPQvdssZezKpZQdVEpoWD51TppBr0_WLdOIBijgoIUJTsX2NPO8-5Ml86i_Pu4vpRDv5yFWUDhe7sgrE5CVxAGngRQmIKIRwFIVNROAAvqACgKcSwFWCgIcCqicEbw99wkVRUF6xRLc8eriVPQaKaXbk_Sy_rmUXiNP73YlTy92w1eyycXoHQIMr2WHpZ1zV65WfgF_tXi72dXarEeW9aUujRqLev01NEQg8ojBIY6ajIV9eCYZZ7CfNSE0lPp0fIPmbsz9Bsc_G45_mIMx9xUI7bBX3o5OTUnJdD1bjVu6li-anOv5o-3NWUfb6Fiu6rbuuLfGI924uXUAJzwLt2Be0cBGmCu2br1HXxwptlCaN2Kj3W5Wk6CzjYSiMefU6eLdZjOz2OYoX2xPMdj_pwY7MZzssTYYENjH7Brs24kabFhF-Sqs8x_sKK8y"
