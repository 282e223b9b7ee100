import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([], 1, tl.int32)
    v5, v6 = v0, v0
    for i1 in range(0, 10, 1):
        v4 = v5 + v6
        v5, v6 = v6, v4
    tl.store(x_0, v5)


SPEC = "00a975f4:eJxNkctuEzEUhj29sOgDIF6AfYEVPABPUDbdWCeeMxOrHnvkSxOxSleIBdJkRkRiiZLJtFWqADt2g_MePAlSsJtU7eo_1n-unz-fnb3_cH5-kpAL1BIFIX9evvj3tWMuhXdvTz_dSFfQEejSHN3G0FjI0fTXMWYWTN8VMJYa8_4HShgIpFlJM2e4kpufBiS3_CNSdYk6E2rk2xQHLu-bJElIUzWza6ZkaCnttCb1nL95XVVX7SUIh99fTarZPFO6ro93Tv1sr4R8aTXIHBtykixDueXM35aoDTcWpfV32knLC4zbautXj08sn75U6Z8e9UsoVVIntRKCZsCs0v3vlBsQYXUKjNHCCcvpwGUZat9lAmyY59eRDzUlMg4inOtXsSiyEJwVvmOgNcf0YDJtmjrZH3Gw18OdTmdzSNNpffRgH04mwTyatWFNjdX0-C953o00jxM3bRGImoYQsoBxCLbbbat0irrqTAmMyzzpytAvBKQ1Q57ZIJEF6XAcEZmQaDVP0VRtpHLfa_1AZp_j14-o7nP9ahSEqiwzGOwlGyrO0C9SsBB-VhpsBegc_Y2TgUQuMfUdGOOKULu2Q61cPqRcWswDvzumitJZTGkB5sIvhsHor-ZjevptuUMcUSSbXefNpu-r6j9oXS9q"
