import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*i64", "n0_1": "i32", "x_1": "*i64", "x_2": "*u16", "x_3": "*fp32", "x_4": "tensordesc<fp32[16]>", "x_5": "*fp32", "stride0_6": "i32", "x_6": "*u16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "stride0_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 32, "num_stages": 3, "enable_fp_fusion": True}


@triton.jit(noinline=True)
def function2(x_0, n0_1, x_1):
    index0 = tl.program_id(0) * 2 + tl.arange(0, 2) + -64
    v0 = tl.broadcast_to(index0[:, None, None].to(tl.int64), [2, 128, 64])
    v1 = tl.atomic_cas(x_0 + tl.program_id(0) * 16384 + tl.program_id(1) * 32768 + tl.program_id(2) * 65536 + tl.reshape(tl.arange(0, 16384), [2, 128, 64]), tl.full([2, 128, 64], 1, v0.dtype), v0, sem="acq_rel", scope="cta")
    v2 = tl.sum(v1, 0)
    index1 = (tl.arange(0, 64)) // 8 + -1
    v3 = tl.broadcast_to(index1[None, :].to(tl.int64), [128, 64])
    v4 = v3 % 4
    v5 = -v4
    v6 = v2 >> (v5 & 63)
    tl.make_tensor_descriptor(x_1, [n0_1, 128], [130, 1], [128, 64]).atomic_or([0, tl.program_id(0) * 64], v6)
    return


@triton.jit
def function3(x_2):
    v7 = x_2 + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :] * 1
    return v7


@triton.jit
def function5(x_2, x_3, x_4, x_5):
    v8 = function3(x_2)
    v9 = tl.expand_dims(v8, 0)
    v10 = v9 + 4
    v11 = tl.load(v10)
    offsets4 = tl.program_id(0) * 16 + tl.arange(0, 16)
    v12 = tl.load(x_3 + tl.arange(0, 16)[:, None, None] * 62 + tl.arange(0, 16)[None, :, None] * 992 + offsets4[None, None, :] * 2, offsets4[None, None, :] < 31, 0.0)
    v13 = x_4.load([tl.program_id(0) * 16 + tl.program_id(1) * 32])
    tl.make_tensor_descriptor(x_5 + 4, [64], [1], [16]).store([tl.program_id(0) * 16 + tl.program_id(1) * 32], v13)
    return v11, v12


@triton.jit
def combine_xor(a, b):
    return a ^ b


@triton.jit
def kernel(x_0, n0_1, x_1, x_2, x_3, x_4, x_5, stride0_6, x_6):
    function2(x_0, n0_1, x_1)
    v14, v15 = function5(x_2, x_3, x_4, x_5)
    v16 = tl.sum(v14, 0).to(tl.uint16)
    v17 = v16.to(tl.float32)
    v18 = tl.reshape(v17, [128, 16, 1])
    v19 = tl.where((v18 > -1.0) & (v18 < 32768.0), v18, 0.0).to(tl.uint16)
    v20 = tl.reduce(v19, 2, combine_xor)
    offsets6 = tl.program_id(0) * 128 + tl.arange(0, 128)
    offsets7 = tl.program_id(1) * 16 + tl.arange(0, 16)
    tl.store(x_6 + offsets6[:, None] * stride0_6 + offsets7[None, :], v20)


SPEC = "e826c4ef:eJydlstu20YUhoeyc09a5YIuukmA7rqSlNSLLgJ30ydIN9kQY3IkDUzOsDNkrWQluymC7jRU6152rShRdlIkeYIK5NYq-gRGgT5IeoYXibLjpO2KI_KQc875v_mPvn3w4PMvHj68bKBtIhhxEGr-_Pvf30-twMafNluNpwcscM0dLDx551AvpY87RK5N9drysZzFLu4xQTqzl4ThLYeYbc9sB5Jylr6SmFGfPiYm_4qItsN3ZmObbAWd2bBWM-Y754aDH_cjCzvOYLA7ZZwyhzKS9pW-P6bMJj0VonBEN-4Na0f9zcE3Ee5RiSa83ZbE_3N2uPXI9ATvCOymsSAewb40Jl3KfGIn_cH-Ifa5Sy3TwlKFxvJDCj2dkp5HLIgzRpK4Mba-NAVxxtLiHhlBYWPpE08O55to3kd_IAOhyMY-nmxRhsWjsYNFh6QHAcMO7TDYbXfUMxs_TbaCdpsIvVH2TlrEp8lsBukIYgcWMWXgqrCWpRPqbIyvD7YJ8UybujIpSrQCCbnrIspGrC1eKPpgFH14XWlDUrbhYqUNE5fb5tYjFa4v91zbix3qE4Gd9SlvmwIzqEfHMtLBPlHhuWXseh8ePJNd2vZNQTtdX4XnF0_D2jn9-JVNpCWo53Nh5mUO1Plj9GG0Den_ykXMmdnl0k_iHUF9n7B0LLhDGkZ2ac7GLjAih5vQZ9yDhfH69YGmpguJNZbL5iyWHrYo6xixh21bL8ZZZmgiCZOkaeRX-DCgKnwUkx7s5svwaPeoH0tfUMg0PNozCoURQi9EwHzqErMITRc3ivDk-Q5czLzdMpkGrGjuxOpyapEkYyNqA70FGc8dgnVypi4G7UWsYTa_m0hgHYuj3XRE77YAmGYVmPlnT9LsExksg_xghOF74ShobgyNo349fD-M2t7d1rBerw92YwsLQQFgfV5-yMNVeDGMPoZ4UKYSgnSI2o89rtMWKrxQiXpy6IP60uMSCsoKGUsXvpVXkpxgvLVIGd6fT1GSB6cp5Kwu7D-DY4WZnaGswkv5Nlny6uJujraGLO-kCi9XAy7tPaPStDgD4ZifTm2qFxZZ1_TZRBDYlcBvFV5Z9kRd3pvYVMBRTicults58ZHDsa3Cq5V-HaOPSvSSHL3aKnr1Er1aFb1ZBb3FsmWMuYCMhgaqlTzWSh7RCo-tBY8lnye4hORul1gO78_X_qqdDWbyDjBXcDxLxRhLMCB494XfFTzodE0NRYeIpLSMSPAdmYyJ3SGtSDf1N4u7XgCPTP0riXTcDFh1nGTM_S4RvzQ0G3dLNrKuz--vwLH_ouIQuTzXcnmUFudWaRDpCZVQrhIqVbpTqIRQVaVTrrCqwik3UJtlz1XFCM46zsnqcR7BHtFjIrgu-t5K0ZtJfoTToQJfV3Wo-2WlbvB0AcZ47Rh9cJYh_s9663m9J9xv_e31_lfjW-XL1ju9sUG6L5-s9OVBmodnKIRXrq7Ownp2nrUbqffeOgvB5CTYxvUcnOyFup4-MPVkF3tgDTeKIw-PDHW9v3znZu4Z2f0b-n6ZQY-DId5aZnDzVAa1IgM9H8eFhLeO0e03K2cUysG3SumMMwwld5EQGWfJ-c6hNjfQncVQa7xF2lPWkf6rmVYVufJ3J323iUxlF-R3YPVG99g7yPNomBvlXGyUY3FjZcY06gU7STYX_wGRnbFX"
