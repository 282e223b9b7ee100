import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp16", "x_2": "*u32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.full([], -0.25, tl.float32)
    v1 = tl.load(x_0 + tl.program_id(1))
    v2 = tl.minimum(v0, v1)
    v3 = v2.to(tl.float16, fp_downcast_rounding="rtz")
    v4 = -v3
    limit0 = tl.abs(v4)
    v5 = tl.clamp(v4, tl.zeros_like(limit0), limit0, tl.PropagateNan.ALL).to(tl.float16)
    v6 = tl.minimum(v3, v5)
    tl.assume(tl.program_id(0) >= 0)
    tl.store((x_1 + tl.program_id(1)).to(tl.int64).to(tl.pointer_type(tl.float16)), v6, eviction_policy="evict_first")
    v7 = tl.full([], 4, tl.uint32)
    tl.store(x_2 + 4 + tl.program_id(1), v7)


SPEC = "dc6c3fa8:eJy9k01u00AUx-0mbSUuwClATYAKcQBOUDbdWC_2szOqZ8aajyR0gRpYIHa2KyrBDiWuU6Aq3MAar7kCGw7AEcq4ddqAukBUYjVP71u__7w3OztPn-3u3nGdPRQMY8d58ern47cLXwfwpNffen3CNPXGIBLZ_diYUkGEslo0tq9AViWFCRMYVV-QwSBGL0y8UEvCWf1VAiOK7KPHRyjCmI9NEeBAR9Wh23G__ZCH6fujhc-ZbcpUljv5PEwe9NN0Wowg1ljc27rff3SQHs1jDkGWu8v4d-duORZEKWSmEDzG3nwAEgtq58hDx3HmMLHG-fl5wUWAIi1lAj5hkVsmEATWcAo5JKGyjwKhnBIntpeSNlEJEqBMbQAT28t1zoRmilD02pz6ytHmms9j-3g8DCUqaY79ISc-mnkAChYJlxbBCIsYRIT1iWYQk4hhYEqQUlNbfqaGguto6BGmMEJhTn1OE60w8CjIPTMf2kA1nU28rXfHAx2GKC44dMxV99pUVXpUUsII1TTL11pSueNOTxPBE4hAoceAmQanD9Li7jRJve00W5su7AKs4TITat9mHDNsCrK8u8zpHFh34cdAkyxfb715t_vy9_b1iXxOKVowfjPpeqONZUln_YaNLG0uMM02VpSt_01Z9z8pa38yk62s5lrWeilr_aes9U2yfsIR8ZUXEiFVo3BvReHedqe-nGLqRt6VS9nMZ3rlUD48XGG4eXuG7XV0Lxl2b8Ww_kuGtzyN_hJcA2az5XZxFukv0Q0x0w=="
