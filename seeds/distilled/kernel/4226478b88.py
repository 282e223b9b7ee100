import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "n1_1": "i32", "x_1": "*u8", "n1_2": "i32", "stride1_2": "i32", "x_2": "*fp32", "x_3": "*u8", "x_4": "*u8", "x_5": "*u8", "n0_6": "i32", "x_6": "*fp16"}
ATTRS = {"n1_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def function1(i1, x_5):
    offsets0 = i1 * 32 + tl.arange(0, 32)
    v7 = tl.load(x_5 + offsets0, offsets0 < 159, 255)
    v8 = tl.sum(v7, 0).to(tl.uint8)
    v9 = tl.expand_dims(v8, 0)
    return v9


@triton.jit
def kernel(stop_0, stride0_1, n1_1, x_1, n1_2, stride1_2, x_2, x_3, x_4, x_5, n0_6, x_6):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v17 = v0
    for i1 in tl.range(0, stop_0, 1, num_stages=3):
        v3 = tl.load(x_1 + tl.program_id(1) * 2177 + i1 * 6531 + tl.arange(0, 128)[:, None] * stride0_1 + tl.arange(0, 16)[None, :], tl.arange(0, 16)[None, :] < n1_1, 0)
        v4 = tl.load(x_2 + i1 * 1090 + tl.arange(0, 32)[:, None] + tl.arange(0, 32)[None, :] * stride1_2, tl.arange(0, 32)[None, :] < n1_2, 1.0)
        v5 = tl.load(x_3 + tl.program_id(1) * 128 + tl.arange(0, 128)[:, None] + tl.arange(0, 1)[None, :])
        v6 = tl.load(x_4 + tl.program_id(1) + tl.arange(0, 1))
        v10 = function1(i1, x_5)
        v11 = v6 & v10
        v12 = v4.to(tl.float8e5)
        v13 = tl.expand_dims(v11, 0)
        v14 = tl.broadcast_to(v13, [32, 1])
        v15 = tl.dot_scaled(v3, v5, "e2m1", v12, v14, "e5m2", None, fast_math=True)
        v16 = tl.minimum(v17, v15)
        v17 = v16
    v18 = v17.to(tl.float16)
    tl.make_tensor_descriptor(x_6, [n0_6, 32], [32, 1], [128, 32]).store([tl.program_id(1) * 128, 0], v18)


SPEC = "516c3b06:eJy9ls9v3EQUx8fdpPR3k0pIcEEbiQPiALsbEhWOHDhwLpdeRhN7vLZij60ZO5ty6W4rDiAQa2-IhDhUsLvZbJoooaqEuFnja_ZfqPg_OJQ33l9uNlXTFPAedjw__Ga-n_fmvW_v3Pniq7t3r2honXJGHYSOPvj7w5_2LNv_rGpufrpS-r7PQhfXCPfF3J5qioBUqUiOKCNrDsWmj81Q2B5LfxeE2YH9NcXeBuWm49Vk16BrYTXZr5ENKrBPOaZh8tQlAbc3sc1EwDHz2LphuwtPiAMrsOmEwsIGZR53kwOhW9QIwYplsyB5XKv6WA-x6xk0eZotD13KAhKA-WHvH6YPu8CW58KP-5atY52IQCQtraANaoVWc2t7V_dgKWFBFKO4Y_rLlfi4Xmw2uhvECWm79FGp3txumx6P4sXpeIR-6HLCqrSF5rU9OIqwRQDG5QEPWWC7VAnDA7k_faV-_s3z092QqYNQQ-aULDxxPM_HIeOe42CT6IHHkz8NWwwFIbqO3dAJbLwWmiblsmc6JADL8lBBwcKnuk0ckF3uq0WKiWPrruzphHObGqixo4zj0taO0IlD-HzatpcrUSuOtVi1mvGF6TF_2e44HjGiuBD_Ft6GnoXmM_R-r8btzGYXNknLnTUiaNZcHjZdIC62EDwdsgmt5_D0lRdYoFgpmTTLqOtxg_IYaT3hE91mVa3nE8NQja6wbDNAO4IyQcva8L8E3UpX1KObSm6httQD8rZBRbyoRqkPpgeXGmjw7sPDsd6j2enhFEC2JN2vwR_2TFPQQMgpkR3d8mydyo5BAgJ-C7a7IFaVpv2Qgb5VRo20B36mDpyOxZU9IgQ4oZCHgcW9sGph9bkqcNoZfbjDvZqQXWpUQTiXiPUD3XP9EIawepOdzLc7pu04susFFuW_lh72h9st4fKY2mJGrcPK066FrKu9ics_7wydA5AN7v8oh9uXMkmaY5xzI8TF4ik8k3OxfD5iqaFXsCxpY6YnWRaXJii1pTFKhAZzn_9LIHd9T8CdtDFiKacs5f_EsvxQMauMmS1lzEZ4Z_qBZWXMMuM1ePtLOTlDmuaAzo_iUwOexZfHZ3J2nsnLYxOdOTa1KdBJbB7XETrJU76C5wsU-3TT95haNoNxEpLytTGeyq4BCJbz4aTV5dS8zBO4qAhESv_33kD_oejRbAyhEzF0QutoonQ0EVo7g87yfDrL_0DnT3I6F3Iqj_wc4sKJ4isjlRuTfFaPWs3WGMJb2bC61JZOv9TQFEBxAgBNAWjnBnD8aJYAekNPf0nieQP1s8uqdLbLql1ZWVFgVnJgjh-N0kmapZM9DgWZDmcJ3Si-pMRvRm99swuosBJX9tcp9TEUdEKC2rZAO3oI5QeUI-IelHr33ASKq8eAmjAjmxbFl4eEo0sPhityM6PL222YGMVXh3Pii1fq9cw1BFRv1-Ku6d-mK5DUornGLqjAFLdZC9ezu1LToquzJrb7axw8afjFG9nEohZdV2b2DC_A6nqmsIOb0xppq3Bt_sZ3oIofWMW2Y4kOrbjlI2hgcKF1ATUb94SQba6GVtxKXw1lH0r3J01Mggt9Ph3guYHCYyj7Qij7SKA0NWFzwCywUthVz7WZ7Sr5F6Zbii_cbBz43PNJFZZgRpgE9RbGSt1SM8urWR27-KJSR-CROrd9qDpVkcppM7r1DL2jHM7yRCDHUZUOo2oUTi11qWfh1HqOcteZlksn584iA-1-cZJGiqPYap0SWjNFgXz96m7foURtLnNf9KDDSnh1nJRhI-O0vJpLy-XVwcd_pbmoaP4DdzLnsg=="
