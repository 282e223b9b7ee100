import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"start_0": "i32", "stride0_1": "i32", "x_1": "*fp8e5", "n0_2": "i32", "stride0_2": "i32", "n1_2": "i32", "stride1_2": "i32", "x_2": "*u8", "stride1_3": "i32", "x_3": "*u8", "x_4": "*u8", "x_5": "*fp16"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_2": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "n1_2": {"tt.divisibility": 16}, "stride1_2": {"tt.divisibility": 16}, "stride1_3": {"tt.divisibility": 16}, "x_3": {"tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, stride0_1, x_1, n0_2, stride0_2, n1_2, stride1_2, x_2, stride1_3, x_3, x_4, x_5):
    v0 = tl.full([32, 128], 0.0, tl.float32)
    v9 = v0
    for i1 in tl.range(start_0, 5, 1, warp_specialize=True):
        offsets0 = tl.program_id(0) * 32 + tl.arange(0, 32)
        offsets1 = i1 * 128 + tl.arange(0, 128)
        v3 = tl.load(x_1 + offsets0[:, None] * stride0_1 + offsets1[None, :])
        v4 = tl.load(x_2 + tl.arange(0, 128)[:, None] * stride0_2 + tl.arange(0, 64)[None, :] * stride1_2, (tl.arange(0, 128)[:, None] < n0_2) & (tl.arange(0, 64)[None, :] < n1_2), 3)
        v5 = tl.load(x_3 + tl.program_id(0) * 128 + tl.arange(0, 32)[:, None] + tl.arange(0, 4)[None, :] * stride1_3)
        offsets2 = tl.program_id(0) * 128 + tl.arange(0, 128)
        offsets3 = i1 * 4 + tl.arange(0, 4)
        v6 = tl.load(x_4 + offsets2[:, None] * 20 + offsets3[None, :] * 0)
        v7 = tl.dot_scaled(v3, v5, "e5m2", v4, v6, "e2m1", None, fast_math=True, rhs_k_pack=False)
        v8 = v9 + v7
        v9 = v8
    v10 = v9.to(tl.float16)
    tl.store(x_5 + tl.program_id(0) * 3968 + tl.arange(0, 32)[:, None] * 128 + tl.arange(0, 128)[None, :], v10, tl.arange(0, 32)[:, None] < 31)


SPEC = "42e85556:eJy1lr9v20YUx4_-kThe2sFDuyTq0LWgpLpIO2XKX5AuWQ5n8igSJu-Iu6MldKIDFGgKFJAo10C3tiIty7XhNOjSjTiu0tB_IP-Ke6REkXFsJ6hdLvfI-_Xu-3nvHl8-e_b02-fPNzWwixnBLgA_nH968POJ7fjfdKze19v6ywkJPNhFzOcbJ7nJBepgvv4KE7TjYmj50Aq4Q0n2J0fEEc53GNI9zCyXdmVi4p2gk5520R7m0McM4iD9y0OCOT3oEC4YJJTsmo6XvkaumgEtN-A2NDGhzEvPuGFjM1C72A4R6XBF02YX_wz7B4fHBlWzERGDCESx5bdbUWMa9veTPeQGeKR_oYf9w5FF2SB6UPUPwE8JQ6SDh2BdO1HucIcLTIQ8YwERjofzwzGRHQck3xCb2WnVgX1Ze6O-rKmRvnYp9WFAGHVdaCFDUJb-bTp8fihkGNALXOHAncCyMJNjy0VC7SzPc2Eh97HhIFdJl53mk3JdXcfw5NhAjDnYBPvjwjOoHxxxA7mIATly2q3BMIq0KLf60Up1zsPD2KXIHESrUWL5j_F2Ic4b8Nm4y5xi30Q5inVQNG0t8RQxftAAYBrGqKdMcHGhTXKMtpJLT5dmM00oMzGLgDbmPjIc0tHGPjJNZYCE244lwBHHhOOmNm_VJoXrYIx7udY8ejJbCdVxmGNirtZJcmnVjuo5L_VdDM3OK8GL4dlpVzWQWhbHgsslJ3lk2NQxsIxNJJCKOrVxolTqYDkJiFK2Q9SgMSVwB3GclbLKMeI88DCX58JmNOjYMF-uowgdLRaOGe1yeWZQzw_UO_QQ35VxEY4vJnOvdNhcUslyFqMebP5yNEc913_2K5Bzr7IsTfslnrXo9-BxNA2fKDafX2KTztmkCza5PHM0F-qp0IAKzccfjGbR6tplNNNQX5IpwP2PZLKKTPbfySTY7GA9zrEUZrMwr-QVW47ryoQKG7Pf2t_HRIetEtw0LMgtiS479OJ7TJqXPy2G1r4v4bdK-Iru7JOSvJQ18usF-cbaFUkZ50J8GPwr8lID74Gva2V-XobfWFuy1xoL9tPw7uBPcM-nJF_gndS8RQDcmJpN2C7pNEo67TodDcjKLVnPzXuL3MwRNW6-N3OR1u7s3rw2OZWzW0tCWzdlp7wMSL4N6EYs2RU3prwbLPtK_i_r8m_V5c-KBDkxqYA5Mqwg3K9q2sHq2vq9H1Uq-cKehiPX5jHe9lojlhstr_lKGVApu8tVuWWU82yixsxXyk6XJkRiZcKqDlbrWP1DFepAFWok1AEnFuJCeS_sLP-XUKwG0UblT7RyPwz7g43D2FDjBtFm3tX8qvjNeLB_rLQhOdxUzVWkKMP9weYb8LCMpKye7EUYDcskH76V49ptau87MfRoWpXeabiovcPZR-Etg-jakvvecDnmtgoHRbt-lV8bPdtl9BRizx6BrFZW-_8CrtbJAw=="
