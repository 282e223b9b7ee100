import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*fp8e4b8", "n0_2": "i32", "stride0_2": "i64", "n1_2": "i32", "x_2": "*fp8e4b8", "x_3": "*fp16"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stop_0, stride0_1, x_1, n0_2, stride0_2, n1_2, x_2, x_3):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=4, flatten=True, warp_specialize=True):
        v1 = tl.full([128, 16], 0.0, tl.float32)
        v7 = v1
        address0 = x_1
        for i2 in tl.range(0, 2, 1, warp_specialize=True):
            offsets1 = tl.max_contiguous(tl.multiple_of(i0 * 128 + tl.arange(0, 128), 128), 128)
            offsets2 = tl.max_contiguous(tl.multiple_of(i2 * 16 + tl.arange(0, 16), 16), 16)
            v4 = tl.load(address0 + offsets1[:, None] * stride0_1 + offsets2[None, :])
            offsets3 = (i2 * 16 + tl.arange(0, 16)).to(tl.int64)
            offsets4 = (tl.minimum(tl.arange(0, 16), n1_2 - 1)).to(tl.int64)
            v5 = tl.load(x_2 + i0 * 264 + offsets3[:, None] * stride0_2 + offsets4[None, :], offsets3[:, None] < n0_2, -2.0)
            v6 = tl.dot(v4, v5, v7)
            v7 = v6
        v8 = v7.to(tl.float16)
        offsets5 = (i0 * 128 + tl.arange(0, 128)).to(tl.int64)
        offsets6 = (tl.arange(0, 16)).to(tl.int64)
        tl.store(x_3 + offsets5[:, None] * 16 + offsets6[None, :], v8)


SPEC = "9f2c8e17:eJytlM9v3EQUx8fptl1xyn_A5sAJgXaTqKo4ceIvKJdeRhN7bI9iz1gz42zEhSziAkKV7d1G4krs3fxUoEJC3KyxxIn9F_qvLM9290egVUtBe5i347HfvO_n-953T5588eXTpx9Y6JBKTgOEvjZ_PHt-5bPoM889Hgz6_R8ueBziIZGR6lzWodLEo6rzM-XkIKDYjbAbKyZ49YsinGn2FcXiiEo3EENTOPQg9srrITmiCkdUYhqXv4ZES3aMGVdaYi74ocPCXnEYEfuwfEECeBG7Qax87FAuZFjeKNunTgzJfMZ1eTX0ImzHOBQOLX9zI0iLfRHCT0Y-s7FNlFbl2LKs-cfWOElPz1whk-T7QhLu0THqWJdwE8WUplxX1zLmmoUU6hJRdR7zOgd1zGatLwIhIhxzKYIAu8TWQpa_O0y1dyW2jcM40AwfxK5LpZm5AdHw8eq2lg2riNqMBCBMdV2_VKsWMDs0o2mdE_cnU2WTgMhOdcb2dtNxmqGsjpLJ6bktQCXCdZpZWe5Ge7vZnyfbyag4IkFMz_qf9k-Spr40e7h-nlrPlsVuWZCEaGabSxAd9mJIZDYEMDdrAYjUZkMPGpk76mxqUr6nJuYtmsxsIiWjDjpJx1m21eqQ3VvXNj7NA0GcNOtkMzd6TPcPHjeSvEQ7s6FkTY4CLkX3ULPsW0UIflTPEUJwLifHEC8WC2Rd1Db1QZJ-uQoHZSGkQ2WGrJkCQzLuWbOIOA4EqFA-czWaKsoVHVjt2reKRjg0o8e1niqbb6HeDKzNHKqyXv2YRk16hG6Xcr46W92u9W3OV9dDWLBwXUW1Mms7Tm1fMJua3CGaQFtB5gJIetRcxByE9DgcmgmOD4ii1VLFakaUikOqzK32pYg9H9ef8wDItP1wlUsxVObGFmEUw38cEnVo8qbRvrlob9XHg6VFe41Fz47x4MdpS3YJYf45Mu29qqoskyWl-2tK2zWkj_4GKa_v24JCa1BozWmB1pwWa07d_85pp7ui1N2gNLe6_5ZT9SZOKoR2eDOnldvNWzmZllNBHY_28xpSEw4KOyBh9Fp8ucuCwBRC-1T-9Mnutznv490lyJ0G5Arwar8L-4_2cz64u9Uw3_0H807PtDW2zM8cAYPqwUazdu7fG13BMIhhGBANup0k6YPTvB7RadatDw4eNRPr4egc6uY1vxJGGuAQkiZp9yX6cOmYatnWjU0mTT83Npncdcn_3s3bK59sv_LJ5J2a2dw1yfu18DtY41z5gCWA6LU-GAG6vSW6RvF5D1UbvZokfwHGDIX3"
