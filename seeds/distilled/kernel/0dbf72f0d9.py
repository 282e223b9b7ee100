import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp16", "x_1": "*i64", "x_2": "*i1", "x_3": "*i1", "x_4": "*i64", "y_4": "*i64", "x_5": "*fp16", "n0_6": "i32", "x_6": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "y_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3, x_4, y_4, x_5, n0_6, x_6):
    v0 = x_0
    v1 = tl.load((x_1 + tl.program_id(0)).to(tl.int64).to(tl.pointer_type(tl.int64)))
    v9 = v1
    address0 = x_3
    for i2 in tl.range(0, 3, 1, num_stages=2):
        v4 = tl.load(x_2 + tl.program_id(0))
        v5 = tl.load(address0)
        address1 = tl.where(v4, x_4 + 1 + tl.program_id(0) + i2 * 3, y_4 + 1 + tl.program_id(0) + i2 * 3)
        v6 = tl.load(address1, v5, 0, volatile=True)
        v7 = v9 // tl.where((v6 == 0) | (v6 == -1), 3, v6)
        v8 = v7 // 16
        v9 = v8
        address0 = address0 + 1
    v10 = v0 + (v9 & 15)
    v11 = tl.load(v10)
    offsets2 = tl.program_id(0) * 128 + tl.arange(0, 128)
    v12 = tl.load(x_5 + 383 + offsets2 * -1)
    v13 = v11 + v12
    offsets3 = tl.program_id(0) * 128 + (tl.arange(0, 128) * -1 & 127)
    tl.store(x_6 + offsets3, v13, offsets3 < n0_6)


SPEC = "b872c5df:eJyllk1v2zYYx6k6fUtbrLcCHTDsvJPTdDnsA-wTdJdeCEaibKKyKJBUnPQyLygwbEABSU6N7bSXWJbzUqTbrTeBujZfIZ9g38F7aEmpHcSpkZ5EmjT1PL__n8-jX549-_6H589XLfSCCp96CLnv_3j8ZmyHDvlurdn8-cAPO7hLRCBXDs1QKtKiMh-bsa2IzLMO2fYFbeXvqE82PYrdALuhZNzX_0jiM8VeUsy3qHA93s1Th26GrbzfsKzTX__rR78NsoAzX1ERJyhJv3GDtY0oenWoBPFlwCV19NAhiqSyQzwv9YhoUX0Q-sRjLR8Wf9rfxs3fR5uh61IxNP8-_dPS5e6iyPNoMPQ4ceLESvbZxtMoOkOPsq5gSlFfp4J7tDncJJKmHQhR9hFCQ7INg8lkknLhUBFlMiA281tWFhDHgQFKZZu5Ch6KCIUyug1nKQkblWAOlREs0ED2LYROROgr1qG42lOc_1DtLY678MDcdSVVUo_sNmc2rVJ2qA-BTVMuZlLOiJRhh0p9otqCh602NvxaVBRvbd4JQkUd3CHyhR62YSE3hNZqQoZBQ5cnF9rg2Xc5oL9b0omt1ymAb9E-algjyE8xWx8GVEgmTQL67cf4IXd9_HFKg9kZD_SMW27863Ee4NAH3h52ia24yN87TIJIvIuJbeNO6CmGyyB15npkKtCJMR6WAbUZZP-S6mPzJ2Myj9kdndlECEYd1Iv7SXIDclh_EiWNMpc3tfIryd9szQj_-FLhzXA9L_XfQ7UB9iZXOODhcg7YAwd82gL6CgsMXeZf5gDuYxN7UQNY7Am90BNPak8AnYaevql0RIXt5iJseYls5tosiW3Ji2NOsz4L2-zN0VdxK67BbX2OW3WVZivNrdJ_ycrNM_T1Ystdm59V8rOusl3jmvyKg_KJiUJX1t2RWcQ75XI2XcY7-uh8A0xO4ChJgfgO7rapAOoV_qXdWrybm0JQ1lSH8RaHAsE8mnIFJ__V3AVdns7WuNWZFrC_s3gtGoyhLQFvthUntyvhGrd6vWhwVC9AAnFypyqQt3czj0G3It7DMXfxtFgWvSi-MxiVKONktW5jCbq7e8QktrkPikH1HJosvjBng74UwqG-TePkXjJtXFG8ujtymKC2KkZmJ2Dunbvqfrkp_tCDK_nlBVuhqn196NX9C00mB6bptiFAuLFTR8VoYSUbSWPj5qS01qn1Y22u-NTq1f6KJ1Vn-9yytshUi30xMrKbbwHBu3Lx3fx2_kvAiuak3oec4-TBOcjk3n0jNCTFBY3iB2foq5prsRRXtJArmudqXSh5c1St61Mdh34Jpliu_n2S71i2gZ9nKmM1mqTUaUHhMqQv5b479Jt4Y28kbQIvhMS0acMgxsYFMXrFTLGM_gehYLlp"
