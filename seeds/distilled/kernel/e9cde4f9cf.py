import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*u8", "stride1_1": "i32", "x_1": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "stride1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "num_ctas": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stride1_1, x_1):
    index0 = tl.arange(0, 1)
    v0 = tl.broadcast_to(index0[None, None, :].to(tl.uint8), [16, 256, 1])
    v1 = tl.load(x_0 + tl.arange(0, 16)[:, None, None] + tl.arange(0, 256)[None, :, None] * 31 + tl.arange(0, 1)[None, None, :] * 31, tl.arange(0, 16)[:, None, None] < 31, v0)
    v2 = tl.sum(v1, 2, keep_dims=True).to(tl.uint8)
    v3 = tl.flip(v2, 0)
    v4 = tl.argmin(v3, 2)
    tl.atomic_or(x_1 + tl.program_id(0) * 8208 + tl.arange(0, 16)[:, None] + tl.arange(0, 256)[None, :] * stride1_1, v4, sem="relaxed")


SPEC = "9f762f30:eJyVU8uO0zAUtTuzYtU_6IgvaMsG8QGsWQyb2Rg3uUmtSezIdmgHCcGAEGLXpFCJLZNHOwIN_EHkrPsL8w-sWA5OH0OZASQ2ucfx9fXJOSfvDg8fPj46uoPRMUgOAUJ3nr_48WHuxC590Ot33y54HJIRlZFqnzdQaeqDquYNdjRV-2VIx1yCX30FTgcBEC8iXqyY4PU3RTnT7BkQ8RSkF4iRyV0YxH413cN4WTyaTmaznHEXxkmK0k_x_Wl7iRGevMnomKlWITxPgUbngxMSSeFLGppSQgRUK1wMGdfgmpeTWRYI6iYp_jUhQZfobjmSTGvgJpcigG6Vh5aGmiKE7HgLrq6uFg2xIeV-9_s17FXXsF_lQrogp7iFShVRh3EflxF1XQtQrobM06hQwBV08br2N7WHcyuV1KiEseWg1bTTECuVlsy1l-NOxzZAtOJzIWOuWQhk02uuX2zazeeRLWSthzKFMxTMAZO5VNNchTQI8oBKH-pFzGnAfG6FKalScWjPXuihFLE_JI1gPkizlS6TYqRMDq4P3Syk6viLI8IotlukWZms6asyjwVBXTZPQjU6PRuT7sdiEHseSCv4soPMmkJtqmoyO5fgxo5lHodJ2tqxBL9eHANExGWhqjcGO7HSIlx56AUsStK9nQOt01UXsruF_biQ8STdT8_YvX7aNCR7OwPNemBJ-QnRDJqJC2pHM4cIOUn2L1FnG4d6HYdsQBX8MxLVTiTWOUjx7Ri0_xiDW_avKG_dT_HBxvzlQfu2_fVN--vf7Z_HfOPgX4Ng_isIczW0dgYW3UjAmYLQ_nGBFcfNlSMiqF4t1qR6pPe-UA611x3UjSk2F71tLpr18km33gSjtsGY_AQdYOzi"
