import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stride0_0": "i32", "stride1_0": "i32", "x_0": "*fp8e5", "x_1": "*bf16"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 1, "matrix_instr_nonkdim": 32}


@triton.jit
def combine_min(a, b):
    return tl.minimum(a, b).to(a.dtype)


@triton.jit
def kernel(stride0_0, stride1_0, x_0, x_1):
    v0 = tl.full([2, 16], 0.5, tl.bfloat16)
    v1 = v0.to(tl.float8e5)
    offsets0 = tl.program_id(0) * 2 + tl.arange(0, 2)
    tl.store(x_0 + 1 + tl.program_id(2) * 192 + offsets0[:, None] * stride0_0 + tl.arange(0, 16)[None, :] * stride1_0, v1, tl.arange(0, 16)[None, :] < 16)
    v2 = tl.full([], 1.0, tl.bfloat16)
    v3 = tl.full([16, 2, 16], 2.0, tl.bfloat16)
    v4 = tl.reduce(v3, 2, combine_min)
    v5 = v2 - v4
    v6 = tl.permute(v5, (1, 0))
    tl.device_print("value", v6, hex=False)
    v7 = tl.abs(v6)
    tl.store(x_1 + tl.program_id(0) * 49 + tl.program_id(2) * 98 + tl.arange(0, 2)[:, None] + tl.arange(0, 16)[None, :] * 3, v7)


SPEC = "a71cbadd:eJyVk8-O00gQxttOGCRO8wQrngDZswIhHoAnYC9cWh27bLdit63-Mwl7miwnJA6xZxcJcUycTGDQwmqlPa1k2dyAV5gDLzJbjpNMgEXsyoduV31dX7vq5ycPHtz_6eHDGxYZghQQE3Lx6e_qt1cRz-6Fwdh1HefpSpiEjpjMVP9lu1WahaD6b0CwQQw0yGhgFE9F81YxwTX_GWh6DDKI01Fd-jAwYXU-YsegaAaSgrH-TJiWfEy5UFpSkYqhz5Ob5TBj3rD6g8V4kAaxURH1QaQyqV4rLwLfoFnEha5ejcKMeoYmqQ_VX0GGtjRKE3xkFnGPekxpVZ3alv3xfXE6ffHszEvRigmdF6SYDwL3TmEfTiflMYsNzJxbt0-mz-btqbywijLI7sJtFORkciZTI3wuwgoVpdKphGluXZCby5HkWoNoSpnG4JD1cjQfMAVlgl-vTm1C5myMG3J5uWr7ETEROtVu65IylT7IglhLhV-OJr1lxvzWjZQq4oG2FgqEAnezOhbegEltLWGM1loV_cMldpD7oAqnh0nI0I58qH6XRmieAN0I611gI2_OR7jQNAgUYPrMiLax4NcLL0q5B_XcZ5rh8NC2jJkMoVkZwWIeChQtmVImASyrI2xQGNH2cAiyXmzKnKnIBEGMuxL8ENx5wtTwtZcmmcE0bd_q-XqWj1fdlRzq_LpQHkMzp5nxH482cfcq3lvHZ2PqPF8MsDzIblQfrUnTXbWpq2q6P227m_Z0N2v3lnPymaLXKU4P94A4WoteSkTOA5pwkRf9DTaHdt57vBoCZBSZVTWOmCt74RlkI2na0soMtGQelr62O1PY_clSPULSHyUtSUv8ERLsRF4c7HDMr_2yAcIi-9pzH45xIjST2K5pfjCZRTCuMTFjA5UX168KHJzsQXr9gvzwBaQdnV-BSragXn4D1GrvXh2o1hZUqwOVbAHdAtuBSnag2legWltQXTL4Lqf155z-Fzqb_0PnvyI5QcTcLWLr7n54twGsbgGb_gOQk0Z7"
