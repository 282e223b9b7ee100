import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "tensordesc<i32[16, 16]>", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.full([16, 16], 0.0, tl.float32)
    v7 = v0
    for i1 in range(0, 3, 1):
        v3 = x_0.load([0, tl.program_id(0) * 16 + i1 * 32])
        v4 = v3.to(tl.float32)
        v5 = tl.load(x_1 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v6 = tl.dot(v4, v5, v7, input_precision="bf16x3")
        v7 = v6
    tl.store(x_2 + tl.program_id(0) * 256 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :], v7)


SPEC = "9818c060:eJy9k8-P0zgUx53OMEicutoLl5X4C1adGQmJ_QP4C9gLF-MmL6lFYke2QytOw14Qh5XaZKi05ybNDAwqcOMWOWf-hflHOAzPzbQd0K5WWqT1xc_yj_fe5_v1q0ePHv7--PEdjzwFJSAmZPzl559e134WsN8eDF6eiyyhY6ZSvf_GhdqwCHRz5mLfMN2rEzYRCqLmPQg2jIGGKQ0zzaVoP2gmuOHPgcpnoMJYjm0VwDCLmqLneaSYFvMzXwp8UphZTvIyTI-P8n5_-qJ6xuIMFoNfByfT-SKUapbf3m7PyJ-VYiKCgux5S7xtuG_fpKA01waEse9UJgxPwBWrjL3YLSG9uZKpvdnTx1jKlGZCyTimIfONVM2ngGsWY-WU-T5NsthwOszCEJStw5gZzGdXDg_VKficxditvXCXHIqY-4mtfaYUh4CczIo89_IFPz6a5r1tO6fzVQDaVzzFhDSWLJjle-tTDsUluVtLQUdSm7YeK77OWGGJMPDW07FXJYhXn_YJuVeyCUbe1ZV37pCPkNKAbMPDptYp87mIvDplQYABqfSIh4YsNQgNh14349NrdKSGiSOq8_6TWhvFsdD8iduEVJ8SHEt_JLkPtgyYYWXIBVQxUxFYV_SQaWg37bcXMTCXkroayQILKJ-Dki8WEzr4a9lBdV1_PiB2_VLbFpgX8yGHZjovfabRJvs7H-ydoDvKjtitnXsuyb3vSDUdqeaalCu8I3WFY0equUGqkioAlRPvvyPrb5H1byJbbQx4fdCudo5cH7cXY5yoDEMNuP0N4konaMdrxueZQMNFAoIt7q3bbM20zhJ8bWVGSmbRiHJhIELjLkcuCmyp5Fjbd75M0gzXNGH6qS3dZuNEOdyIsgb72SO2S962DaqxCCSKcbClXuzf6v1xnir8BO7vL4fh4f3J8Vv8NRn-GmZAtyfT2cEcQUgF09ntS_LLRqW2U6l0DXQSFRuFiv9XoALb_FGFApftbxT6Vz3O9Ah5xxj9oyZH32rSI22Xbq3J9CvY1IJf"
