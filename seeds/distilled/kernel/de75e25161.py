import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*i8", "stride0_2": "i32", "n1_2": "constexpr", "x_2": "*bf16", "x_3": "tensordesc<fp32[64, 16]>"}
CONSTEXPRS = {"n1_2": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 2}


@triton.jit
def kernel(stop_0, stride0_1, x_1, stride0_2, n1_2, x_2, x_3):
    v0 = tl.full([64, 16], 0.0, tl.float32)
    v11 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1, [192, 64], [stride0_1, 1], [32, 64])
    address1 = x_2
    for i1 in range(0, stop_0, 1):
        v3 = descriptor0.load([tl.program_id(0) * 32 + i1 * 64, 0])
        v4 = tl.permute(v3, (1, 0))
        v5 = tl.make_tensor_descriptor(address1, [192, n1_2], [stride0_2, 1], [32, 16]).load([tl.program_id(0) * 32 + i1 * 64, 0])
        v6 = v4.to(tl.float16)
        v7 = v5.to(tl.float16)
        v8 = tl.dot(v6, v7, v11)
        v9 = -v8
        v10 = i1 * v9
        v11 = v10
    x_3.store([tl.program_id(0) * 64, 0], v11)


SPEC = "00fa06b2:eJytlD2P2zYYx6l7i3MZekAzdjA6dijkO6AoOnnq1i1dggAELVE2cRIpkNTZzWQ3UzsUekmNdmxtWbnEwaVBl26CtPa-Qj5Av0T60C_yHdIubbSQeiTyeZ7_709-9-DBl18_fHhsoXMqOfUR-rj96MMfXwxY-EXfG3U6tv39JY8CPCQyVAfPzVRp0qfq8BXlpOdT7IXYixQTvP5NEc40e0yxuKDS88Wwyl3ai_rlckguqMIhlZhGe78HREs2wowrLTEX_NxlQZmfh8Q5L18THxZiz4_UALuUCxmUL5UzoG4EyQaM6zLbs6zrr_7K4mz6zBGwCeE6SVE698Kz07R7Ek_yC-JHdGZ_ao_j6cwTMknvNZ8T9EMuCe_TDO1bC1itmVM9h9oUU5pyXb2UEdcsoKZTqavl7pWGN99EWD-LuCmJuvUNacrXvhAhjrgUvo894mghyz9cptatEcfBQeRrhnuR51FZFZ5PNGSurozKWIXUYcQHHaulWWRE9pkTVIVDpGTURZOFSY7tpwvlEJ_I_WrGzk6TLE2t1MzidK_p9qfplUuVI1kIVWBfEDdJ99Nf2edpuxu_QR8VguOBULoqhpKtqsihbGqj1XCG8gBgqqdthLpzMoIZevsWXRrAA9DQLptppywUEGS8bxUhcV2YoFwNmKfRQlGuaMdaj7aVr4RFBR0ZvVX6Z9ktwAoMCk275isNIQ88V1uxN3_WVzv1V7_XyyEMWHieolpVOxwLZyCYQ6u5SzQpNpLmoFWf1qblHlEw2QhaLX1KTMHYdIhmUP78MZXi28t1Ght3tlJ3V1LPRrjz82KND6S8tlG1zVFXZRlPC7BTEGmapAcrrbvtZH-SC-lSmVoITPkulMN03vM6n6Xtk_eL5YP_gcVqsLTeC5bqFpa5xzhdM6m2TBqT1__C5EnD5HTLpFUbJnPe2YWseoPpdItpJe71EapWWevaUJo7RMHNcWQOCygPkA7G4yZ8ZxNunySHJjxzBURbzcnKju7sTV7AaY7gNBMNXcNPC077xHC_u7tvWmZ1HrARBczHTTy17sJB_iboCf-XT8Zxcjx9dcMUcMIljZN7b9D9rRfqrRfqrRdWJsi6CK08kIEH_tECrf9ugXHrHQtk4IBbHOGSh8UbkLexTQDBWYPANH59gOr1grrOzP6wL4hRxvHfy-nOYQ=="
