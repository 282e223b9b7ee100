import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp32[32, 16]>", "x_2": "*fp32", "stride0_3": "i32", "x_3": "*fp32"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(stop_0, x_1, x_2, stride0_3, x_3):
    address1 = x_3 + tl.program_id(0) * 2048
    for i0 in tl.range(0, stop_0, 1, num_stages=4, flatten=True):
        v1 = tl.full([32, 64], 0.0, tl.float32)
        v8 = v1
        address0 = x_2 + tl.program_id(0) * 2048
        for i2 in tl.range(0, 5, 2, num_stages=4, loop_unroll_factor=1, flatten=True):
            v4 = x_1.load([0, tl.program_id(0) * 16 + i0 * 32 + i2 * 64])
            v5 = tl.make_tensor_descriptor(address0, [32, 64], [64, 1], [16, 64]).load([i0 * 16, 0])
            v6 = tl.dot(v4, v5, input_precision="bf16x3")
            v7 = v8 + v6
            v8 = v7
            address0 = address0 + 2 * 4096
        tl.make_tensor_descriptor(address1, [32, 64], [stride0_3, 1], [32, 64]).store([0, 0], v8)
        address1 = address1 + 4096


SPEC = "617ad05d:eJy1lb9v2zgUxyk3aYNOXou7IWNxw8GJewf0Jk8339AuXQhaomyiEimQVGx0SroVuAMk2QnQ2b-SnIv0ii7dBGr2v9B_oH-E-yjVjp226B3Q88Iny-T3vc_3PfrFo0e_P37y5K6DnlLJaYBQ-OHQPb3ssui3jt9_-EvjxQWPQ9wjMlJ7lzZUmnSoyl9TTtoBxX6E_Vgxwc0_inCm2TOKxRGVfiB6ZuLRdtzJ5z1yRBWOqMQ0zt-GREvWx4wrLTEX_KnHwvobEsAO7Aex6mKPciHD_JVyu9SLQaXLuM4HNcdZ_DQYJOnZyBcySf6aSMI7dIBqzhTS0sw1lyCimNKUa_NKxlyzkNqUpTbz60cabT6JqDiPuZWgXrFR486bQIgIx1yKIMA-cbWQ-TuPqSpV4ro4jAPNcDv2fSrNzA-IBuXiyuLCKqIuIwEAMXO7ydIKmBuak6nVxI3hVLkkILJmRqx5mA7SDGU2SgZn564AOoTrNHOysR81D7P9VnIyOSJBTEeNnxvHSckgzfbWr1PnzxWP3dolIIY4huP_Awfzjeqd71D9zCVSMuqh43SQZbWq4uzWuozh2ZVHlStZBII4EMRLs53V23ryHt2bCY67Quli1pPMSpoJ5EgbTrk0q-WBMwmhD9VpHaH91pj0IXSWS8e5sN3ZBTaNfB0e5DMVEZfxjjOLiOdBgCaqy3yNpopyRQ-cagWNEiKa0b7tMZXtL5zWDBqZQdIZxPYHNFKnyH6mblcwl5qxRzSZqBDQTcCRDjW2hjZRdI2jmAeUWGFsU0UjSGP8jEpxMurjg5fTCnJJYXEfmeqsohiU-qUuwMmTL7Db_cSu3gJ2P67YmRvsxjaZih-q-FXfVAyhlDqqGC6XS7T83gyvCa75LfYswEUdXa0a9NOvi6vrji33mHkPFix8X1GtzBbz80gouJOOaIW9WGEv_g32w23sfyCzPq4wOcAeeQIG9Pa6dbOd3ecXkYTGtxfitO0f_Npv_g2TEsOkEA2p2rEFNml253rTrdvHx0l65-z1hnUwjJIm6d579MNnjhWfObZh1dBSK50aglMbRqH_yahhadQXfDI3fSq2fVpfuduOwV8GSN-w62tT8vyiOruBm6vLtFXYCwXca267t4-K6ujSuiT5CDtlAyg="
