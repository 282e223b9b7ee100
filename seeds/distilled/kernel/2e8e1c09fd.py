import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "n1_1": "i32", "x_1": "*bf16", "x_2": "*bf16", "n0_3": "i32", "x_3": "*fp32", "x_4": "*bf16", "x_5": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stop_0, n0_1, n1_1, x_1, x_2, n0_3, x_3, x_4, x_5):
    v0 = tl.full([16, 16], 0.0, tl.float32)
    v1 = tl.full([16], 0.0, tl.float32)
    v2 = tl.full([16], 1.0, tl.float32)
    v28, v29, v30 = v0, v1, v2
    descriptor0 = tl.make_tensor_descriptor(x_1, [n0_1, n1_1], [16, 1], [16, 16])
    for i3 in tl.range(0, stop_0, 1, warp_specialize=True):
        v7 = descriptor0.load([i3 * 16, 0])
        v8 = tl.permute(v7, (1, 0))
        v9 = v8.to(tl.float32)
        v10 = tl.dot(v28, v9, input_precision="bf16x6")
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v29, v11, tl.PropagateNan.ALL)
        v13 = v12.to(tl.int1)
        v14 = tl.expand_dims(v13, 1)
        v15 = v14.to(tl.float32)
        v16 = tl.sub(v10, v15, sanitize_overflow=False)
        v17 = tl.exp2(v16)
        v18 = v29 - v12
        v19 = tl.sum(v17, 1, False, dtype=tl.float32)
        v20 = v30 + v19
        offsets1 = i3 * 16 + tl.arange(0, 16)
        v21 = tl.load(x_2 + offsets1[:, None] + tl.arange(0, 16)[None, :] * 128)
        v22 = tl.expand_dims(v18, 1)
        v23 = v28 * v22
        v24 = v23.to(tl.int1)
        v25 = v24.to(tl.float32)
        v26 = v17.to(tl.bfloat16)
        v27 = tl.dot(v26, v21, v25)
        v28, v29, v30 = v27, v12, v20
    v31 = tl.expand_dims(v30, 1)
    v32 = tl.reshape(v31, [1, 16])
    v33 = v32.to(tl.int1)
    offsets2 = tl.minimum(tl.arange(0, 128), n0_3 - 1)
    v34 = tl.load(x_3 + 4 + offsets2[:, None] * 16 + tl.arange(0, 16)[None, :], v33, -2.5)
    v35 = tl.load(x_4)
    v36 = tl.where((v35 > -2147483648.0) & (v35 < 2147483648.0), v35, 0.0).to(tl.int32)
    v37 = v36 == 0
    v38 = tl.full([128, 16], 0.0, tl.float32)
    v39 = tl.where(v37, v34, v38)
    v40 = tl.dot(v34, v28, v39, input_precision="bf16x3")
    tl.store(x_5 + tl.arange(0, 128)[:, None] * 15 + tl.arange(0, 16)[None, :], v40, (tl.arange(0, 128)[:, None] < 64) & (tl.arange(0, 16)[None, :] < 15))


