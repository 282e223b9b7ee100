import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "x_1": "*bf16", "stride0_2": "i32", "x_2": "*fp8e4nv", "x_3": "*u8", "x_4": "*fp32"}
ATTRS = {"n0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": False, "sanitize_overflow": False, "allow_flush_denorm": True}


@triton.jit
def kernel(stop_0, n0_1, x_1, stride0_2, x_2, x_3, x_4):
    v0 = tl.full([64, 128], 0.0, tl.float32)
    v8 = v0
    address0 = x_2 + tl.program_id(0) * 8192
    for i1 in tl.range(0, stop_0, 1, num_stages=4):
        v3 = tl.load(x_1 + 1 + i1 * 2048 + tl.arange(0, 64)[:, None] * 0 + tl.arange(0, 64)[None, :], tl.arange(0, 64)[:, None] < n0_1, 0.0)
        v4 = tl.load(address0 + tl.arange(0, 64)[:, None] * stride0_2 + tl.arange(0, 128)[None, :])
        offsets1 = tl.program_id(0) * 128 + tl.arange(0, 128)
        v5 = tl.load(x_3 + offsets1[:, None] * 2 + tl.arange(0, 2)[None, :])
        v6 = tl.dot_scaled(v3, None, "bf16", v4, v5, "e4m3", None)
        v7 = v8 + v6
        v8 = v7
        address0 = address0 + 16384
    tl.make_tensor_descriptor(x_4 + tl.program_id(0) * 4224, [33, 128], [128, 1], [64, 128]).store([0, 0], v8)


SPEC = "cf267c1f:eJy1lb9z2zYUx0HFSXztkq1j7btOGXL0j_bSTpr6F6RLFhxMgiLOJMACoKXrJGdqlpxEJb7rmIqUIlc-p7ku3Xjgav0L_lfaB8mUFNduk17LhQ8kH97D9_Pe4_MnT7797unTTxx0SCWnEUKffv86eHUasuSbVtD5-kv3-YSnMW4TmaiNU2sqTVpUNd5STg4iioMEB6ligptfFeFMsx8oFkdUBpFom8KnB2mrnLbJEVU4oRLTtPwtJlqyDmZcaYm54Ic-i8t3JAIPHESpCrFPuZBxdaa8kPopRAkZ1-Wg4Tgz_nDQG5y88QR4E677GcryINnbzZoX3d5xcUSilA7dR263dzIMhOxnm6v3ffSikIS36AA1nBH4a-aZU0hLMaUp1-ZMplyzmNpDSm2mqyVN1lciqd6k3CZF_WpNlY13kRAJTrkUUYQD4mkhy999phaHI56H4zTSDB-kQUClGQcR0RDZnFuBsUqox0gEEpqpdbL6RsyLzdgjUjLqo-ORDY7dlyPlkYjIhhmyvd3-IMuczFq9rLE67quTPBLE72d3svwg2PkqazZ7l-iLcVuyedACsqRuOb_t5QdE0SIGdOolgisnHbD-gGticYYgm7u1NHfKQkifygw5Y5UQj_GWM06I74OBChWyQIPAlCu6c3V34bEV1RnTjtVaZVvNMRQA86mCXQor8TzybBOd10pffVqdr6SfO5hpG25YBIGiWpklCzPyQsE8anKfaALVB4ELkKlFzSTloGyLw0djwbE97VJWMyZKpTHse65DKdJWiO12LSA0uto4l6KtTEH9FnXzmKjDM0_ESQqvsF2ZfF6hecCiyBRCh1S-dp_l3MU7NaqtygIadvDOT6MF_jmU2QPHLBKtqrLs1cg2snGQPKb7_Ghe2Jdo-xq2Ba8PRld-DDp0DZ2zQIeW6CClJbuLbg1vtmXxNf8ZX3ULvupWfNUN-KoaX_Wh-G5k9myyyMrFuzWqi665YrVbs6ppzLqoxmXWcN3Nfk4fgxQNILV1jRRaUCqvCF10l4jQ_4ho5qDGklFjrb8-urvegzKhnURw6_Zf9tWNYI5B_71af5B31kBmFX7RLae-0NhCowDh3mr0De5s3P0ROCU6bA6jUM1bbSjBoPvx3gSeLLzMRNZmNV2amOjGLzCsUxjWREP6k4AoDbnp0Nj_CpDoZ_dX0bLGvW63179_8hbU8yRLYOzbv4Skvf7mJfrMChMKpU1dGdV6D8_LYlAXxeC9mvh8rSb-dSls39Stg9mD7l9rwfx9LdzeoGYaUWKTwvYQyLLbX845q9NsG1Vrc673JxXbwVY="
