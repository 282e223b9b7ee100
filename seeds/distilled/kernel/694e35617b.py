import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "x_1": "*u32", "x_2": "*u32"}
ATTRS = {"x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "consan"}


@gluon.jit(noinline=True)
def function1(i0, x_1):
    layout0: gl.constexpr = gl.BlockedLayout([4], [32], [16], [0])
    v1 = i0.to(gl.bfloat16)
    v2 = gl.broadcast(v1, gl.full([1], 0, gl.int1, layout0))[0]
    v3 = gl.min(v2, 0).to(gl.bfloat16)
    v4 = gl.where((v3 > -1.0) & (v3 < 2147483648.0), v3, 0.0).to(gl.uint32)
    v5 = gl.atomic_cas(x_1 + gl.program_id(0) * 1 + gl.program_id(1) * 2 + gl.program_id(2) * 4 + i0 * 4, gl.full([], 1, gl.uint32), v4, sem="relaxed", scope="cta")
    return v5


@gluon.jit
def kernel(stop_0, x_1, x_2):
    i0 = 0
    while i0 < stop_0:
        v6 = function1(i0, x_1)
        gl.atomic_add(x_2 + gl.program_id(0) + gl.program_id(1) * 2, v6, scope="sys")
        i0 += 1


SPEC = "5ea79e5d:eJxNUr1v1DAUz12PCjEhMbAwMCGQEOoHQoKRgYmxLFSV5bNfEquJHfk5vWvFUCok1C1JSyXmuyS98lFAINaTM8POwp_BCk7vKNiS_Z7fh9_v997-2tqjJ0-fXup4m6AlRJ737MvVX0c1Szl9cH9pfyLTmAyoTvByHdOh1BBMP4Ck_QiInxA_RaGk_YhUCiN2gKgt0H6kBrbk0E-D6QRZCPxuG_ZpHqbBj4AZ4pud6Wch0eg0BmmocZlIrDhUTEmX8KufuJOEKnZbJ6FghFE0OD3odjvffn0_yPKjchCKCLJsb4xGJd3jVIZCGuDN86p9IEuHFTIaUd21I7G6kh_khVe0UlYcjZ0hyovFYpQ6PdurGdVaAPeOpRIyEhKa3fwge9U6osmLTjHu-8v3stzb3c2OJn2tKJ9ZujNL3sk7L6qIbqvU1P1IsU3g72cq2aJaUGmuvJnrBobmx40guvNw5vf47Pnm-t2N29fXV1fac_leey5t3KqE9EGjdb-eaOApAxILmRcLfwvqvjh2UAgdAtrJJkBCuIjRjulQoFex1FERt9FzIL0Z4nyhxXFCnXFGbV5cmFt6L49hmLgmAe-MEOJaQ-Sy8xKZSmDEDC3RQIKHnW6vN-bU0KovJNXbpaM6gGaSShqJQLaNGA3J8uuqn_oOQ5v9YjP3tXY6zfIL5xVQzrN88ad3rR5oYQzIptQqgqVxnyKcicv_xNVpGbtZw0PPrXGL_PC3W6XSHHRWY0KZkEGnTlxWJ3glhsI37jJUG6927LuRQ-dotOCA2TkezzvVqTQiBjJ3as4f5s7N24G7iPJ9BIO2YqESDOwZDyXGrhUzGuw_GmztZrst3v6dMltTRDf4aE9NqFUahKSd3AC0fcdUnKSOexJT3LRtA6Zz5nEbW0JX_ie018w-bRrHZ5aVQZQq-QeDXbEl"
