import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp64", "n0_1": "i32", "x_1": "*fp64", "x_2": "*fp64", "y_2": "*fp64", "n1_3": "i32", "x_3": "*fp64", "n1_4": "i32", "x_4": "*fp64", "x_5": "*fp64", "x_6": "*fp64"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "y_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n1_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 1, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(n0_0, x_0, n0_1, x_1, x_2, y_2, n1_3, x_3, n1_4, x_4, x_5, x_6):
    v0 = tl.load(x_0 + tl.arange(0, 16), tl.arange(0, 16) < n0_0, 0.0)
    v18 = v0
    for i1 in tl.range(0, 3, 1, num_stages=2):
        v3 = tl.topk(v18, 16)
        v4 = tl.full([16, 4], 1.0, tl.float64)
        v5 = tl.load(x_1 + 4 + tl.program_id(0) * 256 + tl.program_id(1) * 512 + tl.arange(0, 4)[:, None] + tl.arange(0, 64)[None, :] * 4, tl.arange(0, 4)[:, None] < n0_1, 0.0, eviction_policy="evict_last")
        v6 = tl.full([], 0, tl.int1)
        if v6:
            address0 = x_2 + tl.program_id(0) * 2336 + tl.program_id(1) * 4672
        else:
            address0 = y_2 + tl.program_id(0) * 2336 + tl.program_id(1) * 4672
        offsets1 = (tl.arange(0, 16)).to(tl.int64)
        offsets2 = (i1 * 64 + tl.arange(0, 64)).to(tl.int64)
        offsets3 = (i1 * 64 + tl.arange(0, 64)).to(tl.int64)
        v7 = tl.load(address0 + offsets1[:, None] * 145 + offsets2[None, :], offsets3[None, :] < 129, 0.0)
        v8 = tl.dot(v4, v5, v7, out_dtype=tl.float64)
        v9 = tl.load(x_3 + tl.program_id(1) * 1024 + tl.arange(0, 16)[:, None] * 64 + tl.arange(0, 64)[None, :], (tl.arange(0, 64)[None, :] < n1_3) & v6, 0.0)
        v15, v16 = v8, v9
        offsets4 = tl.program_id(0) * 16 + i1 * 32 + tl.arange(0, 16)
        offsets5 = tl.program_id(1) * 64 + tl.arange(0, 64)
        address6 = x_4 + offsets4[:, None] + offsets5[None, :] * 96
        for i10 in range(0, 3, 1):
            v13 = tl.load(address6, offsets5[None, :] < n1_4, 0.0)
            v14 = tl.full([16, 64], 0.5, tl.float64)
            v15, v16 = v13, v14
            address6 = address6 + 12192
        v17 = tl.min(v15, 1)
        offsets7 = tl.program_id(0) * 16 + i1 * 32 + tl.arange(0, 16)
        tl.atomic_xchg(x_5 + 111 + tl.program_id(1) * 96 + offsets7 * -1, v17, sem="relaxed", scope="gpu")
        v18 = v3
    tl.store(x_6 + tl.program_id(0) * 16 + tl.program_id(1) * 32 + tl.arange(0, 16), v18)


SPEC = "22b0c746:eJy1lz1v20YYx4-OkjhJEyuZC9RDW3RKpdgJ0C7VVKB7umQ5n8mjdBDfcEdadpbY7dQCDUTKNtBOTfVmOw6cBl26Ccc1AvoJgm79GOpDUSQlS34LnIl3vCPv7vn_-H8e_vT48bffP3lyU0FVyi1qILT55JNbOwcV5nxd1te_Wn7w877lmbhGuCPmD6KmcEmZCuU1tciqQbHuYN0TzLbkn4JYzGVPKbbXKNcNuybbGl31yr3DGlmjAjuUY-r1_jKJy9k6ZpZwObZsq6oxs9euOkSt9t4QAx7EuuGJCtaoZXOz90qoFap5sFiFWW6vMTen9L_7r1Fv7LYMm2h-gIKW7jxa9vP1d2ixW-PMdakl29w2aKE3vBR7bRN2JRoIoRZZh8ZgMNiP9lkhVrmgtG2uUe6jroBdMKusdB2iadBAbVFhuos6glqCwkQ4PndRl67DEq7wF7pwCKZR4UdD1BmucMQ9y2UmxaNZYXpjNDk8rMEF27ouqCvknmdFJ6Oa7KgVm6lUtjTikj3HFhDQNdo2CC_TcN-ziMHKFtXCLhHCM6mQR26F2165gqPny5TLzuhNLW7XhGxTrUwLLZOI6ivVNh0PhnDUk61hLFs6MwzZtt0K5S8KP7SsAi5sd4RKYMWFsMmWHjTXceHXzqqn65QPo7wg031J2evVd5u6zf3gXqKBj35pcwgqbaArSgfC5TJVHoD2gokoGvJVFgwIpTzMutQZ79mOHANu7o1h2w72LJDTwDpRXZv3_taYiIEhqopNz3AZjrcqu7pBhhgcRexi4VCVQfSeUnkYPRShazDVlF2VcM6ohjb9RhAoQXTmejCXnOa33RZspOoHV9LzzW1u1nf3VBvwJZbrB7l4JMjn6lvtNWJ4tFm8X4A5IzqvjsZzJcDzs2N4tlaJoDGiWXNpROs2SnDdHkzwitImgD1EN1BOZDeXsBtfiyOGcwnDsLEE4kDJxRRv9xXUnzsPyvJ9UJYZyrJrWzg6eZgoIS8J7gO6xlQXG0S4MzAvJpjnEsyLE5j3c7kM9DCMQB_T_FrwByvWE71fjKl9PaGh5F97h744l9xKJncplVvJ5O5lcn8zkhspU3LnJ6yqqJxgWUH-7Vaq99vEtrb7Nxb790rTgsvTBQ9HMof78RUTFw0VbwsTvsxpuTvRIN6Ih7vDYbwhX6YToHMEr4K949UNXAPB6BgiFyGjeG7bA_EfTIr_6aaMdxgp39w4dRgcULOBiflU-Ubu6vWtl2BJHlgSccHvMz5uTPDx-exsdQErGGMDncwGOi8bmRWUEjJQP3d5RjCORXh5LjBL6_D1RHdI5uykV8RLiRuUEjdYmlR8HiWKpzkvCBZSLYN81py_8XxGAoQgwT3AgV9CMux94GSoQDJsBDdHyfBWdraPsmYC9O30Vn2aZxTzrMQsx73lmO4h1jv5ElqMud5BygDNBls5M8eh2TkuA3vlWZbjVmKwd6JPqv_l75dENlBlnZLe0th-KBOLMF5OMH6WYLw8ifHzf-Vwn1MJ7U6mYlLEFO4_3KwHt-_sHnCovsHaTWb5wd20Dlr4cb9KqYOhehcSJGRC6ageoGpKsLuXBBpMxetqpVz3744V5uEEGmNWh0ZWl0doMbY6NBigMSLOqtLzIwoGsfp2WqWvpFX6IDG1lYtb2olGdqre5zCyPVEBjQxoHRO6KajZ5dSAYGhtodoObZYdbwt0fTih69t_wrF85F_ZhVPanNb9e-_Qx8fiPlWCnPZjdGbIT_wxyk_9GOUXL1pcHIu4Fq00I-LvH9_4Q4ri-WginqUwXmwYzvr_1ye0VA=="
