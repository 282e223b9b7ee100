import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "*u8", "n0_2": "i32", "stride0_2": "i32", "x_2": "*bf16", "x_3": "*u8", "n0_4": "i32", "stride0_4": "i32", "x_4": "*fp16"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4}


@triton.jit
def kernel(stop_0, x_1, n0_2, stride0_2, x_2, x_3, n0_4, stride0_4, x_4):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v12 = v0
    for i1 in range(0, stop_0, 2):
        v3 = tl.load(x_1 + 4 + i1 * 2048 + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :])
        offsets0 = (tl.arange(0, 32)) % n0_2
        v4 = tl.load(x_2 + tl.program_id(0) * 1090 + offsets0[:, None] * stride0_2 + tl.arange(0, 32)[None, :])
        offsets1 = tl.program_id(0) * 128 + tl.arange(0, 128)
        v5 = tl.load(x_3 + 1 + i1 * 384 + offsets1[:, None] + tl.arange(0, 1)[None, :] * 384)
        v6 = tl.dot_scaled(v3, v5, "e2m1", v4, None, "bf16", None)
        index2 = (tl.arange(0, 32)) // 4
        v7 = tl.broadcast_to(index2[None, :], [4, 32])
        v8 = v7 < 0
        v9 = tl.reshape(v8, [128, 1])
        v10 = v9.to(tl.float32)
        v11 = v10 + v6
        v12 = v11
    v13 = v12.to(tl.float16)
    tl.store(x_4 + tl.program_id(0) * 4064 + tl.arange(0, 128)[:, None] * stride0_4 + tl.arange(0, 32)[None, :], v13, tl.arange(0, 128)[:, None] < n0_4)


SPEC = "ce6079e3:eJytlU1v2zYYx6XEadI0xXLbcc5OO3VO0hXbsNMO-wTdpReCliiLiEQKJBV7u9RBsUOADbDkLEBvW_yeOUhX7DLsIkjATvVXKPZNuodyZDtpgqxYfRFfTD7k7_88fx4-fvzNt0-erJvGHhGMeIbx4KeTv34-dWnwZc1pfPFZ5XDEQh_VsQjk5qluSoVrRK68IAxXPYKcADmhpJxlv0vMqKLfE8T3iXA8Xk97NqmGtWRcx_tEooAIRMLSHz5WgjYQZVIJxDjbs6mfvMQerECOF0oX2YRx4Sdn0nKJHUIUlzKVtJdNc_Low3br6HhocViNmYpiI-46we5O_KpZbh309rEXkk7lQaXZOu44XETxxnw-Mn7sCcxqpG2sLJ2JkCnqE30hodLxvEuCxR4PsmHI9AGInS0QSF56nAcoZIJ7HnKwpbhI_rSpnF4EWxbyQ09RVA0dh4h04HhYKcLScw0TyYBYFHuAKx3rRZqlRy0_HVhYCEps46Cvg6PKUV9a2MNiJe3Q3Z2oHcdmrFuteGl-tefHXY9jO4qX45PwcxjZbL02yoO6oHnMHhySVJL8s9utYkl6Pqgkjwz4dXEDWm_gN9LKuUCoksya20mPC5uI2DAHMsAWZTVzEGDbhobRky51VKkvCZNk25x-K2YvZ1oakAYEV1IfZwBiU5vIeFPPkiAPPVkzzgvSF_9Nz-fo8wXpuA4fxB1HEpjuWy6nFkm7NlYY8gvi9QBOjaSjkAHPGiN2OuAM6UtmBcx0gKUMfdjtXLmChzUXaUFroEt_Km3aFbwu0zOL-0EIfeRjuZd288Q76DTQ9vP-VEjAO_mklE5DZ1mStAr0pbhbdbYfxeUysP_4Cvsp9Jx_cgv7N_-JvTllb1zP3pix3yrP0G8V6CelryH2VfTZVfTZZfSzMrgigvQh5W8WIX1nEXrErgGxusDBtXo867IK2inqYivT1TCanvmtcZBup5Aul2ey8Xc6PfIl8VYu6sa8pm6Mt-vmVXMmnnFb4ZjGTYUzE60QcSqeORNvYjbNmXwm9BZqx2z-r9oZkUbAmV72PqW7sX52F-tn9SCdh5_KcGpzhbRwBMS4Mze29nJp5RCKLVBuueO5skt2_O0X0ECAdE-CzwouZdoRMKXlHempfJ9sPGsirJZGouilv4E5h2DOWMGFRg6WCk6r3BTejB5lNmlE8WpusXGp3PoBVKbS7E8hGqfV71AgeE1gsGpBAoKVLBUMYIOxBoAFQXWq3Chei0_oNmwTrT4bCgIR4aX89auBRxUR2DOG3EH5i5TBUthOujggUXw3XwXJGK01YaJrwRGjeH1GxYzu6vEOJFMU35vDitfvwHh0r1hxX0-BI-m3b-NgCMIxnX2Jvig8LoK0ovuvjY-KdM8WrSrP83aR5e1LSW6-y-twq0M9nTtU-cKh2pMP_nl_BrXwSmSLWX5rTg-lCzkLKVlYkk7qmy3pYWE9Ty9b0my8XFjSw5klaX0mn_6SXbwnKdRC6193mj81"
