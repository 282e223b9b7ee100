import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*i1", "x_1": "*fp8e5b16", "y_1": "*fp8e5b16", "x_2": "*bf16"}
ATTRS = {"x_0": {"tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "y_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, y_1, x_2):
    v0 = tl.load(x_0 + tl.program_id(0), eviction_policy="evict_first")
    if v0:
        address0 = x_1
    else:
        address0 = y_1
    v1 = tl.load(address0)
    v2 = v1.to(tl.bfloat16)
    tl.store(x_2 + tl.program_id(0), v2)


SPEC = "3b65e30b:eJzNk81y0zAQx-VMTpy4ceIdmk5hgAfgCcqlF41sr2wRW_Jo5XxwKtzg5CTQGW4MteOmTafA8AAe-cwr9FWKkrQZBnqgnDhppV3trn7719v9_ecvDg7ueaQPWkJCyKe97vLDaSyyZxEfPd3bfbeQeUqHTGfYPV2ZaFgE2P0CkvkJUJ5RnqNQsv2KTAojXgFVA9A8UUNbheDnUbMcsgEgzUBTyJvvKTNajKiQaDSVSvZDkTZVP2NBv_nGEneR8iTHmIYglU6bcwxiCHNXLBbSNLOO5_3YeTkr3h-ViWLhZEqmn0WvKC7Jg3qohTEgbaVVAjulzxCq1PWDM0JIyUbOuLq6qpQOQRc1uppCRl6dsTB0xv0KY8ENqdwjtSE1jFwugy7QdRwCFs4BGc48Qi50Lo1IgV7HtNuD61i7HLqFKs4RDNp5ECsRgC1DZljJhYQqYToCu8glS0QkIWxrhpin7uqFibXKo9gxMhCBtueBSrPcQEhThn1brkCcwUAEhnKh0bw-HtGdj3M_5xy0g9Gx6xK2bZrihpI3PeHZE3jk9x4XE3JJHv4Gq7kDKPKXoMg_g2oXm5UyQ9bMTjKFTl6DP7nZ-cpPxxWmTj312k3H9mwb4DYXLhuCpP6YDmPQYGvlNk4d9m7QmzeOdO-G9BaoZ7fttY758fjWmE2D7WYoAUMzmXampc9XA_EOD4sjR01pKCadX6Tc_t9Sdl9c4i0zuSPWlYB3b5CtkXTaTeo1ruInlyoWpA=="
