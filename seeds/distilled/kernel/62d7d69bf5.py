import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stride0_0": "i32", "x_0": "*i32", "start_1": "i32", "stop_1": "i32", "stride0_2": "i32", "x_2": "*u8", "stride0_3": "i32", "stride1_3": "i32", "stride2_3": "i32", "stride3_3": "i32", "x_3": "*u16", "x_4": "*u16", "stride0_5": "i32", "n1_5": "constexpr", "stride1_5": "i32", "x_5": "*u16", "n0_6": "i32", "x_6": "*fp8e5", "x_7": "*fp32", "n0_8": "i32", "x_8": "*fp32"}
CONSTEXPRS = {"n1_5": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.pointer_range": 32}, "stride0_5": {"tt.divisibility": 16}, "stride1_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_8": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "waves_per_eu": 2, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(stride0_0, x_0, start_1, stop_1, stride0_2, x_2, stride0_3, stride1_3, stride2_3, stride3_3, x_3, x_4, stride0_5, n1_5, stride1_5, x_5, n0_6, x_6, x_7, n0_8, x_8):
    v0 = tl.load(x_0 + tl.program_id(0) * 6 + tl.arange(0, 2) * stride0_0)
    v1 = tl.histogram(v0 & 1, 2)
    v3, v2 = tl.split(v1)
    v4 = tl.broadcast_to(v2, [16, 16])
    v5 = v4.to(tl.float32)
    v18 = v5
    address0 = x_3 + tl.program_id(0) * 5120
    address7 = x_6
    for i6 in tl.range(start_1, stop_1, -2, num_stages=4, loop_unroll_factor=2):
        v8 = tl.load(x_2 + 16 + tl.arange(0, 16)[:, None] * stride0_2 + tl.arange(0, 1)[None, :])
        offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
        offsets2 = tl.max_contiguous(tl.multiple_of(i6 * 2 + tl.arange(0, 2), 2), 2)
        offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
        offsets4 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 1), 1), 1)
        v9 = tl.load(address0 + offsets1[:, None, None, None] * stride0_3 + offsets2[None, :, None, None] * stride1_3 + offsets3[None, None, :, None] * stride2_3 + offsets4[None, None, None, :] * stride3_3)
        offsets5 = i6 * 16 + tl.arange(0, 16)
        v10 = tl.load(x_4 + tl.arange(0, 16)[:, None, None, None] * 2 + tl.arange(0, 1)[None, :, None, None] * 2721 + offsets5[None, None, :, None] * 34 + tl.arange(0, 1)[None, None, None, :] * 33, cache_modifier=".cg")
        offsets6 = i6 * 16 + tl.arange(0, 16)
        v11 = tl.load(x_5 + tl.program_id(0) * 1280 + offsets6[:, None, None, None] * stride0_5 + tl.arange(0, 1)[None, :, None, None] * stride1_5 + tl.arange(0, 16)[None, None, :, None] + tl.arange(0, 1)[None, None, None, :], tl.arange(0, 1)[None, :, None, None] < n1_5, v10)
        v12 = v9 * v11
        v13 = tl.reshape(v12, [16, 32])
        v14 = tl.make_tensor_descriptor(address7, [n0_6, 80], [96, 1], [32, 16]).load([0, i6 * 16])
        v15 = v13.to(tl.float16)
        v16 = tl.dot_scaled(v15, None, "fp16", v14, v8, "e5m2", None)
        v17 = v18 + v16
        v18 = v17
    offsets8 = (tl.arange(0, 16)).to(tl.int64)
    v19 = tl.load(x_7 + tl.program_id(0) * 16 + offsets8)
    v20 = tl.expand_dims(v19, 0)
    v21 = v18 + v20
    offsets9 = tl.program_id(0) * 16 + tl.arange(0, 16)
    tl.store(x_8 + offsets9[:, None] * 16 + tl.arange(0, 16)[None, :], v21, offsets9[:, None] < n0_8)


