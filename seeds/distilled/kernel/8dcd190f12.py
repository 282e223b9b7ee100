import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "*fp8e5b16", "x_1": "*fp8e5b16", "x_2": "tensordesc<fp32[1, 32, 16]>", "start_3": "i32", "stop_3": "i32", "n0_4": "i32", "stride0_4": "i32", "x_4": "*fp8e5b16", "stride0_5": "i32", "stride1_5": "i32", "x_5": "*fp8e5b16", "x_6": "*fp8e4b8", "x_7": "tensordesc<fp32[32, 16]>"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, start_3, stop_3, n0_4, stride0_4, x_4, stride0_5, stride1_5, x_5, x_6, x_7):
    v0 = tl.make_tensor_descriptor(x_0, [16, 32], [48, 1], [16, 32]).load([0, 0])
    v1 = tl.make_tensor_descriptor(x_1 + 64, [16, 32], [32, 1], [16, 32]).load([0, 0])
    v2 = tl.reshape(x_2.load([0, 0, 0]), [32, 16])
    v3 = v0.to(tl.float32)
    v4 = v3.to(tl.float8e5)
    v13, v14, v15 = v4, v1, v2
    address0 = x_5
    for i5 in tl.range(start_3, stop_3, 1, flatten=True, disable_licm=True):
        v9 = tl.reshape(tl.make_tensor_descriptor(x_4 + i5 * 512, [1, n0_4, 32], [1536, stride0_4, 1], [1, 16, 32]).load([0, 0, 0]), [16, 32])
        offsets1 = tl.minimum(tl.arange(0, 16), 12 - 1)
        v10 = tl.load(address0 + offsets1[:, None] * stride0_5 + tl.arange(0, 32)[None, :] * stride1_5)
        v11 = v9.to(tl.float32)
        v12 = v11.to(tl.float8e5)
        v13, v14, v15 = v12, v10, v2
    v16 = v13.to(tl.float32)
    v17 = v16.to(tl.float8e5b16)
    v18 = tl.permute(v17, (1, 0))
    v19 = tl.load(x_6 + tl.arange(0, 16)[:, None] + tl.arange(0, 16)[None, :] * 16)
    v20 = tl.dot(v18, v19, v15)
    v21 = tl.flip(v20, 1)
    x_7.store([0, 0], v21)


SPEC = "7c277a17:eJy1lj1v20YYx0nZTRrHaZjYQYd2UL-BFNtp0MlTP0EKFFkOZ_IoHUweiTvSMtLFbqZ2KCTSLdChk0XRTmw4Dbp0I46z0G-QrZ_DfSiKpGRLfkHbSdS9Pvf7P8__7ocXL77-5uXLJVXZJpwRS1H-Ht797ue3bep-1TJ3m81G48dj5tuog7krFt9kn8LDLSKSd4ThLYsg00WmL6jD5O8CM-rRVwQ5O4SbltORkUG2_FZy0sE7RCCXcET85A8be5zuIsqExxFz2LZB7STadrG-nbzHFkxEpuWLNjIIc7idnAq9TQwfNmtT5iWhqqrDv74Nu7_9cmYQoXPqeg5HloONXqAER6b7nGxsNZ8FWr37Qfk0dhhqO8KTcYdTzyNMRjYEKEJFUfp4Fz7Oz8-Ps5DbmLUaSvnZTGIBMVHWUmMXGwZ8aJFoU9NTBoIwQZpq_ttQI4DCPSUmu7C-J2DnGM5GIbpg1Enc0XZn3GcetQkaj5Nlw3i0POnAD3JMUxDoHuhth-pE9g3s4b5JGYkszFtEnlgEZ_GgLH7lEKLrvyLc2T_cRY1fB1u-aRJechguaHI0OU2TpDuDmfpvmSVXMVNyZouzmW3OYlb_H5ilVzBrXmZW2xwzk7OZ1YK-6a49Deoa8FoteKU346X9JzmmzeQ1df4j1xFQkjsz80adYvC0YDA617CmyXJymoahqmkhNNbVUK1rQKSvY-H1goUxBq3eU_b2yubFIBqRzNoX9o-447Ns2wRGHJoOD4MH1YDgk6n0Cx6WZMNFtfZTxAETCZUFAOFhj-ryDfiIoCKjIE-rZAA46ZHPMosgRnpSdRBXTvxz3HTSxt5bjuMin3HHspCJdVA4-dOgIrchrOvI9i2PopyNjE0LZ_qmZ5kjIuESnWILPE-eZJMyQ7SobqexjjmnxKh9H48iQ2sHA6FjUEGRh3Tt6SALpGpcGDX2woPgoyD76gZ3JgDdnQb0cQnoYEZi3rtYzJ_NKGY4LVnrb2FB8jw9UIpEPTi_uRsqt3fDIlOzDYe1S8WdXizudLq4K32n0jwSNug1zvHsuNnJZKHBvKx_3WcNtF5IoI0kOM73nWivj9qhQNYvm8QdReZb587azxVYuqjAFxfAJ9dAX5yAHjncIDxQ1IJ-7bb0lyv6m7WK_vXGOo-9nM_-2GdQDS0GAhUylKWQxlgI3wbDPvPa4AitNsqWa0FVDcYL97nTETIiRos0It3CtnuqO7brQx-ysdiW_dED4HWp0kah0mY6oV6zaq-lY_U2ZlyLhXoyVy-3rvuVo92bcLTlCUe7P-Vo4fJSrRilVZMfTEx-NJURPW3aEWPwMxvO2AseT4yra71H-2P1VWWvzK6VIM7GrG89hxsAkuvz21_R5arXVHRDLXLrirtH1ebf1ZfK-aq7ek4iyZumzcxUyW62Z4X0BbihOl23h4YDIq1W987jlYf7b8H7ffB-7EElZPhNi7q94Ek5qre6D5ypUKHz3YQNg7Nz0u09-aCsXHoWpDfV6Dpp5pd7vZJGm_csgGc5zJ35lsyAfXnhKaCk-QR4B8DysGyQPQG6_wDXzEGK"
