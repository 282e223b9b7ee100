import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*i1", "x_1": "*fp32", "y_1": "*fp32", "stop_2": "i32", "x_3": "tensordesc<fp32[1, 32]>", "x_4": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "y_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 1, "matrix_instr_nonkdim": 32, "kpack": 2}


@triton.jit
def kernel(x_0, x_1, y_1, stop_2, x_3, x_4):
    v0 = tl.load(x_0)
    if v0:
        address0 = tl.make_tensor_descriptor(x_1, [32], [1], [32])
    else:
        address0 = tl.make_tensor_descriptor(y_1, [32], [1], [32])
    v1 = address0.load([0])
    v2 = tl.log2(v1)
    index1 = (tl.arange(0, 32)) // 2
    v3 = index1
    v4 = tl.gather(v2, v3 & 31, 0)
    v8 = v4
    for i5 in tl.range(1, stop_2, 1, num_stages=2, flatten=True, warp_specialize=True):
        v7 = tl.reshape(x_3.load([0, tl.program_id(1) * 32 + i5 * 96]), [32])
        v8 = v7
    v9 = tl.expand_dims(v8, 1)
    v10 = tl.broadcast_to(v9, [32, 128])
    v11 = v9 - v10
    v12 = tl.exp(v11)
    v13 = tl.sum(v12, 1)
    v14 = tl.expand_dims(v13, 1)
    v15 = v12 / v14
    tl.assume(tl.program_id(0) >= 0)
    offsets2 = tl.program_id(1) * 128 + tl.arange(0, 128)
    tl.store(x_4 + tl.arange(0, 32)[:, None] * 384 + offsets2[None, :], v15)


SPEC = "7b202b99:eJytVctu5EQULSeBSTKZGSEkWCCk5g_ymA18AF8ws5lNUW1f26X2i6pyupNVAmIBmoVdHSKxYUG_0iFRYMSGnWVvZ34hEhL_Ea7tuLuTSQQIFlaV61bdxzmnbn377Nnnz1-8WDdIB0QAHiHvf_nJe9-fujz6zLF7nz7d_m4axD7tMhHJ1dNyKhVzQGa_QMDaHlA7onYseRgUv0oWcMX3gYa7IGwv7OYjC9qxk5112S5IGoGgEBu_-UwJ3qM8kErQIAw6Fvdbo07EzM7SK-bhQWp7sXSpBUEo_Oxcmi5YMQZzeaCyvrFsvPnjz37y4_HQC5mVaqJ_4ltJckk-nHQFVwqCfCRCD7aykY-5yD4hZMh6OLm6uhqFwgKRTCTG44FjTCJmWTghI-lyW-GgmFBkAj30oyRuxGwtkAkaIKp8XYg4UNwHer2nmC1c783PujjQ0LYlKJmPTTfkJuRDiyk2kj7WOPKYcKCYxgHzuBOAlU-YlLGPZy-UK8LYcREgBQ6I_NwM_ShWYFGfyU4-rFA4HPTo5g_jdmzbILB8I68dF3mWJccXmIQpeKRCQWuMDD20o53ttJWSS_LRJAyoG0qV_wPApiWdLguczexe0MYSAgmbxi3w0laDXmr8C_iKO-ErpvVImSI1klYZtEYyH5crdK8GYVKt0b38Ao9garS9R7suCCjKwttMQn7mASsroGWZZID1DPdBhF8hrFsNrBVirbyOUxRZNth721ijXpSooxyd7VQvzaA2Dg6S4xEPLOilelkPeLmafIPQcknGdX3kFJOLROgI5ucTAREwJZfGJcmoCjw_dpjC3FO90vjVS8uHtQ80D-wQbauzmCsvRwLJgr6xYpzPgUVa8rP5L0SLf2FUnMTBdciFW770ygvDiMYBisOjNjNRT9nvFpf1LWWmSf3YU5zWkOQT22OlmoqLsmFQGYHJUd_7UJyVh8p-4XETyzSZEBwscjgug9Pto7E0GZK2UlQY9bV-p0Ir0e_OCrtD1A8aI979DxpNF7c0Taphh9TSPiIt8kWl7aMrckX-i7jfGAe35X2E8iY3rvvQ5kGj0Zn4mvpvqtCYqbC83Ds3hIax8spVUfS1gX8aP0MbrSxJHxz_DL2IBRbFRipTvVajoltGulrrxECdTNsCMTOZVKleb3a8PkjXSo2eyLitBPKb6odzm15bL40D9J7qjYUzD8vlU4FNGa8jdq1UP5rRtPH1tAMQVbnkdfSxGSPNfinmm5k-nmf6aJ7p2OK7CGqqnyyksvG4ukvoR0CSPrkkHzc0FzXNRtO6Xh80vctY7F2zKTa56gnQxPgbyreMe6jXrQXuKyb-r8dhsaXd8TgUbz0OTaM4kS6qxcPZvc_F05uK2iTFvLMlyV8Sz4Xx"
