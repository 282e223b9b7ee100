import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "n0_2": "i32", "n2_2": "i32", "x_2": "*fp32", "x_3": "*fp16"}
ATTRS = {"n2_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 4, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stop_0, stop_1, n0_2, n2_2, x_2, x_3):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=4, flatten=True):
        v1 = tl.broadcast_to(i0, [16, 64, 16])
        v2 = v1.to(tl.float32)
        v7 = v2
        offsets0 = tl.program_id(0) * 64 + tl.arange(0, 64)
        address1 = x_2 + tl.program_id(1) * 122880 + i0 * 245760 + tl.arange(0, 16)[:, None, None] * 2048 + offsets0[None, :, None] * 16 + tl.arange(0, 16)[None, None, :]
        for i3 in tl.range(0, stop_1, 1, num_stages=2):
            v5 = v7.to(tl.int1)
            offsets2 = i3 * 16 + tl.arange(0, 16)
            v6 = tl.load(address1, (offsets2[:, None, None] < n0_2) & (tl.arange(0, 16)[None, None, :] < n2_2) & v5, v7)
            v7 = v6
            address1 = address1 + 16 * 2048
        v8 = tl.full([16, 64, 16], 0.0, tl.float32)
        v9 = v8 - v7
        v10 = tl.mul(v9, v7, sanitize_overflow=False)
        v11 = tl.maximum(v7, v10)
        v12 = -v11
        v13 = v12.to(tl.float16)
        offsets3 = tl.program_id(1) * 16 + tl.arange(0, 16)
        tl.store(x_3 + tl.program_id(0) * 65024 + i0 * 130048 + offsets3[:, None, None] + tl.arange(0, 64)[None, :, None] * 512 + tl.arange(0, 16)[None, None, :] * 32, v13, tl.arange(0, 64)[None, :, None] < 127)


SPEC = "28747cb6:eJydlEFv2zYUxynXbdKkxfwRcthph8F2th6GHnradZfu0gtBS5REWCIFUoqdXRajp-1QWHISYDsutuW0CdIVBYbdNOq6BPsExb7BtstOwzxSciI1K5BhECA-PjyS7_3fj_zq8eNPP3_yZMMAfcwp9gDY_Ow3cfDCJcEnjj3sdD9uPzumkQ8HiAdi_bk2RYgcLLKFts0QiewlpqjnYWgH0I4EYVR-LxAlIfkCQ7aDue2xgZxZuBc52ckA7WABA8whjpqvfRRyMoSEipBDymjfIv7WrB8gs5-9Qp5aCG0vEi60MGXcz06F6WIrUoe5hIbZi4ETQDOCPrNw9rrYJfIxDVGosii9P9iBSga6zFcfD1xiQhOJUGSTRsM4_-PPyTg-PLIZH4-_nnFEHTwBTeO5yk8QEaqt8hMe0ZD4WNXNgnwRUX0ytvKaFs1XHmMBjChnngdtZIaMZz9aRJQVINOEfuSFBPYi28ZcpraHQrV5fqZlhSLAJkGekkue6EVaS4-YvhzN9ZmwvT8XJvIQb8ojst2NJ3ECEm2Nvz087nGGLF1RnBiFc9J61IrB3t74cFq6G8nUDlZ-Q_t1uXGyVnM3ntVqVx1RdqTOkzUd5GmlA-KhrMmCA_kfRGr8T5HkDSKlJuKcYAus1OpcVytJbpVqJc2q5ORSndvJd6RTiNAsNPOUnHFypxZ5u_kGfJAOOCmyman0cdsohs60hwQuzO3K_AjMfIW9OHgEAGhN0VCZxnK5BMf6MrhK23bzyuxkV2YXzBi3MJ8Ao5EKdQUIdYw0QJalDDATLrFDMBeYCtw1yrGzGlU-RVdAioe6WWLy8Oe9VqquA7GwmJyvg5aOwIE4ABfA-BWo_60MgLPLtq2W5WdVH4ul8mSgBshsW-BQyKvGyrnpMmJiObVQiGbCV02cKc0dLI8jqtrkUBWUqkuoZbnqUZ4iIdQNFfIsdDmLHBfq7RzV7vlq4ylnAyFn2HJwe-oj0S_MbmGemswPIhUF9Sx_-dYUohBMi1dhahPPy1P9V07j6ZS2YfeSioe5ZmFKu5WrVbiOhrD7zbyEr2j-BXgPAFnWludZNo7vHC5Mph4ZRBU46xUi49FsB3kRPmp_2FYMLUTUC7kCPE7u1jhaXxulYlc9crt-pqMK2gNvN042alF3q6iFHVFTv2QqOvXRkPiRHyebteC1jdFpwFmAHBRiSBGVKnROsZ7Gyb3aDd-sPQj3tb_zoPDfGy1UH6hGTCelIGEcj-P7b8D7l8jnJfIV4B1QR75gfR-0AChQ31-C5bIivcK788tPFerZCnWjAW5AvW1cR_466ltfVqQb5w2wVZK-f_430Jwbf_0Lc3kD5m_DbeljS7jzd8CdX8Itb4Z7IVzFl6esgurOO6iWJcMjheN2DcfOgwuw9jvIy2xyqXAcj_8BMfRXLg=="
