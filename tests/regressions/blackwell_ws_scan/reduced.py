import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    for i0 in tl.range(0, 2, 1, warp_specialize=True):
        v1 = tl.load(x_0 + tl.arange(0, 4))
        v2 = tl.cumsum(v1, 0)
        tl.make_tensor_descriptor(x_1 + i0 * 4, [4], [1], [4]).store([0], v2)


SPEC = "71e26229:eJytkkGO0zAUhp1RkRAXYMUd2s6OA3CCYTMby3VeEmscO_JzaMUKxAIhsUhaqMR6kmZm1FEHduwi9xzMVcBup5pBLFiAN3mOnff_7_vz4eTkxcvT0ycROQOjQBLy49Fo8fmClzF7PhoP31-qMqdTZgocXIUSLUsB-4tQc8uw73I2UwbS_gYUm0igSUGTEoVW26_IlLDiNVD9Ckwi9dS1MUzKtF9EUUQWVb08T7Spqo-tYSqFBTmKVl7ACu6uCjAo0IKy7tqUyoocgrixbn2_heLhThfuocdvUuuClspoKWnCuNWm_x4LZNI7oYxzmpfSCjopkwSM6xLJrNdzmzAuxQK4YNK7367DR2E0KXju3tSLek7m5-J4XC2WjdQsrufRvEmK43E9qG7Js25qxK5T66XhuG9zPz9-In41bOarn35dBiaZH3vYt9rEYGrSYcG4UGnUFSyOfUFazERiyQpBIQyjdgeAdDALXLAedGiNiAHrcATFXmNzIHJ3zW3uEe1uu_XUP6hOEgR_vOKZFhxcEzPLWsw9n1Yyk4K7LJUnkCqIXacVnTAE13FmjAhvGGKZ-24bmxldphkVykLqSa6yUMWuMXqK7prrvCj9nuYMz1wTDvu35zM6_LLao9-hG7i99Hbb99XyAjlT1Pev50cHtHX0zuMTSDoDnp33suKlT91HUi1v_FzciMKHHP4EA1V9dEueBtuZRusOmWz3mTRhlr_l8n_yGPxbHnGQusvjzxDWElhwRoN_EqiOfqP6eLtvsKNaVb8AXOC_gw=="
