import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<i32[32, 128]>", "x_2": "tensordesc<i32[32]>"}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2):
    v0 = tl.full([32], 0, tl.int32)
    v6 = v0
    for i1 in tl.range(0, stop_0, 1, loop_unroll_factor=3, warp_specialize=True):
        v3 = x_1.load([0, i1 * 128])
        v4 = tl.sum(v3, 1)
        v5 = v6 + v4
        v6 = v5
    x_2.store([0], v6)


SPEC = "4abcc421:eJyFkr1u2zAUhak4ztCtU9HNj2AnWx-gc4d0yULQ1JVNhCIFkkqMTA46FB0K6Cc10LG1ZTlGiqTduhnSmqBvkFdJSdlpXWTopEPwkuecj_pwePj67dHRMw8dgxLAEVp2Xn79tKCxT171ut33lyIO8SlRkd5dOqkNGYBuLZymhuhVGZKRUDBY3YAgfQ44iHAQayZF_V0TwQw7AyxPQAVcnlaFD_14sMo9z7v7dZQn-WRBpbCXCpNmKJuyg_20k5wXJ4TH8KU7TibTQKo029tspehjoYgYQI7a3jICpZk2IEz1TcXCsBBcQGWqq79LiLZXMqoXsRgyYcCvthqtfnApIxwLJTnHAaFGqtZPn2nCbW5MKMVhzA3D_TgIQFVlwImxztW1g4N1BJQRbrvWV-6QA8EZDauSEqUY-Oh87sxx92KuKeFEteumUZ5lXtMtyXY2HfPJtQ-aKhbZDJhL4qdZq9nLOrfj5B69KKXAQ6lNXZ4q1qQobGw48IrQktYXCKHb8YyMrHx4ePAuHf6hpdZd_ZE9VOqIUCYGXhkR37cCFXrIAoPmGoSGnrf-dr2iQYpKGDnSOuvc7YxLbRSzKTOr3QBEjSua06FkFKqZTwwpdGjpFbbsAGqXuU-0FRsi9RUH4nyxC4qmNsXsDJQ8n45w7_N8zdm1vnuDqvVVdZU37o2rg7FKJksFfkzt08Zhmu0-_iatd5fHABH2WagrS4Jpb05j-wJh5f4pWzjN2pvhbGd3PE7S9uRmC7sdVZCke_fo-RPa9Rpzbvs2kHMLeYvxf8A-AZp2HmmmG5T5E5K-O7kmWf3LzeHa38bVqdfTdZ1bEF7aWSXJb7L5sJQ="
