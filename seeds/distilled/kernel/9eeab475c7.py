import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "stop_2": "i32", "x_3": "*i32", "x_4": "*u16"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "debug": True, "matrix_instr_nonkdim": 32, "kpack": 2}


@triton.jit
def kernel(stop_0, x_1, stop_2, x_3, x_4):
    index0 = tl.program_id(0) * 32 + tl.arange(0, 32)
    v0 = tl.broadcast_to(index0[:, None].to(tl.uint16), [32, 32])
    v1 = tl.sum(v0, 1, keep_dims=True).to(tl.uint16)
    tl.device_assert((v1 | 1) != 0, "an odd number is zero")
    i2 = 0
    while i2 < stop_0:
        v3 = tl.broadcast_to(i2, [16])
        v4 = v3 <= -8
        index1 = tl.arange(0, 16) + -8
        v5 = index1
        tl.assume(tl.program_id(0) >= 0)
        offsets2 = tl.program_id(0) + tl.arange(0, 1)
        v6 = tl.load(x_1 + offsets2 * 3)
        i7, v10 = 0, v6
        while i7 < stop_2:
            v9 = tl.expand_dims(i7, 0)
            v10 = v9
            i7 += 1
        v11 = tl.minimum(v5, v10)
        v12 = v11 << 7
        v13 = tl.arange(0, 16)
        v14 = tl.atomic_cas(x_3 + tl.program_id(0) * 16 + tl.program_id(1) * 32 + tl.program_id(2) * 32 + i2 * 32 + tl.arange(0, 16), tl.full([16], 0, tl.int32), v13, sem="acq_rel", scope="sys")
        v15 = tl.where(v4, v12, v14)
        tl.device_assert(v15 != 0, "it is zero", mask=v15 > 0)
        i2 += 1
    offsets3 = tl.program_id(0) * 32 + tl.arange(0, 32)
    tl.store(x_4 + tl.arange(0, 32)[:, None] + offsets3[None, :] * 32, v0)


SPEC = "dbf6bba5:eJylVMtu20YUJWXHjp3nD7TQJ_gRFGjRFln1C9JNNoMReSkORA7ZmaEldWU7KYqiKMChEgNFgS5iUfQTfSBAtwS5zi_kO7JzL1-qm8arioDmcmbu69xz-MOTJ199_fTppmmMQHDwDONX8uOXL89cFn42dCafPtr56ZRHPhlTEcrVs8qUig5B5r8DpwMPiBMSJ5Is4MUfknKm2LdAgj0QjheMi9SGQTQsL8Z0DyQJQRCI8tc-VYJNCONSCcIDPrKZ309HIbVGvT-ph47E8SLpEht4IPz8Ulou2BEmcxlX-fl4GBIrIn5gQ_66jhL5wBVVWEWz-5cTYjHEDXx8ROgyi1hUKpnPeqb5ZiOdxS-PUsZtmOjESI6j7U-Sfj_-bk4nTBqLwHEkKONsMCWhCIaC-mUmIASqpLmoSgC72I-PzgQWZQGRka8Ts41iauP56QggJNiULOuI5sKKpAr8IpNTbHfq5-h9acMeQ28qJQgVa_Pg-mk6dpkHcXw4R8ewdxLxNu_BotogWy8W0qIeFb3ymO3u6JlOekllxb8cnQ5EQO2qX52s1Jv6oe7tY9QLK_BDKoCMmXJ1spq8Ytt4tvLsRIBXw_fq8y8yjykQ1Ht3EjhEUD6EqtkOrVttwPfAencNrOJDYM09rEkna427Gb81Ps7GgikFvEhF4MGWUS-7eeojfeQL0zAMTIGWcXV1dVpRysVitvI0EDYIbWQSCcP4cCULqW2jYaTSZY4yFhK4hC0zRaYKZWQwwSRK6l6GTGE2SL2CRxBiZPz9JiKumA-kvVYuN9rbxcUYF9L0KYuF5QY4t2JuU0XnDuOQ4hgQpNOIU48NOfabIQ8HVEKRWVQIVu3gmJGkGF25IoiGLqmQGYIoOozmIhjL4rKaUITvxKdyVMxrwh8cT8j2z4tB5DggKvzWijpxWeZ5RxWdbLbQ6rXnNWlWl6Qpz6t3SYAKb7qsyWiptNNRabVoqJQk6w2VkttdyKNzmISU2zWpdbLR7a8fNiy4Rl29cZT5jDO_UsWdli3Jrc2Kf5f1gIgH-DeY6uRux847hx3r1pesK9FhQWtTJ_c62h20U630R1FTjbJ1cr8Lde_7E6wVLOzbOJbgZ9T6hiC9U2kFIRzLqWyH_7Df79dDXAwYp2L63zFWuO9ex_1x2d5dIg8Ci3vQ5p6t3r2__wFpP1hKe1FNFez9GJ0RfAGxNt4aH3VKKBslmI0EZv1WATPzXwJYmtutFhJzKQbzJjE06_b7okj6jztVJGa_QWb2f1WBX33M1eBZ_oNn2YmguFEEJ9JFsD20bhTCo-VA8Hv75rZRNtmKAicS_w3EX_ys"
