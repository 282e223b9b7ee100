import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "x_1": "*i32", "n0_2": "i32", "stride0_2": "i32", "n1_2": "i32", "x_2": "*bf16", "x_3": "*bf16", "x_4": "tensordesc<fp32[64, 32]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "maxnreg": 168, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, n0_1, x_1, n0_2, stride0_2, n1_2, x_2, x_3, x_4):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v8 = v0
    address0 = x_2
    descriptor3 = tl.make_tensor_descriptor(x_3, [80, 64], [64, 1], [16, 32], padding_option="nan")
    for i1 in tl.range(4, stop_0, -2, warp_specialize=True):
        v3 = tl.load(x_1 + tl.program_id(0) * 129 + tl.arange(0, 64), tl.arange(0, 64) < n0_1, 0)
        offsets1 = tl.minimum((v3 & 63), n0_2 - 1)
        offsets2 = tl.program_id(0) * 16 + i1 * 32 + tl.arange(0, 16)
        v4 = tl.load(address0 + offsets1[:, None] * stride0_2 + offsets2[None, :], offsets2[None, :] < n1_2, 0.0)
        v5 = descriptor3.load([i1 * 16, tl.program_id(0) * 32])
        v6 = tl.dot(v4, v5)
        v7 = v8 + v6
        v8 = v7
    x_4.store([tl.program_id(1) * 64, tl.program_id(0) * 32], v8)


SPEC = "d05d99e8:eJytlUFv40QUx8fZ7m7FqQdAICERCSE4IadFSHDZnLjCYbnsZTSxx4619ow1M26qvdAgJIS42E63KkcUO06hqyzcOGGNr6nEJ-hHIcw4cdJs2WVZ4UP87BnPvPf__efl-_v3P__qwYPXDPAQM4J9AKYfvvn248KKbPTZp-Z35yQK4ACxkO_8rEMukIt5OdWxJRAviwAdEYbd-fQpJqjnY-iE0Im4R0n1K0fEE94jDOkhZo5PBzK3cS9yy1GrZVx-8dYoHp1OLUrUqkQkKUgzJzzYT7vteJgfIj_CY_Mj8zg-HTuUJenuejgBP-QMERePdhZ_PWEREV6AdW5MyIvNIw2raUT6HhHYltfT_82nNIQRYdT3oYMsQVn5u-1x5KscIbIsGES-8GAvchzMZOH4SAhM5EwrAXmILQ_5qq7qQn-ki_Y9K5CFhRjzsA2GE705NE8m3EI-Yotq7B3sJ6M0NVIdxWlrXcvj08ynyE7SW_VQ0o2vwHvFgHn1jrlKEZtZD3Fch52yvh2UeaA05SdAXRk6UtFCXeda574Sxvzzj5wyG7MEFDxElkdcowiRbasA5LzvOQJMOCYcm0Ze6wYKfKQ2FDyZDwsumGdjnugxHPKT-VBtM2uEXU2sZhul6-nVxUDdIHUcjgWXG-knVp96FpaZjQRSDlDb5koVF8vziCghXYLtqqAE6jLXKsoCcR4FmMuZ6DMauX2ol3MVkMlq4YzRAZc5tl2lUYD4wycWDcJIDUH9JDM9r8wcz_dlTkUfs5_MbzJiwk5DZj6s0YyPYOfHyRK3fr40WnKZqKzKMm4Q7aRZz-l8knb3kltX4INnKBlbhIwVoT0A2ktCxmJhbAhtws7uklUKjH-B1TGeAy29Nz9rqKXzs4Yb-P-wTUPK1Vk-XJGrNuRkQ65qyFUvSa4q9C9EAiwR5paPgrCOOy-L81uNc7_Bea-meb6s7Nr7-Vk9kJHOjXcK_X6DvqZ7-X5frqutpMY_UzJZzAtVn4BLJ9xeOWGvrY7rO1qBPuVCvtARYOWINgB7a0eAjSPKjSPKVzbCl921D7r_yQZyywbVC-HfPKsXPkY6TajrAmOV9JggMlTiHmyL-zp4VtyxTVXvv7NuiOnO7eEvqgdHqgcjoRLTfwBKhCS9u5nTunN8HCd3T59eI6N6LsNxsnsF3miAVA2QagvIisSo3V02z5EBFv94Ml-dw9c3OYwUhue3wm0FtXIfr5XTVV--W1bLD6pqpJZXyyohyjj-GzBpZqg="
