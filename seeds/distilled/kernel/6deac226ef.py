import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i64", "stride0_1": "i32", "n1_1": "i32", "stride1_1": "i32", "stride2_1": "i32", "x_1": "*i64", "n0_2": "i32", "n1_2": "i32", "x_2": "*bf16"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "stride1_1": {"tt.divisibility": 16}, "stride2_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False}


@triton.jit
def kernel(x_0, stride0_1, n1_1, stride1_1, stride2_1, x_1, n0_2, n1_2, x_2):
    v0 = tl.load(x_0)
    v1 = tl.make_tensor_descriptor(x_1 + 2, [8, n1_1, 16, 16], [stride0_1, stride1_1, stride2_1, 1], [8, 8, 16, 16]).load([0, 0, 0, 0])
    v2 = v0 // tl.where((v1 == 0) | (v1 == -1), 3, v1)
    v3 = v2.to(tl.bfloat16)
    offsets0 = tl.program_id(0) * 8 + tl.arange(0, 8)
    tl.store(x_2 + tl.program_id(1) * 3824 + tl.arange(0, 8)[:, None, None, None] * 3823 + offsets0[None, :, None, None] * 273 + tl.arange(0, 16)[None, None, :, None] * 17 + tl.arange(0, 16)[None, None, None, :], v3, (tl.arange(0, 8)[:, None, None, None] < n0_2) & (offsets0[None, :, None, None] < n1_2))


SPEC = "cd03cb48:eJyNk71u1EAQx9e-IieK06WjgY6Czr6gCPEA9EihSWPt2eMPxV5bu-tclCqAEKLzXS6RqM--DxQU8gaWXd8rRLwBFPRh_XV3QAKp5q-Z0ezs_GY-7u29fL2__0BCB0AJuAi9vbJ_ns310MAvVEX5sCChpw0wDVj7cyEZxxawdF5onWOWzjx8RChY6VcguO-CZgaaGTLHJ9kVw8ThzjFo_iFQ0_UHaWJAP7TSU1mWlq-enkZn57HrY2M4QqOJs_ssiq7Rw9mAOpwDyRLqu6CkpVHTxBNV2ClCKMZHQtzc3CQ-NYBGMxZg3SFWaxZgwxACJcx2TC4Mx5SjGRyJcpyJRE4dA1gkAhCUtS5pSLjjgVbnZCtHnZtfDITRfNNkwFk-1W3f0SGLDczxPPCZ-OAhJC6mFmSLkGDXsQgY-QwzFnog6nGb-qFlaw7hYAHNvui-F4QcDM3D7CCLbRFI30yONOXTtB-aJtBiEq1sVTzL0zQ6vxS96NQJuE-1amRSObJxu93tirE9nvlEs33Gs_vPb1FwsTGxlHQlVWkle2vvTtoMWfpjyNKUAWGwU9tebdXaKlIFQW4gjNtb3W4DYrzcQksJdaW7geT_BpLNQ1JMEIzsNzQJ87Dr1lwuXMBFy1rxcTQRH4iPgfrvF1VJRVPHU6ZjkSz6ySfOTi8m6tq5Vbrq5A2_6Hwz0ltHuqVfMFU3mS6fy1nVV14inYuTEBvsHA5H8prlCEknJ9F5rGPGh6PWKO6b6m4ZGcpFQIzKpxANW9foSYM6r1BLFeq4jxnUuNsNbmkTd3uNW74dd3VaYyTJrb_IS_V53Y_86vzGqLNJvvN9KW1vr8gvOz_-zz67H3ujeL9in69vMrv7Jqd1mTmzBS1XqAQMC5S4ONFSqqW89XbfxUTReg369f6sXJ1mG3rNNpRMl4--5VWreSbWIfoFT9Zl7g=="
