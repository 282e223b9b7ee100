import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"n1_0": "i32", "x_0": "*u8", "n0_1": "constexpr", "stride0_1": "i32", "n1_1": "i32", "x_1": "*fp8e4nv", "x_2": "*fp16", "x_3": "*i1", "x_4": "*u8", "y_4": "*u8", "stride1_5": "i32", "x_5": "*u8", "x_6": "*fp32"}
CONSTEXPRS = {"n0_1": 1}
ATTRS = {"n1_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "stride0_1": {"tt.divisibility": 16}, "n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "y_4": {"tt.divisibility": 16}, "stride1_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(n1_0, x_0, n0_1, stride0_1, n1_1, x_1, x_2, x_3, x_4, y_4, stride1_5, x_5, x_6):
    offsets0 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 64 + tl.arange(0, 64), 64), 64)
    offsets1 = (tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)) % n1_0
    v0 = tl.load(x_0 + 63 + offsets0[:, None] * 64 + offsets1[None, :] * -1)
    v1 = tl.make_tensor_descriptor(x_1, [n0_1, n1_1], [stride0_1, 1], [64, 16]).load([tl.program_id(0) * 64, 0])
    v2 = tl.make_tensor_descriptor(x_2, [128, 48], [56, 1], [128, 16]).load([0, tl.program_id(0) * 16])
    v3 = tl.load(x_3, cache_modifier=".ca")
    if v3:
        address2 = x_4 + tl.program_id(0)
    else:
        address2 = y_4 + tl.program_id(0)
    v4 = tl.load(address2)
    v5 = tl.reshape(v2, [64, 2, 16, 1])
    v6 = tl.where((v5 > -1.0) & (v5 < 128.0), v5, 0.0).to(tl.uint8)
    v7 = v6 & 1
    v8 = tl.minimum(v4, v7)
    v9 = tl.reshape(v8, [128, 16])
    v10 = v9.to(tl.float16)
    v11 = tl.mul(v10, v2, sanitize_overflow=False)
    v12 = v1.to(tl.float32)
    v13 = tl.load(x_5 + tl.program_id(0) * 64 + tl.arange(0, 16)[:, None] + tl.arange(0, 4)[None, :] * stride1_5, cache_modifier=".cv")
    v14 = tl.dot_scaled(v0, None, "e2m1", v11, v13, "fp16", v12)
    tl.make_tensor_descriptor(x_6, [192, 16], [16, 1], [64, 16]).store([tl.program_id(0) * 64, 0], v14)


SPEC = "0488e164:eJytlk1v2zYYgKUkbZM0LXzbBuzjHwx2khbZLvNpv6C99EIwEmUJkSiBpOI4hyENdtjHxVKyALvWH7KbbMmGATtOkK7OYfehf2I_wHtpybLj1G0SDAEimi_58uXzfvH7Z8--fv7ixaqq7BBGia0of688_-anSPN1_OUX5R_71HdQHTOPL7-WQy5wjfClnhxrAvM4cvAeZaQWXxCKt22CDA8ZPrdcmv7GMbWEtU-Qu0uYYbv1uKOTbb8W97lmEn1Tbvs938aIYRNNIEPsx39YlAvmO4QKLEATclydxH8aHihEpuvAH_NMS0Ma5oLHR4uqevnvd0fNf5TSSdt2sR6ESvjK3wqr1eYb5bOoziwhCE06zLVJWek4YA8_qipKG-_BQBkO-9JCE9NaOS6GFaXjMp2wUFEj7mHNojU18rCuw0DpcNMyhNLlhHJSGWbfstoBPkx8FZE9OE_wcBBXI7iKpRMeVocgJR6cpyjnzKfCcgjKF6bFRL46OavDB7mGwYngSc-npkUF0ZOuZrqWRpK2jgUGnHBsx8asRpK-T7Ft1SgsijDngI8n58Jkrl8zkdxcIyzpZmrSNnPrPOkQvUYq7TrD3i-a63g-iJCD-U7SluviwzatoPJxl2sYzqimLWtjvbWHyj93t33DIAwYX5aVJDMjTeO4eXIOxmvM8oTLUOYKNYwMb4ts0t2wWgJ_fBS50otcJLdyzOCvKc-8zyHqVYcohUPUUuGPknoLf6Q38wd3sG3n_jizCZamIXkXpQWGtvcJc79t0zKqjJmqI6b97JSp-dJoXuKfmQL8lTH-MddSkh08zwMLYdvwKk_DwYHk_-E8_mrOvzTmr85JjPgafvWG-AcH5YL_1m34z-TDFeo9z-VQZ3bzREjngH8J6NbH6EZALj9eTorNaSLh5eVjMXxlVZoA64MZRnHOSBkzGg6HWZlozo3JGQjNMYHm3ePvyv3hYKJZ2L5NHXhburc-17CEtFGkt1VRk7H2LLhyPkuyvDaDxTfKJzOA2tsYKtL_D0m9M6S0n30RFsq1LE2naHWlEDUycTQSo0Z6WixAjeQcVEFoo-0GqpuEkUTmkrxxejvU8SFw3pwqo4vjFIYobDXmiponESPcxB4JwntZVh9XF0pqsPAy4g3q0oYTH4CXZGMMwvvSS5n83gFMn2KqI9sShGE7CB9MpPcPo3xa7bkGYpDkJIENkWNRy_GdIFwuFodLD6SuiR0ro1YLtSVYfpsRq5PiE6zInT3Ht4Xl2Y0gfDiRhauTK_QMn2qy8U-0rMmVG-vQQQJVKsnj8NHo7NISZOqnNwzEt1e0vNWr7-ssZXVc4mZLW2mpqGxqKQ_a6vWgTe7WWfpkz3OpVHCHbp9k3X5Ozu8e5u2ngp5c6zVPpgJxECcTM7Jy8Fp3BZJbCDjjceGjY-Xho7Uf4FngCXNw0LJN3ibrTuUCBgjw7nCENeZynrQYiGQI9KVopCjps_EwPSuGkLwLp1jTfAgeLIDar1M_QLjYNyBO4GLClIF7MdUDOfwjzeCxLOaznS-95ZPweue76cNjEN_x5fGuznfl_Xe17clC_nSq222sX64p6dRLrfkfRBxItg=="
