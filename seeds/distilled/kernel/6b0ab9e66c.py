import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*u16", "x_1": "*u16", "x_2": "*u16", "x_3": "*u16", "x_4": "*u16", "x_5": "*u16", "n1_6": "i32", "x_6": "*u16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "n1_6": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "maxnreg": 168, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True}


@triton.jit
def kernel(x_0, x_1, x_2, x_3, x_4, x_5, n1_6, x_6):
    v0 = tl.load(x_0 + tl.program_id(0) + tl.program_id(1) * 2)
    v1 = tl.full([], 2.0, tl.float16)
    v2 = v1.to(tl.uint16, bitcast=True)
    v3 = tl.load(x_1 + tl.program_id(0))
    v4 = tl.maximum(v2, v3)
    v5 = v0 + v4
    v6 = tl.atomic_cas(x_2 + tl.program_id(0) * 1 + tl.program_id(1) * 2 + tl.program_id(2) * 4, tl.full([], 1, v5.dtype), v5)
    v7 = tl.reshape(tl.make_tensor_descriptor(x_3 + tl.program_id(1) * 512, [1, 512], [1024, 1], [1, 256]).load([0, tl.program_id(0) * 256]), [256])
    v8 = v6 >> (v7 & 15)
    tl.device_assert((v8 | 1) != 0, "an odd number is zero")
    v9 = tl.load(x_4 + 16 + tl.program_id(1), cache_modifier=".ca")
    v10 = tl.load(x_5 + 1 + tl.program_id(1), cache_modifier=".cg")
    v11 = v9 >> (v10 & 15)
    offsets0 = (tl.program_id(1) * 256 + tl.arange(0, 256)) % n1_6
    v12 = tl.load(x_6 + tl.arange(0, 16)[:, None] * 512 + offsets0[None, :])
    v13 = v11 + v12
    tl.device_assert((v13 | 1) != 0, "an odd number is zero")


SPEC = "7fa7341a:eJy1lL1y20YQxw8UbcuyPaNJk5Ruk8JDyomKPECewGmcAnMEFuCNgTvM3UFkXNlpPCkyA0CJZtKkIUBSjj1K3gADtFGRPpNXYfYIiKYsMbb8UWFn77C3-9v9748PHnzz7cOHOxZ5BJJDQMhvP_393S9zJ3bp1_293rNjHof2iMpIbT83ptLUB9WdG9vRVJWzkI65BP-v-R_A6SAA24tsL1ZM8PpPRTnT7DHY4gCkF4hRVbgwiP36sNOxTr_4_DD5h-we5YGgbpqRbBL395PkX_LZbCSZ1sCrQooAevmAKlia_cYMMZ46JITkdIzGYrEohHRBJjMVUYdx35pF1HXRIIUaMk_jR1OpyQzGGFYrvKglc0EleACROrQ65ETGXLMQ7PZOtXK0d6sXI_zYwvMU4PHUGQrmQJW7VNNChTQIioBKH6rjmNOA-RzcakaVikP890QPpYj9oc24Bh9k9dIRYRRrcO2QqkdVPsSD8ulkbPd-nQ5izwNpcHSrJnJdl2VyNHcEx0K4TjMry73I4HpaHNAghsnevd6T5Gg2YNqhCi90Gpyp9QTdLeKtt0Fcfgy85P3w4sPgMPphAPfXAXeqs9gNYjPPLIzDNOs2sLLOliE4wYLT7FrrI13je061CJljI_A0u97yvvZsDmOMiA9bEwVhWShHRFCuBq27rGg6YJzK7y8WZDLcOzcCdXu3SfAEUTmSRVpIu-nqjeXL6alFsLGfzgS3h0Lp6rUOk4sCwj_OekwWi2Mj0iHlfq_c2OepAq6gZ73W7_S0Q85anlptpQSdF7pev7OoXgRATSq2ydeaYGL5Y5DC4Lq_juu0S85p5vdl5rZk_hBVsb1ilV2_YXr40oUDfNDGMQKpk3R7TS43N8qlfK9ttNvg290oF2K9WS71_4FzTZsacPU7i2Vyz6EG75freD-pmuB1ZeC2oHY-Eqh2zqyrgLrShOUe4x-Ck284fbXOaataxm4wnZ_BW-0SubmzNmu3l85st1Hx3csxWmcIjXJbiNa6cFdmnzRoM2K9Qcx9a4OoMZdXqs7QXgn76rKex9yQQrSb8L_dTp-2UXIpRqoqwPVxtkaSRpcu-x9y3rf3f54qh-IbWEE9Yff3sFP75xbGXdL2arkvmkV_51U7slu3L1sUd9CZ_AfF0hp3"
