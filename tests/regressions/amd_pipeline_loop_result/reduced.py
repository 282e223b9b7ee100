import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*fp32", "stop_1": "i32", "x_2": "*i32", "x_3": "*i32", "x_4": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stop_1, x_2, x_3, x_4):
    v0 = tl.load(x_0)
    v5 = v0
    for i1 in tl.range(0, stop_1, 1, num_stages=4):
        v3 = tl.full([], 0.0, tl.float32)
        v4 = tl.load(x_2)
        tl.store(x_3 + i1, v4)
        v5 = v3
    tl.store(x_4, v5)


SPEC = "3c4f4f18:eJzNlL1u2zAQx6naWfoABbp36lCkdpb2AfoE6ZKFoKWTRJgiBX7ERqZmbIdCltMAnW1ZSeAgbdClm0BNfYJufRWX8kfiDB3aIEAnnkTy7v4__nHv9_ffvD04eOyhPkgODKFnP388_3QR0_R1FA5f7XU-nHOT4AGRqWpfNKHSJAJVfQFOegxwmOLQKCp4_VURTjU9AiwOQYZMDGwRQM9E1XxADkHhFCQGU31LiJZ0iClXWmIueD-gSVX0U-L3q2vC3EUcMqNiHAAXMqkulR9DYFyxmHJdjT3PQ-NsfDplggSjHOXTMO12suwXelIOJNUauC0S14QaI4SmZOiCxWJRCBmAzErlClEeeWVKgsAFqFAxDbVbNJEalTB0CbRyB12bAajMbUC6zHUlDdc0Abw-Y29-rM_a-cAtWIShArc982NBfbDTgGhSqMSJKxiREdhzwwmjEYfAlkQpk7i7VzqWwkSxI6MhAmkvfZGkRkOAE6L6drqUfzwZ4t3Ps54JQ5BL5Z5dpa7rqspOJ6GQo3xnDWWEPhaS8AjGqOXNnEJNfXvhXkJR1Uiwl7cKnHo7v_2EdPtLpPWZ4U0HruUtI7SvmRApNlwKxnBIfC1k9T2gavWQxPdxYpimeNWwLUNGli901XgKqxR86kgcgZ03lxpLMeontvSJlBQCdDxriuOXJzPlEwevVU9otzMa57mXN1GWP1prHZ-e-cKZinA9ylsbVxwXh4QZmOy-2H2XbTzTXl11lnl6axmnALrVyjknaGOdk8X9vbPM9jDmERz3iIIbXv9ip87GTg2Uu25y_QsJ2ai9RapekZo2dR-Klnc_Wm5yuN4ehlZ3m1arXtVa0hq1bnjtbA2j-n8cRn8i9Pc89u4Oo20g2W9-ON3W"
