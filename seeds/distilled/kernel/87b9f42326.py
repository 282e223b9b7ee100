import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "stride0_1": "i32", "x_1": "*fp32", "stop_2": "i32", "x_3": "tensordesc<fp8e5[64, 64]>", "x_4": "tensordesc<i8[64, 32]>", "x_5": "tensordesc<i8[64, 32]>"}
ATTRS = {"n0_1": {"tt.divisibility": 16}, "stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True}


@triton.jit
def function1(i0, i2, x_3):
    v4 = x_3.load([tl.program_id(1) * 64 + i0 * 192, i2 * 64])
    return v4


@triton.jit
def kernel(stop_0, n0_1, stride0_1, x_1, stop_2, x_3, x_4, x_5):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=2, flatten=True, disable_licm=True):
        offsets0 = tl.program_id(1) * 64 + tl.arange(0, 64)
        v1 = tl.load(x_1 + i0 * 9232 + offsets0[:, None] * stride0_1 + tl.arange(0, 32)[None, :], offsets0[:, None] < n0_1, 0.0)
        v12 = v1
        for i2 in tl.range(1, stop_2, 1, warp_specialize=True):
            v5 = function1(i0, i2, x_3)
            v6 = x_4.load([i2 * 64, i0 * 32])
            v7 = v6.to(tl.int32)
            v8 = v7.to(tl.int8)
            v9 = v8.to(tl.float16)
            v10 = v9.to(tl.float8e5)
            v11 = tl.dot(v5, v10, v12, max_num_imprecise_acc=0)
            v12 = v11
        v13 = tl.where((v12 > -128.0) & (v12 < 128.0), v12, 0.0).to(tl.int8)
        v14 = v13 * v13
        x_5.store([0, tl.program_id(1) * 32 + i0 * 96], v14)


SPEC = "1421a27f:eJytlb9v20YUx4-R8suJg2xF0cUo0l2ykyLopKl_QbpkYc7kUTqE5BF3ZOUGCCC3Q9ECBUgqdtFurUj9SB0o7daNIFepY0f_K-o7_jLr2IURVMs93R3fj8_7PvK7J08-_-Lp0y0FPSfcJiZCf3_0yc9Hc83T8WfdTufbhe1Z6hBzR7RfS1O4uE9Eey5tzcUimVn4wOakn7wlNt43iWo4quEJyuzsd4Ft6tIXRGVfEm6YbJjGOtn3-tlYaSnrj1-O_eB4YjDu-9_HHNt9MkZt5bVDuKDCJbabnXDPdqlFICxzsrlnD6jtEj1tpHLtD5MxR_VszkxTNbDmMp78qVOBTQioYk1TLc90qbrvGQbh6cwwsQvOs6WsShUO0Sg2Icn0RD4kKzCpZmWHUxlT7byaCg2bmLezCd3bDcZBiEJp-UfHkcmwHoRKGBnO3m7Y2_FP0YPZkFPpP40hIdJF-bIX7WNBYgs4iFeoh1CED8DaoM1mIdkMoPgOqs1uEjOuEx4iZSYcrFG7r8wcrOtg3I_FgBoumgpiC9JVirWjxICDu2hGDiQ5Ea6SnZlwOdWJCPNT4kBohNYP7i8rquXdbHmGOX8gOxnCojLDEMQV6Rn3qTZgVCNppGMXx8ICxjGw6ZN04dlAsW_DpRmzVVluNtMw51TuYCE8i4h06Q448_oDVbrrQzempeOIs6FIY6L3SSeysHj-RmOW48GRKv-lkbyXRAY1zTRm7oDwXzrfRHZH7Vb9WSV5gxZFCY2DTr4_OVC7P00LDeTtWvu9tKggy5LEz3UYhHfrXgbKD6UmFdAkOAXbA3fpmzNYADxtSJQ46RUEm7ynYNPzgs3-Jdi0oo1K5e6eV24YXiuUG7bqKn88juCOGYTXw9hwHpNHYa_nH9auRoEc0SVIQuPUgUTVQvLtxu1T9KHs-IAJN7tY_MXyUCn0fwT6XyW9fAKOYAKQcjYCSWME3lE-uqLy1y20VlAtfrBL-R8h-btcw5Vwa5TpiUmwDK3KZNEEEoleEM4OQU17lZoKEn-hFkK1oMZlEnlwgJT4QfsCjDfCX-nj4r1xKcOkYKgUDFHFEKGdCuFmo6D_G6GCVqOa4Gp0OcBZqcfLEGb_gfBhhRAorEcorXzl_GQGMjLggekElQo3CG_mApbTeWM0qndvlRiDm43N21Lj3U_l9q3G9lat3J3g9uEc3ka2zC6BGxOdwYU79WyMr2-1vl5Qy-GQlSDoNxhND0YTu_CGHPnBncrndhX_rgw0z6fXMb8KwnvlQbi9LU_eNgQAI8qJH9w7RR-80_ms6LxSdb78bOygZ-VnQ9lcPDPovRveWyujxsSMGh-McwOjSwdX7LZs8qNmk5-hrHAgWyxj5rHyFvv-PyT1sHA="
