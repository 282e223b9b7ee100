import triton
import triton.language as tl

TARGET = "cuda:103"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    offsets0 = tl.program_id(2) * 16 + tl.arange(0, 16)
    v0 = tl.load(x_0 + offsets0[:, None] + tl.arange(0, 1)[None, :])
    v1 = tl.expand_dims(v0, 2)
    v2 = tl.load(x_1 + tl.program_id(0))
    v3 = tl.broadcast_to(v2, [16, 8, 16])
    v4 = tl.sum(v3, 1, keep_dims=True)
    v5 = tl.sum(v4, 0, False, dtype=tl.float32)
    v6 = tl.expand_dims(v5, 0)
    v7 = tl.broadcast_to(v6, [16, 1, 16])
    v8 = v1 * v7
    v9 = tl.sum(v8, 1)
    tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 512, [32, 16], [16, 1], [16, 16]).store([tl.program_id(2) * 16, 0], v9)


SPEC = "fb7046f5:eJydlEtv1DAQx53ta8spJ8QJ9SPstpy4wx2pXHqJvMkksZrYke10tz21iAsSQklWVEIcu89S1IKQuEbOuZ8Aia9SnH2x3W1Rhfbgydrjmfn9x_Nud_fl6729RwbaB04hQOjDq18vPg7s2MHP67Wd90Mah1YT80hUz0tTSOyByAelbUss8n6IW5SDl18BxY0ALDey3FgQRotvAlMiyRFY7AC4G7Cm6jrQiL38zA7sfChsH5xnpe_3iS8HNwBbWq48yn8QKiSPQ6ASS32dFTIH8p9upG-1fBbqH498Yls2FlLk7YpRuX4ctZPPp52AYSfNUNZxo53tzDSS3-hpv8mJlEBVl7MAavlo2UbdUOcm2giZHdzSxs0NGpbZ-ph6tXxm1vMu4w7wDBl9EWGbUM_oR9hxtIG6wieuRD0BVEDdGK81o6tZcYn60NJhpci2tKvkxAGRGeUmRGVcdMljKkkI1uRcMftjclpdNPViMdcVIIXq2T4jNqiOgyXWPHWsboC5B8UwpjggHgVH9bEQGp1Ql9LnLPZ8i1AJHnDV80vLUR3OmkJ9tVkYxfrbCrHYV51yMz85a1m1T71G7LrARwy31DhQofI8Of0CrQhTx3JIKNLMGGNum4aRojeaIhGVvjikjB6G-XEyVaMyPpZoLZ4saNFpYF3DSI98pgea6nEzJp_cy32BczKlnEwYG8uM1SLj4h-MBxETuo0PJpjVgzDfC7Z-C2xFzW4vipLtsME1rrKl02xlSrZqppVjjfKcgxPbOuk4TLPVGXczXXk73AeIRooUIwmMnh0LyUI1L8Ut_7XJ89Duq3PuauSOFt27jjyM4HhR_PVJEoa-ZW0sPpqPOF_OxlzC62U5gzAOJImCwzSr_t3LjI2Te5PenL5pM60uJX1nzVdaXZuTSDKuxWYcknSzbEFWDhEh1bQXi6VefPhs-P-RYM5GgjkdCdeVO4bCUsM-eChcBIDLlKyyBFR24PatDrxeRcXc407-AMyFpho="
