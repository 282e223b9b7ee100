import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "*bf16", "stride0_2": "i32", "x_2": "*bf16", "x_3": "*fp8e5", "n0_4": "i32", "n1_4": "i32", "x_4": "*fp8e5", "stop_5": "i32", "stride0_6": "i32", "n1_6": "i32", "x_6": "*fp8e5", "n0_7": "i32", "x_7": "*i32", "x_8": "*fp16", "x_9": "*fp16"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.pointer_range": 32}, "n0_4": {"tt.divisibility": 16}, "n1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_9": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False, "matrix_instr_nonkdim": 32, "allow_flush_denorm": True}


@triton.jit
def function11(i0, n0_4, n1_4, x_4, stop_5, stride0_6, n1_6, x_6):
    offsets7 = (tl.program_id(2) * 64 + tl.arange(0, 64)).to(tl.int64)
    offsets8 = (tl.minimum(i0 * 64 + tl.arange(0, 64), n1_4 - 1)).to(tl.int64)
    v7 = tl.load((x_4 + 259 + tl.program_id(0) * 28672 + offsets7[:, None] * 256 + offsets8[None, :] * -1).to(tl.int64).to(tl.pointer_type(tl.float8e5)), offsets7[:, None] < n0_4, 0.0)
    v11 = v7
    offsets9 = tl.program_id(2) * 64 + tl.arange(0, 64)
    address10 = x_6 + 8128 + tl.arange(0, 64)[:, None] * stride0_6 + offsets9[None, :]
    for i8 in range(1, stop_5, 1):
        v10 = tl.load(address10, offsets9[None, :] < n1_6, 0.0)
        v11 = v10
        address10 = address10 + 8128
    return v11


@triton.jit
def kernel(stop_0, x_1, stride0_2, x_2, x_3, n0_4, n1_4, x_4, stop_5, stride0_6, n1_6, x_6, n0_7, x_7, x_8, x_9):
    offsets0 = (tl.arange(0, 32)).to(tl.int64)
    offsets1 = (tl.program_id(2) * 16 + tl.program_id(0) * 32 + tl.arange(0, 16)).to(tl.int64)
    address2 = x_1 + 4 + offsets0[:, None] * 144 + offsets1[None, :]
    offsets4 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 32 + tl.program_id(2) * 64 + tl.arange(0, 32), 32), 32)
    offsets5 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
    address6 = x_3 + tl.program_id(0) * 2048 + offsets4[:, None] * 16 + offsets5[None, :]
    offsets12 = tl.program_id(2) * 16 + tl.program_id(0) * 32 + tl.arange(0, 16)
    address13 = x_7 + 16 + offsets12
    address15 = x_9 + tl.program_id(2) * 10336
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=1, loop_unroll_factor=2, flatten=True, disallow_acc_multi_buffer=True):
        v1 = tl.load(address2)
        offsets3 = tl.program_id(0) * 16 + tl.arange(0, 16)
        v2 = tl.load(x_2 + tl.program_id(2) * 992 + tl.arange(0, 32)[:, None] * stride0_2 + offsets3[None, :], offsets3[None, :] < 31, v1)
        v3 = v2.to(tl.float8e5)
        v4 = tl.load(address6, cache_modifier=".cv")
        v5 = tl.interleave(v3, v4)
        v6 = tl.reshape(v5, [16, 64])
        v12 = function11(i0, n0_4, n1_4, x_4, stop_5, stride0_6, n1_6, x_6)
        offsets14 = tl.program_id(2) * 16 + i0 * 32 + tl.arange(0, 16)
        v13 = tl.load(address13, offsets14 < n0_7, 0)
        v14 = tl.make_tensor_descriptor(x_8 + i0 * 1024, [16, 63], [64, 1], [1, 64]).gather((v13 & 15), 0)
        v15 = tl.dot(v6, v12, v14, max_num_imprecise_acc=64, out_dtype=tl.float16)
        v16 = tl.reshape(v15, [64, 16])
        v17 = tl.permute(v16, (1, 0))
        tl.make_tensor_descriptor(address15, [1, 1, 129, 64], [20672, 20672, 80, 1], [1, 1, 16, 64]).store([0, 0, tl.program_id(0) * 16 + i0 * 32, 0], tl.reshape(v17, [1, 1, 16, 64]))
        address2 = address2 + tl.num_programs(0) * 32
        address6 = address6 + tl.num_programs(0) * 2048
        address13 = address13 + tl.num_programs(0) * 32


