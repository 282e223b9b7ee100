import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp32", "x_2": "*fp32", "x_3": "*fp32", "x_4": "*fp32", "n0_5": "i32", "stride0_5": "i32", "x_5": "*i1", "n1_6": "i32", "x_6": "*u8", "stride0_7": "i32", "stride1_7": "i32", "x_7": "*u8", "stride0_8": "i32", "stride1_8": "i32", "x_8": "*u8", "x_9": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3, x_4, n0_5, stride0_5, x_5, n1_6, x_6, stride0_7, stride1_7, x_7, stride0_8, stride1_8, x_8, x_9):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v18 = v0
    address1 = x_1 + 4 + tl.program_id(0) + tl.program_id(1) * 2
    offsets3 = tl.program_id(1) * 32 + tl.arange(0, 32)
    address4 = x_6 + tl.program_id(0) * 1792 + tl.arange(0, 32)[:, None] * 56 + offsets3[None, :]
    offsets5 = tl.program_id(1) * 64 + tl.arange(0, 64)
    address6 = x_7 + tl.program_id(0) * 512 + 1024 + offsets5[:, None] * stride0_7 + tl.arange(0, 2)[None, :] * stride1_7
    for i1 in tl.range(1, stop_0, 1, num_stages=2):
        index0 = tl.arange(0, 64)
        v3 = tl.broadcast_to(index0[None, :].to(tl.uint8), [64, 64])
        v4 = v3 << 4
        v5 = v4.to(tl.float8e4nv, bitcast=True)
        v6 = tl.load(address1)
        v7 = tl.load(x_2 + 16 + i1)
        v8 = tl.div_rn(v6, v7)
        tl.assume(tl.program_id(0) >= 0)
        v9 = tl.load(x_3)
        v10 = v8 / v9
        tl.store(x_4 + tl.program_id(0) + tl.program_id(1) * 2 + i1 * 4, v10)
        offsets2 = tl.minimum(tl.arange(0, 32), n0_5 - 1)
        v11 = tl.load(x_5 + 16 + tl.program_id(1) * 992 + i1 * 1984 + offsets2[:, None] * stride0_5 + tl.arange(0, 32)[None, :], volatile=True)
        v12 = v11.to(tl.uint8)
        v13 = tl.load(address4, offsets3[None, :] < n1_6, v12)
        v14 = tl.load(address6)
        tl.assume(stride0_8 > 0)
        tl.assume(stride1_8 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets7 = tl.program_id(1) * 32 + i1 * 64 + tl.arange(0, 32)
        offsets8 = tl.program_id(0) * 2 + tl.arange(0, 2)
        v15 = tl.load(x_8 + offsets7[:, None] * stride0_8 + offsets8[None, :] * stride1_8)
        v16 = tl.dot_scaled(v5, v14, "e4m3", v13, v15, "e2m1", None, fast_math=True)
        v17 = v18 + v16
        v18 = v17
        address6 = address6 + 1024
    v19 = tl.full([64, 32], 0.0, tl.float32)
    v20 = tl.maximum(v18, v19)
    offsets9 = tl.program_id(0) * 64 + tl.arange(0, 64)
    offsets10 = tl.program_id(1) * 32 + tl.arange(0, 32)
    tl.store(x_9 + offsets9[:, None] * 64 + offsets10[None, :], v20)


SPEC = "af883af7:eJytl7tv20Ycx4-UEjtv5bElaIQWXQvJzkMtOmgq0D1dshBn8igR4Qt3pO10shMURYsOIuUE6BqJopTacNqtm0Cu0X_QBh37X6Q_kiJF2VJMO9Ug_ngk7_H9_B53Pz169M13jx9f5NATQnWiIvTt7d6_L4aiLeGv6rXajyPd1oQtTE22-joymYVbhJWHkS1amI19DW_rlLTGb4iON1QiyKYg20wx9OB3hnXFUr4ngrFJqKwaW4EnkQ27Ne7yPDf5--tu58XLoWjo0KluOS5y-7K5vuY2q51dbxOrNunVvqjtdF72ZIM67o3ssYN-8SjWW6TLlbkDauuWopFoatQK9me3xMzfGWY4tPW2oltECnJr4f9QDcMUbJ0aqirIWLQMOv5TUhhWYcYCFkVBs1VLETZsWSY08GUVWxbRg8NIFoGZRFSwCqsM9qOPIglURdQCX8SUKkRCu4NocKG2N2AiVjEthz1lfc3pui7nRlbH5bOV_YUqLz1Fl8i245bcV3bDbTY7P_TxtsK4gSHLjFjo9cZTwaRGi2IYhBKTYAseThcGah2wtiJbgkrgb-Op45an_TilZ76qWIRitTw0ZCFWMIQP_A3FEjEDAudcXzYb5J6-Gb1f3oGHfdXAkuOeT6bY6bxDt_0tqsQKeCAZqfU3MCOxWZ-Z62NPA-psD8EP5g_We_h5BpUI7fjMxKKitzjfxJIEBvLiSZe9GGLZJ9vQv8XgRYsqEmEdL8LJ9jgeocOU6fSl8HAGOX452N-Ci5DIxYKB2DYUkQR9CVu4Lys68YBCiwQjWwdwLR1k8w1diOYeptRCHzNma9DZodWmht1qC5HALXCAA9HQTBvEFjTMngT9SPnxbm9bqP86SHwklmo1iMcKw_E4U3FluYrjRMHksp4IeQYFK4mClaUKQmfcRynoMQ0iY7mEmeMHZ5BwbU7CW0EyWKLhQFI2Bao77upURff8Ss5DLxTVtpBn8kd0RYmu6EO6nuyZ4Qd09aeZ5Jiy4THnzJQNiyu7PqcsH6TDBZm2MDPHvZhqu3oh0hYWZ1DScS7mRA0_FPZndtwTBYbQLx8VODiV40pEZ0Vi_yyOe29O3kqYDDYX_JfcV0rdrVbBQT9b7KCFdBxFxbQNubvGZSa4dqyui7iliWHAohnVueRa444kCvduNVXcrXKpU09K_6DJyvi0jj0rtEtTR3jG1JEWuj41tljgEalFap6oYs1cxGa4aUC1VlTyvK_XhPtpCb4bl-BRMvlcezVuB5z3U5yAbHK3kuahIMaZ1MrLcVmtVp1LuSR0JW28_A59vrxOckcyUTUDzOUBj2eAV08EjBYDzgLKrTYywI0U8GSlUN4KiuE9IcCCAsV1Ad56P-K5MPKgwgIVP_oXsIWe9fW68CCF2UhhPshg2o3JVRQsiM2ryR6Jh9j8dDk2tCA2mxk6tATd8dg8VlxOQvd2h8_YlfmUHeyF0KR86qqzhN6IbJuGHnVQIEALE1yI7XkWeQ_nN8XT9vqsnU8hPsxDrKBgNt1pVCYgryUBuAgkNwcRTQHyVdRMAHLoPSoIsJQCrBQEOOFQOSN4p_QRe4aC9IoVuOP7h1PRa6SU7szTy9pLKb1Gnt6dSp5eHIavJcMSom8IMKxkx6G9c1euXvsZ4tW02s2e2mZ9ck9b79HIWNPqb8AQgMgTBsc0ajAWjOCdpJ9wPzMhNfAjOntAcw9Kv8EBz4YDHrbAmUcypHZYq9WOzkU9YOy417PZuHwFUr1zPX9mvbnszBqdixXN1hz31qyDGzd3D-DoZuIWDCfoWA9ye6xb79AnR_ZYKC0Xsa92m9Uk13QRVzTVnLpKvN1pZo7anJaJ7gI__X-2XidmkSFrg9-AWyzfen05t_WaVFF-89X5DySldgY="
