import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp64", "n0_1": "i32", "x_1": "*fp64"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, n0_1, x_1):
    v0 = tl.load(x_0 + tl.arange(0, 8)[:, None] * 65 + tl.arange(0, 64)[None, :] * 0)
    offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)
    tl.atomic_min(x_1 + 16 + offsets0[:, None] * 64 + offsets1[None, :], v0, offsets0[:, None] < n0_1)


SPEC = "b86b4d59:eJyN0cFu0zAYB3BnQhNw6gMgceAFUkAgOI0LTzAuu1hu8iWxFtuRP4dW3OCCuGUpTOzcpGkn0OANIue8V9irFKctQwXBOPlvf7Y_6-cPh4cvXx0d3fXIMWgJKSFPh8vPn5ogD9nzZ_77pcwFHTOd4eC8j2hYDHhr0efAMGwbwSZSQ9x-A8lGKdAoo1GOXMnuOzLJDX8DVL0GHaVqbOsQRnncTj3Pu_QeTIvytEoVC09KUlZR9uRxefuguCL3mrHmxoC0tXBHcUoIqdjEhdVqtewvS5iM_fY6Dtta6RB0SbwGMxZwGXtNxsKwDzUmPDJkjiARhtvRd8uGaUMamLhGBl3nBo3mIWD5grgiZOu-FzqXhgug2332emG7234Zu4GqKEJw5XmQKB6ArUJmWI2CpWmdMh2DXeaSpTyWENqGIebCnb0wiVZ5nFAuDcSg7TzpU2grrcZovwZKZLmbU8Hw2FZ9sX07m1D_bD7Kowj0Wu1y747dtOq6ti1Oz5lRggdUcFmckCty_6dn90_Pvf_yJBvPwdbT2_UcXHvu__I88P7u2d3gucjlhqTbka0iLuEP2O5G2G6BiYNLHXENYQx-1cv-5jxDEG2NgcqgfVdJnw4_zjFgrtu-nfFHD90HDHc_wCu69Yts71_8AEdKdx8="
