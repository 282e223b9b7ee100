import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stride0_0": "i32", "n1_0": "i32", "x_0": "*fp8e4nv", "n1_1": "i32", "x_1": "*fp8e4nv", "x_2": "tensordesc<fp16[64, 32]>"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stride0_0, n1_0, x_0, n1_1, x_1, x_2):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v6 = v0
    descriptor0 = tl.make_tensor_descriptor(x_0, [192, n1_0], [stride0_0, 1], [64, 32])
    address1 = x_1
    for i1 in tl.range(0, 8, 1, num_stages=3):
        v3 = descriptor0.load([tl.program_id(1) * 64, i1 * 32])
        v4 = tl.make_tensor_descriptor(address1, [768, n1_1], [32, 1], [32, 32]).load([tl.program_id(1) * 32 + i1 * 96, 0])
        v5 = tl.dot(v3, v4, v6, max_num_imprecise_acc=32)
        v6 = v5
    v7 = v6.to(tl.float16)
    x_2.store([tl.program_id(1) * 64, 0], v7)


SPEC = "bc846b20:eJyllM9O1EAYwKcsCPHswYOHfQKzC8SoJ7z4BHjBQ5ltv-5O7M40M1MgXGTxYEw8dFsg8bxbCogBvRhvzfQKr8AD-BI406ULAiaovczXPzPfN7_ffP2wuPjy1dLSfQu9AU7BR2j79c_57cwJXfz8WeP9Pg279irmgZg5MKGQuA3C2jOxI7HIsy5eoxza-TFQ3PLB9gLbCwVhtPgqMCWSrIPNVoB7PltVqQutsJ0nVs06ffE9ibZ29hxG9aJU9mMUD71gbjZeqEe9dAX7IQwajxsb0c7AY7wf3xu_7qOPKce0DQmasQ4C4IIICVSqLzykknTBlMmlOry8heDqHQvUld3UvvmMBXZIOfN928OOZDz_4RKBfV2zjR3H7oa-JHYr9DzgKvN8LHU-dWTA2CIAh2Bf71MdmkkGgk-crsoczDkBF230kzi24gGZm43iifE2kp0jF4TDSaAT2j7Dbj-uxZkXPIV5umIwnKFHGaN2hwmpslVOyqypLhOaqBzmrLSr4YottIDqQ7ymo3N0bu0b4B1NqJGPw-bbTATYIbRtZQF2XR2gVHSIJ9GuACqgaY3GhpWW-FAGa4aqiE_yk14mJCe63PgkMu8h0Dn1dVRBvfi2OLqkXH5fHK7qwWaeJ0AKtRfSDqESXLXrdBhxQA1dLPHQIxRSH_M2FGbHLSx0cMFPHfqATb222SAa6OqH68DZu_1Rjobd2NoVDtbTT6LCUB7S5pVnvfLZYM1ufNodKawYn_pIlakLlefRLTomL3XU76IDVTrqaHmsA92qA_2zjtMaqo911P_KhrqTjVR09dG_pmN8nIs_6Ng01JsV9XoFvXkD-jJSowwj6gOX6eafumyL2uTE5j7pBlz3lYD6Z92AoW5ALPVp2oj6UztDBws9ZdpMaT4xP4R7vT3OQmqqyvUP4_iKSN3tHKL-9Bl6UMkrKnlFJa-0lugmKqUlWtqtzvL_aKGbyhJt7Hfurpk84n7t0Pc0ydmKZLnt04eoGE0oisSsr9fVKPIo-gVQ4oV_"
