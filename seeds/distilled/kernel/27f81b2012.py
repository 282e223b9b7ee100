import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "x_0": "*fp16", "step_1": "i32", "x_2": "*fp16", "n0_3": "i32", "stride0_3": "i32", "x_3": "*fp16", "n0_4": "i32", "n1_4": "i32", "x_4": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "n0_3": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32, "schedule_hint": "attention"}


@triton.jit
def kernel(n0_0, n1_0, x_0, step_1, x_2, n0_3, stride0_3, x_3, n0_4, n1_4, x_4):
    offsets0 = tl.minimum(tl.arange(0, 32), n0_0 - 1)
    offsets1 = tl.minimum(tl.arange(0, 32), n1_0 - 1)
    v0 = tl.load(x_0 + offsets0[:, None] * 24 + offsets1[None, :])
    v1 = tl.full([32, 32], 0.0, tl.float32)
    v2 = tl.full([32], 0.0, tl.float32)
    v3 = tl.full([32], 1.0, tl.float32)
    v26, v27, v28 = v1, v2, v3
    for i4 in tl.range(0, 2, step_1, num_stages=2, flatten=True):
        offsets2 = tl.program_id(0) * 32 + i4 * 96 + tl.arange(0, 32)
        v8 = tl.load(x_2 + offsets2[:, None] * 32 + tl.arange(0, 32)[None, :])
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v27, v11)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 - v13
        v15 = tl.exp2(v14)
        v16 = v27 - v12
        v17 = tl.exp2(v16)
        v18 = v28 * v17
        v19 = tl.sum(v15, 1)
        v20 = v18 + v19
        offsets3 = (i4 * 32 + tl.arange(0, 32)) % n0_3
        v21 = tl.load(x_3 + offsets3[:, None] * stride0_3 + tl.arange(0, 32)[None, :])
        v22 = tl.expand_dims(v17, 1)
        v23 = v26 * v22
        v24 = v15.to(tl.float16)
        v25 = tl.dot(v24, v21, v23)
        v26, v27, v28 = v25, v12, v20
    v29 = tl.expand_dims(v28, 1)
    v30 = v26 / v29
    v31 = v30.to(tl.float16)
    tl.store(x_4 + tl.program_id(0) * 792 + tl.arange(0, 32)[:, None] * 33 + tl.arange(0, 32)[None, :], v31, (tl.arange(0, 32)[:, None] < n0_4) & (tl.arange(0, 32)[None, :] < n1_4))


SPEC = "c99fb176:eJytVstu20YUHdqJaztO_MhLecv9gEKy3QLtBxT9gBQFsmHH5FAamBwSM6SlZmUhQIFsCpFyA3htSrIdG26NbrojyG3zB0V_Rb1DSqRUO67bZMWr0b0zZ-45Z2ZeP3_-9bcvXswraItwRkyEvtMenf18VKfOVzWj-eXnldeHzLPUBuaOuHYkQ-HiGhHTvxCGN02iGo5qeILaLPlVYEZd-pKo9jbhhmk34q5ONr1adNzA20SoDuEq8aLfLOxy2lQpEy5Xmc22dGqVz7AJFapheqKu6oTZ3IpOhFYnuger1ClzD7HrEubCUp1pRXn3416nvfcmNG2s-wEKQsOpfhGUy-2_ULnf4FTmxl1um6QSdS1AJDoIoRA3IRgMBocSYx2zWqUIq7Ndm-uEB0jpCwdrlNWUvoN1HQLUFXVquKgnCBOkqmTfitKFdnAX9UlTYhPBaqkPu6I6EUFJ_kmcdN1T7gFyi6jDvCQfGGbHxw34qLZhCOKK-MBjcstEj3ta3aYaiUMdu7grLGhT18S8RuJDj2GT1hgk9bEQngWznLp1bnu1uiqLa4THveE0IbcbIu4SvUYqXc3ElpPG1Sw-0WzL8SBPtbDYikNZFL0KWUWt7PaEhmHB1WSfrq-FrFoMldKh_aZa2etteoZBeErCu-lSnAFNkihqvznQbGAaM9cPFEnT-pqkqdXdxqZH9iufVXYmcqayHP-SlOlzKdU0Zd-weSd4mC8SPBolBo9HUUeZmv6py4Fu0kFTwKOLXarFRyBOQYUkJz4puAFu4-PiJ3GSnJlkbNx24jFvTJ2Ztu2oHgP1maqBNdfm0e86FZnEsaaplme6VM2aFvcNM5V2ciptpgqHaBSYfUniY1kkXWZSzYr7GuacEn2q1ZNQ1OqICCWWRPid3eBaIKN2cL3owUzeg09G0Z9oZWSc2cuMg9LPOsr8s1tG6PvUQLtoMECFg6LCQdGHO-iPqJxbqDy00C66wEPxv3jovc5Jxp1jM3UTC5KMmntlL13omRa4YW3SDSU0ckMs3dAHoVlQ5gdzeev92dawbwqSMtZtEPl8QSGaa70F1XigGuwCMsg54nAwagTWbvrBjRGx_vyrwy0C0oATVcTAFRVKT_NAoJYs6kM2tTzLDxZyUczcaJ043HZwDaZWGWYy8S1pOpjp6TR-cHOERPEXWtmk0o_C23Q5iNsPbhVQ52_uwH8h1K_5wWI-7t_amSxZKgAsjFUs5ztZSgtSnzjmD36wUsh4eWesAUJu53ZetnhpA_ZBin5wJ59q5Xa6dmaFu-NW-PTcHTJhBZBjObPCYMIKSx_VCpUrOuHcbZJc6TYJDcrIBZfJ0BLxf7ZEdr2EDY4vuVHWR6dWJb0-DjPIY-Pl0bWyPmmkGRSniLNbZVKi9wqJLo9JtJDP_UKi1--lpGtYgA5LhQkXWwewOSYJinIXPsjrOqW79ydsmOy0Ow8W7vwDyZMCyeMCSU-n27BLP3ha4Hj4ZAzHswLH00kcwLvNSdt_NnY-J5koQ0nTpY-b2UKPgw_XY2k11-Pq6HEDt_3He97oct3_87w5EHVQignRUINSddkLJw3fL8eNydeMfOBsTL55QIkbk0qc-ybJoKZSbP8NjQze2A=="
