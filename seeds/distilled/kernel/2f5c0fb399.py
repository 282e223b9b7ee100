import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*u8", "stride0_1": "i32", "x_1": "*fp8e4nv", "x_2": "*u8", "x_3": "tensordesc<fp16[128, 32]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": False}


@triton.jit
def kernel(x_0, stride0_1, x_1, x_2, x_3):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v8 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1 + 256, [1, 1, 64, 1], [2320, 2320, stride0_1, 1], [1, 1, 64, 32])
    address1 = x_2 + 4 + 64 + tl.arange(0, 32)[:, None] * 2 + tl.arange(0, 2)[None, :] * 0
    for i1 in tl.range(1, 4, 1, warp_specialize=True):
        v3 = tl.load(x_0 + 4 + tl.arange(0, 128)[:, None] * 32 + tl.arange(0, 32)[None, :])
        v4 = tl.reshape(descriptor0.load([0, 0, 0, 0]), [64, 32])
        tl.assume(tl.program_id(0) >= 0)
        v5 = tl.load(address1)
        v6 = tl.dot_scaled(v3, None, "e2m1", v4, v5, "e4m3", None)
        v7 = v8 + v6
        v8 = v7
        address1 = address1 + 64
    v9 = v8.to(tl.float16)
    x_3.store([0, 0], v9)


SPEC = "3d271de0:eJy1lM9v2zYUxyXXbZNhhwC7FNih_gsGOy6Gbqec-he0l14IRqIsIRIpkFRs9OTsMhS9SHJqYNdZtuLOhbPddhggUNf5LxjQv2D_w_ZoWbazJcPQYbroESTfj8_78r1-_vzZi5cvPzGNM8Ip8Q3jl9_Rs7e5Fdn466_a385pFKA-5qFovtOmkLhHRONK25bEosgDPKCc9IprQvGpT5ATIicSHqPqR4GpJ71XBLFzwh2f9YupTU6jXjEyTXP15rdRfDm-shgFp1QmqZFmTtg9Tn8dtuKL6Tn2IzJpf9EexuOJw3iSHuz2E-PNlGPaIyOzab7nEZVeQHRyXKrFbknC_RUL1V4NxU8-YyGKKGe-jxxsScaLn21PYB8yRdiyUBD50kOnkeMQrnLHx1ISqpYaBxIhsTzsQ3XlQl_SpfueFajcwpx7xDaGyShNzXTidY_jtLHL_e048xm2k_Re-n30dF3tB-Nx3ufe2v0U8iHdYhoANHFpwJfhAVh_wDfXIF2ou11szU4xZdwmPDXMXITY8mjPzENs22AYU-F6jmzOBKGCdMzq3zana1LNnAwgohQ6h1xI7tlEpC29S8Iq9LKmtzlZLnc418fVog8_xBxHECnUzHKZZxGV2VhiaDZEm_qY90g5jyjQ6lFiq5xRdIoF2aJSORYiCsDbUrqcRT0XeVSSHlCfudqyVcZZX6j3FgvCCNYowOJMZXqzuJgMUPu7WdUmILo6aqoqdKmKIh4vIU2LeyH0F1Xgm2nuhE_JE3qenmj4n-uMXCak-vguPP4b_KMK_tHt8FemscV_Yv47-uqv9Mub9K8iusF1ow_5RqtVJ27Bv_AJ1hkjXWJjAvlnrwhn38yrMG3UuZwJC8P1VqnlDMA7NfCa5OrwSNWBylJz36j8_lrlrcYtIs90Gv-H0I27hN5qbEk3jB3pk_-k8zkZhIzqaxvC_6T1stZ6-bFaP97XutlUu_AV93c2k0i3iwD9B7u5M7rXvP8aHkYo3ZOJ74qMHAedazAQwDwTMPE4E0JNuN56EnTnemvtR815bZaLrYmwbPwAYzKCMYklIJo7WEjIVrpKz2zoTJI-3MVPGw-Gwzh5OM4sOJekh3qr8-V6nB9cXAELqltZwN3rvScLc5uTODn8YHxWP9Oy1lFZiWdUa2d0l3QO7lKMcfvrNPZG46OtZB5tHqeOd_eku_GaDN2xbt2xdcGrT42ynk8j7R_8aghFHP8JnYxUwQ=="
