import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "n1_1": "i32", "x_1": "*bf16", "x_2": "*bf16", "x_3": "tensordesc<bf16[1, 1, 32, 16]>"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, n0_1, n1_1, x_1, x_2, x_3):
    v0 = tl.full([32, 16], 0.0, tl.float32)
    v1 = tl.full([32], 0.0, tl.float32)
    v2 = tl.full([32], 1.0, tl.float32)
    v30, v31, v32 = v0, v1, v2
    descriptor0 = tl.make_tensor_descriptor(x_1 + tl.program_id(0) * 1920, [n0_1, n1_1], [16, 1], [16, 16])
    for i3 in tl.range(0, stop_0, 1, warp_specialize=True):
        v7 = descriptor0.load([i3 * 16, 0])
        v8 = tl.permute(v7, (1, 0))
        v9 = v8.to(tl.float32)
        v10 = tl.dot(v30, v9, input_precision="bf16x6")
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v31, v11, tl.PropagateNan.ALL)
        v13 = v12.to(tl.int1)
        v14 = tl.expand_dims(v13, 1)
        v15 = v14.to(tl.float32)
        v16 = tl.sub(v10, v15, sanitize_overflow=False)
        v17 = tl.exp2(v16)
        v18 = v31 - v12
        v19 = tl.exp2(v18)
        v20 = tl.mul(v32, v19, sanitize_overflow=False)
        v21 = tl.sum(v17, 1, False, dtype=tl.float32)
        v22 = v20 + v21
        offsets1 = i3 * 16 + tl.arange(0, 16)
        v23 = tl.load(x_2 + tl.program_id(0) * 2048 + tl.program_id(1) * 4096 + offsets1[:, None] + tl.arange(0, 16)[None, :] * 128)
        v24 = tl.expand_dims(v19, 1)
        v25 = v30 * v24
        v26 = v25.to(tl.int1)
        v27 = v26.to(tl.float32)
        v28 = v17.to(tl.bfloat16)
        v29 = tl.dot(v28, v23, v27)
        v30, v31, v32 = v29, v12, v22
    v33 = tl.expand_dims(v32, 1)
    v34 = v30 / v33
    v35 = v34.to(tl.bfloat16)
    x_3.store([0, 0, tl.program_id(1) * 32, tl.program_id(0) * 16], tl.reshape(v35, [1, 1, 32, 16]))


SPEC = "80ef288c:eJydVU2P00YYHi9QwrKwWT6Xzwa4Vwm0HHri1F9AL1ysWXucWNhja2bMZjltoJdKrRRPtqi9dpM4C4uWoqpVb5Z9Zf9BxV_ZvmPHdkJDkapE8uvxvJ_P88x8__DhN98-erSsoceEUeIgdKzxh_xpYgQm_rrVbP6wRwNX38TM57WXyuQCtwmPJ8o2BOZx5OIuZaQdvyEUbzhEt3zdCrjt0eQ3jqkt7KdE954QZjneZjIyyUbQjncNx4j3uNEh5pfK9-3UlxHLIYbQLfE0_t2mXLDAJVRgAeF01zNJ_KflQ1S947nwY37HNnQDc8HjwdKSdvjV2qD_84uJ4YErpiKUSA4t_95d2aj3e6Mn2AnIbvOL5nZ_do-W7wkbH9-y9K8trWzLruWxgbxZJpGfFxtlo7AGSFv6ccQwbZMBqmkvfcK4zQW0lbxmARW2S9RUmUj2q1fiz755fjoJaMemgpjJLAxvHc_z9YAyz3F0CxvCY_Ffps2xA8PWsWHobuAIW98ILIuwJLIcLCBzcqAQ1blPDBs7AFC6r5wUAo5tuElkYMZsYi71xiq53twZcwM7mNXSXRt6GuzIY1JZfXm86v1E2ftnhfU3uvziwCTcYLYPtemOh81QnpTDDat1X9br_ffoRuQpOLlIok1mZ9WNoB3SHG5gTjKzFWePe2jkApH4DkKoPsRdsI6OjtCeIlcHxtuslWZLi7iPDZu2tcjHpgkGGvGObQk05oRy0tLyZ1MbZbNHEekqSLjsrkZAOxuKlnX1kfh85_DkNuQ8KACZbk0PKoQyh2R_Ex66Z1mcCJ5UkI2NjmcbJBmaWOBoOvYRzLNNEtW-6rQcerLvEKwq1lWLaBfqHz4lzHs-pE29VSDRzZAY0la1tJot7Xb11i_jHPBszIerKClypmkc919EQEE3ECSUtRKJ8OSzkcdMwqSGIr5FPbrlxsDwoVJXKE9NYYaNtW1FfNOD1eUK_OOnnu35DJIo5Y9V0O79V0DAAAiIBcwGnF4yYgYG0eHECOXpgiPh8vO9x4T4umm7PAFcba6NjQCI5yondb7YbuCGcqXk14nTvdc-83zchtA6xTStKj0jf7VbEHVFlfmKdH1MzSx0KM-qT7KhhWee5WkWNLpatKSFZ1WECQ82BANlhbJedbu82it8J1ZADXU-qRiQ7m4o18qNYf2DGOeqHlZ6c-lz1_PlVM5lnpl8fWcrlBcqdZ1fmLyYLlezuljGWfvuo9MtooxMseUThSpIJZSXykwXLs7XmMv38qx8b31ctZX5SeXGlXLjGRr-p4SbWiHlDyX8brtealh7t12IuIYO6wtknHxCxnPiHXEXztapdPcCCqdnm4JmCxWnpYojzAEJiHYgOswL2h1dnQVtOIXH01NhyLxNnrw2PNcHMZogC_44GaqPcQ9UfHdexQ2U5MlzDc8ze71i7fkF3J6h0ZUZya73Fgjgai6Senhlu1q8VjH66szy9SkTYHmtN4EuqYIpLs-HG6Xb4Prla73Z8wAUO7ixcumDPm5VfTQW9DE27ScATShvV13cvDVT0J2qoNvzBb2ZuYWA_Iz0wzvv0cXi8kkLGqc5jbWcwlPeDuoNlNF2oKGjhayt_e_75sF6ydX16X0zAJbOs85Uvjnr0rnrYUkx5d48Uz5Dae6QJoMdTXuwvgNL8F_X4K1Rj_v9fwDw00NC"
