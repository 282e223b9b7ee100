import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*bf16", "stop_1": "i32", "n0_2": "i32", "x_2": "*bf16", "x_3": "*fp8e5", "x_4": "tensordesc<fp8e5[1, 32]>", "x_5": "*bf16", "x_6": "*u8", "x_7": "tensordesc<i32[1, 1, 8]>", "x_8": "tensordesc<fp32[16, 16]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stop_1, n0_2, x_2, x_3, x_4, x_5, x_6, x_7, x_8):
    v0 = tl.load(x_0 + tl.arange(0, 16)[:, None] + tl.arange(0, 1)[None, :])
    i1, v6 = 0, v0
    descriptor2 = tl.make_tensor_descriptor(x_3, [8, 32], [32, 1], [8, 32])
    while i1 < stop_1:
        offsets0 = (tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)) % n0_2
        offsets1 = tl.max_contiguous(tl.multiple_of(i1 * 8 + tl.arange(0, 8), 8), 8)
        v3 = tl.load(x_2 + offsets0[:, None] + offsets1[None, :] * 13)
        v4 = tl.max(v3, 1, keep_dims=True).to(tl.bfloat16)
        v5 = descriptor2.load([0, 0])
        x_4.scatter(v5, i1 * 8 + (tl.arange(0, 8) * 7 & 7), 0)
        v6 = v4
        i1 += 1
    v7 = tl.atomic_cas(x_5 + tl.program_id(0) * 16 + tl.program_id(1) * 16 + tl.program_id(2) * 16 + tl.arange(0, 16)[:, None] + tl.arange(0, 1)[None, :], tl.full([16, 1], 0, tl.bfloat16), v6, sem="release")
    v8 = tl.load(x_6 + tl.arange(0, 16)[:, None] * 2 + tl.arange(0, 2)[None, :])
    v9 = tl.reshape(x_7.load([0, 0, 0]), [1, 8])
    v10 = tl.interleave(v9, v9)
    v11 = v10.to(tl.float32)
    v12 = v11.to(tl.float8e5)
    v13 = tl.broadcast_to(v7, [16, 64])
    v14 = tl.broadcast_to(v12, [64, 16])
    v15 = tl.dot_scaled(v13, None, "bf16", v14, v8, "e5m2", None)
    x_8.atomic_add([0, 0], v15)


SPEC = "900e5497:eJzFVs1u20YQ5tpOLDtOwkMPRlGg7hvIzk_dnnzqE6SXXIgVORQJ8w-7y8jxyW4L9AcoIFKugQI9VZRkOS7cBAV6Jchr_Qp5FXdWFCnLsuPUORQCxNFyd2b2-76Z0Y_Pnn319fPny0TZBuaBoyifzv9895eBHhr0y836T0MvdLUWZQFfOJYmF7QJfGHg0h2PQTP9EzzacEAzA80Mue17-WtOPVvYu6D5L4CZjt_KegY0wmY65LoFxmN57M34GAPTAV1opthN_7I9LljogieoQE-a6xuQ_m0G6FCzfBc_LLBsXdMpFzztEEL-STrt3w4Tx6dGFCtx0jDXn8Yqab9VPhm0mC0EeFnPxTx4R1GUhO6gcX5-PpSZWdRr1tPKXE97PjOAxQoZ8IDqttckg4AaBhpKj1u2KZQ-B4_DOimeddJDNJhQBrCDgQTHyAO8gW0Aj4l8CcEo7ikLPWG7oI335dXCeHd-0sKH5psmB8Gzvm75tg5ZYlBBETuM1XMoa0I-DD3q2E0PjGxAOUeseHYqLOaHTUuzPQFNYFnfkpaRJcxv8ewP3XeDEH9rLuXbWSJfpvvdHa3-a78RmiawEWpqVgTKszRtH_Zalu1AFN-tII2U7xIu_GD-KPTG_l_J31wDypyX2UCnjNlgKPt9uaytH_S5TjHr-bxrP9qIOnFMYmm147nK6UFJ3Xy5VEPqPptQx3wHHpGCwQNEsjai8AApJBMOF2Y5JMoMh2SKwzopubzM4crqhMP7BYcy8s0kZtMkTnCaovMo8DlWx4sxo9lFRlHyDcqhwvJmjvOC4x4YTagnLUaDK-n-JvHq2kbJyMqIEVTAxpQCzsgXWZVdnksZHDMwQh3Q1U4UL0y0MP_tcBsg0Azb5TlSYnPS10Pk3c322oenCIbO7ED4TCvovRP3zGATnsS1NeT3Y3lRy-ciu0R0OiFaqYi-plhvXaO1tYrfNfIB_L6T1VkqTxygMk1N3kvpYtLJLjBfFuKjkoYCpDOiXObhzQVEkUOEjLWjO2-V1RLJvEQyL5BUrioZ5Uok1VsjuapWSKoXkby-fd0EyxG3EAgHdT0YW4sSoMeXAdrLy2bVwSwwekzW0na0cHhMUYPFhIjixYlg735_BDsBDhpsUF0O7oABBsa8uO4HkI5btaqqo5z7Dduj7OVsz5XJPJlum_l4c9E3x-2sFv8ebsbq3P82h-YqZubeMYey_yLxIQLoe_LYFZ3rQ2fR0xJUxG0tm4Qq5D_bUJZGoyQmclx8NFME7w_1DVPieoRJrUJ45QLC09LnLnWcMVpTQidT9f95eXl5J5zDo2N53sE_OLWOukLkUzZjiSRDNy9wMC-PAVDjpaU97LmJ_E8UxffixAxG69HyheWVsv_i-r39I6TIk7mkuGPYYIhose1-WTBb0eLepXcPShdbarQiXx4bvpDNCKs1ih-O46pq5_6D2g9YnYGwtrqOxUceuwwNeOJuDHGlOJQNWWnmJ5WpUTH3iup66IYOFSiooYnRUS3CkpPl9QUhFKOpHT1EBSTbtmd0kcEr-uGtpaC-b7GpMwNlRgqJaXtwlRIUKYDNqqVIEM_m1Hy0HyWAztEpfqft9r89cAkI"
