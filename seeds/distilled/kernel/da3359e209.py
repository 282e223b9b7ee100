import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*i32", "x_2": "*i32"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stop_0, stride0_1, x_1, x_2):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=3, flatten=True):
        v1 = tl.program_id(0)
        v2 = i0 == v1
        if v2:
            v3 = tl.load(x_1 + tl.program_id(0) * 6 + tl.arange(0, 2) * stride0_1)
            v4 = tl.histogram(v3 & 1, 2)
            v6, v5 = tl.split(v4)
            tl.store(x_2 + tl.program_id(0) + tl.program_id(2) * 2 + i0 * 4, v5)


SPEC = "28aef73f:eJytkr9v00AUx50fMCAGdhb-hLRlAakrM0JlYTld7Wf7FPvOunduIibCBpPtlEisbRw3VapCxcJm2TMLI0P_FXiOG7WUjtxy7-7evR_fz_uwt_fi9Zs3DzrWELSEwLJ-_Tx59enUF9Fzzx0_e7r9cSnjkI24jrB_2phouAfY_QKS7wfA3Ii5MQolq6_IpTDiLTB1ANoN1KjMHdiPvXI14geALALNIC6_hdxoMWZCotFMKjl0RPgkH0bcHpYXPKCPzA1i9JkDUumwPEPbByemZL6Qppx2O90fey-nSTo7dpVOko-55tKDqdXvnFIOFGhAmnqlY2lECFSxiuqTWDa_waludNG7CJSKWCy1CgLmctsoXX53BLZVcNtmYRwYwfZj1wVdFW7ADQWvzxtBGEZgCx5Qy9Wq-dToEQg7rCaLJicbHC7Q5gHX_fpY7Gyn0zSzssZKprPTSCtP85AJJ8067W0ymfOxQOtdMitsFUZcQ5p1syOxlWRWZ3KigdKT1Ee7u-RyJNwk7b7PJZDc1YnPkUGAUL1Lp8nhbB4oTpF768hpN7m0nhQjLZrqq5zahcF8nyOsze1yve2UeUjo8NCiRZWQ9ZvWssHpk8KDMlfaAZ1aBRIsIb1eEXHHIcPK0ReusRYIEmHQyUlfbawCxg0KTLsFsRYOYNqjJ4jw8D7lON8QunKrzq-Rrb3r1Yg2plwXgZ6vGS5sXwkbqrnDDacpo6Q56exBtYwlEfEkORVKsqbHqrC51qK54YhxCJTI-FrFns-acB7Jt7gKPNdqhNVZo35MZxZyHFbz9dy9X7ZVDdjWhmtvzfV4zLY-L9oRac4Pq7aiui7LZLb0aR7XqNOsf0Uj7U0WTWRKSCBzjAJhsuxeOwXZ_XZP-5MVgq2kw1yh0dRrV5pQSNJ7l9bjDc76H5zX5k5r3oW1ZZlsUHZuo7yFMNkQTK4Adqxu_zbA-jbA6m-A_x3bnaAmBGT7JpBH9Q0gtP4AtfA2Vg=="
