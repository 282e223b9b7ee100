import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*i1", "x_2": "*i8", "n0_3": "i32", "n1_3": "i32", "x_3": "*fp32"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_3": {"tt.divisibility": 16}, "n1_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False, "waves_per_eu": 4}


@triton.jit
def combine_xor(a, b):
    return a ^ b


@triton.jit
def kernel(stop_0, stride0_1, x_1, x_2, n0_3, n1_3, x_3):
    v0 = tl.full([128, 128], 0.0, tl.float32)
    v13 = v0
    for i1 in range(0, stop_0, 1):
        tl.assume(stride0_1 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets0 = tl.minimum(tl.program_id(0) * 8 + i1 * 16 + tl.arange(0, 8), 31 - 1)
        v3 = tl.load(x_1 + 4 + tl.program_id(1) * 513 + tl.arange(0, 16)[:, None] * stride0_1 + offsets0[None, :])
        v4 = tl.reduce(v3, None, combine_xor)
        if v4:
            v5 = tl.full([32, 32], -1, tl.int8)
            v7 = v5
        else:
            v6 = tl.full([32, 32], 2, tl.int8)
            v7 = v6
        v8 = tl.load(x_2 + 4 + tl.program_id(0) * 4096 + tl.arange(0, 32)[:, None] * 128 + tl.arange(0, 128)[None, :])
        v9 = tl.dot(v7, v8, out_dtype=tl.int32)
        v10 = v9.to(tl.float32)
        v11 = tl.permute(v10, (1, 0))
        v12 = tl.dot(v11, v10, v13, input_precision="bf16x3")
        v13 = v12
    offsets1 = tl.program_id(0) * 128 + tl.arange(0, 128)
    tl.store(x_3 + tl.program_id(1) * 224 + tl.arange(0, 128)[:, None] * 224 + offsets1[None, :], v13, (tl.arange(0, 128)[:, None] < n0_3) & (offsets1[None, :] < n1_3))


SPEC = "3bd6bbfe:eJyVld9u40QUxu1sttvt7kp9A4K4BsWNQAsPwBMsElohjab2OB7VnrFm7CbLVVoEEhJCtlMquKSNk6bbqrBaCXGDLPs2eQBuVn2TcsbOvy1ZFZILH4_P-Myc7zefv3_27PMvnj_f0rU9IhhxNe27vztf_XTuUP-ztt399OPmD2MWeqiDhS_r5yqUAW4TWf-NMLzrEmT7yA4l5Sz_XWJGA_o1QXyfCNvlnSy1yG7Yzi46eJ9I5BOBSFh_7eFA0C6iTAYCMc72LOplr7ALM5DthtJBFmFceNmlNB1ihVDFoSzIXnbaPjJD5HGLZK_L6aFHWIADKF-N_mH7sArkcA_-wneoiUwsA5n1azV9-uVf_ah_fGZymIpZECdaMrD91k4y6U160UG6j92QnDY_avai41Obizh5spIQaz-mArM26Ws1fShVWTM_h01JKgNYRn4pQhZQj6gWiSC_WN4Sf_WO-8VZyNSWiJWv9DR75XLuo5AJ7rrIxmbARfanRWXVGmyayAvdgKLd0LaJyEe2iwOonF8peZD0iUmxCwLkF2qSUselppePTCwEJZZ2MFTFUfNoKE3sYlErTmlrJ-4niZ6oKEpqK_v9-XjgcmzFyb3khBrJ9mb0Rvtg1BG0rJnCIklTLy_GYBdLUoYtPfVAfnm0qWnbA9yFSL-50ccKCQea18wWoaGnXFhEJJo-kj42KWvrIx9blgpS6VA7qA8lYZIYenWFcmVr6yPSVR2XyfZ7I6CAWkQmDfWQ-PJIm9Z0Tbua93uWml8tBSgnFBcduCBu25LA46UiQ9Ph1CT5wMIBPvO5BKj3SQr9apN8HDJocZtB3gigU_te9DcfYSmBSFlcBY7gYdtB6o1tkGo4e_dA8I7MU2K1iZGaLvb8S5N7fgjPkIflXj4oST8cV4tsImOuVaPU6rSLjF-Glf4gyrS-kS9WWBRZFh2fCzgxJkFdhW9dKRfF9749A4SQUqMATajMxnuE-AjOnYTthkAFUCJfwFl84WUA_wm14-QBTH6aNBpx_TBlZF8BNwepl_SjePUg3Z_lzg_RyYdGL4rv38rauJX16w4kbcwx26yewkl8o71_i7MlYEZWcZbNONPgV3F2A7-1nGXv5kz7j5zBqhagTXpz0qbbqvqdpOVvk_YWX6n0QJr_A1d-B1xrgToAcHaW4DydNup5Vbqi5tTioM_D0gXUZpMHmwcvwXBCMBwcQFGAYqCcNE62ZhYBWfHDHoyPwAI9KBgnjxbu0Yi3Dmdd17VVsqpCj1dspv9oq3Y49gWYl_qMDHdt45Nua7V4AZQ8Poaec0Gi-MkKHcUaFyqx6E96Myz6-ioVk94Si8adWGjrsdAWWGiT6yUW1zMs-jD6LyiKO6B4h_3ABxQKr8HjThjOpANiuxCVbtMcKBoq4ynDtZh8M2BN1JpbjlZazoAZy6HJ9dyGWnOaSiWnelZUay15iv4BoQO2yA=="
