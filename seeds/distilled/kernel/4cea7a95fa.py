import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"step_0": "constexpr", "stop_0": "i32", "x_1": "*fp16"}
CONSTEXPRS = {"step_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(step_0, stop_0, x_1):
    v0 = tl.full([64, 64], 0.0, tl.float16)
    v4 = v0
    for i1 in tl.range(0, stop_0, step_0, num_stages=1, warp_specialize=True):
        v3 = tl.dot(v4, v0, v4, out_dtype=tl.float16)
        v4 = v3
    tl.atomic_add(x_1 + tl.program_id(0) * 4032 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :], v4, (tl.arange(0, 64)[:, None] < 63) & (tl.arange(0, 64)[None, :] < 64), sem="acquire", scope="gpu")


SPEC = "5961315d:eJxNUjFv1DAUdnodEAv8BCR2uAOEEAs38QvK0sVynZfEamIHP7t36tSywYByOTiJ-S5Jr7QqVEiILUrmLoiZv1Kca-lVHvz5Pb_nz9_33m9tvX6zvX3XI7ugJcSE_Hl4_vtzxa3PXr7of1hKm9AR0yneOe4gGhYC1lXCxlJDWH8DyXZioEFKA4tCyfY7MimM2Aeq9kAHsRo1hQ87NqyXyCPwn3Vl59dlGoIYuKGB2a9_CIlG2wSkYcZ1oonyof4ZpK4hjVTilk4jwSlnaLCe9jzv4v54mk1nR1y5UibNJCf5IkgHz_PhMDss9lhsYd5_1D_IZvNA6Um-eZOekI-FZjKEKel5JXZP8uY4BY0CjaPQnGorjUig-7I2zcn6CGl7ZGUkpAH_dlyl7S2NvPNYqZRaqVUc04Bxo3T9yxfIYqcJZZzTxMZG0B0bBKCbKoiZcS83Z53cFFPggsVOx_akK-rUigVPmoozrQX45F3ZUaH9TyVyFjPttXPx9EnZ8VgHe6vgZJrnXt6hLN9YSzCb-8pp1ruJTDfIxuFXR806aswAtgfZpDc7ZkYlTnjm-9lk8y95UI206Li2hfsc9Bc7DKFInN84JYQs2NiBy8vLZTcBkRO5793AASmU9kHnxKswZVzI0KtS19kBUmAkAkNKBIkw8K72vlesLCAVjDtnMH81rNykCB8wH3ZJSHF6ca8m5Oy_Gdc3m7O1O6v7zcnIbVQFAYJLlzxSgkOz8JlhBSbOmsKJFkKztNKJH0rncMUQ3VS6ZibSyoYR7ZwPnWXl9QwcYeQ8jB0qwA-dHgnD3RUcrOApV0lq3U3anZo5QlIx_tYKDQVylcI8TO3hfEwHX8qraVgZcvF42F6Ratu6zrJ_-USbJw=="
