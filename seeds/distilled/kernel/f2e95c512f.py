import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "stride1_1": "i32", "x_1": "*fp8e5", "stride0_2": "i32", "x_2": "*u8", "stride0_3": "i32", "x_3": "*u8", "stride0_4": "i32", "x_4": "*fp16"}
ATTRS = {"n0_1": {"tt.divisibility": 16}, "stride1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(stop_0, n0_1, stride1_1, x_1, stride0_2, x_2, stride0_3, x_3, stride0_4, x_4):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v11 = v0
    address1 = x_1
    for i1 in range(0, stop_0, 1):
        index0 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 32 + tl.arange(0, 32), 32), 32) + 16
        v3 = tl.broadcast_to(index0[None, :].to(tl.uint8), [64, 32])
        v4 = v3 >> 3
        v5 = v4.to(tl.float8e5, bitcast=True)
        offsets2 = tl.program_id(0) * 32 + i1 * 64 + tl.arange(0, 32)
        v6 = tl.load(address1 + offsets2[:, None] + tl.arange(0, 32)[None, :] * stride1_1, offsets2[:, None] < n0_1, 1.0)
        offsets3 = i1 + tl.arange(0, 1)
        v7 = tl.load(x_2 + 4 + tl.arange(0, 64)[:, None] * stride0_2 + offsets3[None, :])
        offsets4 = tl.program_id(0) * 32 + tl.arange(0, 32)
        v8 = tl.load((x_3 + 1 + offsets4[:, None] * stride0_3 + tl.arange(0, 1)[None, :]).to(tl.int64).to(tl.pointer_type(tl.uint8)), cache_modifier=".cv")
        v9 = tl.dot_scaled(v5, v7, "e5m2", v6, v8, "e5m2", None)
        v10 = v11 + v9
        v11 = v10
    v12 = v11.to(tl.float16)
    tl.make_tensor_descriptor(x_4, [64, 64], [stride0_4, 1], [64, 32]).store([0, tl.program_id(0) * 32], v12)


SPEC = "70a4972f:eJy1lT1v20YYx0nZeXMyBJ06dFCAzoEkO0XQSVM_QbpkOZzII3kIeUfcHW05k-y2Q4CiECnXaMdWoii5Tp0GBYpuBDnW-Qr5KuqdSJF2bMNu0UoDH_Le_7__89yrZ8---PL58w1de4EYQa6mjbb-evT9zAhM-Hm70_p2TgIP7EDm8_UjFXIBbcTTmYoNAXmaeLBPGLLTN4jAnouA5QMr4JiS_DcOCRb4JQJ0GzHLpTtpbKJeYKdjwzXSOTccZG6psW_LsQxZLjIEsMTL9HdMuGCBh4iAQk4HPGqi9A_Ll7MCh3ryz3wHG8CAXPB01ND1d598NBoeHM4MKodCIsJIiyaWv9mJus3hXrwN3QCNW49bg-Hh2KIsjO5XzaH2XcwgsdFIa-hTrpY0siMfMY65kFvIXrOACOwhpQAT2XH9ivyzb9TPZwFxMBHIzM5K9tal1AcBYdR1gQUNQVn6p4k5dKUwABoG8AJXYNALLAuxLLFcKOTK2YlSH3AfGRi6UszsWA1SarnY8LLEgIxhZGp7U7U4aB1MuQFdyBr5GG92wlEU6ZGKhlGjOu0PhzEmJuqH0Vr0c_BUyfPNBPYx16fUsjgSD496u8Bn1GbQyxOGfASFbCyOlUv9fuUOtgRg2HYE6O2G0Xo5Ubi2n7hYIAbdtRm1wFJUNSLpYaFQhdGtKLb8p-iJ6r0-kE0Tl0IzjG6vvjebw_fap8kOw0sFYikZamnLx6YWe9JN_KCpaV25ZRlpi4U2Vw5z5FKtOmynMWUmYpGuJdyHBia2nvjQNGWgxcv9a1OOCEctvXi29XhJV0tQX0Hn0emgmUgXYhPxSD8dxIq2XFH-TlbIy675Se2BZf_8eEc-QKEnz2pTTA2HYgNlExMKKBNCLhxLXjbK5gGRiG0iOyXS8D3IUb7imyeQc5kNPDsRDqOB7QA1nS2tUmLJJozu8CxGpo1aEw_yF68N6vmBbALqLZuofunEwq6bxVQ4iP3U_mpCWqC98szpYGmaeXGE9oWGcR-0f5wWDi1YvXuoZcUZ8jxNK5R3CjfokuOjDzimBUe95Cil1AuOi8VCrzmmFzlq-lUc11f8VjwLjusVx26jwtjQ_wuK-TmKc9T3KVETXE2yytTspiQvxbdfwmmBTpXpWcmms2IjxT_9Oqt3dY7N3SWb5mVsyhxL6xzTqhxb_FM2esFGv5yNXrPRb8Ym-3cZdhM2-fVs8uvZjB8b2zWezfOFWOLZPItn_wKeI5MKoIYgCeleVasPbt2-c_eVzDFfOM2x6_AJeuJ1xqwM5vJLMSo_rkIARWPO6gZ2pmHtF3nXBPKugUIec27JkizPIJxM3YqSXBhtVGtHjXt7Cd8llOx66WAYbhxOihL-QHVpf6Yq-P29mRSKKOKyy-EbCcZg2JfXm7oNGRqGD95rHyulHcpFtnJcXjiuLAOjZum0kX6V0a6p4R_6q67h3W7lr27pr9H_VMCPXQTV1oA6ilZ7YWvlhe7KC1srLyx1lFU0P1NFh38DsZEzvg=="