SPEC = "d80d2187:eJy1lz1v20YYx4-2krh5ZYpuBWoVRYtOhWzntUs1dc6QLlnYM3mUiPANd2QsZLGdLk2BAiIdB-jQIbBkxa5TJ0GXbsRxtdBvYOSbqM_xXbYUu0m6iEeRvDs-v-f_PH8-vnv3-x_u3TsvofuE2sREyLz17M_N3bbhftvSO7evNx7v2L6lrGDqsrldMWQebhEWvSQ2XjaJoruK7jPDsfkrhm3DMx4SxXlAqG46K7yvkWW_Fe2t4AeEKS6hCvGjvyzsUaOjGDbzqGI79n3NsOqvsQlPKLrps7aiEduhVvyCqW2i-bBK27C9aGNGmhl2_tnoBk-3dId2u7_0KbZbZAPVpF2YnBnMI7YX71Hf9gyLwFYdN37u2-JposWV7UuvTcdxFd-mjmkqOlY9h878rRks3QVWVcXyTc9Qln1dJzQe6Cb2YPJ4X0RCYS5RDWzCu_I98ZAIhGmoFl_fFmsqjSfbTMUmpjW-ZSwtBhtBiEIx6v7-tGc6WAtCKewt6ws3wrrcPUSfD1aoIebnfdgQaUTJYVFKDktS34KIsicIyfUe7sBoNJKkHRHlNrx_IyqGC1HfoRqhIZIGzMWqYbekgYs1DQZyn7UN3attM2IzsiClx4bUh4hQrzYgHRE8FtYP1gYAxtAICw-64jJxxdoI7edxzW6N98tAJ_fzvRU4KI6uMwKXt9W2Y6iE9zTs4T6zILZ9iEmL8B3fhui1bKLxgWMry5gRPlAxpQZgGmDGfAtm2_fa1PFbbUXgaxHKt1OQvEedFcZfqI7l-nCuWJjd570kR9a3OsrCb9sptiTCw48_4enicRxF3Tz-M0X8A-kQfXkEQBr5xZ7YWQohyiDIEIgUgjQajSZCkKZDQCkENBkCKiHMFwzmSwTD2TfHIPCjEOIxCLxIfz6Go6cbNklpxBNoxDkNfloafaK1yEJPoJgIBhYEAgPxq2APPdpJt9tQFnOtzMdCIcBvcZzfuYgnu415gk_FzAvC2bCvu7fIdcFvZv057MwW8Y3WCsC18o4JCkMp4PSwlHJOAddRMwOMRmgy4Leo7LSAD9bkgrBcEdlw7mTC4zLjp5FZ_A4yi6fLbOsb9YFQ2lJOKg31sI4yqfFEartiHmoSqP5BeKbgUQ9na2sAakAJa2MXrp3Nr8nN4Iy4BJRNMwgv5v83m931fOdoLdjohjnmc5VbDtFXRzCXAs5Rl8W02cyLKaoUU7nEjE7EnBfT0TjmoTRbgHaHEipIw3iUsR6671JSp6j5AxTXeIKcG4mcU2X3VRNb7nRp877jtQl91vipZzeUa7mo3UTUPXuh_AuCkCv92pH8eVMbK9WiywfhhZJwcO7XrOVL0PIhQjD2YUr-ogwbxJ9XHABx-RQ_wKt2ZoIfiKb7AZ77AX6CHyhyNjMG1wtjEKfGIAznUmMQflR5zTy5z781ucddQnp2rVLKNiHHs2a1CY7h_-tWzdUiw1ezWrYpsns4H52Y4KdrV9UEn9Sv_rt7OFW_KpO6aFc3coKrRWYf-Qvy-saRvF7N62LSw4LzwYWc8KWEfiBa1BeT8WZ1C00wgQiVROdSjAGaRlEepyfn9IJODi94D7NXgjti-zSx6Ie0fZXKdApwj0Q1upkD6vAM0M0ckDg_-Jmn20yrzit4OZUaLpQApYXFNEF4OezpLrhF6E-XDtFnYvdth3l8MrLouKtAhW0cTbWN76w_-btCf82ql6i9n5eoeMTjvPge9HWxSUW8FUrYxAPxK-zdFrxB7yGhjnAJtwo_J2I4lFHm59Iarzlg564U8d04e_Hyox3DcimUVEaaf0Dt9aH2Yg9qxZhpkLNnmnJwJbET8AloQTYE4dWSlryelTcJwS0vK2ihHlPSDa4eok-P4YzHTGLlKwCVXwH13CSOKiocVUzitC-wk73herPgeafi_r_-8T29YVWLxwU4BnRGgLs9Du5OFFd00u3-C_ibIqc="
