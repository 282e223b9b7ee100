import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"start_0": "i32", "n0_1": "i32", "x_1": "*fp32", "x_2": "tensordesc<fp32[128, 16]>"}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "waves_per_eu": 2}


@triton.jit
def kernel(start_0, n0_1, x_1, x_2):
    v0 = tl.full([128, 16], 0.0, tl.float32)
    v8 = v0
    for i1 in tl.range(start_0, -1, -2, num_stages=3):
        offsets0 = i1 * 16 + tl.arange(0, 16)
        v3 = tl.load(x_1 + 4 + offsets0 * 2, offsets0 < n0_1, float("-inf"))
        v4 = v3 + v3
        v5 = tl.expand_dims(v4, 0)
        v6 = tl.broadcast_to(v5, [16, 16])
        v7 = tl.dot(v8, v6, v8, input_precision="bf16x6")
        v8 = v7
    x_2.store([tl.program_id(0) * 128, 0], v8)


SPEC = "0e1cedbf:eJxdkz2P2zYYxymf84JOGvoJOnVpYd-hAdoP0K3Iki5ZCFp6JBEnkQJJnY1OvmxBF0tKDuhaS1ac-HBp0KVAB0Fa775C9n6DTnUfyXbc60SKfN74___08tmz7398_vwzi5yDEhAS8sNf5s_XbwMef-d7s2-_Gb1ciySiU6ZiPXzbbbVhPuj6PQg2CYF6MfUSzaVoftNMcMN_AiovQHmhnNalC5PErzdTdgGaxqAoJIPfI2YUn1EutFFUSHHu8qj-wELMoF6Y6IC6IKSK6mvtBOAm2CXgwtT5wLLuvvw7X-RXbxyJ2UyYNCNZ4cVnp9nt3F5clhcsTGA5-no0X1wtPanS7PHxPiU_l4oJH_Lh9p9rlQjDI-gepEz7JhFdE3CbzfFCxs1_3nzyIZQypolQMgypxxwjVf2Hy_VudOY4NEpCw-kk8TxQTeWFzBgQzU0nH9UxOJyFKFCz6ZI69ULuRE3lMKU4uOSy6meho1cr7bCQqWG75GenaZ5lVtbtFtng-JrXV0UomZtmJ7uz1F58JF9UU8X7piVOCaO6X85IGaEp-hUhxC7YDHfb7ZasO6MCFGRklVK5oFJS6Zg5XPiDKmauixtS6oB7ZrjSIDRgYD_isIIZNjE6fYozK-6CTgd4BXHfg9wcNNyHtTdHUfvoZjPFhUrP02B0c1R_5QSSO9AULjOs1BFqW6ISPrTrRKB6vsCgSgo6YRo-SddUTOskwro3JlAy8QPalfPRhdW-cKHkVDcluD6Miojp82tHRnGCV7T7aoqescLjYdiU0gSgiq-48F4UYkTHB0Oe9oYsZ3T8y2rnci_97a_NbtS2qWsED6VLs-HBluzkZI44voNZzIRLkXadZg_2Rlp2OrxES7gmGLOeKLTUYRrBfriPsO30QZe_dCWePjoCkA8eDl6sY4VYdT_gauKNn8yevEMOE-SQGdDtfJE-unqPejuKx4hrx7SCRfr4I_m8EzGQ2rQHZNodMntW8ts5IT0rOdluj6gcqRl_osX6Hy1kR8vYuk8NOVCT3VnEPoCT2daOnBzBuW-_22Xv7d-EwLoWtBuJXKIHp_c8uLNJu0tom7xvgIU7merF4l85vSEG"
