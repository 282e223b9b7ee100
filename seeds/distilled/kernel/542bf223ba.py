import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "y_1": "*fp16", "x_2": "*fp16", "x_3": "*fp8e4b8"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(x_0, x_1, y_1, x_2, x_3):
    v0 = tl.load(x_0 + 1 + tl.arange(0, 8)[:, None, None] + tl.arange(0, 32)[None, :, None] * 8 + tl.arange(0, 32)[None, None, :] * 257, tl.arange(0, 8)[:, None, None] < 7, 0.0)
    v1 = tl.full([], 0, tl.int1)
    offsets0 = (tl.minimum(tl.arange(0, 8), 8 - 1)).to(tl.int64)
    offsets1 = (tl.arange(0, 32)).to(tl.int64)
    offsets2 = (tl.arange(0, 8)).to(tl.int64)
    offsets3 = (tl.minimum(tl.arange(0, 8), 8 - 1)).to(tl.int64)
    offsets4 = (tl.arange(0, 32)).to(tl.int64)
    offsets5 = (tl.arange(0, 8)).to(tl.int64)
    address6 = tl.where(v1, x_1 + 1 + offsets0[:, None, None] * 256 + offsets1[None, :, None] * 8 + offsets2[None, None, :], y_1 + 1 + offsets3[:, None, None] * 256 + offsets4[None, :, None] * 8 + offsets5[None, None, :])
    v2 = tl.load(address6)
    tl.assume(tl.program_id(0) >= 0)
    v3 = tl.load(x_2, cache_modifier=".cg")
    v4 = tl.broadcast_to(v3, [8, 32, 8])
    v5 = tl.dot(v0, v2, v4, out_dtype=tl.float16)
    v6 = v5.to(tl.float8e4b8)
    tl.store(x_3 + tl.arange(0, 8)[:, None, None] + tl.arange(0, 32)[None, :, None] * 48 + tl.arange(0, 8)[None, None, :] * 6, v6, tl.arange(0, 8)[:, None, None] < 6)


SPEC = "57aafd26:eJy9lMuO2zYUhkkn4xgFsu0qQN0A3Qby9IK0D9AnSDdBAYKWjiRiJFIgqbGnq0x32WlsNGiX6VjWOBdMWvQBBGlXwK8wrzI58i3jzCVpUXTFI55D8uj_-PPpo0ff__D48SeU7IGWEBFyb-fv8pcXoUi-C_zht187T2cyjdmA68R0XjShsTwAU74ByfsRMD9hfmqEkvUfhkthxU_A1D5oP1KDKvegnwblqwHfB8MS0AzS8q-YWy2GTEhjNZNK7nki7v7JI1zB_Cg1IfNAKh2Xr40bgpfiKaGQthxTSuc_3h1nvz6bRIp7RyMymvhJ75txp9vNzsjnxUALa0FWeYwtmDEhZMKHGJyfn8-apkIuA4duwl65CXfLXGkP9LhFSWES7goZ0CLhntcEuQmFb-nUgDTgrMbeatzFtOXa0gKGeLg14zvdboH_Jjw8mnbmtCmAZNHPqU6lFTGwVW21mVgtqF4NcGDK9w1geuqGSrhQTTxu-UmiDCq8D3nEdQDVLJU8EoEEryq4MWmMy09tqFUahCivhQB0NW20w4qJVgNT5eAF4ExibvZeuypOUkyx5quaLDSe-CKKqlzZEPRz5_B4yJzfpv3U90EvpJ5371ebNuq6LLNnJ65CklzaoxEd_S56WXaY7_MohefOk2xNqrUh1TmiZ-SLj0NFbkRFaOsSKrKFavc9VM4lVNjPBtWcks6_R1WvUNWz5ci4JR-iNm3y7CA3Md7-YpFmB_XLTQF-nOJu2DvrH7ABMoG6UPjBDfxD5Lkb8Ti5kvnPSLm3TblDtykfH1xRsWy7qppLsMJ8a4k5Qzd-ehPiJcHsOqeRJSayxpStGWX_kZPwYcLrcL2N6kuaXqXc8QM3aCyyuyUNrZa7L90x62tUxuUG7XH7ggluPUFzHHsKp3feTY9J6_bhS-66aZxG3GIjjYWWq9ujwk8ewlf9h4sNdg5PsEPZqFZiEQqjNGRH7TPy2Vr5-kZztW40F21dfgdX5iLb7-A7k71Hbdy-YC7qtP8ndtf74cSEiCnC6EPPYEP1yzXVtezzNqkvoM3eAqihKeY="
