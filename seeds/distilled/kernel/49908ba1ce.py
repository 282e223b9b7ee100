import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"n0_0": "i32", "stride0_0": "i32", "x_0": "*fp16", "n1_1": "i32", "x_1": "*fp16", "x_2": "*fp16", "x_3": "*fp16"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 1}


@triton.jit
def kernel(n0_0, stride0_0, x_0, n1_1, x_1, x_2, x_3):
    offsets0 = tl.minimum(tl.arange(0, 16), n0_0 - 1)
    v0 = tl.load(x_0 + tl.program_id(0) * 1984 + offsets0[:, None] * stride0_0 + tl.arange(0, 64)[None, :])
    v1 = tl.full([16, 64], 0.0, tl.float32)
    v2 = tl.full([16], 0.0, tl.float32)
    v3 = tl.full([16], 1.0, tl.float32)
    v26, v27, v28 = v1, v2, v3
    offsets1 = tl.program_id(0) * 64 + 3 * 128 + tl.arange(0, 64)
    offsets2 = tl.program_id(2) * 64 + tl.arange(0, 64)
    address3 = x_1 + offsets1[:, None] + offsets2[None, :] * 512
    for i4 in tl.range(3, 0, -1, num_stages=2):
        v8 = tl.load(address3, offsets2[None, :] < n1_1, -2.5)
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v27, v11)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 + v13
        v15 = tl.exp2(v14)
        v16 = v27 - v12
        v17 = tl.exp2(v16)
        v18 = v28 * v17
        v19 = tl.sum(v15, 1)
        v20 = tl.add(v18, v19, sanitize_overflow=False)
        offsets4 = i4 * 64 + tl.arange(0, 64)
        v21 = tl.load(x_2 + tl.program_id(0) * 16384 + tl.program_id(2) * 32768 + offsets4[:, None] * 64 + tl.arange(0, 64)[None, :])
        v22 = tl.expand_dims(v17, 1)
        v23 = v26 * v22
        v24 = v15.to(tl.float16)
        v25 = tl.dot(v24, v21, v23)
        v26, v27, v28 = v25, v12, v20
        address3 = address3 + -1 * 128
    v29 = tl.expand_dims(v28, 1)
    v30 = v26 / v29
    v31 = v30.to(tl.float16)
    offsets5 = tl.program_id(2) * 16 + tl.arange(0, 16)
    offsets6 = tl.program_id(0) * 64 + tl.arange(0, 64)
    tl.store(x_3 + offsets5[:, None] * 128 + offsets6[None, :], v31)


SPEC = "d26095a9:eJy1ls1u20YQx5dykziOEzvfH03i5NBjA0lGe2gvOhV9gPSSy2JNLqWFyV1il7SUXCInvbTIQaTcADlblOzYRtqgQNFLQVBXq09Q5B36AnWHokWasY0k_YAOHJGzs7Mz_9_ufnf__lffPHgwo6FlKjm1EPr6y2e__bDVYM4XdbNVqZTLzza5Z-MmkY6afpmYyiV1qqIfKSdLFsWmg01PMcGHPynCmcseUSxWqDQt0YxDgy559Wi7SVaowg6VmHrazzZxJWthxpUrMRd82WB2FC47RF-OXhMLBmLT8lQDG5QLaUc7Sm9Qw4PJGoy70Vaz7mDdw7YwaPSL6cC0uCFs-EmnwXSsE-WqqFvSSqP7u93Oi-c9SxDDD1DQM53K58F8rfMG3Rk0JXNdyuNQCouWe0tE0bFZjUIbFqC6CKEeaYGxt7e3mSypQXi9_GdmVqJQSIPKAGkDBckzXtcGDjEMMFCoGsx0UV9RrmhFS59lLYTqSRcNaAumdlWwUBtAEZhBVVBLPlJHdUenIoReSY-7zKZ433OYvdj3H2434YGFaSrqqnjD40lxqBH39YZgOo17BnFJqGwoaGgRWafxpseJxeocnAZEKc-mKn7lNqTw6g2cDK5TGff3w_SkaKo4pEadlkPdIrazowvb8eAbtolajnvjZjzt8TIur_WVTmCSheE6W6xupikeeF8bv19v4fKL_pJnmlSOWzGaa8dphsNhFHWeb-gCNEG46wda0qzFatKs1XCFWB5dL98rtws-pdTHnz_eZeqQS2Xssm4K2Q1uZJMEH08cg5sTq6uVpr4PJXSadqfQ3k7eAGhhvJ3_FU58gIzSa0sIB3scxGRhk-iukNGvBlOpsomuY9uzXIbTQsQD0yJjIb5KIMPKoTqDNj2i8XYyKGHMYrodD3QiJaNGqe1314KPgqSineBEvoST2RJOTaw_0IWJ-qf31V9L1P_JW-pHqfK18WMRpQCs1VBttz1GYA3taShnIMoZ0PYZ0NA7GChrExbeZmBUQo8zCjT4l3KwBvy9G4P432EgOE7Az4o7_CAwKr2EhCO56JnMsuJQuA3Q-qfVe5896fEKrkyAeDwBolIE4i9UAGIAW6YNof3gdNY-f_rJgZo_hP3zoR0lkjYECH4m1wM6vboFavNAbcSFFYHPSwn7qE4h0ZYfnJmoxJ95urlMqYNhH1YxNJwpra97IGw7GTQAb2Z7th_MZgo7eWZ1x5HCIXUIjTnhieMWbTmEG-MwfnB2konmzz5JgxbSBZH4wbk83Zmzqwe_9yBY1Q_mMgf_XDthW3lLrgSo_GA-z2b2qKHns_XNj0eOqXOsh35wISflfGHkpD4qWe3FbPzct8fW5_CSLmXBL1zMgm-YHtddOCWT9FIgLx8E8u7xx1FuZmACGLWUSziajubyPzibRho6fDqtjWoIjdqHyYzfQWaBxw1HKLgqrND3QPK9z6ojOVwFxqoFxn5HGkJxlkEKWlG6V3Lpnj9CugeUdDXX74krRREm1xA_uJZdOvy51Q1InyctyHm9ngXoXrt8tQDssN3pXp-99FZut_Lcbh6RW99gK1B2P7idZ3bjVjtPaCFP6HYxIWiwkLTjL7xBtydyHKZyTA-G6r7-ujU0n96MtP9PfXd225n4dtuTu9E_OBKKB4GRzJaqbvhB96EN1QANWWAdq7PF4l4-j4bpdMMYJNb5G4Xr-I0="
