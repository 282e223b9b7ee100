import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp32[16, 32]>", "x_2": "*fp32"}
ATTRS = {"x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "num_ctas": 2, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2):
    v0 = tl.full([32], 0.0, tl.float32)
    v6 = v0
    for i1 in tl.range(0, stop_0, 1, num_stages=2, warp_specialize=True):
        v3 = x_1.load([tl.program_id(1) * 16 + i1 * 48, 0])
        v4 = tl.sum(v3, 0)
        v5 = v6 + v4
        v6 = v5
    tl.make_tensor_descriptor(x_2 + 4 + tl.program_id(1) * 32, [32], [1], [32]).store([0], v6)


SPEC = "623aca47:eJx1k71u2zAQx6nY6ZApKFCgo5-gsJOtD9AnSJcsBE2dbCISJZBUbGRK0KFoh0IfqYHO_pATuHDarZtArc0rpI_ikrblJAWqhUfckff__476dHLy7v3p6YGDzkBw8BH6_Cd4-DqnsUvedo7aH294HOABEZFs3tpQKtID6cxtTBWRe0VAhlxAr7wDTro-YC_CXixZyPUPSThT7AJweA7C88OBnrrQjXtl7jSc-wOdJ_loTkNuLuUqzVA28aLjo7SVXE3PiR_DuP2mfZmMxl4o0uxFnU3Rl6kgvAc5ajgzc1Yxqm8jEJJJBVzp7yLmigVgxQqlF49biJ7uwqiax7zPuAJXP3G399MPwwjHXIS-jz1CVSjKXy6TxDceMKEUB7GvGO7GngdCF55PlOmslxYUlhFQRnzju1rYQxaKz2igC0qEYOCiq5ltjtvXM0mJT0SjGjPjLM8yJ7NRku3VZvPR0gVJBYuMCOyHxE2zxiaZHbaSB_S6CDnuh1JVxUCwtYyp0Q0dtF6O0TQw9OU1OkTtCRmaaIVW6MZOpG8gtstd2CkLGRHKeM8pIuK6JkBT2WeeQjMJXELH2axtZ7omiwoYWuAy-520CqkEM1Kzls1CZDqab0b7IaOgJy5RpNiSmRrLPais8C6RsOOiFz4Q2xZbnWhsREwuQIRX4yHufJttaK-t379Eur6t0rntb_oaIGUyuhXgxtTMNw7SrLl7NI0PN2cAEXZZILUBwaQRF5s5BNo-MeM3zfbr6myveXmZpPujuyfwTa2AJH3xgF7VzHXNvNown1g_G-C5cb_mna9Wq0fc6H-M_2HbrNmmO7LpFmyOWmhZv-JtlV4-Put1sV4MzIJDz5Ng0s_mYH5C02k7hefMLeqjZ6jdalNe6bJMkr9k5c8F"
