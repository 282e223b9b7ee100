import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"n0_0": "i32", "x_0": "*i32", "x_1": "tensordesc<fp32[1, 32]>", "stride0_2": "i32", "x_2": "*fp32", "x_3": "tensordesc<fp32[64, 32]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": False, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(n0_0, x_0, x_1, stride0_2, x_2, x_3):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v7 = v0
    descriptor1 = tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 23552 + tl.program_id(1) * 47104, [736, 32], [stride0_2, 1], [32, 32])
    for i1 in tl.range(2, 23, 3, num_stages=3, flatten=True, disallow_acc_multi_buffer=True):
        offsets0 = (tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)) % n0_0
        v3 = tl.load(x_0 + 1 + offsets0)
        v4 = x_1.gather(tl.program_id(0) * 64 + tl.program_id(1) * 128 + (v3 & 63), i1 * 32)
        v5 = descriptor1.load([i1 * 32, 0])
        v6 = tl.dot(v4, v5, v7, input_precision="ieee")
        v7 = v6
    x_3.store([tl.program_id(0) * 64, tl.program_id(1) * 32], v7)


SPEC = "d6948e7f:eJytlc9v2zYUxyknbYHdhx2GYcpOOw1OPAzYTgY27C_oLsUAgpGeJCISKZBUHPSU9jYMw2w5C7Cz5ThpE6QtCmy7CdS13p8Q5D_Jniz_SLzmVhkwKZN67-nz_fL5l8ePf_zpyZOPHLIHSkBMyA-_f9n640XE0-_C4ODbr3d-OxNZQntMpXrzRT3VhoWgW69AsN0YaJDSINNcCvtaM8ENfwpU7oMKYtmzYx92s7A877F90DQFRSEr3ybMKH5AudBGUSHFns8Td7yXMm-vfMNifJAGcaYj6oOQKikvtBeBn2GyiAtTvuyFKfUymkgfyrezKFkCwjCDVTS__hWkWAyNZIIflUbcox7TRpfDVsuZfvP9sD88PvUkPsqEGeQkL4K0s5N33f6z8T6LMxi1v2of9o9HgVSD_NFyeUB-HSsmQhi2Ptm4UJkwPIGaiDL2fHUL6e07mdpb4DbexFKmNBNKxjENmGekKv_xuW5enHkeTbLYcLqbBQGoahLEzBgQ1WWtAdUpeJzFSNme1w_VEsTcS-zEY0px8MnhYJjnTj7inZ1-3lqWfnRcxJL5g3xjtjTo9q_I1qSneB3cjrEaaJezYbsZOuU4QSH1EcGrYAc4u8HrrBY3Qgbtz8dS-aAGZKJROi5CZ5Iy38cJGeuIB8Y50SA0tJ3xjJAzgQPMZfRga4KacR_0oF6CtMlxuUA231ZdrhjOdtvzHg5UBoEGo-1pJmo_gG9PvEhyD2zhM8PQc5h0HDMVQnWWCYQVCtw0QXPsMg3VgpSdMK3ROdpemkjJLIxoHS4EZU-awFWhZE_bMfghtIueYumFJ5M0wyWaML1ni5khnxeiTdtHJ9pjmHWrqvmODmj7z5NGw_r-C9vUVdmy7B-_xrfxFE9RexoyEyHFfHPlso0r8mldbiS1qdY0Io1GzdBx5hp13x0StxGJkBtnJVK5nG6X9-lEGp221_QiC73yqUOmreuFaDnOb-t2h34RcDGH_x7i5zGwOjGtKyUzutWk_qbMkBFWVTwFJZ8hvO0FvBmUf0nrmthZ7KoazuuZ1ZE7LvK8vMWzcfmDOU3XRZ9_toBp12AWdXkN0NW0Q1bGd5fGJx-aaevaXRJ1FzynP5Pp3-85C3b9LFT3nIXqjhqnqdTYkvfXFbH3KLKU4PlZk6dNdxa-du3c1ztr0jgpsctEVVX7e-RLbKsPl44ebj5oPT9LFfau-q-i4ADwEltdhq2OGXybw_7g4fGrWypi21TQHzy6Ih__7yRUd07C_AgMu27TpYbEufnAWr077C6l6s6lGq47_3bfWcNaG7pzh9rUJdW8IaCfMT7GRU5lv_8fH_5IhQ=="
