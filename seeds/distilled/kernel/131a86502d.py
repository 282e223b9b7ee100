import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<i32[4]>", "n1_2": "i32", "n2_2": "i32", "x_2": "*fp32", "x_3": "*fp32"}
ATTRS = {"n1_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(stop_0, x_1, n1_2, n2_2, x_2, x_3):
    i0 = 0
    while i0 < stop_0:
        v1 = tl.full([4], 7, tl.int32)
        x_1.atomic_add([tl.program_id(0) * 4 + tl.program_id(1) * 8 + i0 * 16], v1)
        i0 += 1
    offsets0 = (tl.program_id(1) + tl.arange(0, 1)) % n2_2
    v2 = tl.load(x_2 + tl.program_id(0) * 1536 + tl.arange(0, 16)[:, None, None] * 96 + tl.arange(0, 64)[None, :, None] * 2 + offsets0[None, None, :], tl.arange(0, 64)[None, :, None] < n1_2, float("-inf"))
    v3 = tl.sqrt_rn(tl.abs(v2))
    v4 = tl.reduce(v3, 2, combine_sum)
    offsets1 = (tl.arange(0, 16)).to(tl.int64)
    offsets2 = (tl.program_id(0) * 64 + tl.arange(0, 64)).to(tl.int64)
    tl.store(x_3 + tl.program_id(1) * 2048 + offsets1[:, None] * 128 + offsets2[None, :], v4)


SPEC = "af0072ee:eJydk79v3DYUxynlUARFhxsKdCu8dAxwdw5QoJOn7gHSJUMZmnqSCEukQlI5J5PddimQQT-SAzoWlk53QYo0RYGugrTG_4L_FYc83dl1mzRAoYEPpB7fe9_vhz_fv__tdw8efOqgI5AcIoQ-vyfvvljR1CPfTGeTZ2uexnhOZKKclzZUmgSg2pWNqSaqbWJyzCUE7e_AyWEE2E-wnyomeP9GEc40ewpYPAbpR2Le1R4cpkF7RiParhUNwbtrc__Y5krwI6Aa-_pp-yfjSss0Bq6JNtfhWHjQ_uUn5lYcith8MgkZxZQordrSdZ3ze9-X2YtFPQ9ZBFn2Q6W0SNxVykPGNXjd6dJu4MnzpaIkItLtz9j-LC_zAhU2yorFigpTlnCdF85mLx9lp_VjEqXw69cn2eKNB4pKlmghTbdeSiHLnQv0RXXEuHdGPK8Rtjul-2YumdbA-1qKCCZos0yHZR_VsdFEPR_dRuOKHJsIoUu0tjqFhAeTtlEJoYwHTpOYS02AahUyX6OlAq5g4tSmS6lRA8emhlb5XmPUYqa73B5BYm9EaElDwSh0lUc0qXzGoTZzB9DZNg-JMgElUjIjzqsIiC2EbTvo9OwYT39ZHqa-D9LqsNdv0vu-zPdyJx-1WbaoIkG8vHCLyk_2Z-X4wMku0Fe7wbth8MqWGYZ3h6lL5KDN0OWle_m3ma_C6fgqnKFaSA-kyXE_osnMGdap8wGNyvHE3alUPnS3OpXnnxihXsuUaxYD3v7bX21sE7pXc7Ng4fsKtOquobohca1iEkVbjdcpJxELuPmpIUoZlFX3WodSpEGIbXIAsltur6mkmKuuBi-AaRUTdbQJZ9VckuQ3KuIkNX9he9BVNqU1dkRRVwsdgqzuMO7_WPEpnu3YnmzYrvjsemvA3Rg72xm78e38M9QNffd922aLRj2SGkueF7eujc3dE0P_ywF5bGbJi9FwWowP8ls_rY8AEuyxWHXGWqbcJU3NY4v7Rj3hgj-JW5NuBBfSPJjRBfryH8_DGQgZYBkoOUBbSpzL91PSDmgUyPkIGR8kohi_PdkRUbw92RGBzm__m4juv4nob3Lg2Xr_h4OVCo01kYne67p9l_s37Rujfii3sS97Bza7hkU="
