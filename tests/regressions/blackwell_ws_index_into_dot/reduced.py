import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "tensordesc<i32[64, 16]>", "x_1": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([64, 16], 0.0, tl.float32)
    v8 = v0
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.broadcast_to(i1, [64, 16])
        v4 = tl.full([64, 16], 0, tl.int32)
        x_0.store([i1 * 64, 0], v4)
        v5 = tl.full([16, 16], 0.0, tl.float16)
        v6 = v3.to(tl.float16)
        v7 = tl.dot(v6, v5)
        v8 = v7
    tl.store(x_1 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v8)


SPEC = "c6d9bdec:eJydkr9v00AUx8_9LaZOTPwNKGklBqZOSOxl6WJd7Gf7VPvOuju3FVM6IYSQHBsiMaLEcVJatbB1sy4r7Ez9V8q7NEkLgoXp3vnd83vfz_e93d9_8erg4JFDDkFyiAl59_P65cexl_n0ebvVejPhWeIeU5mqtTMbKk1DUM3Yxp6mqqkTesIlhM0VcNqJwQ1SN8gUE3z6VVHONHsNrjgCGcTi2FQ-dLKwKR3HIWVe9see4PhLrnsFKYZBurtT7G3np9URjTMYtJ62unl_EAjZK7aW6R55X0nKQyjJijPCas08c5aCVExp4NpcyIxrloAdVmpzfn-F9OFNpOahpm-xEKmbcSni2A2op4Vsrn2maIyTu9Tz3CSLNXM7WRCANHUQU439zKXF46oUPEZjVDs9t0UWRcy8xNQelZKBT7q9siicYsB2d_JiZSmn3590pKC-RxVSWJ3lrUqni9of8FlbZBZ4Pls4Vz4oT7IUh7WKJOS9tRvyuBbcjYTS0_pYMjvltEJZsEuqBL1QHwghe0N6gtHt7S2ZWH8iRNpqlmF7q1Yp9RgPnTqlvo8BqVTEAk1GCriCtnN3tpxqxpnUcGLxq-J7F2u1ZDhasWWzkM46kpEXCeaBGfpUU1wFrK5iKkOY2nk7VMGSljmPgdqmrp2SnA5O3Nan0R16y-HHGpne_WFqStsROyGb5jdk6xZy-1mx_edKDe9gb8zzSHvV0h74Ar9uLq0pNtZPv6DxGRpPNSjTzXub_WrOeeuGPLnHO-NaosgZ1hKx_pVqUwnpgyyI899497aXdLfndG3fy8Viz9-Zy_tNn70258d4uCIIFGD6n2aYScZxkUOOLtRUqSzB2ksdSZGFkcu4hhDXfxTZyDdjFaEpMUYXnkjSDL-5CVWHZmgfNNa49sK4GdcHzk2bJs9_AZUF9C8="
