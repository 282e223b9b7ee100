import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "x_1": "*u8", "n1_2": "i32", "x_2": "*fp8e4nv", "stride0_3": "i32", "x_3": "*u8", "stride0_4": "i32", "x_4": "*u8", "x_5": "tensordesc<fp16[128, 16]>"}
ATTRS = {"start_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(start_0, stop_0, x_1, n1_2, x_2, stride0_3, x_3, stride0_4, x_4, x_5):
    v0 = tl.full([128, 16], 0.0, tl.float32)
    v9 = v0
    for i1 in tl.range(start_0, stop_0, 1, num_stages=4):
        offsets0 = i1 * 128 + tl.arange(0, 128)
        v3 = tl.load(x_1 + offsets0[:, None] * 16 + tl.arange(0, 16)[None, :] * 0)
        offsets1 = tl.minimum(i1 * 16 + tl.arange(0, 16), n1_2 - 1)
        v4 = tl.load(x_2 + tl.arange(0, 32)[:, None] * 33 + offsets1[None, :])
        offsets2 = tl.program_id(0) + i1 * 2 + tl.arange(0, 1)
        v5 = tl.load(x_3 + tl.arange(0, 128)[:, None] * stride0_3 + offsets2[None, :])
        tl.assume(stride0_4 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets3 = i1 + tl.arange(0, 1)
        v6 = tl.load(x_4 + tl.program_id(0) * 48 + tl.arange(0, 16)[:, None] * stride0_4 + offsets3[None, :])
        v7 = tl.dot_scaled(v3, v5, "e2m1", v4, v6, "e4m3", None)
        v8 = tl.add(v9, v7, sanitize_overflow=False)
        v9 = v8
    v10 = tl.full([128, 16], 0.0, tl.float32)
    v11 = tl.maximum(v9, v10)
    v12 = v11.to(tl.float16)
    x_5.store([tl.program_id(0) * 128, 0], v12)


SPEC = "d32174d8:eJy1ls1u20YQx5eW4jhOgOqQg492H6CQbLcI-gB9gvSSy3ZNLsWFyV1id2kpPcm5tSgKiXIN9Frrw7Jl2A0KFL0R5NU69po-Q5_AnaUlUa5t1G1S6MCl9mNm_78Zznzz8uUXX756tWqhXSo59RH6vfzn8x9OPRZ-XnebtVq1-t2IRwFuEBmq8okZKk3qVJUvKCc7PsVuiN1IMcGznxXhTLOvKRZ7VLq-aKR9h-5E9WTcIHtU4ZBKTKPkl4BoyZqYcaUl5oLvOiyo9HdDYu8mb4kPG7HrR8rDDuVCBsmZsj3qRGDMY1wnp416iO0IB8Khya9uCGaxJwL4ydBjNraJ0irpLlnWpPZHt314eGwLMEW47sQo7rnh1mZ82aq09_t7xI_oUfWTaqt9eOQK2YmfFPMd9H1fEl6nXVSyBrBfMzs9gTsopjTlOj2TEdcsoEYRqbPjiBv3qJOOiwkaLr6JMFuU8K0vRIgjLoXvY5fYWsjkN4epawmIbeMg8jXDO5HrUpkOXZ9osJyeGxpYhdRmxAe907HZZGD4zA7SoU2kZNRBb4a5Z7h6MFA28YlE2RHb2hwYR4o_S_mfnW4cW7EZteOlQoTDw54viNOJS_FP0YtctndofdiQLPekD67TapI_tlA_APDqACF02eqRJgyvrq7QyESDB0JWk_mwlvSFdKiMkTVUwJ3xujUMiePAAPWVx1yNBopyRWvTZ9Xq55dBQ9o06qt4YrUqcEHJHKriCuwCsXPj6Hym-HRpdl4gyJen4wY8sHBdRbVKB7YnmE3TnkM0gZAFc30Qpk7TUcRB4ToHqEPB8Q5RdC5vOiRKRQGcdq49KaK6hw3-OpAaTAOhJ0VDpWe2CMII3nFA1G7ay4N4_6iJaz8OrtGCtJM1lF6bzrIkac9kL8dDN3xBt_levG6k__hu6a1C-spceetO5T96sPLWfcqvb8x137DeQ_ciY24QOA6Fgu_I3hRCVkDI_juEPnXqtNa3fRKEdwJ50-M1vDlLio08KYDR5ozRjMOkvJ7OPUzTBVaPpiliAaeNv3GybnKyEFq65mTdx-nhGXIvp8vW8hzU8r8ClT0I1Ig2Q8HNAbdIzdMl-zDp8mZ07VkVb80QLc8QbS2mUQmlhVvZIp7lHE_lLjo94-mtTLL-IZM-AKFKaQ6oNANU_f8ApXek0m1A2fsB2r5ZWADQ9gKgrxbwpPmX7sQRGpsdFCA9LkrPQan8aPlb-CaG2ls_8j3Vo5tB7QIG2HQKCgqkFEqlR9JMbQdbIzOVH5SN50NM9NJIFhNyYaJ0CjU2ghpLNITlyIW-Aa6kvdS0AwCyE68U7sRLj_eH6jW0K6-DYzfitoaep9XurCy2F6v3thfDgDRZEAWd-OnCmU9W989CKUJSBxcwJ9yY7pkGphM_M-tqn-WtyNP9YyDCTWglsOICIsCWLISGwXQVkrY7z96h5wapJ5TOZuGdXYf3tDB3L1sI5THdRVdXd4f0rUi2HhjJEwsV1XhtGstdCOX7i-vYp8SYwMYlZArip7NAyW8-WVvJZiWxmxuAg40cSbv9FwMmsw0="
