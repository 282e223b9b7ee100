import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "start_1": "i32", "stop_1": "i32", "x_2": "*fp16", "stride0_3": "i32", "x_3": "*u8", "n0_4": "i32", "x_4": "*fp16", "stride0_5": "i32", "x_5": "*fp8e5", "x_6": "*fp32"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "n0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16, "wgp_cu_mode": "cu"}


@triton.jit
def kernel(stop_0, start_1, stop_1, x_2, stride0_3, x_3, n0_4, x_4, stride0_5, x_5, x_6):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), flatten=True):
        v1 = tl.full([16, 16], 0.0, tl.float32)
        v12 = v1
        for i2 in tl.range(start_1, stop_1, -2, num_stages=4, loop_unroll_factor=2):
            offsets0 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 16 + tl.arange(0, 16), 16), 16)
            offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
            v4 = tl.load(x_2 + i0 * 512 + offsets0[:, None] * 16 + offsets1[None, :], cache_modifier=".cv")
            offsets2 = i2 * 16 + tl.arange(0, 16)
            v5 = tl.load(x_3 + 16 + offsets2[:, None] * stride0_3 + tl.arange(0, 1)[None, :])
            tl.assume(n0_4 > 0)
            tl.assume(tl.program_id(0) >= 0)
            offsets3 = tl.minimum(tl.max_contiguous(tl.multiple_of(tl.arange(0, 256), 256), 256), n0_4 - 1)
            offsets4 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 2 + tl.arange(0, 2), 2), 2)
            v6 = tl.load(x_4 + i2 * 768 + offsets3[:, None] + offsets4[None, :] * 192)
            v7 = tl.reshape(v6, [16, 32])
            v8 = tl.dot(v4, v7, out_dtype=tl.float16)
            offsets5 = i2 * 32 + tl.arange(0, 32)
            v9 = tl.load(x_5 + tl.program_id(0) * 2560 + offsets5[:, None] * stride0_5 + tl.arange(0, 16)[None, :], cache_modifier=".cg")
            v10 = tl.dot_scaled(v8, None, "fp16", v9, v5, "e5m2", None)
            v11 = v12 + v10
            v12 = v11
        offsets6 = tl.program_id(0) * 16 + tl.arange(0, 16)
        tl.store(x_6 + i0 * 512 + tl.arange(0, 16)[:, None] * 32 + offsets6[None, :], v12)


SPEC = "4884028b:eJy1lstu20YUhoeykjhOgBJoH0Bt94Fs2UHaVYECBbpqUKSbbAZjcniBSQ4xQ1pKV3FWvS1EyjHaXRGJkuXYcBMEKLojyK31CnmUuoekSEmuUjttKi04IjUz5z_f-c_w-wcPvvjm4cM1Ce1Q7lALoa_fv__50yPDdD_Vtc4nW82fxo5v4zbhrqgfZUPhEZ2K-DfqkG2LYs3Fmi9M5qQvBHFMz_yWYrZLuWaxdhKpdNvX4-M22aUCu5Rj6sevbOJxs4NNR3gcO8zZUU1bfkksmIE1yxcGVqnDuB2fCMWgqg-7GKbjxc_buosVH9tMpc8U_1W-gG9TxyMeBJDfj3_XXIgDG8yGL3cNU8EKEZ6IezVJmnz5Va8bHPQ1xrvdHyJOHJ32UF06gtCEKTxYKj3mvuOZNgWhzE0PfSfbm6rJvPiXFmMu9h3OLAtrRPEYj_9QTVFoIIqCbd_yTLztaxrlyUiziAeLp6dZHrFwqWISCzKVHGeTsjRapmIne8NsT9zcHwqFWITX077Z2gh6QYjCbNTtHRwqDFQTxwtCKRxobmsjlOXuXrRLLJ_2m3eaj7u5vCC8XT0OpB-nUuvnf57M5BHuzelb1D2ntr5Ebe0KapNL1I4UwrlJVfRklMeC1xd1F8mobp5PkxGGtSIZ4Uql8OeDgcWIGoT17Nb63Swnr9GHozY380giCJ02UX5pDbaJoPlwM45sqFXxVEbwGZAODNE5fMZZBRuQsmZcDdfjiHGV8hBJI-ESxXR0aeQSVYUBioRhah4aCuoIui4V16YU5cLQiHay0hJhQwap3FSpCOXsIXVhQ4QmNYROy_RP_5ueznjkM5LjNlww0zRBPZEMFYOZCk0GKvFIJGyAEUGWdJqOfQfSrTvAdASuyNSmZa6TERECLCOSU8_gzNcNnNHXAduwqIN0wFlbJCcKs10ffmObiJ1kkD3s31F29_odvPHLsECd53qyipJi_zSJ425J4lr4zL8HKoHDRxc4xAWH4rKJpgwyBHLBIEOA3paBVDCQlzOQKwb3pYpBbY7BFQikiwRm1llgMaYdlznZAm_mkVydR_JmHvGTcRFZE7dKl9RylwCkVgkJMJy9SGZRLVC6PvXLREI1IPXxBVLSAqnCOAWt2swx0qJjPvs7LQld4pimVFK76JizuF7hks7iOV6Tlbf2zBuIzbsnuZJ70kvcE1FVp81IsYjtLic3cJp4s4R2FpfUNhet9V5lrTSDNuJUGMSlQXij7HON4PreSDyCU_SRHWe9X2VwNKxWj8P6jb3n0KJ9aNHEg4w8rtjfDCPNvUe3oCstMemsSy4zauM_GPWqzfLs1yXdcrK21KvJv_PqZeTfjU-hb-ozq26V1OUS-lYJveAx-WCR-hEgxdkUCtDWqjOvt3rz2nfwguV6RqNvGSIn3ucwoFv2xhjuFJOSMS-H8G5TDjHxagt1MdbgLQmC9oysRPqAKghvVZuFK2vzZRbcOgAejNNucPs1apSlky50jbl2sS-X3WJf-h-PV7lRFUxjWjD7xfF6ab384-mqZtu9myo5FAagBpTLO3p2vN6d6wGtDThe0yKAvBq63b8ATpUjMw=="
