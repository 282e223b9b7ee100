import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*i32", "start_1": "i32", "x_2": "*i32", "x_3": "tensordesc<fp32[4]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "start_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def kernel(x_0, start_1, x_2, x_3):
    v0 = tl.load(x_0 + tl.arange(0, 4))
    v4 = v0
    for i1 in tl.range(start_1, 2, 1, warp_specialize=True):
        v3 = tl.full([4], 0, tl.int32)
        v4 = v3
    tl.store(x_2 + tl.arange(0, 4), v4)
    v5 = tl.full([4], 0.0, tl.float32)
    v6 = tl.associative_scan(v5, 0, combine_max)
    x_3.store([0], v6)


SPEC = "632227ee:eJzVVL9u1DAYd-iVgY2VF2BDB2VAPABPAAuL5TpfEgvHjmynd-pExQQDuuTgJEbUy6VFRZQKCbFFzswrdOYtyufrlR5DJYRYUIZ8yefvz-9P8vLx40dPnj69EZFnYBRIQn58v73ztuVlzB4-GL46VGVOR8wUdvAhhNaxFGzX5mysDKTdMSi2LYEmBU1KK7TqP1umhBO7QPUOmETqkW9i2C7T7tDyDOL7oexkVWYgkcAdTdxu90Uo60yZg3LMYSea6xi6r0mBDWmmc7xMkQlOObPOdtMoish0MpvNpWZxVZN6X2zdqwaTU3KrHRnhHCjf5LiEnRJC5myMwdnZ2WFYK2MqHXaNNjGYirS2YFyoNGoLFscYkMZmInFkYUFZGEYNwjaOtDDGps5WgxY3FTHYKqSgWE74ZErlRA50dcr_erE67I9GeKM6SSxgesEzLTj4ecwca2zOpGwkMyn4w1IxKVIFsW-ZtUgJNnOZ0WWaUaEcpGD8IgtR7OdGj6z_yHVelPhMc2af-XlIdnv7Yzp8t9gukwRMYGfgz-f0fddNZvuJNlU9WPFWkdeNQVpgSq5FCxs04P5DAcYKG_D4j5dwkIz-oFSrDY4uE1CsP-nCr5vmRGpd0FIZLSVNGHfadN9iYXEhPaKMc5qX0gl6vq9vE8mWIn4K_qO2AC6Qll3oj0JRsI8UPPctZ8YIiMleu9yM3n2zsJwhlaRfQpvWdbQEOamvXYCdHXCNdmPKVfXGhXP2mh0mS3g_fD6pNmaorDYwqQZrhur_H0PFYdLfGOrAZiiAxOhKU937zVT9-axzU63xulnPk2Kd2P3hHaR2doDq4NfNxlV9_eJItfkCCRWWtAaQTguIpkQBco8Fx4iVG1GgHnQlyvVTcrPV4b9gXf-H6vwbVa5m-UgCC21pmE0CT1sXPC1RXhI1RcBRNegmk5-n024D"
