import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "tensordesc<fp8e5[64, 64]>", "x_3": "tensordesc<fp16[64, 32]>", "x_4": "tensordesc<fp16[64, 32]>"}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True}


@triton.jit
def kernel(stop_0, stop_1, x_2, x_3, x_4):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=2, flatten=True, disable_licm=True):
        v1 = tl.full([64, 32], -1.0, tl.float32)
        v10 = v1
        for i2 in tl.range(1, stop_1, 1, warp_specialize=True):
            v4 = x_2.load([tl.program_id(1) * 64 + i0 * 192, i2 * 64])
            v5 = x_3.load([i2 * 64, i0 * 32])
            v6 = tl.where((v5 > -32768.0) & (v5 < 32768.0), v5, 0.0).to(tl.int32)
            v7 = v6.to(tl.float16)
            v8 = v7.to(tl.float8e5)
            v9 = tl.dot(v4, v8, v10, max_num_imprecise_acc=0)
            v10 = v9
        v11 = v10.to(tl.float16)
        x_4.store([0, tl.program_id(1) * 32 + i0 * 96], v11)


SPEC = "cdf08d77:eJytk81u00AQx3dJ-CoPgLhV3EFJAwhxyokngEsvZmuPkxXOrrW7phUSUsoFgYRkO6ES58ZxCkV8iAs3y742PAI3niPs2o1J-RJC-LKjtT3zn99_5umdO7fvbm6uYXQfBAMPoTedj19fzOzAIbfardaTAxYMrG0ifNl8ZUKpSA9kc2ZiWxGZpQOywwT0snfAyJYHlutbbiApZ8V7SRhV9CFY_AEI1-PbeeLAVtArRriB55cfjcJob9_lIgyfJYKwHoxQE7_yQUgqFTBVHIqAKToAXZb7xSxgfcoUOPmKlFMfPM59K2CCe57lEltxkX1yqCSeLmgR27YGgaeotRW4Log8dT2idPLirenKkj7YlHhaZH5ofjIdeNQeFLtTU9NqjafSJh4RzWKfdjaiURSj2ETheG9mc6ZFMBXFOJ64fmcj7q6Hu8kD4gUwudK-2hqGZX9RvFa_j_Dz416x7lUJquNA58_ffO-VCJWvtA5-_hcgsn8Ekf8IojgBIk9tIgQFBx0Taf9IJI5PVUTiRt3l3t5bB6QtqK9VWB4nThQ348T1b8L1uNsNv6BLKWdWn0tVpNuClkISrRzaqDw61XENJwM9PPIF6qKjrDshOzpeoAXCB2am-hpeK6vDdpZKn9iU9XDqE8fRAUpkn7oKTSUwCW1cnS2clJRRCjtm0GQ8b6A5RqnUhmjhsY7NJ-DryuaZ2n1ObcgnDlEkkQPNNNEIepCbNraIhJpTfugBMaUtIxbtayGThyD47v6OtfFyWtGvSHxGDYTyKl1RjI5FlMU1pCz8BcTTBnH7hhm0PzDMKoa4YoiWDBFaXyJcLDD63wgxOhrWBI-GvweYHg_b7xAWf0DYWSIsOcyHKF9mKwkaDaa2BqT5TWwi9XaeKefTLN_p4bC-PVujjM6sXJ-rx3Q9Ors7EzxgRkpmdtnh-oPz9ZSPmucajw_owBdagAT0Wi9ZoJeMKJDFMIzOL3Ne-F5q7WTKdysO6_USEEYXvqCLPxlbVMbipbGlo2O0ju6Vho4XePHrlUD_7Gd3jocrC7H0c_zzPjgmwV-aaTy8dtLDe6ioUhgHTdWyWulgGH4Deh_Wtg=="
