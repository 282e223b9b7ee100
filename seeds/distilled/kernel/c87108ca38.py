import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "x_1": "*i64", "x_2": "*i64", "x_3": "*i1", "x_4": "*i1", "y_4": "*i1", "stop_5": "constexpr", "x_6": "*i1", "x_7": "*i64", "stop_8": "i32", "x_9": "tensordesc<i64[2]>"}
CONSTEXPRS = {"stop_5": 1}
ATTRS = {"x_2": {"tt.divisibility": 16}, "y_4": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit(noinline=True)
def function4(i1, i9):
    v12 = i1.to(tl.int1)
    return v12


@triton.jit
def kernel(stop_0, x_1, x_2, x_3, x_4, y_4, stop_5, x_6, x_7, stop_8, x_9):
    index0 = tl.program_id(0) * 2 + tl.arange(0, 2) + -2
    v0 = index0.to(tl.int64)
    v19 = v0
    address1 = x_2 + tl.program_id(0) + 3
    address2 = x_3
    address5 = x_7 + 4 + tl.program_id(0)
    for i1 in tl.range(1, stop_0, 3, num_stages=1, loop_unroll_factor=2):
        v3 = tl.load(x_1 + tl.program_id(0))
        v4 = v3 * 8
        v5 = tl.load(address1)
        v6 = v4 + v5
        tl.assume(tl.program_id(0) >= 0)
        v7 = tl.load(address2)
        address3 = tl.where(v7, x_4 + tl.program_id(0) + i1 * 3, y_4 + tl.program_id(0) + i1 * 3)
        v8 = tl.load(address3)
        i9, v15, v16 = 0, v7, v8
        while (i9 < stop_5) & ((i9 == 0) | v16):
            v13 = function4(i1, i9)
            v14 = tl.load(x_6 + 4)
            v15, v16 = v13, v14
            i9 += 1
        tl.assume(tl.program_id(0) >= 0)
        v17 = tl.load(address5, v15, -1)
        v18 = tl.join(v6, v17)
        v19 = v18
        address1 = address1 + 3 * 3
    v23 = v19
    for i20 in range(1, stop_8, 1):
        index6 = tl.program_id(0) * 2 + tl.arange(0, 2)
        v22 = index6.to(tl.int64)
        v23 = v22
    x_9.atomic_and([tl.program_id(0) * 2], v23)


SPEC = "1beb8787:eJzNlstv2zYcx6XYjbOu7ywtsA07DthhQF7rHn_A-g90l14IWqJsLrIkkNIc75RmGIYBO4hyYqDX2rKSJkXa3XYTyPOOu-a4P2MZqYfj1E7rpB0wXUhKFB-f3_f3-PXhw2-_e_Toqq5tIOIgW9P-evD3p7t7RmDCb1ZWl3_Zd4IWaEPi0eoz1aU-bCCa7qm-4UOaJi246RDUSF8gB9ZtBCwPWAHFriNeUuhgH_-IgPsDIpbtttPYRPWgkXYruv7ng8-64U4vxo6JNlmkRX18f53NhT8P4Cam2tC1LIr8f57VO8AjboPAlkgI8hD0qT5sYsdHJt8Ke33LJSxaLP5m2m8xgU4DdfVa5TkJHB-3kDo08fnh6RB54yPXE3uBky8pxm6p_267rgcCh7i2DSxo-C6Z-8PEFNryLgAaBmgFto9BPbAsRHhi2dD3kcOPFDBAPWRgaMv780P1k4JjY6PFEwMSgpGpPR6qzcHyzpAa0Iakxvt4bZV1o0iPVC-M5op7PekNbBeaLKpkL8LwWPswaROcbRfL86HlQR1SlHXX0rglidMdTT6SpuydyCd2iYlImFAPGthp6IkHTVN1YtrElq_FGSYtQZtyUZ_KiT7BJqJhrIDRHV2udlRSKyaJo1OM2WRx2JYNyI1H-dBouthAfGBCHyYFkVhetYH4fuBIOg1HQk9cB6jjj9DwBFIatBDlR36TuEGjCZR5GpLyc8NteYE0FWhBusEHym7p4_4mWHkyzA2hCFV4uRsXaRr2DjJLeXYH1DssquYUWWU7sbGPCLQX9lwLZMpRoipgX5kFdt69CHBtduCVNwLnZ4CLM8CltznybBlucYqbT-AWl8C9Oo57ied7Ca5g9-U9WTSf04uqV7ZOkdaip3hlGtH0MtKdlaQ2i3T5a6Qb05Z0-gmSI-GKCZJidpJrJUmJRuf5VjwDWUBbyKCx2rH2yf9Fh3w2emI_bwH0tQzkwMIOmgwAQ_UNdHIRJdln0OEHowlycCRXokji7oB2ExE0FjQuJt5tiXx9DPkSzw6l4kS_88qXQtVZCInbTWyjKLqZWSO6lTe1hZ8GKorroxTCD9SYAgSJ3RFFjP-ijPG6yGN8N3qviPFX84Xez5veQE6zWXQ9d5TtUbLYc1zs2PKgYot1Q6bmUZ9F13Jt6NLH2LVSMDdKL_voPC9TzXrhbLvaSC-7J1MEU3lFMNVcMNXzBJOv91apYrpMJgPXZfLE_TEL13LbZwaOrt8o-d0u8sPNY-3jd5Vmb80Gb2qanfC217Ebj_rT4F08VokXZ4aZM2c4Y9eXrvj08xXF9cvxhFA74zqD76V2WXSnqGai-dtKrneK4u1eWbwtjoq3qv62xVs6pXhL_4Pi7avSsauj4u2DwrGXynuNity704tc7Q1FLrvbeymNbhDsyVsAgszAQCG7d6wtDjbk0n3omMq6MkD6otSryPWq5SLtzhUa7WonJ_uqHm9K0svpuUlhSJX5lvVXkgObL_XK9FywXanXc3MlP7QRVMsCtbemZPL1uEzmRT5biC6bZzqbS8PwXzCjnrM="
