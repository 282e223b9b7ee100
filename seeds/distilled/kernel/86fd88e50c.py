import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp16[64, 16]>", "n0_2": "i32", "x_2": "*fp16", "x_3": "*fp16", "n0_4": "i32", "x_4": "*i1", "x_5": "*i32"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "n0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "sched4reg": True}


@triton.jit
def kernel(stop_0, x_1, n0_2, x_2, x_3, n0_4, x_4, x_5):
    v0 = tl.full([64, 8], 0.0, tl.float16)
    v11 = v0
    address0 = x_2 + tl.program_id(0) * 632
    address1 = x_4 + tl.program_id(0) * 8
    for i1 in tl.range(0, stop_0, 1, loop_unroll_factor=3, flatten=True, warp_specialize=True):
        v3 = x_1.load([0, i1 * 16])
        v4 = tl.make_tensor_descriptor(address0, [n0_2, 8], [8, 1], [16, 8]).load([i1 * 16, 0])
        v5 = tl.dot(v3, v4, out_dtype=tl.float16)
        v6 = x_3 + tl.arange(0, 64)[:, None] * 8 + tl.arange(0, 8)[None, :] * 1
        tl.assume(n0_4 >= 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets2 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)
        offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
        v7 = tl.load(address1 + offsets2[:, None] * 8 + offsets3[None, :], offsets2[:, None] < n0_4, 1)
        v8 = tl.load(v6, v7, 1)
        v9 = tl.add(v5, v8, sanitize_overflow=False)
        v10 = v11 + v9
        v11 = v10
    v12 = tl.where((v11 > -32768.0) & (v11 < 32768.0), v11, 0.0).to(tl.int32)
    tl.make_tensor_descriptor(x_5 + tl.program_id(0) * 512, [64, 8], [8, 1], [64, 8]).atomic_xor([0, 0], v12)


SPEC = "46fd7e93:eJytlTFv4zYUx6nkkji5GzLe0KFDpw6FnaQdOmXqekOvyy0EQ1E2EYkUSCrxZWly7VKgBWw5DdqxZ8lycjmkdyhQdBOkqUANtF_gxn6N9NGO7LhJluDgQZTJx_f0-_8f-d3Tp1989ezZmoN2mRLMR-jf1c6XPw5p5JLPG_X696ciCvA-UaGundmhNqTJ9OLQjqkhOs8C0haKNfNfmSA7PsNeiL1IcynKN5oIbvgBw3KPKc-X-0Xqsp2omfepT_NTTVvM3YLY8u1VrGKez6jBnjnIf-NCGxUFTBhiYDscSJflv3sh7IpbMoCfClucYkq00Xlv0XFGS3_2OscnQyohlAjTjVGceGHjs3i71jlK94gfsX79k_ph56TvSdWNH06nu-iHVBHRZD205JyFTGmuDaQuXqtIGB4w--XKFOezVxZef5NhOYxEiwvD3OIaqvytL2WII6Gk72OPUCPV4h8u18QHIJhQioPINxzvRJ7HVJF5PjGQubyw1LEOGeXEB4jluQ2ylHxOgyKjRCnOXHQ0sMlx_XigKfGJWir7fHOj24tjJ7ajTrww_cqfTi5cpqniIVSBfUncbrxYza533qHHmbRwtSmzfcVtHUUKhbN6Pn5sOmkAWupjhNB6Qtowury8dE6tvi2gV8-nw8bf_2Q6JJSLppOFxHVhgFLd4p5BA82EZg1n8qw76ZgtyljbItfx9tcZSM-h1PivQzvLwnFKNKAtySkrEpcYAl6C6BQ-uckKW_cO0aysuBTnPiM2KbZloj6UkBwwJY_6bdz4eTChPf7y0YeomOxVlj3IbXMCjbxzC6wHV7DWawDrgwpW8T9Yia1kAgzdBgzNgM3YNfJ783pSm_KqVbhGC23IeVEZ9GppeTFz7DigON-HB5aep5nRxczC86h1AHa9C3V5B-oXiajjjcqXT8a-BPob8_RXWsVk-7LMgXnfldC3S1PLxosPjl5Bl0TQJcRAwdC8WShtkdDAy3H6cdXg354Z6GAdSg3l3yz7NBLQR00Bk9YDm_NVvERzVSQTuVfil7xh936HPrpb43ymMZpqfDnTePuaxqlULlMxcu4tNrpF7Nr7kzrxuGA3kd0UPSNaw-kMeUxLyajZwna3Jhxhg8m-ZaLkvi5S5jYBV0D07msqgzCCKWzfisSuyyGh7xepNC2mfmmMPbNVeQZVntmq1AI9HhfjGidCvQKaDP5ngrJuXJvZZnnlm4HLFdwmxcBmg3pOJ09MjGNvAMDejVdnEUu1o0w_F1I8D4ZeJKi9dKbr1mbrFlan6_LDTnftJLE3UDd-ND5u7V3y8BDi3lw7PBRzI8o63Udwwia7XLj9tlQ3To_yurPGlupVjurNGSp_H4fG9k0f9UYL9zDSnH2G0H5w5-9VFpo_GmzjfVpJaWmNllE5DRkr2vkPNsO-2w=="
