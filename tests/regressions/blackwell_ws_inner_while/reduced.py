import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*u8", "x_2": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2):
    v0 = tl.full([16, 32], 0.0, tl.float32)
    v16 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1, [16], [1], [16])
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.full([16, 2], 0, tl.uint8)
        v4 = tl.full([16], 0, tl.uint8)
        i5, v8 = 0, v4
        while i5 < stop_0:
            v7 = descriptor0.load([0])
            v8 = v7
            i5 += 1
        v9 = tl.full([16], 0, tl.uint8)
        v10 = tl.join(v9, v8)
        v11 = tl.full([16, 2], 0, tl.uint8)
        v12 = tl.cat(v10, v11, dim=0)
        v13 = tl.full([16, 32], 0, tl.uint8)
        v14 = tl.full([32, 32], 0, tl.uint8)
        v15 = tl.dot_scaled(v13, v3, "e2m1", v14, v12, "e2m1", None)
        v16 = v15
    tl.store(x_2 + tl.arange(0, 16)[:, None] * 32 + tl.arange(0, 32)[None, :], v16)


SPEC = "1b465076:eJylVM-P20QUtpOFtttfuSJx2Bs3lOxyQJw48ReUSy-jWfvZHtaesWbGzbKnXQkJIYQUO-1KcIPEcbJNlcKNmzU58y_0T6G8SZxsglpxwBe_8Tdv5r3v-55_ePLkq6-fPj10nTOQHGLH-fvtJxcvpl7m0y963e73M54lpE9lqg5ubKg0DUHVUxt7mqq6Sug5lxDWr4HT0xhIkJIgU0zw5e-KcqbZBRDxDGQQi74pfTjNwnrouq4zHAyvp57geCTXeeEU4yA9OS46R4Or8hmNMxh1P-1eDq5HgZB50dnCufNTKSkPYei03Alma-aZmxSkYkoD1-aVzLhmCdhipTbz2yWkuyuRmt2e_oiFSEnGpYhjElBPC1n_6TNFY6ycUM8jSRZrRk6zIABpqiCmGu8zC0sPUSl4jMbY7XJukywVMfMSU3lUSga-c5kPi8ItRuzkeFC0tu38sktCu_gt-7zotDYU_GoJ2MEPLJ539uCyH7EY8uLuGssPvhvb3trTjEeMa_DNS7tWBKiMv72t52piP5Pu84nyaExle2lLs0V-0BT5YXPi9cIH5UmWIiUkFtTPiztNIW-cjyrBSSSUNlVfshUjJVIIJ_Xq9VldJii_euHYZ0zPMXxrn5k1RYQ6dutKpdRjPHSrlPo-Bk6pIhZoZ6KAK-i65UpJp4JzK7DKO5XSkmFRuYUgbU5fbLRt9pnFrdir7WbexxcRQaAA4YkXCeaBGftU01IlqHSJRIRgbE-nVMGWLTOPgdrSiO3AGWGh4wuQ4mp0Tno_T9aeQEo6Zn3OclnXg_zOrnb33qHd-BvBeF4cNrIX9-5e7gt-_12GGHkUoQcr6KhVHN6_Ql6ZcvZTH65Tj97npUfr_H38xheaWD8Aivx4a9LnDx-1H_yI05vq6MtRHKkxHCe91xgQlO5M4XhIoZQZyQ0k_w3N7ObVycv5NiRUt2byFpA7QPslzlyGM0c1KjcLqNIkoToyl4P88TXqLiQM8s4b5-ON8ZZrqw03Rhvu22wb9upSSB9k4bj_Yb2e-x4LIicbDxZHjQmH_9uCvr2rseAs4_g7CTl6r6JKZQnmLnQkRRZGxM51iD-hSTPhUxWhA1E088oTSZrhN-RKnZmx3VBblx5vXLrS9K-Ws1xft3Lq4B-FOKP3"
