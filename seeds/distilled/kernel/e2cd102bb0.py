import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*fp16", "x_1": "tensordesc<fp16[1, 16]>"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16, "allow_flush_denorm": True, "instrumentation_mode": "consan"}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.load((x_0 + tl.arange(0, 32)[:, None] * 4 + tl.arange(0, 4)[None, :]).to(tl.int64).to(tl.pointer_type(tl.float16)))
    v1 = tl.where((v0 > -1.0) & (v0 < 128.0), v0, 0.0).to(tl.uint8)
    v2 = tl.reshape(v1, [8, 16])
    v3 = v2.to(tl.float16)
    v4 = tl.cumsum(v3, 1, reverse=True).to(tl.float16)
    x_1.scatter(v4, tl.program_id(1) * 8 + (tl.arange(0, 8) * 7 & 7), 0)


SPEC = "b827d1f3:eJyNks9q1EAcxyftgsXTnqQXwUfYFRTxAcQHqJeCjNPkl2TYZCbMb9LdetqCFy-ym8WCV91sWtuiloLXkFzbV-gb-Az1l93t2iKCBJJf5vf_-5n3W1svXm1v33dYD4yCiLGLt29-fTwOZfI88Afdx086H45UGvO-MAlufG1MtCIAbB02tmsFlt9BiZ0IuJ9wP0WpVf0DhZJWvgWud8H4ke5XuQc7aVCe9MUuIE_AcEjL81hYIwdcKrSGK616nozbeS8Rbq88ExElcj9KMeQeKG3i-hTdELyUmoVS2fK4HyTcTXmsPSjP51XSGJQVlqaYn85crWiYn35Cbx7qmB6ThNLlrkCL5cRZdy5f55PRwcE00sIbZyyb-kn3afaoNbpiD4u-kdaCqnKjI-iWeUwb4YQxNhUDMq6vr4-aHUOhgk65MilQGw9MxpwCaRupAqdIhOeRwXIMpW_ZDEEhdJ3Ft-PkJKyxrIAB9bNIAxS0j_QAs1bjhGTe95tJlZUx8GVctTpYRlcnffpw7fsI5J65oZYuVFNPWJFjTKrmkTABVEepEpEMFHhVIRBJOSpmQ6PTICQkFgIw9awRmiKmRvexOnV1nKT0z2OBvWo6p7D_ZcA7n2Y7qe-DmYt3MawWneq6LEcH00brceZkn9NntNaYDYejg8IAhiKBcbY2P99oj539AvfoFuzF5XCVtb7kQf61Ju8QXSJJ046z1h_X-jviIdGhqoQAoZ65KVodV7crnpE6rpGJ1YZTFeJqRuPWFXtQ6OZuoK1vcNcL3OwG98YNbvYP3H9Rdv6T8mZ7RXnzFuW71Lwmd0ntJALRNODNQOwQQ5I9Aq8ulta9Bkf3Do7LtZf1okZdT6gjdcqcdjka_QZsHLyP"
