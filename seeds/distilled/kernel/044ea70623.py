import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*i1", "x_1": "*bf16", "x_2": "tensordesc<bf16[32, 32]>", "x_3": "*i32", "stride0_4": "i64", "x_4": "*i32", "x_5": "*i32", "x_6": "*i32", "n0_7": "i32", "x_7": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_min(a, b):
    return tl.minimum(a, b).to(a.dtype)


@triton.jit(noinline=True)
def function2(x_0, x_1, x_2, x_3):
    v0 = tl.load(x_0 + tl.program_id(0) * 3)
    if v0:
        offsets0 = tl.minimum(tl.arange(0, 1), 1 - 1)
        v1 = tl.load(x_1 + 4 + tl.program_id(1) * 1984 + tl.arange(0, 32)[:, None, None, None] * 64 + tl.arange(0, 32)[None, :, None, None] + offsets0[None, None, :, None] + tl.arange(0, 4)[None, None, None, :] * 16, (tl.arange(0, 32)[:, None, None, None] < 31) & (tl.arange(0, 32)[None, :, None, None] < 16), float("-inf"), eviction_policy="evict_first")
        v2 = tl.full([32, 32, 1, 4], 1.0, tl.bfloat16)
        v3 = tl.interleave(v1, v2)
        v4 = tl.reduce(v3, 2, combine_min)
        v5 = tl.min(v4, 2).to(tl.bfloat16)
        v7 = v5
    else:
        v6 = x_2.load([0, 0])
        v7 = v6
    v8 = tl.argmax(v7, 0)
    offsets1 = tl.program_id(0) * 32 + tl.program_id(1) * 64 + tl.arange(0, 32)
    tl.store(x_3 + offsets1, v8)
    return


@triton.jit
def kernel(x_0, x_1, x_2, x_3, stride0_4, x_4, x_5, x_6, n0_7, x_7):
    function2(x_0, x_1, x_2, x_3)
    offsets3 = (tl.program_id(1) * 32 + tl.arange(0, 32)).to(tl.int64)
    offsets4 = (tl.program_id(0) * 64 + tl.arange(0, 64)).to(tl.int64)
    v9 = tl.load(x_4 + offsets3[:, None] * stride0_4 + offsets4[None, :], (offsets3[:, None] < 64) & (offsets4[None, :] < 127), 0, cache_modifier=".cg")
    offsets5 = (tl.program_id(0) * 32 + tl.program_id(1) * 64 + (tl.arange(0, 32) * 5 & 31)).to(tl.int64)
    offsets6 = (tl.arange(0, 64)).to(tl.int64)
    tl.store(x_5 + offsets5[:, None] * 65 + offsets6[None, :], v9, offsets5[:, None] < 129)
    v10 = tl.make_tensor_descriptor(x_6, [33, 64], [64, 1], [32, 64]).load([tl.program_id(0) * 32, 0])
    tl.make_tensor_descriptor(x_7 + tl.program_id(0) * 2656 + tl.program_id(1) * 5312, [n0_7, 64], [80, 1], [32, 64]).atomic_or([0, 0], v10)


SPEC = "2f862c2f:eJytls1v40QYxsdJ-rG90ANCC0LUqz0gDqyStHQlDihw4MxhuezFTO1xMqozjmbstuyFtCAhTms72UgcONA4H10Wlf0PLPvaSJw4VvwnZRzbiZ00bbrLya_iGc_k9zzvM_PLkydff_v06YYA9hElSAPg-IvfvnoxlE0Ffl4qF38-I2ZdOoS0wTZfhiUzYBWxlWFYywZk3qAOjwhFVe8vROCehiS1IakmwzoJXjNIsIGfIUk_QFTV9EO_p6A9s-q1cjlh9NE_LetFx5WhplnW8ZDomGiYoKBpt6x2x9V0qNgOcE5xybIuwf3BIcWGgYjfo7qGiu4eZGhclrxenS_AWgAAFx7x4urqqqdTBVFrwBpQxqSaHzSgovAC9FgNqwZ_GJAaYICO-CcNxgcaFCuIWfwFarBWHoBzahID15EUjwkmP8Rj_VeH_CHpqsqQwfy-XNOxjHxXgQYcNnTG__sB6mmQVpF_ZhKo4SpBij-AjJl1Pv3cqFHdrNYkTAxURdT_U9brDdNAilSHbN93a_yFd9w9koq_9vdMVUWUw1j1J98OAs-zOqdYtZ01x91TS7uOKNrgpEcQB-4PZEgpRgpoOmPSEVEhGtkWRaHAuX48w9WLmEZ457mehVLWIKkWhUlZ2pyUZTApt71IgzbIC7lEB2FGh0KfIcJQWYiepfi5HT-LQqRTIdGpvbUpFBKt2hVB2Iz1AqM1b04x_y6K8S0iGUMtEixYSrB-qBAf4VL9kPk9pFS5MUPtxmVpWpZ7sgbrjesE_gMdYNmQVEyZ4apY0_yebtQQdT_FRA3FLyXij3UbvfOTn2w18EP9h7JOOCVi2E4ure1x7wBqJuqWHhWbVudluFOqIXiAbCc_HbfuCLlm-J4ixZSRVMfEdgrR-5Yortv5H8_2EWpICq4zn_sAs1xfNpmh14PZaStTExYWzvKblr3SsuzOORdEprhh6FSKrLk6mc-N-d5AJ1JNZ0ZwvUOv6_pr3ektMh_Imi4x2yQUnC0xsZojConRAMjYhktGkiZ_xfGG35fC_YAuX819hqgeiljOipj_1x9PDIIWX4V_nf9nz7JXO33-IZ6otrPudPF22RbttTmSYADJ95KBEUfZ4dvSKbLs9UvwYQIqiECBCBSIQYmVGBQAKVBxl9pgjtJmhtIcHfuimdCxU3DeKjX58cCXuktkJh04ZDWOV-PVwhDdTiQIwV5YQbTYOEOtJBzvjak7YoUb8OGM74QszooY4xTSOKf5VxIisg4QbkG72ICVHyYGvHh-A-S5oAsykIOhSWJOSx5Swdtl3nUadB_J1XS-_V48OYt2W5R22n3G7wGQXjwPunh3h6u1k1Zr9PDv6annj0-9xPf3LoH4Jr6_SgXEYqGEJYW6OK5MlPryLkJluyFYphuW0GbSDcEgrlZSQi3skM8yzEU_bpEI-Hxcb6Sa5f0krf2ZrgHZtBaTtAbptN76P9L6wVSCyptLcHOH3JDwuxl465XZa9rrFL_o0LTsjUvwgbuPiXKq0zmAwdxF9_ZL2dVNIJdNnRTIbxKQo43vRu_O37BuS_clgyeL9cQlRelxEgkPghAoB_w4A_iTZpAFbP0Hm_qcDg=="
