import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*u16", "x_1": "*u16", "stride0_2": "i32", "stride1_2": "i32", "n2_2": "i32", "x_2": "*fp32", "x_3": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 2, "kpack": 2, "wgp_cu_mode": "cu"}


@triton.jit
def kernel(x_0, x_1, stride0_2, stride1_2, n2_2, x_2, x_3):
    v0 = tl.full([8], 1, tl.int64)
    v1 = tl.multiple_of(v0 * 2, [2])
    v2 = tl.load(x_0 + v1)
    tl.store(x_1 + 4 + tl.program_id(0) * 24 + tl.arange(0, 8) * 3, v2)
    v3 = tl.reshape(tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 2048, [1, 1, 8, 32, n2_2], [6144, 6144, stride0_2, stride1_2, 1], [1, 1, 8, 32, 8]).load([0, 0, 0, 0, 0]), [8, 32, 8])
    offsets0 = tl.program_id(0) * 32 + tl.arange(0, 32)
    tl.store(x_3 + 21617 + tl.arange(0, 8)[:, None, None] * -3088 + offsets0[None, :, None] * 32 + tl.arange(0, 8)[None, None, :] * 2, v3)


SPEC = "fe621bb0:eJzFkz-P40QUwMfOFREV5UkU7DcgyR5X8AGoKJfmmrmJ_WyPYs-Y-bOJrmIlKKBAcQIrUULsZPd2T3egk2gtu07BF7iWFomCcnl2nP13QlyHXPjpzZuZ59_v-Zujo08_f_LkPYdMQAmICfn6j4u_f7iIePpJGMyGo48H350Lm9ApU6nuP29CbVgIujxrYs8wXb4CwcYx0CClgdVcivoXzQQ3_BlQeQwqiOW0KnwY27C8nLJj0DQFRcG6rxNmFJ9RLrRRVEgx8XlSFpOUeRP3VxbjRhrEVkfUByFVUr7QXgS-xcsiLkx5MQ1T6lmaSB9-9uzr9hybgDDMYB9tvvwtSLEdGskEH5VG3KMe00aXy57jbD8ql_PT0zNP4lYmTLYgixV__Cjrz0-KYxZb-Gn45fz0IrGx4SneK4Ns4XQlGTlZB8wzUrlYc8mFDzPwaSyZny3cxcoOH2OR8-2GC6rkVFfrhOkJ-NUL_ApvoulYWuHr6hXzfd1wVYYGXGlT5z4zLA-4gCJmKoTq3AoW81Dg5qItJLlGvr1NewRmT1YzOvhxPbZBAKq5uVe1--u6LOenuEcqmGfuG_LBZqq4MSDqQskYBvmYaSgSFKWXhJCczTC4uro6b9RFTISDspDKB5WRjUYxXIS9TYodY0AKHfHAPFhrEBoGzq61BxuY4flGZ_0N-uA-6KyHS5Dq5UNCXiorDE-AdlXVdaIrri6n-ELSgQZcXnuR5B5ULRMcI7zpbSgbpjWKx8NMpKQNI5wpAyGoat1MClac6QjZxC19maQWc7TRUeXtKDX8hrf5fVbv7toBfIl9eYqniLHz21vkQXo4WvYP-vOGqmxGTJtqj7d6Z7zX4fAmHF3Ddu7BJjvYI2f3Hjp34ZM9_KaxPf7l1iF9p1Ow7ZO3JdT3JdR3JZxZ0XG8o-PWiNaXMbCmT9p8orvCrvNnoORX57sTB3T0_Vp7DIuxm3rFD0fdyvBmpd_mczG6n0I7o72dlvv2IekGvLo94L035MN7A-509A_29J3_pt-N_JI47t6Du_fw_s6D8y8ernYetkdf3Jh4emPi97_-PHA7E-_i4X_7GQ7v4n6a3f4f5v8ARpC-tg=="
