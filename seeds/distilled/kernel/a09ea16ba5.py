import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*i1", "x_2": "*i32", "x_3": "*i32", "x_4": "*i32", "x_5": "*i32"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3, x_4, x_5):
    for i0 in tl.range(0, stop_0, 1, num_stages=3, flatten=True):
        v1 = tl.load(x_1 + tl.program_id(1))
        v2 = tl.load(x_2 + tl.program_id(1), v1, -1)
        v3 = v2 > 0
        if v3:
            v4 = tl.load(x_3 + tl.program_id(1))
            v6 = v4
        else:
            v5 = tl.load(x_4 + i0)
            v6 = v5
        v7 = i0 % tl.where((v6 == 0) | (v6 == -1), 3, v6)
        tl.store(x_5 + tl.program_id(1) + i0 * 3, v7)


SPEC = "273b8b4d:eJzNlL9v1DAUx51ej0osMAP_AlKvhYWBkb-gLF0sN3nJWU3syHZ6J6YWBoTEkFzLSUgstJfmWrW6wsYWOTMbC0v_FbAvLU3FD9EfSGTxs-T4vff5fp9fLS09ebq8fNNBqyAYhAh97ba-vBm7iUcedebnX-6xJMI9ImI5s29DqUgAshzb2FVElkVE-kxAUB4BIyshYD_GfiIpZ_qDJIwq-gwwXwPhh7xX5h6sJEG56bScz3ffbabZcMfnIk1f54KwADZR29mPQUgqFTClD0XCFI3AphVKH5xtIW7ueFyNE9alTIFXNepsfQw5j3HCBA9D7BNXcVF-8qgkoakGE9fFURIqilcS3wehCz8kymSuJrZlLGNwKQlNB_rA_mTbC6kb6Y1dmxPPb-1Kl4REtPUOXVzINrMBGtgoHQ5HISdeNnAG27STpsfoTtET1N6tc1MMdEYrRMI0XCzzyACSW8h8I9I30Tfz5Vx4INJCxsSlLHCKmHieCVAuu9RXZrFMUAF9i0qag0pQD2SaWzrmNgehySmik0PV5IzZ9HB10DML5r4vQUm963Y5dUGPPKLIOObSyLcGuekwAL2XMMMiYAZxwRm29VeFS4Sg4OmCSJlEIPVEdQVPgi62YgSG6aHLozgxwuCIyFU9siqVGzt93Hm7W2M3hFr6RzZdlWV6im-mxpk5x-jedQF0rhOgvhRAfXmA1dG5LSYK1UhzrrqG5f2OZbtwytbia8CtpnAP7BVEAO5R1c0GralHs5kXYwHG_2Z03z8uQqpAkBCNuY-ns1mtp8Nt6meDGyeatJ7nDNbs1Jz0gNYHdqJPpJutj_231v-TcrmMzAtRy1Zdi2wN3y-e16bOVWkjTDbb4Nf-Lb-yZldjvAi_23_LDyHnSk9Hk9-vbK-vwu9Bk1_7lJ81dtYe7kTcsJur2Q3QjXXjWtMVF5Bmcw2U1U9WvDjOC9ixdTWcHjAJ_8iOD5s4b1V1rqkd0_Q73AOpaw=="
