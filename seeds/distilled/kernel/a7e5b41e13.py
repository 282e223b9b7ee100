import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n1_0": "i32", "stride1_0": "i32", "x_0": "*fp16", "n0_1": "i32", "stride0_1": "i32", "n1_1": "i32", "x_1": "*fp16", "x_2": "*fp16", "x_3": "*fp16", "n0_4": "i32", "x_4": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n1_0, stride1_0, x_0, n0_1, stride0_1, n1_1, x_1, x_2, x_3, n0_4, x_4):
    v0 = tl.load(x_0 + tl.arange(0, 16)[:, None] + tl.arange(0, 16)[None, :] * stride1_0, tl.arange(0, 16)[None, :] < n1_0, 0.0)
    v1 = tl.make_tensor_descriptor(x_1, [n0_1, n1_1], [stride0_1, 1], [16, 16]).load([0, 0])
    v2 = tl.full([16, 16], 0.5, tl.float16)
    v3 = tl.flip(v2, 0)
    v4 = tl.dot(v1, v2, v3, out_dtype=tl.float16)
    v5 = tl.load(x_2 + tl.arange(0, 16)[:, None] * 32 + tl.arange(0, 16)[None, :] * 2)
    v6 = tl.load(x_3 + tl.program_id(0) * 256 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :])
    v7 = tl.dot(v4, v5, v6, out_dtype=tl.float16)
    v8 = tl.minimum(v0, v7, tl.PropagateNan.ALL)
    offsets0 = (tl.arange(0, 16)).to(tl.int64)
    offsets1 = (tl.arange(0, 16)).to(tl.int64)
    tl.store(x_4 + 4 + tl.program_id(0) * 240 + offsets0[:, None] * 16 + offsets1[None, :], v8, offsets0[:, None] < n0_4)


SPEC = "d0f6b46b:eJytlb9v3DYUx6mznRy6-DJ2KJqOXQopcTt0LvoXpEOzCLT0JBGhSIGkfLanOM0SoMOdnBpot-Kk-9EmcFsU6CpQa7x1zt_Q_8ClTmf5LraLnlvcIN7jI9_j96Mv9eLRoy-_evz4PQs9AcGAIvT1x8UX30291MefO7b97YylsdvHIpG9n-qhVDgEuTWtx57CspzEeJ8JCMtfgOFdCm6QuEEqCWfVrxIzosghuHwPREB5Xxc-7KZhOfKoV86kF4G_U6_9bbFWQEDBU26gDsvfCZNKpDEwhZXZzo25D-UfQWJ2dSMem59IIuK5HpZKlscblnV2UB4PfjjJKcf-MENZHiTOZ1mvN3iLPpr0BVEKmC4Ep2CXRWyakscIoRzvm8H5-fmsbjPCLLTLduh0Cy58EJmFJjLBHmGhNUmw79eDQkYkUGgsgUmwrebpmLDCQqEJ7Jt6Sma97sSchPggM-uemYRkXvdUpEyRGNxFXtUGFtnVq755uDwIJCippymLCFPgV2Mv4sQDnftY4ULGmNKCYhGCnqUMUxIy8PUES2nUk_pURYKnYeTWi0MQetxso3PB-1IX4Ifg5DGWT157PE5SM-XW_3Re55V5QCjVBVcRiB_tb3LmuPbLsfSwqdjVI_Lwwazpdyl-bx4f7bv29-PdNAhAzFG8eaGbbquqLAcnp-aMniCJ4sJtkFnLyN6f8Bq0VHotdt1LdtYVZGgFmWNdoHsXWXe7Rdaz_gdkegXZNOHSGGMPFtReUcB1d259GjQyveaHIPjznNmu02pdLWm9FO_N4zWWNrRdLeR3VuV_qtvKDYGpx43JMFPDrHMp_VGxh2kKI_uTT58OTvKAkmSYbbTzw84zIzuRxhAHjLODuDRZI5-bTTbbpGOrs3H0M_a8NE4pVkaZequG8tYy5Q9ua8xyYUzUUu6sS7nXaynf76xBWa9SXrWjX9dqwFa3sOO1HjwyLB-ssDzrIN2UqnRNciHtnX-SNt_FprNby7u2iZbkbU10Zl0jsF5HYNMOeAT_hxvvRokfrkq8gfRFscYuzUt-9_Il39y6c-Uln8SEkTiNh1m3TczQ3aPXieAJDk2ayzCrM40kXMBg2H2LPrxAVf1bVNY6qDavR7XZotq-BtWbv9a2QnXDhbdsivWITWVkiFAzmn-n7Ju_U8_q23LnyhW4845t_qwWtqmJDv4GjJbxtQ=="
