import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "n1_1": "i32", "x_1": "*fp32", "x_2": "tensordesc<fp8e5[64, 32]>", "n0_3": "i32", "x_3": "*fp32"}
ATTRS = {"start_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(start_0, stop_0, n1_1, x_1, x_2, n0_3, x_3):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v7 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1, [128, n1_1], [132, 1], [128, 64])
    for i1 in range(start_0, stop_0, 1):
        v3 = descriptor0.load([0, i1 * 64])
        v4 = x_2.load([i1 * 64, 0])
        v5 = v4.to(tl.float32)
        v6 = tl.dot(v3, v5, v7, input_precision="bf16x3")
        v7 = v6
    tl.make_tensor_descriptor(x_3, [n0_3, 32], [32, 1], [128, 32]).store([0, 0], v7)


SPEC = "f53a588e:eJyllDFv20YUx4-xkwBBB28duggFshaShRZFlxod-gnSJcvhRD5KB5N3xN3RErLUNroUKAKKdAx0lijFsQInQYMgG0Gu9lfoNyncd5Qlyka6pNDApzvevfd-___j70-e_PzL06ePHLIPSkBASPD4648vzgc8-qHvjzqddvuPMxGHdMhUpLdf2VAb1gddvAHBegFQP6J-rLkU1VvNBDf8GVB5AMoP5LDIPejF_WIxZAegaQSKQlz8FTKj-IhyoY2iQop9j4dFvh8xd794xwI8SP0g1gPqgZAqLF5rdwBejMkGXJjifNiPqBvTUHpQfPAjTEsHMsSfigbcpS7TRheZ4zhX_7zPkuz0pSsxFRNmnJJ06kfd3fTysJUc5QcsiGHS_qZ9mJxOfKnG6cNmf0ye54qJPmRky5nhecPd8hX2oLk2IEz5WsXC8BAsEWWql7Gw5YFXLpoNiDb_yajaRPgukDKisVAyCKjPXCNV8dHjeomAuS4N48Bw2ot9H1Q59wNmMHN5YdWgOgKXswB5lwt7yIoRcDcs5y5TioNHjud1ZbR9MtMuC5gi1YR3d2e2kGZxq14cZ2nqpDZK0nsNhJPTCw-0q3iExdFAMm-cbq2395K_yVdzafFrU86Hitf15dgQdJ08RB_oE0LI3pSNMLq-vnbOrDcGiLVdrMPOj3ON4nPRd-YR8zwMSK4H3DdkpkFo6DjLZ9vJ647IHEZWAo01XB5hl4pjlenlb3YfojonuVhxv3m3umiEqN8vF0N8UOn7GowuG_1m7kByF8qpxwyb-lxAjpz6UNpWe0xDtUJcLgJgtl5qGyQTrH76DJQ8nooO7awIXx7ViCcj2vlzthSzJnj1Eynr66uqKJJPkN5Ocz_6Hr5N91pI-ssV6eoOafIp0qQh3YSdnc8nXeysQe9scr5FK9chuvcOrrUjq__AdYRodldoli1ffUHK5WVVldnkmBQxIKapne9xev_GhXut8fahnV9P4uqDxrrZ1v17x2eRwimxn6dZz-98N-qe41jFOFbMgK4Ok_GD0zcb2HEyFCTjhxuw17aulpQzbLmGnCHkhvGvDePisxk7rTXi1g3i7P84ubqtjWezLrW5owT6tU27K7865Y1du7fs2qqWN1QlujX5FyJ0uPQ="
