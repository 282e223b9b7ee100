import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    descriptor0 = tl.make_tensor_descriptor(x_0, [4], [1], [4])
    for i0 in tl.range(0, 2, 1, warp_specialize=True):
        v1 = tl.full([4], 0.0, tl.float32)
        v6 = v1
        for i2 in tl.range(0, 2, 1, warp_specialize=True):
            v4 = descriptor0.load([0])
            v5 = v4.to(tl.float32)
            v6 = v5
        tl.make_tensor_descriptor(x_1 + i0 * 4, [4], [1], [4]).store([0], v6)


SPEC = "3f6481b6:eJzNkkFv0zAUx52RTYgrB8SXQN3GiRsXPsG47GK5zktr4diR7azVJKTuhJAQStKtEuc2zTYVdXDjFrlfgtO-Ctjpuk2CAxIc8MXPec57___P7_3BwavXh4ePAvQGlACO0NvHL7-fndMsIi92O513FyJL8ICoVIeXPtSG9EA35z6mhuimTshQKOg1VyBIlwOOUxxnmkmx-qKJYIYdA5ZHoGIuB7aKoJv1mnEQBGicF5NpLFWef6gUET0Yo61g7hoYRu1lCkozbUAY-1llwrAEfHNl7OLuCOn9k0ztfY1fuZQpzoSSnOOYUCNV8y1imnCnBBNKcZJxw3A3i2NQto45Ma6fXXq7WKdAGeFO_Wrhf_LWOKOJHRXjokTllO3v5ePJOZXC9ROmKINyFqf7e0WYn1RHhGcw7TzrjPLWY1HubLJF8PE3do1i7lvGifqPrdeUKMUgQo5BWW6tGZQPNs7KyTICTRVLXT_MJYmKMmwvOSbX6GktBe5LbWw9UKztVzmBsN-02_OmStyc6DPk14wMXfjDrws_PX1Hp9PUOiWUiV5QpySKXIAq3WexQXMNQkMnqFpOqIahx6eLsNaOrFNV-BSkN9WXG3I39-zyDmV73S4GbsMyjjW49Jz2JaNgZxExpNKJ41i5p-qB9Z66RMMtG7vgQLw07B2gqRM6OwYlT6ZD3Pk0XxP3TEK7LrRaNU0-mVGi3Qxt305JOBrlxfbk6h5R98wK8mLnGj35BeVqjXLmtaw5nt5iPP3nFH3t8O8gRr7VH0L07HY37FpAD1frAi28PP8JzQsbmA=="