SPEC = "4709790a:eJytl01v3EQYx8dO0pf0Je6bOIDUFIHUE9pNSAmcOHHuoVx6GSb2eD2q3zRjN2lPTQQSCA6xN1SCG93dbLbdqqWqhLit7PN-hX4BxFcgPH7fTXYhbaJI8ex4PDN-fv__42d-uHPnq6_v3p2X0D3KbWoi9PdC_72fnxrM_aKhb3y-UvupZ_sWXifcFbNPk6bwSIOKuZfUJmsmxbqLdV8wx45_F8RmHntIsXOfct101gcdja75jUF_ndynAruUY-rLry3icbaBmS08jm3Hvqcxa_CKmPAE1k1fGFijtsOtwXOhGlTzYRWD2d7g2XrDxaqPLUejg9fp475FbY94sHza29Fd2MQf6X9sOBb8cddgKlaJ8MSgKUvSkP3V3P71cdt0iBaEKGyx5aVA3n6DPuiuc-Z51I463DFprb1GBO1Y8C6iiRBqkw1o7O_v95K3M4jdqA06DtcoD1BXuERldmOm6xJNgwbqCIPpHtoV1Ba0JnUgaNxDXboB83sikLuwd6ZREczALeqK5imEXnDf9phFcT4qKjvywXF_HS7Y0XVB4faebydhoVq0qxoOU2nU1ohHIOawZsckvEGjnm8TkzVsGNQlQkC4YFrP4I7fMHDycIPyaDefps2ddRE9Vx3L9eE3toi4F7XT0G_1sj3UcG1nV6gEZp-Jk9C1NnDtl901X9cpT36fj7L143gw2H7cM5jwnAYnVhBKeagDtLmbzAwLPtp-3BGuybwwlNO72-FMdg2kzb6gqmNrWGdceDEM7a1xYJaQDMLZdFioKIH8CG61s965sK27Wfds0t3SHR6El6veuR87HMjR5uz-P8-r6AKbuIpmv7rhuPGI5mdfmY7jYt8GfZhYJ6rncPlPjYlMukRVseWbHsNZOKKubpJUUC8S-2DhUpUBjYc06icPJe4xmWpFXZVwzqiGtrrpXnC9iPFsGuPdZCNV537aGTTD8FQetNPlG5bCPhM-8VdDRQJh3zgg7EF6WR5k2t5Bhbh39sfVXTbrudBDJBVKlwqlS5nSlUzpdWlc8UqheNhJIflQljLNpysfFH38bqLv0Q3XsZMJMuHHo8KH5JB4uYzzSVlhqSAiF1ZYKqwAwa9H1abiKHFDjuZs2PLrt3YUOaXz8cS0kxKSKkJySUiaTKhsLlXN5ZzbDpLkmYKcPDlHLefklvJrfVru2lHmK5Y7Q-lLJMs5z-HVYxGNx9OYsMBWh9JYXNCMC5rx_9KM_4PmdyXN5YImvFOU8Mzv1Ks7aLR_qeqXR_uXD_aDLpbLFAnkhzdRlL1dFI_IYj6XhZTK4qPJppUrSSilJOR3kAQoAh2ShHTgszVFGoclId2uJCEP53_78MbbWDwaF8SYDNo6s-khT8cn6-nWJ2pjEzB9OoZp_kmUrh6NmvdcRSmYf4NuTncvmoQKTUSFjuxe6Yjulaa597Y04l5FkYpcPJw7wWw8xbvHyMQdqjVovZ0gm2hjAGWacTf5j4mHvi1dvVJ4UUlzdNuuV11SPGbzA0NBDyvjeihsm9U2e-m33jUfBOH5KqOHZ89tdsUDqGofWAMoQbqcCoO4NAgvpINCZTE4PzbiBYRV5cyFYgJnGrsYQh27SlfCRSWtS52klhVeNDklSJN0NvKVkEZSwiEZKWMymiqb8Prt8vP9zVt9vqMjCWbPdQQcHe4XZeshocR9k5Jkwzh5Q9SC7bcfUu5ste0avlWAu16Au1WAywI5PPcyKpfI6OUV40JSOWVULiQV41PN8XAyGQUOSllWNRcunvkeClvXMxZbpiHSh1ocGnTFWupBT_ZQ1ONFM-6XTVCk_AyqQx8UQzyISU-HxUG-npGUwC1AEYSXysXC08qoQIJLRe65kg0JElW8f_zTypRccvi0opSnlRx9U3nrVHGkj_vxCrMkg39WgE8jtThm2GdQjhE4UMBpUwTh1TzekhJc2YJwMYFGXZlBuVZBuXx1zLUQCIfT7eDaG3S9QBFnKPLEnwQpw4BGMaAjldXoiL5cLNlAhZ3DOTlbvvtRck8YgAFclGXu2vTMnTp4tXDwYuHg1TGQQxnFI-fK7X8B7zBG4Q=="
