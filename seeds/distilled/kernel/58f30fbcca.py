import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*bf16", "x_1": "*bf16", "x_2": "*u8", "x_3": "tensordesc<fp16[1, 64, 8]>", "x_4": "tensordesc<fp32[16, 16]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3, x_4):
    v0 = tl.make_tensor_descriptor(x_0, [16, 64], [72, 1], [16, 64], padding_option="nan").load([0, 0])
    v1 = tl.atomic_cas(x_1 + tl.program_id(0) * 1024 + tl.program_id(1) * 1024 + tl.program_id(2) * 1024 + tl.arange(0, 16)[:, None] * 64 + tl.arange(0, 64)[None, :], tl.full([16, 64], 0, tl.bfloat16), v0, sem="release")
    v2 = tl.load(x_2 + tl.arange(0, 16)[:, None] * 2 + tl.arange(0, 2)[None, :])
    v3 = tl.reshape(x_3.load([0, 0, 0]), [64, 8])
    v4 = tl.interleave(v3, v3)
    v5 = v4.to(tl.float32)
    v6 = v5.to(tl.float8e5)
    v7 = tl.dot_scaled(v1, None, "bf16", v6, v2, "e5m2", None)
    x_4.atomic_add([0, 0], v7)


SPEC = "5f0ac728:eJy9lM2O2zYQxymvkxg96RCglx7yCPuRtIsgB5-KPkB6yYWgpdEHViIFklo7e0pOTXuyZTRArrVsrbdbpCkK9CpQ6KFA9xXyKpuh7VWcbhKkPRQWrNGQMxz-f0N-__Dh198-evSZQ45AckgIefDVn3_9WHm5z-4f7v6w5HlKh0xmqntmTaVZCGqnStmISwjrX4GzQQI0yGiQq1jw5pViPNbxCVBxDDJIxNDMfRjkYb1UXgT-XRv22yZMQpCAp2mgT-rfY660zFPgmmnMRFPhQ_1HkGFCGokUfzKLYo96TGlVTx3H-bucjl88f-mD8mScaSFpIpg_KUhRDoK9Lwu3P35NPq-EjVfaVEMZaw3czFOsTU0JISUboXF5ebm01UaMh7t1a-7VlcqYF_PQqTLm-9aYqygONFko4Ar2nPV7F92aSU0qGGF-rXDlCjcTY2XFN3YQstVyL2XOdZwC3cxrWsdmtjkf4ouKIFCAwwsvErEHpvSZZqeZUKjsMcwTJkMw5wkwWxO1eyAzrHDGGX86G9HdF4tBHgQgVzJcdJ-ZNrZp6nr8_Ixpka6lnBROq9aEfHcKowyJgE9mCtJKAi6iYK48kUG92chFl6yfVVmLQcyZfLwuqlnmnCVxyME3tpK9f1RCms30xtg6yjWvTvFTfli4HaT1xb-HNBfSB1kQ5xot8qm0Oi2tzkdomY_TMu_QWqKQgtuwDa4tZSqmFDY6JtSRFHkY0ZhrCEGaRWQt35RSDJX5xRNpluM3TZk6MqUdrK2s-1eyom53zNul1nSvH4idogwyRNzvocS3rw5E8z8eiH6vldjdkvgdyeYqZUnyvu52bHeXJyCF3f1B21R2UxfdnllHNs106vR72J8917GW7XSrp8RcxzApulcyuMXOzpMn2H_2LpkUN6z_YB_9k-6W-2YxD7JDuGf9N56eIiluK6pxxpkvNFUeSwDVvbUJd92pc7PzDK-7TEf9WRKpVdfPJBpwL91fomcdZJbyymzOW5My3fmZeV6e5gnT2B7LAOtA9joyuOarLawS_NyD8eQW4iyPYu7PEMc1rs1_5-p-6tFxW653PsS1DGL-_kvL0ry7RfNg_6LjNqv5CBOTY1L8r8fjN0tm4aE="
