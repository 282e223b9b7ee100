import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "tensordesc<fp32[64]>", "x_1": "*i1", "x_2": "tensordesc<fp32[1, 1, 64]>", "y_2": "tensordesc<fp32[1, 1, 64]>", "x_3": "*fp32", "x_4": "*fp32", "x_5": "*fp32", "x_6": "*fp32", "x_7": "*fp32", "x_8": "*fp32"}
ATTRS = {"x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "maxnreg": 168, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(x_0, x_1, x_2, y_2, x_3, x_4, x_5, x_6, x_7, x_8):
    v0 = x_0.load([0])
    v1 = tl.load(x_1 + tl.program_id(0))
    if v1:
        address0 = x_2
    else:
        address0 = y_2
    v2 = tl.reshape(address0.load([0, 0, 0]), [64])
    v3 = tl.reduce(tl.cat(v0, v2, can_reorder=True), None, combine_sum)
    v4 = tl.atomic_cas(x_3 + tl.program_id(0) * 1 + tl.program_id(1) * 3 + tl.program_id(2) * 3, tl.full([], 0, tl.float32), v3, sem="relaxed")
    v5 = tl.load(x_4)
    v6 = tl.load(x_5 + tl.program_id(0))
    v7 = tl.load(x_6)
    limit1 = tl.abs(v7)
    v8 = tl.clamp(v6, -limit1, limit1)
    v9 = tl.load(x_7 + tl.program_id(0))
    v10 = tl.minimum(v8, v9, tl.PropagateNan.ALL)
    v11 = v10 - v9
    v12 = v5 % v11
    v13 = tl.minimum(v4, v12)
    tl.store(x_8 + tl.program_id(0), v13)


SPEC = "0d4afc21:eJzVlU1v2zYYx6k4fUnaAgN22D7DTk67N-yU0z5BBwy9ELT0SCYqkQJJ1XYvdYIBxW6SjQXYacBsWXaRIt0nmEZdPWDHHoZ8lYyyrTh2XtAlOWwHQQRFPg__v-f_UD8-ffrtd8-ebVvoOQgGPkJ_H3___qexHTnkm516_fWERQFuERHKzTflUCrigczH5dhWROZZQNpMgDcdvwNGGj5gN8RuJCln-jdJGFX0JWD-AoTr85ZOHWhEXt6vWdafn73vx78cHDkgbUFDxQX2OXGSHuoN3fDJ42Q3PkYfZ5zhJpeqyFqCKgVMp4L7UM_TwASVfYTQkLTN4OTkZFKmaRLm1f_6PZMhsSnzrCwkjmMGKJVN6io0ksAk1K3USBEKZdA2QZVMpnuZVIKa0yTlNwhnsUd2k1Mb9NAhioxDLo2eF5D6RHigD30gZWhcHgANTKLhSxB8b9DG9Z9Hjch1QcykTH_Qp3uLom9yJVaym8cHw7liq_cr3YmN3E_WVA4bRMIFSlMuHBDxpSLXxMWVtHihzELoSERM0QDwYk1xOrFYqw9b5oW560pQUl9FophEjPjUY-AUGZEyCsz2I9UUPPKamDIFHgj91uZBGClwcEDkcz1smg95CWungmUo1JaktM4NovP-2Kj8kVjH6NNrGuSPf22QV1f4o5jM35goNAM0dCmr4IzKCdwxCcGmxM9ms7ijj8wekws3OrjVBAFFKaUseLFirI1TY-0bVo9XjdXVs0yF7vct61V_2p12LTPazQed80urExgLrq2OD94JcCIjQMDMWmA41-ac4x7a2B-b2jVMIjEwxT20ObOJoWIeWXTjgzdE8YDa2CYy6W0utiW112Nom4ym4mggIcgE-EaQk0qbh5BXVqzVZsRGJjwRnUVrLQ2lS4c8WZFSKxaLiyJfNtGdRd4L2ugiL1zWQtYHthC6YQulMiC-f17uNfrn8xU6lp6HXoFz93I4_9U75iyg4maAvli1TwVInwF073bc86FwbuqeqpVvxT9frvlneU-UgFLbJ0GY9O5X18Hde_tvQ8FD4pn-x4wwPZGdIABzaru8DRZEt_5_ljtza98Q6Vdrjpvf0jOeWUAZDaIg6W1XRO9v7a0SLTGOZdRQgtgq6T2oFm5vdUvAbsAN4IfV7J0H5ewy7qPqw-bDtbjarDOsuIA4eXSmLsX16vLRLdaluOoqcMpf8q0U5uu1P8k89Kwy8T-zPfkK"
