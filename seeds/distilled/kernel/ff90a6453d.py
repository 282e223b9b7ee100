import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "n1_1": "i32", "x_1": "*fp16", "x_2": "*i1", "x_3": "*fp16", "n0_4": "i32", "x_4": "*fp32", "x_5": "tensordesc<fp16[64, 32]>"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(stop_0, n0_1, n1_1, x_1, x_2, x_3, n0_4, x_4, x_5):
    address6 = x_4
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), loop_unroll_factor=1, flatten=True):
        v1 = tl.full([64, 32], 0.0, tl.float32)
        v12 = v1
        offsets0 = i0 + tl.arange(0, 1)
        offsets1 = tl.program_id(0) + tl.arange(0, 1)
        address2 = x_1 + tl.program_id(1) * 316 + offsets0[:, None] * 20 + offsets1[None, :] * 2
        address5 = x_3 + i0 * 128 + tl.arange(0, 1)[:, None] * 32 + tl.arange(0, 32)[None, :]
        for i2 in range(0, 4, 1):
            v4 = tl.broadcast_to(i2, [64, 1])
            v5 = v4.to(tl.float16)
            offsets3 = i0 + i2 * 4 + tl.arange(0, 1)
            v6 = tl.load(address2, (offsets3[:, None] < n0_1) & (offsets1[None, :] < n1_1), 3.0)
            offsets4 = i0 * 32 + tl.arange(0, 32)
            v7 = tl.load(x_2 + i2 * 160 + tl.arange(0, 1)[:, None] * 144 + offsets4[None, :])
            v8 = tl.load(address5, v7, 0.0)
            v9 = tl.dot(v6, v8, out_dtype=tl.float16)
            v10 = tl.abs(v9)
            v11 = tl.dot(v5, v10, v12)
            v12 = v11
            address2 = address2 + 4 * 20
            address5 = address5 + 32
        v13 = tl.make_tensor_descriptor(address6, [n0_4], [1], [32]).load([tl.program_id(0) * 32 + tl.program_id(1) * 64 + i0 * 128])
        v14 = tl.expand_dims(v13, 0)
        v15 = v12 + v14
        v16 = v15.to(tl.float16)
        x_5.store([tl.program_id(0) * 64, tl.program_id(1) * 32 + i0 * 64], v16)


SPEC = "fcb23614:eJy1ls9vG0UUx2dct01_pgcOSFwsJMQN2XGKBOohJ_6CcullNN6dtUddz65mdhurJwdORULaXacBboDtOElTpVRcuK12JRBS8i_0b-A_MG92vWs7aUkCwpd5Hs-P976f99742cOHX3z56NFNjB4zKZiN0J8rvz94ftDh7udtq_fZ_fqzfeF3ySaVrqoeaFN5tM1U_IoJ2rIZsVxi-Yo7Iv1FUcE9_pQR5wmTlu1sxmOTtfx2fLhJnzBFXCYJ8-Nfu9STvEe4UJ4kwhGPTd6NX1MbdhDL9lWHmEw4shu_VEaHmT7c0uHCiweVCj75649BEO4MLUcGwTdjSUWbDVAVH8DhiiuPCS89lL7weJeBq46b7vlC72Zmsuj-a9txXOIL6dg2sajhORL_ZnKVe0ENg3R92-Ok5VsWk8nEsqkHh6dHWgmiXGZwakOsyaHepIWwudFNtnb1naS-vasMalNZTYe8uRYOwghF2gq-29kzHAicCi-McDSy3OZatFELtsZPqO2zYf2Tej_Iwguj2-XPIf52IVRQD2wfjk8Wwk5ezsOm0ksWVGBusqTJeUrEF1AiOUeJiUGl5MxE_XAQRZU8-uhKGdL3O_st6VDToAqUqGa_Rxs4rPQh_lE-e1Wvbnyqp6vZtA0bwujabBrj4A36eLIpeebQGCJgdZwNjVGLKpaZTZQN62jchbxUzzFCuDqiPW1Opwjt62ztgKB1XJoNNHakyWSE8ES51OCiXZm41DTBuDdWHW55aFcxoVgD5yPcm8mOJqynaahotTKB_OYmU9F7lbGGoJ6jE_wAIXRUwJitTY_mdLIdyeEmDMSxLMU8lcxTeNfoONxgycikHp3MxB9DJrRZsu8LANEWsGziCKIFKCmkE6qU34WTj7yOdPx2h-gD2wB0d3b0SDqbKhkzs83qoy5VjzOzkZkvDafr-rCK6G_JKCvHkcVtOxk7XofJn5pfj0SdNIq8X83yfiQa86lKNjXskcYPu3kuZRRPKr2kCCRN47ikfD36mTciXAPGH55iHOeM86GZE1_PieeMQeMayhlPp1M8nTOO54zjM4zxZRnj434J-TjABWX4HP94WchLaKFxwoXvBpsWYJOLgn0rwi3AsVbgALlPKv0kv3oJxUpRcLXw-hv00T_SmBdeWXFaD1zSmKLL0kAXpFGtlTBqCyyO-5cuuP-9zJZppK-WvhLqobeUWF3Tap4qHnSqeIamA43zRgksuray9QKauA9NnHrgmH5daEuF0c051Bu6ueY7b5UNenD15pWlrWk_CG_tHIFahuQuPBMkz447-ZZQV-oHWpKOo7zkVJLkTbiBipacZcZ2bQPoZJmxjdBiYpyXBGfghyd4WtAPZ_C30X_ptelyQaouPIizFDhThemhzaj2kuhY0BB8Hj1l0vlKN8X1ogOCi8msB64vYGyuaYz5BTnEF6znUmES-F8EoO7OkACoO1sgFlcog2iC9qslruj23YWX817xctbC1a09yEShvYthwasFfvBfQLIgvPcGvV9wSwtu6RI3XLTanNtGDW3MsOHp_Nmso4V6_tdlfNw_waisZLAXcb67S54txmUounruL1dPH6VFtxvk12bXgWpxEAR_A7Ql02A="
