import triton
import triton.language as tl
from triton.language.extra import libdevice

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*i64", "x_1": "*i64", "x_2": "*fp32", "n2_3": "i32", "x_3": "*fp32", "x_4": "*fp32", "x_5": "*fp32", "n0_6": "constexpr", "stride0_6": "i32", "n1_6": "i32", "x_6": "*fp32", "n1_7": "i32", "x_7": "*fp32"}
CONSTEXPRS = {"n0_6": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "kpack": 2, "allow_flush_denorm": True}


@triton.jit
def kernel(x_0, x_1, x_2, n2_3, x_3, x_4, x_5, n0_6, stride0_6, n1_6, x_6, n1_7, x_7):
    v0 = tl.load(x_0 + tl.program_id(1))
    v1 = tl.load(x_1)
    v2 = v0 // tl.where((v1 == 0) | (v1 == -1), 3, v1)
    v3 = v2 >= 4
    v4 = tl.load(x_2 + tl.program_id(1) * 2, v3, -2.5)
    v5 = tl.load(x_3 + tl.arange(0, 8)[:, None, None] * 992 + tl.arange(0, 32)[None, :, None] * 31 + tl.arange(0, 32)[None, None, :], tl.arange(0, 32)[None, None, :] < n2_3, 3.0)
    v6 = v4 - v5
    v7 = tl.sum(v6, 1)
    v8 = tl.permute(v7, (1, 0))
    v9 = tl.floor(v8)
    v10 = tl.make_tensor_descriptor(x_4 + 64 + tl.program_id(1) * 8192, [8, 32, 31], [1024, 32, 1], [8, 32, 32]).load([0, 0, 0])
    v11 = tl.permute(v10, (1, 2, 0))
    v12 = tl.div_rn(v4, v11)
    v13 = tl.sum(v12, 2)
    v14 = tl.dot(v9, v7, v13, input_precision="bf16x6")
    v15 = libdevice.tanh(v14)
    offsets0 = (tl.arange(0, 32) * 7 & 31)
    offsets1 = tl.program_id(1) * 32 + tl.arange(0, 32)
    tl.store(x_5 + 16 + offsets0[:, None] * 112 + offsets1[None, :], v15, offsets0[:, None] < 31)
    v16 = tl.load(x_6 + tl.arange(0, 32)[:, None] * stride0_6 + tl.arange(0, 32)[None, :], (tl.arange(0, 32)[:, None] < n0_6) & (tl.arange(0, 32)[None, :] < n1_6), -2.5)
    tl.store(x_7 + tl.program_id(1) * 1520 + tl.arange(0, 32)[:, None] * 47 + tl.arange(0, 32)[None, :], v16, tl.arange(0, 32)[None, :] < n1_7)


SPEC = "7b942af7:eJytlstu20YUhklZvsSJExddFO1GirPtxZIdBy3QIqs-QbLJhhmRQ3FgckjMDC0jK9vppkUXItUGaHeNqZvrwG7RBxDItYE-QGH0DdoXKNxDUdTFsmwrzoojajhz-P_f-YffPnny9dNnzxZlaRMzik1J-v7n_57-eGAQ54uyvv35evG7NnUtpYKYw7MH8ZALVMY8c4wpKplY0R1FdzmxafQbR5QI8gIr9hZmumlXwrqGS265c1hBW5grDmYKdjt_WEgwsq0QygVTqE03NWJ16psOUjczvyMTHlR00-WGomFqMyt6w1UDay5sZhAqOjV5Rj755-Na9S_p_VeBaSPN8yV_n2ysV6un0gfNCiNCYBrWmW3iQlBCHNctKInXJEkK0DYMzs7O6jbTMKs2OWxLaFluOkjT4kGdG0QXUh3ekwmpibdhLcFhIhStYV6FP7ADa8nSEXOpIBZWenOi_o3e3OiwAhfF1nWOBQ8bqmETFYeBhgQCaSgUZiJWxmHbpcgkZYq1sIk4dy3MwyNhMNstG6CTwGXMwjeqbTmuwJpiIb4ZBl0xdve3ldWfGiVX1zGLNZgJk5WjqNOppvLIE-XpTCGNdF1ppKulCS-ThltAQSJNdDNpCsPSyGGychTG0rSAUHhRsuX5mUQeX5J3dqqvDuPFEMNKhQjD82f816RQ9TIvWwybSADpr7_6smkSgRkysy1bVxiiUOhOX-2sH-jOWrHqzZxKH74djpmpccyMaR5Og2PLsTk079YNiIyOR34qSEiJEXVbGJgFnxQ_fRh7Ukw96ao0F_a3HkF2NhGxtpDPA7YProFtO44dA7xY7fSHhcGwKCcaQ-dmJqLd4HHvFOXkWuhdV-Vz8kNVudSB2snM3zn57dFvuTRWCYS-uSGN3koBsys8rGOtjItBbMaFDRLoxDTDxJ1f1vYCWlTWfmhwFcGOuWifrBXBrbURt05y0nm_WtwtCYZU4flzA8_87GzcSwcMgluFV3ctz59P_vYX8t7cy_Ymxo4Cyc9DcJBwuaG6XNhWCE814aSwoFrPX-g9kl_w5ncT_3xZgin1bvd6_q3BhIV4wyMQWGXEETZTEpAWR0D6qGlTxbC5CK_ZmBdSJQ1RNYml5ctZenwxS1kp32fpJD9O01hTXxakUBpWCepFaXhoYhQXqMTvJu1DucELzOy4J9dHXX7-OEyfTUweOHK7J2ceFF_sWVKTM7EnDQhThVHPvzOY42dvj3GwlHqW9-6McZAZ4mBfs4Gqu_3ptVvzS3tth0Fh8RdHo6QXNrY3fkWq6louZDNEHDzVNklJw1ugguffG2x1d7elu1SNAzwQiBoxRLARw1Xv3qmUS3GIEhzkFIV8ioI8hII8FDA9KqVxEJZHQDgPwHIKgJ97nvrvO5cEyVTWD39eXO8MTbOjxQ0gwcRa1OyN5rtBsjo5SGKCHo4StHQc9b5DwqFQX-7bAa24MlWm5waSn02WXB7J8Yn57cv3-5KvTJPd0bWye_oPmAuCO9G7OyxcL8O7J-w3AV1VNtIYl7sx3k6qH7q_0r0f0MLg1v008TdGnHww8tGUdszyeMdMFaDylV1zpYWD1PQ_G0Tm7L_v6gB-Bx0UXuXeXuzAo7Ez99FoL73353AvVf8H38wFnA=="
