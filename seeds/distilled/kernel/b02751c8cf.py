import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp8e4nv", "x_2": "*fp8e5", "stride0_3": "i32", "stride1_3": "i32", "x_3": "*u8", "x_4": "*u8", "stride0_5": "i32", "x_5": "*fp16"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride1_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True}


@triton.jit
def kernel(stop_0, x_1, x_2, stride0_3, stride1_3, x_3, x_4, stride0_5, x_5):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v9 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1, [1, 128, 640], [81920, 640, 1], [1, 128, 128])
    for i1 in range(0, stop_0, 2):
        v3 = tl.reshape(descriptor0.load([0, 0, i1 * 128]), [128, 128])
        offsets1 = tl.program_id(1) * 32 + i1 * 96 + tl.arange(0, 32)
        v4 = tl.load(x_2 + 4 + tl.arange(0, 128)[:, None] * 480 + offsets1[None, :])
        offsets2 = i1 * 128 + tl.arange(0, 128)
        offsets3 = tl.program_id(1) * 4 + tl.arange(0, 4)
        v5 = tl.load(x_3 + 639 + offsets2[:, None] * stride0_3 + offsets3[None, :] * stride1_3)
        v6 = tl.load(x_4 + tl.program_id(1) * 128 + i1 * 384 + tl.arange(0, 32)[:, None] * 4 + tl.arange(0, 4)[None, :], volatile=True)
        v7 = tl.dot_scaled(v3, v5, "e4m3", v4, v6, "e5m2", None)
        v8 = v9 + v7
        v9 = v8
    v10 = v9.to(tl.float16)
    tl.make_tensor_descriptor(x_5, [383, 32], [stride0_5, 1], [128, 32]).store([tl.program_id(1) * 128, 0], v10)


SPEC = "ddd5f3cc:eJy1lb9v20YUx4-yHDtG97YoUKj_QCtZdhF06tS_IFmysGfyKBEh74i7o21kCd0ORYAOEuUK6NClEkUpdeC0WzeCXK0O_QMCjx37H6jvSImUEydx2nTiI-94997n-348vnv3q3v37-9o6AHhlDgI_fThX3_-MDV8E3_R2m1-N6O-qx9h7ontJ8oUEneISKbKNiQWSeziY8pJJ3lGKD5wiG55uuULm9HsV4GpLe2HRGeHhFsOO0oikxz4nWSgbWjz9-8NeqfDqcEoHEplP0Th2PLau-FF0OidRIfY8cmo-Wkz6A1HFuP98Ha13kffRxzTDhmgzdpT7lNpu0Q5x2V6Vr0Sb_2NednUp12bSmKm69H85jDm6T7lzHF0CxuS8eR30xbYAZ91bBi66zvS1g98yyI8jS0HS0loeq7A6MIjho0diDM9Uz8pCI5tuGlsYM5tYqKTibpcb55OhIEdzDezkd3e7Q_CUAuV1QtrVWjD4blJhMFtD9zQHYbNfrgRxpZ3h-zRQ9hxEfSeo49iRvUuEzKNj7idexOB-6SV5I-2FrkAXZwihC6CMT4Gc7FYaDOlRBfANZPSbCWx8LBh044We9g0wUCR6NqWRBNBqCAtrXg2tSgnjGJyDBdKAc7Ma0EsJLfB5RBstYN4-bXofEV-uTs9r6TIf0jPjuChM8sSBJYnRpfZBknHJpY4Ei7QjwBWh2Qq1gMsSEk0PXMIVo7qKjJtBG6PHxLOTkbHeuvHSaHTCtkfSPsSpcWBWZokveG4oFoPI7VlP0-456jxAkntBZIN9PUSpPYqkBHjJuEh0l5FtH490fo6Ue2yIqpdvo5o9lZETXVjQTSd-RQytkMB5QpuVsKNsRC-C6edyy5nfqerq5LpQOZPlsUz5uxIpE8N5no-vOsuFg_SsVpMlAS7KwkKvvO_62lxe5at4d8Mf_bvQMB1YP_J9ezRin29ymJtgV4LX0NvSOfmYiVCAX9ee1TihxR-r6S_gLe3oZ9dpV_1mis6zMixx6g64H_X4ttZ4VlTb69azyJvPcvvreo7hJqvgHrtlXogz_xjlFYOX5HvVi5fo35N5YxVDIWChVn2IlS2osW_rKA39qRGvRSwXhbPRYDmWvCf6ucmuqXvRLfpIYMBYztE1dLeuhpbwUtqPDGZ1JWGBDTZqsbI6UZ989ZjKDtPdi-CkdMVY7LntkdcGfvu7gy-FP9lZ6WpY1mb8WqBry1s_AKD0IdBiCWENbOwkOCz7KZqPoNE_XC7uj2sbQVBr789HBuwrx_uqKXW5_novn0yBSJUaZrAv8_Wph2MSU56_Z3n6IOX5ltW5NayJQyUpHkyDRZoLZe0dzHW5tqjRplEjWUSDW4y0m7WAtZbcXZllKFvypLdX5VmY1WY-6tUyFnOP7vMll1VDbXeP5XLV9s="
