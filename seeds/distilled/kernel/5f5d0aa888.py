import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"programs_0": "i32", "n0_1": "i32", "stride1_1": "i32", "x_1": "*i8", "n1_2": "i32", "x_2": "*i32", "x_3": "*i32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(programs_0, n0_1, stride1_1, x_1, n1_2, x_2, x_3):
    if tl.program_id(0) >= programs_0:
        return
    index0 = tl.arange(0, 1)
    v0 = tl.broadcast_to(index0[:, None].to(tl.int8), [1, 64])
    offsets1 = tl.program_id(0) * 4 + tl.arange(0, 4)
    v1 = tl.load(x_1 + tl.arange(0, 64)[:, None] + offsets1[None, :] * stride1_1, tl.arange(0, 64)[:, None] < n0_1, 0)
    v2 = tl.sort(v1)
    v3 = tl.cumsum(v2, 1).to(tl.int8)
    tl.assume(n1_2 > 0)
    tl.assume(tl.program_id(0) >= 0)
    v4 = tl.load((x_2 + tl.program_id(0) * 7 + tl.arange(0, 1)[:, None] + tl.arange(0, 4)[None, :] * 2).to(tl.int64).to(tl.pointer_type(tl.int32)), tl.arange(0, 4)[None, :] < n1_2, -1)
    v5 = tl.dot(v0, v3, v4, out_dtype=tl.int32)
    tl.make_tensor_descriptor(x_3, [1, 4], [8, 1], [1, 4]).atomic_max([0, 0], v5)


SPEC = "3a29e7b8:eJyllEFv2zYUx0nHwYphGNDbbkV6L2ClKLD11GLAPkF36YWgpSeJiEQKJBV7Oy0rNqA3Wd6C9thGsmIvRdeiH0Cg0GO_Qr9KRsWSk7YplmEnUeTj43v_3598_ODBDz8-fPglRnsgOUQI_c7f3v9zFbLkbuBPv7szerzkaUwmVCZquGqHStMA1PbfwOk4AuInxE8VE7x5pShnmv0MROyD9CMxMaUH4zSoTyZ0HxRJQBJI6zcx1ZJNCeNKS8IF3_NYXL-mkd1B_ChVIfGACxnXL5QbgpfaU0LGdT0fYPzu--U8e3K4kKBTybPsUUGnTKEqArrPeICOU97GgmcOVokUgaSxIqM_FsqlEZWD5ojd3s0OS8Y9mM5ylD9n3-b4XvbbOs1C-L4CjVbjn0i321QSEqBa4UWX-JfssIgE9WY5Ptt-b5i9RzvVRDKtgZtSighGuIytCmo-RMimtgN8erpsdQkpD0Y3NkOnLoX0QOYYVSqhru0BVwn1vHZQqpD5Gi0UcGVTrr-OndZUalTB1J6nVb5zrbJKMg9Ujm_aRUjUHCH0UqZcsxhIF9dsJrro5mRiP2TdszIb6ZqFGwrmgik8qulxIpTFug-lFTCAZplyGrGAWyUqqlQagzIvdShFGoSk3R-ANL1WhRQTZUrwAhgVMVV7L1wRJ6ldIu2fKc7AFj6LIlMKHYJ8NnpU8BFxemQ7pkW2XJfsnM_fPJs_mhLn6WKc-j5Iy-Idvm429Tamri0qJaSe5YMO1QwfrGzrLvBW4Zblsc3Hie1jlm_1QYO1rbBlbzkpMAs3VVrEF9gP8_b8HF8GvxhTBZ0BUG-A04sGqM8NgP-_AfDWuQEGnQG-uIIBzGcMYD4wgL3E9tQ1fXMJ_eZj-s0l9J2r0X9-y_m14A7Z7TFvNR3m3R5z-_-1WRfVNC3iI09Ywts9kDnaGh78RV03jdOIalugpfaqhS5ZooUk0r4pLmSz7ffom2LPPgVHMZ1WgpNQKG16ls2aZX1VjvW_4HNwj_ETfMMNvmv4P9zfj_B9AM0WAy6jUXdpT-z72JZE2hbQgdXz9kU9v2r6-LNLk_0D3vGpIg=="
