import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i32", "x_1": "*i32", "n1_2": "constexpr", "x_2": "*i1", "stride1_3": "i32", "x_3": "*i32"}
CONSTEXPRS = {"n1_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_or(a, b):
    return a | b


@triton.jit
def kernel(x_0, x_1, n1_2, x_2, stride1_3, x_3):
    v0 = tl.full([], 32, tl.int32)
    v1 = tl.load(x_0)
    v2 = v0 // tl.where((v1 == 0) | (v1 == -1), 3, v1)
    v3 = tl.num_programs(0)
    v4 = tl.load(x_1 + 16)
    v5 = tl.minimum(v4, v2)
    v6 = tl.minimum(v3, v5)
    v7 = v2 // tl.where((v6 == 0) | (v6 == -1), 3, v6)
    v8 = v7 ^ 8
    offsets0 = (tl.arange(0, 1)) % n1_2
    v9 = tl.load(x_2 + tl.arange(0, 1)[:, None] * 17 + offsets0[None, :] * 0)
    v10 = tl.full([1, 1], -16, tl.int32)
    v11 = v9 - v10
    v12 = tl.associative_scan(v11, 1, combine_or)
    index1 = tl.max_constancy((tl.arange(0, 64)) // 16, 16)
    v13 = index1[:, None]
    v14 = v11 // tl.where((v13 == 0) | (v13 == -1), 3, v13)
    v15 = tl.minimum(v12, v14)
    v16 = v8 + v15
    tl.store(x_3 + tl.arange(0, 64)[:, None] + tl.arange(0, 1)[None, :] * stride1_3, v16)


SPEC = "4b057d0c:eJytlc9u1EgQxrsDhJDwZ-DAbVfiAZDGibSHPcEi8QRwgYPVMy57WtjdVnc7M3AirBBC4mA7EIkjZDyesKyANxjZZ95gxW2P-wzZcmzPJBu0IruculTVrnZ_36_s53fu3L57794qJQ9ACfAJufXX8p-vpv3IYT9b3e6zPREF9pCpUK-8q0JtmAeaTqu4b5ie5QEbCQXe7CMI1vPBdkPbjTSXovykmeCGPwJbboJyfTksMgd6kTfbppR-fnF_O_6DXNmZ9qXAtsIkKUl3-cZ6HG9lm8yP4O3G-uN4Z-xL5iQpbWpfyNV8qLgxIIoswM56mxAyZiMM9vf3M6kcUHGuQ9bnwqN5yBwHA5LpAXcNLoYpQ3IYYQOjcaNR3AEdYwHCg14fVCQMD8Bu9hTzRLO3eD_ExZauqwHLk_5A8j4UY4cZNg2lxktvQuYz5UG5Fwnmc0-AU-RM6yjAxz-YgZKRN7C5MOCBKn7vyyCMDDh2wPSDYjzAwmxrd2R3X096keuCqu5Oi3nzspjN4p0paorX5ZtJulSrkxL6GCV7X9kTKukpFugkPdXKiipxTRaanv4umnZqTTsn0bQ8iaZjl4vvo6d1WM_LxUHjWss84IIHUZCkZxopTy9VUi7yy03-1Jkqf0j7s01habkq_DaSyva5AcX8JF2pa8nZJ3mTW5lK11ZMeFAsjDiXvuVWSik68eO_ObFXTdIAH-7O5qFFan_Q-2MOdRrqJxqEBqtZu_QfU4Ant56ll8l_d20aiUpq9Ob_z8Sk6TRWcqiLDBwPrPFQsfCr5j4ZC8tefznRfYZn0LJSHf1eb_1Gea8dG5_Fh2f1wKbKgObTs3vd-gntyQI-AvRnra2n51a3Jvph0JP-m-sVHnigsKVK0vPtlmTt14M5o7kCtEgDihFpI4PK74wLB0ZJeqHefYPGT-uhnNQakne9h-3kFtggBGZ0p9GiPMrdxbZHunbhKKqX5pXzF6vKLtKQpJ15duVSlUWfpYI46XwhP7TQld8K3ayBjpJj0NEj0HVpA98x6G4soKM3TwBd-U3Q4a8GT62JK05E3FQPkBkfo6-jtle_h2VvtLzdbHnbOPx9-aWs36Eskbb4bzUuRJc="
