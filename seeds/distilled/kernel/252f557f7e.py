import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*i8", "x_1": "*i1", "x_2": "*i32", "y_2": "*i32", "x_3": "tensordesc<i32[1, 1, 32, 2, 4]>", "x_4": "tensordesc<i32[32, 2, 4]>"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "y_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "allow_flush_denorm": True}


@triton.jit
def distance(a, b):
    if a < b:
        return b - a
    else:
        return a - b


@triton.jit
def kernel(x_0, x_1, x_2, y_2, x_3, x_4):
    index0 = tl.arange(0, 2)
    v0 = tl.broadcast_to(index0[None, :, None], [32, 2, 4])
    v1 = v0.to(tl.int8)
    offsets1 = tl.minimum(tl.arange(0, 4), 3 - 1)
    v2 = tl.load(x_0 + 4 + tl.arange(0, 32)[:, None, None] * 12 + tl.arange(0, 4)[None, :, None] * 0 + offsets1[None, None, :], eviction_policy="evict_last")
    v3 = tl.load(x_1, cache_modifier=".ca")
    if v3:
        address2 = x_2
    else:
        address2 = y_2
    v4 = tl.load(address2)
    v5 = tl.full([32, 2, 4], 2147483647, tl.int32)
    v6 = v4 % tl.where((v5 == 0) | (v5 == -1), 3, v5)
    v7 = tl.reshape(x_3.load([0, 0, 0, 0, 0]), [32, 2, 4])
    v8 = tl.map_elementwise(distance, v6, v7)
    v9 = tl.dot(v1, v2, v8, out_dtype=tl.int32)
    x_4.atomic_add([0, 0, 0], v9)


SPEC = "bdb1bd5a:eJy1lc9v2zYUxyXHbd1ixwE7DcuxpyF2jLXbH7C_oLv0QjDSk0RYIgWSsp2emqE77DBAtpEAw261ZSdOiqxDge0oSNfkX-jfkVv2aMc_1sVAgmHQgRQf-d7D5z1--fOLF9__8PLlE9tqgeQQWtbT4_6Tw2nA4u98r_tts_HLCU8i0qEyVrWpmSpNfVD578DpXgjEi4mXKCZ4-V5RzjR7BUS0QXqh6BSZC3uJn591aBsUiUESSPIPEdWSdQnjSkvCBW-5LMqzVkydVv4HDfEg8cJEBcQFLmRUvlNOAG6CwQLGdX7a8WPiJCQSLuQfZl6SCLimGrOYr_7pxZgMCUSEn4wD5hCHKq3ywZZtX_61PUh_O8oYd6Hb61v9IdttDLYr1fSnEe0yZY-F5ynQ1nRvn8RS-JJGxURCDFSj0eQAbvE6PRoZn72-3X_LnpvzPeu1WQ0FdXv9yny1Wk0_WtuTjmRaAy8yKULYybMIEamBZVkYESfX19cnBlpAub-TL6f11bRhZ0K6IAeWXZkoRMW4b09i6ro4sTIVME9Xxwq4goY9H-vWfNyxM6yZ1NUJdDEHrTCrrQlSYy6G_swyZohn2ZzLhGsWAbnZWSwXbrYXZx0cyByQKsZOIJgDxcilmh7HQmH925CFVPpQnCSchsznCGtClcIaoT8dSJH4ATEQfZDFAudIio4qMnB9aGROSKP4nSOiOEEbiahqFSOzcQpt5mgSIveDYZfs_DreSzwPJKK-tN8UywzKMs-XldjCStRTLMMXdyjDnHK6CbE1R2ktUKYLjulmiOV9II48xm8AlncCeBum4dcONXzqKz51u5i5Los1MtVZ66e9rY_Wl_-Bjf2_sylP5iOh2voU03qfjY2N7M-sk5mV7BenSzv-nKMjvBUEr3YnAAnFBDVjjyq4J-L8R-TbWPA1GBeAsfWG-xtN6dGxI1CyKEfleLCSnoOsTcMEpo1681nz-e43zWcoJUMUs17_4XJXv_rg4NicdTG3LdxwjsQcyWItJJmX9NHKpWl4YURQ6fJeAmTfKkD5xjvxiezY_5SdZT8MvqpUl7JTq67JzqYbUJyFQE0kYpKsDDHu6BVIYXp7dx3wxdWC8ODQtjHO4cXVxRXGwD9EgdTPIxoTCME8FB2moNevrbA-fHSQhULEyqj60BVYmsdL68Cu1A5OqeMkURJSDarETe_XwEt8mxxIe48R-KiFr8oQ8fyLfHkX8tYdydv3JL-9Rv7z2ibyGAYcRsPb4FuGeXOd-WXlTbk4gdxnqND3YMY7_Rs0KZ2s"
