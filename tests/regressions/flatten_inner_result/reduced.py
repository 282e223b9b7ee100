import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32"}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1):
    for i0 in tl.range(0, 2, 1, flatten=True):
        v4 = i0
        for i1 in range(0, stop_0, 1):
            v3 = tl.full([], 0, tl.int32)
            v4 = v3
        tl.store(x_1 + i0, v4)


SPEC = "815e99b3:eJytks9u00AQxu00vfAGvEWhJ3gAnqBcellt1mNn1fWutX-aiFN7QkgI2U6JxBE1jtMoVYAbN2v9HrwEDwCzSUt7Q0LsZWfs3Znv982-Ozl59fr09EkcnYGWIKLoJ3PwsWUuoS9fHL29kS4nE6oLM1yH0FiagelWIWaWmq7N6VRqyLovIOlIAEkLkjrDley_Giq55W-AqHPQqVAT3yQwclk3i-M4mpXV_DpVuizfN5rKDGbRIF5iA8uZXxegDTcWpPW32knLcwjNtfWbhxSKx5kq_GON34RSBXFSKyFISplVuvuecEMFKiGUMZI7YTkZuTQF7dtUUIv9-m3AJaYAxqlA9X4TLgU0wVnuL6pZVUf1NT9-XtY7gKoe7tMq-nBPchivreYYO0H1P9L0KyfHXFpI_geX_wtXy6jWHJLochmak6OrpWEU1R_2Aa6a1XV8Rz24w52vmJKoStqqPth_Ky-bcyocfD66KKuDeYOlNJTV8Ef0tJ1ovjO4QeVwvBhRA02OT8NcRbgWdIrRL1yN0gnosjUFZVxmcVvQJMEgasyYpxa34FzUwjQYavAgWp2AKZvg4a5avL038u6Q3z44uzvsNxPciEpTA_h7ycaKM_CLhFqKr1SiNmTPwN84iXZlEqfQKkmC6j9e-ZYa43KstrVjrVw2JmFeGdp-y1ReOJwdyak584swyO7yekqefVruJxP8GvT7Xn3fdWVZ_gZUDpcs"
