import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "stop_2": "i32", "x_3": "*i32", "x_4": "*u16"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "debug": True, "matrix_instr_nonkdim": 32, "kpack": 2}


@triton.jit
def kernel(stop_0, x_1, stop_2, x_3, x_4):
    index0 = tl.program_id(0) * 32 + tl.arange(0, 32)
    v0 = tl.broadcast_to(index0[:, None].to(tl.uint16), [32, 32])
    v1 = tl.sum(v0, 1, keep_dims=True).to(tl.uint16)
    tl.device_assert((v1 | 1) != 0, "an odd number is zero")
    i2 = 0
    while i2 < stop_0:
        v3 = tl.broadcast_to(i2, [16])
        v4 = v3 != -8
        index1 = tl.arange(0, 16) + -8
        v5 = index1
        tl.assume(tl.program_id(0) >= 0)
        offsets2 = tl.program_id(0) + tl.arange(0, 1)
        v6 = tl.load(x_1 + offsets2 * 3)
        i7, v10 = 0, v6
        while i7 < stop_2:
            v9 = tl.expand_dims(i7, 0)
            v10 = v9
            i7 += 1
        v11 = tl.minimum(v5, v10)
        v12 = v11 << 7
        v13 = tl.arange(0, 16)
        v14 = tl.atomic_cas(x_3 + tl.program_id(0) * 16 + tl.program_id(1) * 32 + tl.program_id(2) * 32 + i2 * 32 + tl.arange(0, 16), tl.full([16], 0, tl.int32), v13, sem="acq_rel", scope="sys")
        v15 = tl.where(v4, v12, v14)
        tl.device_assert(v15 != 0, "it is zero", mask=v15 > 0)
        i2 += 1
    offsets3 = tl.program_id(0) * 32 + tl.arange(0, 32)
    tl.store(x_4 + tl.arange(0, 32)[:, None] + offsets3[None, :] * 32, v0)


SPEC = "07afbbf8:eJylVMtu20YUJWXHjp3nspsW6h_4ERRogQJZ9QvSTTaDEXkpDkQO2ZmhJXVluymKLAKQo8RA0V0sin6iDwToliC7zS_kO7JzL1-qm8arioDmcmbu69xz-PzJk2--ffp00zRGIDh4hqH--oS-OnNZ-NXQmXz5aOfFKY98MqYilKtnlSkVHYLMfwNOBx4QJyROJFnAi98l5Uyx74EEeyAcLxgXqQ2DaFhejOkeSBKCIBDlb3yqBJsQxqUShAd8ZDO_n45Cao16f1APHYnjRdIlNvBA-PmltFywI0zmMq7y8_EwJFZE_MCG_E0dJfKBK6qwimb3TyfEYogb-PiI0GUWsahUMp_1TPPtRjqLXx2ljNswSbShj6PtL3S_H_84pxMmjUXgOBKUcTaYklAEQ0H9MhMQAlXSXFQlgF3sx0dnAouygMjIT7TZRjET49npCCAk2JQs64jmwoqkCvwik1Nsd-rn6H1pwx5DbyolCBUn5sH103TsMg_i-HCOjmHvJOJt3oNFtUG2Xi6kRT0qeuUx291JZonu6cqKfzk6HYiA2lW_iV6pN5OHSW8fo15YgR9SAWTMlJvoVf2abePZyg8nArwavteff515TIGg3vuTwCGC8iFUzXZo3WoDfgDW-2tgFR8Da-5hTYlea9zN-J3xWTYWTCngRSoCD7aMetnNUx_pI1-ahmFgCrSMq6ur04pSLhazlaeBsEEkRiaRMIwPV7KQ2jYaRipd5ihjIYFL2DJTZKpQRgYTTKJk0suQKcwGmazgEYQYGX-_iogr5gNpr5XLjfZ2cTHGhTR9ymJhuQHOrZjbVNG5wzikOAYE6TTi1GNDjv1myMMBlVBkFhWCVTs4ZiQpRleuCKKhSypkhiCKDqO5CMayuKwmFOE78akcFfOa8AfHE7L982IQOQ6ICr-1ok5clnneUSXRmy20ydqzmjSrS9KU59W7JECFN13WZLRU2umotFo0VNJ6vaGSvt2FPDqHSUi5XZM60Rvd_vphw4Jr1E02jjKfceZXqrjTskXf2qz4d1kPiHiAf4Npou927Lxz2LFufcm6Eh0WtDYTfa-j3UE71Up_FDXVKDvR97tQ9346wVrBwr6NYwl-Rq3vCNI7lVYQwrGcynb4D_v9fj3ExYBxKqb_HWOF--513B-X7d0l8iCwuAdt7tnq3fv7H5H2g6W0F9VUwd6P0RnBFxAnxjvj004JZaMEs5HArN8qYGb-SwBLc7vVgjaXYjBvEkOzbn8oCt1_3KlCm_0Gmdn_VQV-9TFXg2f5D55lJ4LiRhGcSBfB9tC6UQiPlgPB7-3b20bZZCsKnEj8N7bd_Hw="
