import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "tensordesc<bf16[1, 1, 64]>", "x_1": "*bf16", "n0_2": "i32", "x_2": "*fp16"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "instrumentation_mode": "fpsan", "fpsan_homomorphic_casts": True}


@triton.jit
def kernel(x_0, x_1, n0_2, x_2):
    v0 = tl.reshape(x_0.load([0, 0, 0]), [64])
    limit0 = tl.abs(v0)
    v1 = tl.clamp(v0, tl.zeros_like(limit0), limit0, tl.PropagateNan.ALL).to(tl.bfloat16)
    tl.store(x_1 + tl.program_id(0) * 64 + tl.arange(0, 64), v1, tl.arange(0, 64) < 64)
    v2 = tl.full([64], 1.0, tl.float16)
    v3 = tl.flip(v2, 0)
    offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)
    tl.atomic_add(x_2 + offsets1, v3, offsets1 < n0_2, sem="relaxed")


SPEC = "aff90a93:eJytk7tu1EAUhsdJg2hpESgvgDZBIEFDKp4gNGlGs_axPYrnoplxdpMmIR0SxXoXIlGvvbu5KYAi0Rq7DRJPkI7HQOF4cxEEFC5Cluxjzzlz5nz_7xdLS0-fLS_f9MgKGAkJIV-efN17vRtz_TgKu48etF7uyFTQDjPa3thtQutYBLZ8C5K1E6ChpmFquZL1O8skd3wdqFoFEyaqUxYBtNOo3O-wVbBUg6GQlkeCOcO7lEvrDJVKrgRclO9ZghU0TFIb0wCkMqI8sH4MQYpdYi5dudeJNPVTKlQA5dG0PBUgHXPYfvq1CDUe4sP0TmMl8DI65j71mXW2Hsx43qfjyaC3vX0YgPUN104ZmigWZH3Sz9vh_MNssXdCbo1VU29dPe4Y7hzIqjAqgVZZCBzODgghOeticHp6utOMGzMZtT5_HFvNfC4jb6xZEGBAChvz0JGRBWmh5RWIzzgyhi5u6my2McYpOB4ma5ZAT7ce-bHiPlR5wBybaGUR6yoUCTMR1PsJsGZn2vSfGWKffB2Mej7s0tabUTsNQzDTSY43q8vauhoMPG9jcLx5vOlhtFj2tgs_YUJnfe9i8D4hWwfaKM0i5oBKJusduyYE4An9ahMrLOKCXuadkNsXYOozMHmbWbgWDimUCcBk5K8ZLf7EaJGQQ5NKxwXQ86zq8sN5crXfwQdVYWgBl39gir7ETmdAq51UsoRHEoJqzKxFS-FmLjYqjWI0qYMITDVqHIgZExsj4QSjAoII5xbMrhz4SugUl2nzVuVTtzaCzF8RpD5rXNcl8p_4Ci3MpMv6M_081FPvPS9WWZLCcP5eC4HnYcJRodmL5WxmC8lyiwzX8MdZEyUm7TKnBHocYfay2RNy54o013v27j_LMvcr616Vpf6NLJNUnpP9PwLVfyLQ0IIYG0iQRlBYX2kot3LZoguvRtZn2HSuHvL7CyjgwqWAjQBz3-vX-waOKFO6"
