import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp8e4nv", "x_1": "*fp8e5"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.load(x_0)
    v1 = v0.to(tl.float8e5)
    tl.store(x_1, v1)


SPEC = "1b802446:eJzNkEFuFDEQRW2JFQuWnIFlEoGEOAAnCJtsrJp2dbcVt91y2ZlRVolYIHaeGTESa7rTCSIK3KDlvgdXGTyZBHEAFlnVV_1fX6r3-fj4_YeTk-ecnaIzqBl78Up__HJdBAnvDo8OPt2Y0Ig5uJaefd9J8lAhjdc7XXigcWhgYRxW4080MNMoylaUgZQ10y8Co7w6R2HP0JXazlMvcRaqcc05Z-u43nTaglyu2Goo27f42pzF-Ju9HOZOeY8m9U2-pDVjrINFFtvttrdOoosDtVAoU_GhBSmzYD3VqvR5eHCeDbjIBZ5y0DslkWI2sL3vunPBeNWgeMikv4uHbPoxz0PYsiTM9lVRW1Vg6iR46KkBrXsNrsJ0EwxoVRmUaQCi0OTbO187G6paKOOxQpduC9u0waMUDdBp6upsjJffFuLg69UslCW6x-d52rdP0zjGTVcA-eWKr_qd_SYu2cVF3OQ3rMO45P9wmp4iJ4mG8L9wOnzktAfBp333PaX4B-zlO1I="