SPEC = "d46173ff:eJytVklv20YUJhOncRwnVva12bdLA8lucigQIKf-gvSSy2BMDkXCJIeYIS05J8nppQVaiFRqoKcWsSjKsQOnQYq2l4Kgrsk_KPJX0jekKUqO7CRFoYOG5Mx7877lzXz34MHX3zx8OCVLC4TZxJSk37__8--f1nXD-aqq1Suzd8o_rtmehWqYOXzimRhyF1cJj3tirLiYxy-IjedNgjQHaR43qN3_jWPbcI1HBNFFwjST1pJQJfNeNd6o4UXCkUMYIl78ysIuM-rIsLnLkE3tBdWwLoULDlYW4pfYhIVIMz2uI5XYlFnxc67oRPUgmW7YbrxeqzpI8ZBFVRK_SqN4FrFd7MIusrd_aA5sBunUgh9zdENBCuYuj9uyLL_59WW79ctKT6GwFNuuH0hBR3PmZoNSqdUMF7HpkdXy7XKjNTxHzub4u0zZ896USjplVaOsHZwfJAk-zycGF_JRW5L3_BAybFdJW5qUnwFW3OAulJU8Z57tGhYRHDA32SgeiTP8RJ1-z7MFRERNhkl7aVLqIM9m1DSRhhWXsvgv1eAZ1FhRkOWZroHmPU0jLIk0E7uQOdkU_CPuEMXAJvDa3xCLBOmmoVhJpGDGDKLuaXZFclR-0uUKNjGb7K8aUFP7SbA3EKNWMFHUvm9Q-2f56B_pxMqmSrjCDAf2hkyKVT_YH3TmtcpdQcpb6VxEBZ3cTaIaM9LdhVAOmZNCC9TGn0iSVOrgOozevXsnrQkF6gBmeXIwrMgRB4kZdlWOHKyqMJBCrhuaK3U5sTmpyNl_WQ5TpKWI1AUBPKjPRCAyA7YYlMRH4qQJpc0c_K2J_c2CjXR6slGDP0Q1jROXJwU9XUWnhkKSjopdHG1BHAJ2VZKIUucxJwOAkw2TYLFfJAqUVmH3nUeE0ccdu4wqOer1FPWOXSlezaSvVuuo8nM3IzeF9M3-RpLn7PfjuLUSgdwszyV-MDlA3d-_HFKmEhbIUsSXwKdLVgxq7ggn-cGBAaX-ZEOIXKXwdqogeuLA8prDIIloDl0RtH53HcTmgdiwC9jAomcMfK0QZOG6HxzM9eBPPV5bIMRB0Bd4AqwaXO4qHojMEosimG1YnuUH0wMt7TvYfO4w6uAqhEY2tvvFTg8FT40KRJ0W21wndQfbahraDw6LT8Cpf2g5SzOm0Jm8JNk_LCL0uDfvMnCRH5SKaqdmmvnanubZiuhFIgakm_WDIwVYpW0xjhY1TDeH0-fYcFHpsQE2R77dEZt8dai6Sw4RnIDM_eB44bhjIxk6mdFODBvt4if6Ky78FQ_JZVejleXccNuN9rpRGjhNft3YxWrJB6w2YrCQW9Drtuy15tnQzao2-Cp3Wn_gtAhzwBuibbo6o15VR8KvVeiK3S3ndhit8eS5Qi0HDKOCdPlC0kkPpiY4bXbUaZNSkiXPfDaqvpOFso6O0V8v7cqOueQHp4ZsdbI5RqSnMyGX_FON4uWZQnWnh16fLSx-pNmDKm1BUTzw8LnBsvbZE2eaw54FV7XPTR_fVsfFoo4LY-qIGOE6dqC5XNqaKJf8i-OquJxWAV8vNQp5XtlaBNrwL7-VLhcCTZXZBnGkwmyDMAtdSu_rUtrxAJgYfwBMjNVlfgK0_78DoOdQDjenRTJGoh8pyJCoVVIOFRNbzqg4-y9GHhF2pUyuHc0wzSSkrg5q_WL29p1lcZ7M5YfH60Z-eswNNC2IeDM5kQw2nMl6i6mrmbBa0EZO7sZSxkdrxy6xrSu0cuhb_x340XagCpYzrPsfhfWOdv9yxO5ykoXuJykqmaivZXcg_6rQ9IYIhBlBNcPV_eC6EHzLv_a4x4iZ3l-f3rsXmYZLGDalHtVQeiNMRu-ZNwpHbLuMhjXgEox2s5jRvn7lRnE-3xr6cOX8zfdO6Lltbl8ByCkjLf_WW-lCzml_V-fdH7pxfdB5H7x63S-uXjO7GO_TjoNP5j_3Wo_rwLYJo8xvHSGHdFhJhzvq5M6ohfbG_SGltP4FAeXqhA=="
