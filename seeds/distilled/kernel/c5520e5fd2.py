import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "step_1": "i32", "stop_1": "i32", "x_2": "*i32", "stride0_3": "i32", "x_3": "*fp32", "x_4": "*fp8e5", "x_5": "*i32", "x_6": "tensordesc<i32[1, 4]>"}
ATTRS = {"x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "enable_reflect_ftz": False}


@triton.jit
def kernel(stop_0, step_1, stop_1, x_2, stride0_3, x_3, x_4, x_5, x_6):
    for i0 in tl.range(0, stop_0, 1, loop_unroll_factor=2):
        for i1_constant in tl.static_range(0, 3, 1):
            i1 = i1_constant
            v9 = i0
            address0 = x_2 + 4 + i0 + i1 * 4 + 3 * 12
            offsets1 = tl.max_contiguous(tl.multiple_of(3 + tl.arange(0, 1), 1), 1)
            address2 = x_3 + 4 + i0 * 4 + i1 * 16 + offsets1 * stride0_3
            for i2 in tl.range(3, stop_1, step_1, num_stages=3):
                v4 = tl.atomic_add(address0, i1, sem="relaxed")
                v5 = tl.full([], 1, tl.int1)
                v6 = tl.load(address2, v5, float("inf"), eviction_policy="evict_last")
                v7 = v6.to(tl.float8e5)
                v8 = v7.item()
                tl.store(x_4 + i0 + i1 * 4 + i2 * 12, v8)
                v9 = v4
                address0 = address0 + step_1 * 12
                address2 = address2 + step_1 * stride0_3
            tl.store(x_5 + i0 + i1 * 4, v9)
            v10 = tl.broadcast_to(v9, [4])
            x_6.store([0, i0 * 4 + i1 * 16], tl.reshape(v10, [1, 4]))


SPEC = "e6b77fa5:eJy9lc9u3DYQxqlY-WMjh1x6aXvrC6xjuyh66a1PkF5yIWiKWhGRRIGkbCMn27cCCSBp4wV6bL3a9RoO7AZFi94E6txXcN-gr-AOJa137ThJjabVHna0GJIzv4_f7PdPnnz73dOnKw56xmTMQoRenn3z68ERTT3y9Wqv92IapxHeJjJR7rENlSZ9pqojG1NNVDWJyE4sWb86YzHZDBn2E-yniovY_KxIzDV_zrDYYtIPxbYpPbaZ9qtDGtJqqmjAvHW79k23VjI_ZFRjXz83v_BYaZlGLNZEw3Y4Eh6rfvMT2BUHIoKPTAJOMSVKq2rgOM4ff_05yPLhoS9klr0oJYn7bIBc5zhhUnGlYSvzWqax5hGznUhtTuavLFl8E0l9lMYBjzXzzGLrb0IhEpzGUoQh9gnVQt753eOKhNAgJpTiKA01x5up7zNpJn5INJxsTi1FrBJGOQkBijmxi2zXIaeR2RvbM3Hv1VhREhLp1od87XE-yAtU2Oiyr_1ZX0sOLAE0tN61aU6b9qpJy4vlbhV62eUvOc6xlhziFLZ_L4d55_VVIgsclm7gUH0EDhNKpOTMQ_tjWwpenQFxjG2opXTtx3xQFHfafoul9ns4PCZaRHA9iOflhdvRcM7R55NtyW0ldQmls7XRJlGsCdfn4UYbRnBx1RA1z4jsQHzRPKWQHpPZRCWE8rjvTBI4BQJUqoD72i0bqO6E7dg7pyARyHtMZaXtqdnRcR-ezth2afXpHHaTbk624QsL31dMKzOmgeCUmZFHNAEnxVAhMOgzM01jYNmPQbAJOMXWfgmynhClwEbKnOpAirQfYCttHzR5TUWUpCAzjoh6Zg4ViyaShdCoVyoqElbtHe7gxz-MWw0twvW6PdjUVZUNj6gAk5JY58Xd4ie-mmV75RYJU_bj6m42HIWCAPt7xchPQCQnv3uOvpjRN--jjxbJOwvk0dSOkgAuca9qRcjRu1QAe9hKexfX1MjdmRz5xVwP9xH6oB71VT3m8-GqMioCD7TK1HNlzG2UGXf2G0mxra7pVJ9decVEo5FNP2ZbHGZnCONw5PMwNKXQgVUt9venbQc9vDZzzkUzX0DetZm8jUqrpi2_NlbfkZ2teXG_KP3kK7YBEt7bO4JKY4u5shJzzaK8eNAlZPn9XfgVqArJsvzBOfrsv3cbavVF_9Zt9e3d9ram5h-7rdGsMdj6TIEWYq-zWG0tlruXNJfP0acfotkgPJgTPPgYAA8agLfkV_9__DYWB9TDRXrD6aaEGdTe4pXmPyB382V7R8-gYip5AmxxB3jlHH1iCwqE0vU10qiljOaE3UeXhNHiWHqLstNR7saRc4123rscR86cN0Lv5HfDiD8JGbFHYVuRY5l8edPQrs2gcHrFulM4bpXB8zcaVHHx"
