import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32", "n0_1": "i32", "x_1": "*u8", "n0_2": "i32", "x_2": "*i32", "x_3": "*i32", "n1_4": "i32", "stride1_4": "i32", "x_4": "*fp16", "stride0_5": "i32", "n1_5": "i32", "x_5": "*fp16", "x_6": "tensordesc<fp32[16, 32]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "n1_4": {"tt.divisibility": 16}, "stride1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "num_ctas": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, n0_1, x_1, n0_2, x_2, x_3, n1_4, stride1_4, x_4, stride0_5, n1_5, x_5, x_6):
    v0 = tl.make_tensor_descriptor(x_0, [16, 96], [96, 1], [16, 32]).load([0, tl.program_id(0) * 32])
    v12 = v0
    address1 = x_3 + 15 + tl.arange(0, 16) * -1
    descriptor4 = tl.make_tensor_descriptor(x_5 + tl.program_id(0) * 1920, [48, n1_5], [stride0_5, 1], [16, 32])
    for i1 in tl.range(0, 3, 1, num_stages=2):
        offsets0 = (i1 * 16 + tl.arange(0, 16)) % n0_1
        v3 = tl.load(x_1 + tl.program_id(0) * 115 + offsets0 * 3)
        v4 = v3 == v3
        v5 = tl.load(x_2 + tl.program_id(0) * 33 + tl.arange(0, 16), tl.arange(0, 16) < n0_2, 0)
        v6 = tl.gather(v4, v5 & 15, 0)
        tl.assume(tl.program_id(0) >= 0)
        v7 = tl.load(address1, v6, 3)
        tl.assume(n1_4 > 0)
        tl.assume(stride1_4 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets2 = (v7 & 15)
        offsets3 = tl.program_id(0) * 16 + i1 * 48 + tl.arange(0, 16)
        v8 = tl.load(x_4 + offsets2[:, None] + offsets3[None, :] * stride1_4, offsets3[None, :] < n1_4, -2.5)
        v9 = descriptor4.load([i1 * 16, 0])
        v10 = tl.dot(v8, v9)
        v11 = v12 + v10
        v12 = v11
    x_6.store([0, tl.program_id(0) * 32], v12)


SPEC = "a994150f:eJzFlk1v3EQcxsfZtHlppFoCIQ4cEiSkXkC7SRMBUq98gnKgF3dij71WvbY1M-5GPW0oEuKAZHuXSD2S2OskpErgxs0aX5sLHyBfgY-wzPhtd7MJSQuIS3Ycj-fl-T3_lx8eP_7q6ydPliXwDGEbWQC8F_-x8lOiehr88ovm90e211G6ELtk8VgMCYUGIo1DMVYpJPNJB-7YGBnpGbLhtoUU3VV0j5iOnf1KoG1S8wVSnOcI65bTZbGGtj0j7Tck6fy7477f3zvVEFGx6VIHK5YDtSAEYaS7G-uhvOpfgA8Tx1baDqEs6WKTUmSzGDsWakpxh69K-qsARHCHD6TR6Ejs04a20UzrYStNiAtV0zakxIWaxgcgJm1Tp2BIkE1QSyp--Yr8cpiCBO3wbSgJ5acJodjkBwyfipfIJX0AwCn2bGp2kFLOY_U_ytnspMt_FEfXCeKvh2rbMVXEIg1SeOg6hGvyHMUWxAZiJxaC4kyKuAM44CeMXiDs7B7sKM1Xw21P1xHO5Ti_C1j9cZalqb93oDs4CFdquQLwY4z5lVEfNPilKKSmyo5dhIlJxEnZ6_FB-UXZyfgRuZNPjssmYM_9ZjmOq3g2191SdKhyVOnvmkmgxZEqUFWVjmdRUylOyxLdgjmoU-EbhbhINaHFbcBOxEfCI5apdliiQoxNpIFe0A9DKTwwN9b9cK6-zqu9qDBEI9z3Pg9k7obVSyaItiFB-XADFH4YcEBybojBaDQCY0fcjx2sIRyAyg6Nyg7ylB1mbBCsVS4IGoUJBuQKF2Q3uODQs9umTZE27YeklKe0w5Fnc6kMm08TxhfXq3ViCSTE6_CVT2kbO57RVsSCBpd8WC4dYadLWIw0g2vTxdB9rTod1-OvlA4kz1gk5qXfRnZTaQ2GRIV817VMCM_91qr8xtU-l75h1dEKsyViJYhREM6H-2YrkMNGY_cQI86ax_r-o0c9v-J1J0eZA_v4emDpGBiogU2E8J-XgV0Tv38HrIzawdo_AZZNAYtJh_v-P8AlAF2JK9JNy2KxQ9sI_9zM4a3X8FgJb72CJ55VVpyyIDc0oPg0CO-W4Obv7HLBTQLGyBZKZMHdC7B2iVl6O17pbXmNCl73a15yzWtU8gLvwGuakia2ugWlrKKU3UBpGk12NvWoQAqugLUh0vjGJBmZFScryJTiL4qU19oKZTlYuACfzBS6XP6y3g1kAJqF_LzgSVdWPFCQCKWbQ6cqgTOl741f1z5Jfhsq2a3S3iSf7Ao-2UwU3cAnS8RfwSEPp9btwin6dP2zzZeR3VIeVhH1xs_z4VFxnYkXcpUnH07U5dbW-RKomDLBdLafWarwin7mo-v6mbcoZROoR-_c3DTrLBk-qNLk-ULv30PMdbarCJxNjtf0PS9L3ZvKZqX7g1x3wWhzpmRtTqP4oMfyXcv2SHNoEC7X_US4uLT7C-9WPN6tQMrzB09_B1y0ILw3njO33Ov5wb29swmMvCHCyA9WLsD7Fb2sopf9393o9WlvWmKRirYud5RZlY36fHm-LFcg9f2_AHdBS9I="
