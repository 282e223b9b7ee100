import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "x_2": "tensordesc<fp8e4b15[1, 32]>", "x_3": "tensordesc<fp8e4b15[32, 32]>", "stride0_4": "i32", "x_4": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3, stride0_4, x_4):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v8 = v0
    for i1 in tl.range(1, stop_0, 3, loop_unroll_factor=1):
        v3 = tl.load(x_1 + tl.arange(0, 128), eviction_policy="evict_first")
        v4 = x_2.gather((v3 & 127), i1 * 32)
        v5 = x_3.load([0, tl.program_id(1) * 32 + i1 * 96])
        v6 = tl.permute(v5, (1, 0))
        v7 = tl.dot(v4, v6, v8)
        v8 = v7
    tl.make_tensor_descriptor(x_4, [384, 32], [stride0_4, 1], [1, 32]).scatter(v8, tl.program_id(1) * 128 + tl.arange(0, 128), 0)


SPEC = "a35835bc:eJydlD2P2zYYx6n4kgs6dWw7FPoEhX13BYoOHdutU7pkYWmJkolIpEBS50OW2l2KAhn0kjjI7Bf5mgvcZOsmUFMBe2g_wCFfpL2S8skvyR0KRIP1EJT5_PX7P_r_-uDBtz88fPiRBR5hTnEAwPO_v_vm2dyJXfR1p93-5ZzGIewjHomD30wpJPKxaM1N7UgkyiJEZ5Rjv_wdU9QNMPQi6MWCMFq9FogSSR5jyE4x9wLWV1MXd2O_zK2Wtfrz-zzJR3OHUX0olWkGsokXHR9ly4GdDKenKIjxuP1Fe5CMxh7jaXZ_u5-CJ1OOqI9z67D1isdUkhAbcVyqi-0SR7srFlXzmPYIldhVO29TvgkYi2BMOQsC6CFHMm794RKBAq0ZIseBYRxIArux52GuCi9AUmKqFgYMFBF2CAr0e6oL8ycDISBOqAoHcU6wC4Yz0xy2n86EgwLED6sxOT5K8yyzMlMl2Z3tqz0bTQKG3DRr1XvpcpBcgs-LPid1z6kWiTtlfTsup6FGK54CfU3Qma6u9HVucPc0nXY5ZdzFPAWFiJBDqG8VEXJdXXw8FT3iSTATmArctqY1O1DgM91ECt21EJITF4vU7OFo3WTR0Lx-rlps8dZPq4u-vkHmeQJLoWZOjxEHq4mLJNLm615TDcDH6jymmplPtRUFo7CLBK4aYKpAQsShPm0he5zFfg8a03zNfnZt34SzvlCvHBZGsV7DEIlHamI2X-JT4kjoES7kcHwGOy9ma98MzWWi1iqqqiyT0Wut2OEk0oZDH8meRpUdZHMv-gqfdDtf1pPWugSfGYU9JmR1sw3W1gZ7Y4O1tWFbdt53Auw50bFucST7afm2sSRbvt01ZQ_yxCO0YdyA3UyiuggwMk2hUQlqiFVhfiGSYKwVTR5jzgy2owbbhsaK2ao-vapyo8aoyCxbY1zsYFzP7t0diLatB_iT2xBa7yC0wY_XCK1dhOUW4V__jj8Yor1q_bOhuDoAt2Lcm9X_47gH7vh9cAOwmbq8llC31mA0uyLCPNQjnGb39pild4frjzezgElAl-mEPNzGRH5w787wpc6mWGcTklhUgyQ9HL3ZsUKHjQbNk_T-Jfi04a8a_tWaP1iDz8FysI6Q_Apc3ci9_GDqK2tgb6jb18zzG-JEvRsn1X6cbOK7ut2sfWvmoqfNCLRlP5-vz2zDkyaHbWUyQXt20nhW4121QbWTEsl__lof7g=="
