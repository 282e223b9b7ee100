import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*bf16", "x_1": "*bf16", "n0_2": "constexpr", "n1_2": "constexpr", "x_2": "*bf16", "x_3": "*i1", "x_4": "*i1", "x_5": "*i1", "x_6": "*i64", "x_7": "tensordesc<bf16[128]>"}
CONSTEXPRS = {"n0_2": 1, "n1_2": 1}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit(noinline=True)
def function0(x_3):
    v8 = tl.load(x_3)
    return v8


@triton.jit(noinline=True)
def function1(x_3):
    v9 = function0(x_3)
    return v9


@triton.jit(noinline=True)
def function2(x_0, x_1, n0_2, n1_2, x_2, x_3, x_4, x_5):
    v0 = tl.load(x_0 + tl.program_id(0))
    v1 = tl.load(x_1)
    v2 = tl.maximum(v0, v1).to(tl.bfloat16)
    v3 = tl.load(x_2 + tl.program_id(0) * 33 + tl.arange(0, 1)[:, None] * -17 + tl.arange(0, 2)[None, :], (tl.arange(0, 1)[:, None] < n0_2) & (tl.arange(0, 2)[None, :] < n1_2), 3.0)
    v4 = v2 + v3
    v5 = tl.reshape(v4, [2])
    v7, v6 = tl.split(v5)
    v10 = function1(x_3)
    if v10:
        v11 = tl.load(x_4 + 4, eviction_policy="evict_first")
        v13 = v11
    else:
        v12 = tl.load(x_5 + tl.program_id(0))
        v13 = v12
    v14 = v13.to(tl.float16)
    v15 = v14.to(tl.float32)
    v16 = v15.to(tl.float8e4nv, fp_downcast_rounding="rtne")
    return v6, v16


@triton.jit
def kernel(x_0, x_1, n0_2, n1_2, x_2, x_3, x_4, x_5, x_6, x_7):
    v17, v18 = function2(x_0, x_1, n0_2, n1_2, x_2, x_3, x_4, x_5)
    tl.device_print("value", v17, hex=False)
    tl.assume(tl.program_id(0) >= 0)
    v19 = tl.load(x_6)
    v20 = v19 == 1
    if v20:
        tl.device_print("value", v17, hex=False)
    v21 = tl.full([1], -0.0, tl.bfloat16)
    v22 = tl.full([128], 3.0, tl.bfloat16)
    v23 = tl.mul(v21, v22, sanitize_overflow=False)
    x_7.atomic_add([tl.program_id(0) * 128], v23)


SPEC = "8dcae879:eJzFlk1v2zYYx6W8dG36vr7kvN032EnbvQC97LBP0F16IRjpkUVEogSSit2d7PY0YAeR2QIU2GWNHDttgq5Dge0oSNf2K_QD7LLD7stIy3LtrlnbZEDhgwj6EUn9_v_nefjdrVtff3P79pJtrQOjEFjWV3_9_fuPD30Sf9nyOl9cb3y_S5MQtTGL-cJDM-QCt4Av_gIUrwWAvBh5CScRLZ9wTIkg3wKKNoB5QdQu-i6sJa18r403gKMYGIIkfxpiwUgHEcoFQzSi6y4J819xoN9AXpBwH7lAIxbm-9zxwU30Lj6hIn_UbsXISVAYuZA_Hb2ehEAFFnr7avY3L9anQH4U6h-LfeIgB3PB8815237-x-PN9P5W5uitlLqosjWveSNVH6qBF38O1-hGmt4dOJgxAq49pBGhAaFQduVm-tNWFkTYlcoav5W-sJYHbUaEAFr0WRRAI1vDHPqh_ni-aVlWhjt6cHBw0I-YCywd8Bg7hLbsQYxdVw-sPveJJ_RDYCasAXT0WoLrQI3HBZ7qPyDmm7ZlPWYJFSQENI4pJxPj2GKvrR8o8jwOghc7jh8RB4rMxQJrEag-WIBZC8rdhOKAtCi45QBzrvnx4rHwWZS0fK2IgBawYt-JwjgR4KIQ8_UiG9HvbXdQ4_7OWuJ5wEYQ5otq6aLI87QGZB8OKH8znLkazoW3hGMdFw4PtRsqOMVLOMUR4DRn4MwV1dJlaeAMQtwhYRJKNVfbzrJ7-zGLYtzCAhDFtOhOIM5XQcqe0xg_fkuf7Zq08zFtNazJsGlXgPVu__JfjXiHGxGbdvVsHLyCXNl2DV39aY-xf_Tu2IcJNag022MKsDNeJmNRmxd9cFuaidFiNGyOhq8VKfNIEBT9SPjAfl69l9EGWvlhh-tygJldbpPVlYw2X53Swq7MCOvMCLutWUq1MNFLzc33BvyOrmp3wlwLOmDAfRyDVItVjJyTCzMRfR4HRCh1ojbGB-OBXOztcXAi6iKPMC5K4w9Tu6RaUg9Ic6paWbPVStZxp94YV_ntZBV3pJR953r2mpQtjpqy5fFSdrVWVn--Xetqqpk8KU9tPSCeVGdHaOTS3T4FnVTFBGVXTQE8_T8CXKgALhwLYDkDsDy0IRy95j2CDeKIypqG5bUplovjzjDKEXl6CtSZw0C9z-5Z_ofbhnHE9a1m49i8Roa7PgVpvpisXXE6Y9KWC6nOqcyLTQU4261y3kyeN5OrK6k8NzV54eXdRZ7vDfUpqIGTMUGhm6oTF7b2XKMToJjpM6TyYm_bh85Uq7mktsmNa-8x999JjTdZt3x7KW7UUpjvt6cNu7Vn3sEMUJsIX6rLVQm4dG_IIBhdNh_cvDnQRRsYDuxh5CGmWy2Y-qxLRiov17Vi6GOOINA3pKraHqZFujXUZV6jo1rSK-M-Yae9_gYOEsg-aXza6M7EXB3HPOvWQdurVUyYBILEwR2plicx6srVSccZegl1zCfo4CcatsNILCKGmL5nO5DK5RfWpWydUNc0tkFkrtK689TOKCtnWGNnPOvW1rCmrx_5ofYYXzHsV2win9vd2inSfmmVw8v-XgDYLIzM7paR87OZJq0XLOtyvmmWl7YGkafpP0r60Zg="
