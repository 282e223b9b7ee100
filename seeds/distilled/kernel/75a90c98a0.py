import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "start_1": "i32", "stop_1": "i32", "x_2": "*bf16", "n0_3": "i32", "n1_3": "i32", "x_3": "*bf16", "stop_4": "i32", "n0_5": "i32", "n1_5": "i32", "x_5": "*bf16", "stride0_6": "i32", "x_6": "*fp16", "stop_7": "i32", "stop_8": "i32", "x_9": "*fp32", "x_10": "tensordesc<fp32[32]>"}
ATTRS = {"start_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "stride0_6": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "stop_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(stop_0, start_1, stop_1, x_2, n0_3, n1_3, x_3, stop_4, n0_5, n1_5, x_5, stride0_6, x_6, stop_7, stop_8, x_9, x_10):
    descriptor0 = tl.make_tensor_descriptor(x_2, [320, 128], [128, 1], [32, 64])
    descriptor1 = tl.make_tensor_descriptor(x_3, [n0_3, n1_3], [40, 1], [32, 64], padding_option="nan")
    for i0 in tl.range(4, stop_0, -2, warp_specialize=True):
        v1 = tl.full([64, 64], 1.0, tl.float32)
        v10 = v1
        for i2 in tl.range(start_1, stop_1, 1, flatten=True):
            v4 = descriptor0.load([i0 * 32 + i2 * 160, tl.program_id(0) * 64])
            v5 = tl.permute(v4, (1, 0))
            v6 = descriptor1.load([i2 * 32, 0])
            for i7 in tl.range(0, stop_4, 1, num_stages=3, flatten=True):
                tl.store(x_5 + 16 + tl.program_id(0) + i0 * 2 + i2 * 10 + i7 * 20 + tl.arange(0, 32)[:, None] + tl.arange(0, 64)[None, :], v6, (tl.arange(0, 32)[:, None] < n0_5) & (tl.arange(0, 64)[None, :] < n1_5), cache_modifier=".cg")
            v8 = tl.dot(v5, v6)
            v9 = v10 + v8
            v10 = v9
        v11 = v10.to(tl.float16)
        tl.make_tensor_descriptor(x_6 + tl.program_id(0) * 4096 + i0 * 8192, [64, 64], [stride0_6, 1], [64, 64]).store([0, 0], v11)
        for i12 in tl.range(0, stop_7, 2, disable_licm=True):
            address2 = x_9 + i0 * 1280
            for i13 in range(3, stop_8, -1):
                offsets3 = tl.program_id(0) * 32 + i12 * 64 + i13 * 320 + tl.arange(0, 32)
                v14 = tl.load((address2 + offsets3).to(tl.int64).to(tl.pointer_type(tl.float32)), eviction_policy="evict_first")
                x_10.store([tl.program_id(0) * 32 + i0 * 64 + i12 * 320 + i13 * 1600], v14)


SPEC = "c4ebcc74:eJy9V8tu20YUHfqVxGmDLAoU6QNRFgWyCiQ_0qYrrfoF6SYbYkwOJSLkkJgZ2m5WUbrqCxVpW0B3AURZduLAaVCg6I4gt9Ev-FOq3uFLLzt2k7Q0YF5RJOfec86ce_XD_fvffPvgwbKCHhJGiYWQv_fJ9l5f83T89b3qT4fUs9UtzFy-8EyGXOAG4dGBjDWBedS38TZlpBG9JBRvWEQ1XNXwuOnQ5HeOqSnMR0R1NgkzLGcr6ulkw2tEh1xrEn1NPvYqf4wRwyKaUA3xKPrDpFwwzyZUYAFvUm1HJz3Dhff9mf5Xm44Nf8xtmpqqYS54tDOnKINLxzttv9M1HNZu_9hjmDbIzsLw7xfMo8K0icyeifho9NFxkwOPNk0qiJ6MF_jKchxX9ShzLEs1sCYcFv2lmxxbUIaKNU21PUuY6oZnGITFfcPCQhAaH0usVO4SzcQWlJ4cyYdkgZap2XFrX66pVnf3uYYtzIZx11xd8Xf8AAUyau91DjQHqsdU-IEShIa7uhLU6-1WbxNbHunW7lQft9MK_WC5_NpXfs2rRXMKLAGoafEzwUy45sEy8TOXMG5yyFDEk2iM6h_HhbhTKL0HbJJpbOJJbPoaZswkOnrSTzNTawVKKJHYZNCVF-eSDLogmMugC-ZLPDqdY51wjZku5KZaDtb9YCEIN4za3aBSb5-gz_qOFBEXcX-LmSlzPSiHVJX0tIrS0xrq2SBdvldHqPL6aYi3IVaGQ4QOpaKbgG41KsNa1Ocu1kzaUPou1nUIUI83TUOgfU4oJzUlO8MiaYGoT7YlIzwYKPXXj6FqZkLawevH8gbi8j0kj-OCiPzu5HjETPpAfLQFJ9UxDE4Ej_e1pmNqJA51LHBomJT0AK4GSWTNG5iTEun4yCJY5qnKylAXsg4fEea0utvqym_7GX8paoOnKE5flcRR1O70QU62J4gfLOao1iv-wpOew3TCAgX1-XfUod_ZEWh1lomlcSY-P4uJKGMimmRCAlLJiBjCMUbEzRERN9-aiFu3ShZuvxMJo101QUeP27BLpvhI3sBHl2L6fUir6mqh-1up7kNam74EpK1OkrZ4O84WzFjLfPGXwikWlYs5xBt9YVTnmEPM_0cOkbvnWlH3YlK456XMAvwOcOYw0vaXTtAXhaCSTFChxDoT1ShcG4XrWZjqrJOSjlKhdYbpcarS6rnkkXKW5K6fLrnrpeTkbsklp-SS6ygIzS1_9NaaSyY1p8uFc80dehSQbVAgbFZ-fcw5dF0eH4smc7xGU5WvawBD-znJB7wJlFkQ9YjeAExtzB-mYS0NX2iO7YIx6Kr8FIfyse4drZFKeL3gTYkLCZeXUJxLeH1CwiLJsk8FDArWHWiLl0ufDxaXWs9BTh7ICQtIXPZGgN8Prozumb_cGvMj_0onlBODH1yVt0jrqvvLrQOol0rapGW9HLOsXE9XT9CnM051lrBSCe2WAtqdlM976Rj1eqmaeq6a3cF1WHFQOd-rkot51bhuzvOqJ4fZu6vq3YLSeuFKd0tKJd7QSsZJzV3p59KV5sZd6V2d6L3NcZNOlORO9OWsE31QONHkFDqPhhebQv-H7Asf_WpyvpLZf5iPUp0wa9XXsm3kV6BTV6YaNJrx0uzKet6rOxWQYx1Gm8xF0XBqcMqs00fn7IEZ7fuDxdIy_cIxpfIXL9KnkzcMSweuw-EHy-asWc7qPznTLJPCLEPmbPH4NEt8TjZN-VvHZFzIYeve2A5ZXRncQHGZSpxuklMc6doJ-rhwpGTKkdDUFDtNi2RlsDQiBk0Q8-8JuXEqIXCcbyjlMJpMGkor3FZr1WlcSufYkYv6il-BtgDHP7QRe9Q="
