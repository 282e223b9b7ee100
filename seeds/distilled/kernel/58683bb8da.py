import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "x_2": "*fp8e4nv", "x_3": "*fp8e4nv", "n0_4": "i32", "n1_4": "i32", "x_4": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "instrumentation_mode": "fpsan", "fpsan_homomorphic_casts": True}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3, n0_4, n1_4, x_4):
    v0 = tl.full([64, 64], 0.0, tl.float32)
    v7 = v0
    descriptor0 = tl.make_tensor_descriptor(x_2, [64, 248], [256, 1], [1, 32])
    for i1 in range(0, stop_0, 1):
        v3 = tl.load(x_1 + tl.arange(0, 64))
        v4 = descriptor0.gather((v3 & 63), i1 * 32)
        offsets1 = (i1 * 32 + tl.arange(0, 32)).to(tl.int64)
        offsets2 = (tl.arange(0, 64)).to(tl.int64)
        v5 = tl.load(x_3 + offsets1[:, None] + offsets2[None, :] * 256)
        v6 = tl.dot(v4, v5, v7, max_num_imprecise_acc=32)
        v7 = v6
    tl.store(x_4 + tl.program_id(0) * 2623 + tl.arange(0, 64)[:, None] * 79 + tl.arange(0, 64)[None, :], v7, (tl.arange(0, 64)[:, None] < n0_4) & (tl.arange(0, 64)[None, :] < n1_4))


SPEC = "971c31fb:eJy9lT9v3DYUwCnHToxMHdqx7fkLBHe2h6KLbyrQqYu7ZCFoipKISKRAUrbhoYjbqUALnHSugcynO51TB26CAkU3QRpbfwV_jm7to-5vnGtsdKgOOD2JpEj-fk9P3-_vf_H106ePHfSMKcFChG4-2t_6aUwTl3zeabd_uBBJhI-IivX6SxtqQ3ymN8Y2pobosojIsVDML39hghyEDHsx9hLNpahfayK44ScMy0OmvFAelUOXHSR-OaAhLS80DZi7a8e-mY5VzAsZNdgzJ-WvXGijkogJQww8DkfSZUMvhof-1vzjQEbwU3HAKaZEG1331xzn-ss_-r3--ZhKGE-ESTOU5V68s511u73T4SEJEzZoP2k_750PPKnS7NG8OUU_DhURPuujTedlzJTm2sD81SuVCMMjZrevTHW5uGTx8pWM63EiAi4Mc6slXuWbUMoYJ0LJMMQeoUaq8neXaxICFUwoxVESGo4PEs9jqiq8kBiYubqy6LGOGeUkBJLVpR1kUYWcRlVBiVKcueh0ZCfH7bORpiQkarMe8J3ttJ9lTmajXrY23-XZeR5K4qbZg6Yp7fZu0CfFkeLNjENYImuXzWmnHEagTp8hOHJyDNHfcFxYnQFwgm5SuUylqNAxoVz4ThET14UADXXAPYNGmgnN2s6wIYcKdmyB6rRbgFzuMp3aJhZP5riaoZx2q68WbJve9eURnLD0PM2MrkY0kJyyKneJIZBbMNUQdu-z6iIRAMwX4KGA3Dkgms1pVQXRGhJLV1cmUDLxA2yN-QB-NHWXK3mkq1dURnEC1zgi-lmV28bydHCMOy9GE1MWYLeazFzXZdk7fw2rpIrHYBj7xARAJ1vPCi_-jO2Kw6zbSh_coI_tmgKpTbWau7Pg3ppzd5a4z8PO5h3oO86_KMi6f_41k5BdO-h9HqrbHqr3eMg9LmYa3mV_GTJiV4nttlDDuS7sPyYGDWAL-QlT0kLenkGewbvuoqp5-IT0NIs3FnBbNpVbq5GiVUjRSqTTrM6cu9N6xvg2W-A5z_DMgav_Drd-C24xrQX_S5rvrDIwW8FEwsCVUGEfzotLf31j7dsLHsUKOmnW-hlqWwK1jRh4eZ_30ofnQEIq1ksfLamqJ6pyu_6Jp_6s4vTfKjifLiw5U0vIecfSB_d8A7b25o6-mqZ___rx3j3q0K38XxT9-1WkO8WMdQDgQ4iGzPWBjDXThJ0mXKnsu1y08e7sE7DVfAJy0Vnc2mtugdjdmdhG2_WH39RLJaz3D9Gkjpo="
