import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n1_0": "i32", "x_0": "*bf16", "stop_1": "i32", "x_2": "tensordesc<bf16[32, 32]>", "x_3": "tensordesc<bf16[32, 32]>", "x_4": "tensordesc<bf16[128, 32]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True}


@triton.jit
def kernel(n1_0, x_0, stop_1, x_2, x_3, x_4):
    v0 = tl.load(x_0 + tl.arange(0, 128)[:, None] * 31 + tl.arange(0, 32)[None, :], tl.arange(0, 32)[None, :] < n1_0, 0.0)
    v1 = tl.full([128, 32], 0.0, tl.float32)
    v2 = tl.full([128], 0.0, tl.float32)
    v3 = tl.full([128], 1.0, tl.float32)
    v26, v27, v28 = v1, v2, v3
    for i4 in range(0, stop_1, 1):
        v8 = x_2.load([tl.program_id(0) * 32 + i4 * 64, 0])
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v27, v11)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 - v13
        v15 = tl.exp2(v14)
        v16 = v27 - v12
        v17 = tl.exp2(v16)
        v18 = v28 * v17
        v19 = tl.sum(v15, 1)
        v20 = v18 + v19
        v21 = x_3.load([i4 * 32, tl.program_id(0) * 32])
        v22 = tl.expand_dims(v17, 1)
        v23 = v26 * v22
        v24 = v15.to(tl.bfloat16)
        v25 = tl.dot(v24, v21, v23)
        v26, v27, v28 = v25, v12, v20
    v29 = tl.expand_dims(v28, 1)
    v30 = v26 / v29
    v31 = v30.to(tl.bfloat16)
    x_4.store([0, tl.program_id(0) * 32], v31)


SPEC = "c65723d2:eJylljFv20YUx492nTqOE8eOkzhpEitbp0Kyiw6dDBToJ0iXLMSJPEoHk0fijrRUT1I7FF0KkVINZCxESrZjw2m3bgS5Jt-gyFdR35G2SMVxULgTj-R77x7f__cn-euLF9__8PLlkoJ2CWfERCj-brv2-6Hm6fjbWrX6yxHzLLWFuSMWj-VSuLhBxMKhXGsuFvHYwm3GSSN-Qxium0Q1HNXwBLVZ-qfAjLp0n6j2HuGGabeSSCd1r5H25xTl3aDe7706CE0b636AgrBu1L4J3nYqvffo-bjFqesSlkTcNkk1jiwoIfoIoRC3YTGZTI5k0SZmjWo8XdaUyOY64QFSxsLBGmUNZexgXYcFikSTGi4aCcIEqSn5sapE8EjcRWPShv1cAR1sjoXLqU5EsCnvEifb-Ix7zKUWUc8D0-mF8-jkpAUH1TYMQVyRHHqsSZlL9GSkNW2qkSTUsYsjYWHTjEzMGyQ98hg2aYNB0BgL4VlQ5cxtcttrNFWZ3CA8GZ2XCbndEklE9AaphRYWu6eabTke3FLlWRLKuDg0qGkmke02Cf-j-lPIamp1MBIahh030yHd3hq21eqrUd0zDMKzob9b6SR5W2kSx72DQ81mMBTm-oEShIazvZXJ0o32sOmRYfWramcmaC4P8t92ro6ZvxxTy2KGhs37weNin-CLaWjwZLrsK3Pzv0UcNCZ9NA_iudilWnLsEC6okIIkp4UeIGhyUpwSp3xmO2mhTQnq-C_Tth3VY4CcqRpYc20e_61TAYOxWyrWNNXyTJeq-eiSsWHijNEz6Q9VOESjoOY-SU5kkvSCSTUrGWuYc0r0ue5Ibq7WLuSYz-Tw-4Pgs0CuesFCaQw3ijF8Pl3-g9YOzoA1jVMH2lNz8yyem6civbMxtpnatIWbfmAilB22Ue6lQQWhncxMAzSZoI-6aXJ9E8XPpyb68txEAzARmvECsMpIboVEdl3HgkzHlZyYBMs9VdkkGkIH4T7hdhf43Zrl9xlKslJp2pc7w44wCgB5DHRYYBA_uDmdkL_YPX9HKEjip9tA51Jp7uhm9zVo7YHW2AU_QtAxJ7qnEbBZ2w9uTcXwl34-2iXEUXVqiQRmSYUy0jwQ2ZJZ8s1ILc_yg-VCyhu3uqcOtx3cgOIqw0xGviZtBzM9q-MHt6fNKP5yNy8rzSS8usuBSj-4U2p36XYHboZQYcsPVoob_p3ObNLdUhPLpZzV4nnuZikZ5I75ox-slRBc7ZQGIeRT3SsSVz45iCGw4wfrRbG1e7LYZY7v_yeOlUscV3KOlRmO1YLj-NocKztTjHeuxBg-apB8HY63ZzjeSfJKEmNlBzbMKZ6l40GJjtUSHYVqD0t0LDzIlNawAAI2im-sv9I9hK8Mk33FUxs8KjL7G_cfzvgg7fT6j5bXP-jmaambJ0U3I53uwdD84Fmpl8dPS71slnp5NtvLmxIXgBAnPX_zPVq_hEN6gUP-b1C5-DdQrvg3QP_jl-AyBv1PUjCruZT669lXVgWlhdhQX6oNs4h7vX8BRYArJQ=="
