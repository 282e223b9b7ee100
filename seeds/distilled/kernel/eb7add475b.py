import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*u32", "stop_1": "i32", "x_2": "*i64", "n0_3": "i32", "stride1_3": "i32", "stride2_3": "i32", "x_3": "*i64", "x_4": "*i64", "x_5": "tensordesc<i64[8, 8]>", "stop_6": "i32", "n2_7": "constexpr", "x_7": "*i64", "x_8": "*i64", "n0_9": "i32", "n1_9": "i32", "x_9": "*i64", "x_10": "tensordesc<i64[1, 1, 16]>"}
CONSTEXPRS = {"n2_7": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride2_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stop_1, x_2, n0_3, stride1_3, stride2_3, x_3, x_4, x_5, stop_6, n2_7, x_7, x_8, n0_9, n1_9, x_9, x_10):
    v0 = tl.load(x_0 + tl.program_id(1), cache_modifier=".cv")
    v1 = v0.to(tl.int64)
    v2 = v1 >> 1
    v6 = v2
    for i3 in range(0, stop_1, 1):
        v5 = tl.atomic_min(x_2 + tl.program_id(1) * 3 + i3 * 9, v6, scope="cta")
        v6 = v5
    v7 = v6 < 4
    if v7:
        offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
        offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
        offsets2 = tl.max_contiguous(tl.multiple_of(tl.program_id(1) * 8 + tl.arange(0, 8), 8), 8)
        v8 = tl.load(x_3 + 2695 + offsets0[:, None, None] + offsets1[None, :, None] * stride1_3 + offsets2[None, None, :] * stride2_3, offsets0[:, None, None] < n0_3, -2)
        tl.store(x_4 + tl.program_id(1) * 1024 + tl.arange(0, 16)[:, None, None] * 8 + tl.arange(0, 8)[None, :, None] * 128 + tl.arange(0, 8)[None, None, :], v8)
    v9 = x_5.load([tl.program_id(1) * 8, 0])
    v10 = v9 >> (v9 & 63)
    v11 = v6 + v10
    v20 = v11
    address3 = x_7
    offsets6 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
    offsets7 = tl.max_contiguous(tl.multiple_of(2 * 8 + tl.arange(0, 8), 8), 8)
    offsets8 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    address9 = x_8 + 1 + tl.program_id(1) * 23552 + offsets6[:, None, None] * 184 + offsets7[None, :, None] + offsets8[None, None, :] * 2944
    for i12 in range(2, stop_6, 3):
        offsets4 = tl.program_id(1) * 8 + tl.arange(0, 8)
        offsets5 = tl.minimum(tl.arange(0, 8), n2_7 - 1)
        v14 = tl.load(address3 + tl.arange(0, 16)[:, None, None] + offsets4[None, :, None] * 16 + offsets5[None, None, :] * 384)
        v15 = tl.load(address9)
        v16 = v14 % tl.where((v15 == 0) | (v15 == -1), 64, v15)
        v17 = tl.abs(v16)
        v18 = tl.sum(v17, 0)
        v19 = tl.add(v20, v18, sanitize_overflow=False)
        v20 = v19
        address9 = address9 + 3 * 8
    v21 = tl.abs(v20)
    offsets10 = (tl.arange(0, 8) * -1 & 7)
    offsets11 = tl.program_id(1) * 8 + tl.arange(0, 8)
    tl.store(x_9 + 4 + offsets10[:, None] + offsets11[None, :] * 8, v21, (offsets10[:, None] < n0_9) & (offsets11[None, :] < n1_9))
    index12 = (tl.arange(0, 16)) // 2 + -1
    v22 = index12.to(tl.int64)
    v23 = v22 >> 4
    x_10.store([0, 0, tl.program_id(1) * 16], tl.reshape(v23, [1, 1, 16]))


SPEC = "18980d25:eJzFV8tv3EQY9-ym7SZtyfaZSj0gHlfQ7qa0FHHg1CuXcqmQzMQe71r1SzN287iQpEUIqSDbGyJxQnR3s5uQklIhUSQO1viaIPEP5P_gwjLjtb3eV5MUJLQHz3rsmfm-3-P7_NXdu3c-uXdvBgj3ETaQJghffzxz59uO5Mjwg3Kl9HjbcHRxEWKLTO3wIbFhFZGgw8eSDUmurcMlA6Nq8AwZcEFDomKJikNU06A_E2iotrqCRPMBwopmLtKWjBacatCQNCnYJlINyTf4u8_jdzFSNCTZomKvBL-oBrGxoyPDhjZbTtRNGQW_KhZbVayZOvthq6ZKogSJTYI6yIODz_6qu99vNjUTyp4v-A1nvuK6h8JcexGrto0M2sKmhsrNBUhQS2enInVBEJpwiQ263W7LxDLCbptYUFKNKmhbUJbZQGiRmqrY7GJDbAtttMTWsgl70MaqjIjLJpDF1gLCHnYMW9WRGD8TpjfiZ-nuIruIpqIQZBO6JdVMVUK0KUMbtogONa2lQVxF4bZjQE2tGkimbUgISwShe3YNm061JqqGjaoI06eSqVuOjWRRh-Q-bdbYRONd6cFaY0ksfbe14CgKwjwNedpbPKRB4G42ec48H_gN9eYN1xNWV93Nn6IYRaxWa7a4sOz5uXgWrLc11UYYaqBjKiKGBjsde6GhmNjzT8dP5b5pRTN1IQ-2CIdMojsWwkQlPBH0aT8PLId0t_8XWdl_phV2HIPHgeQwS7nnmmlaomMwBDVRgZJt4uA3WSUsKHNRhJIk6o5mq2IvZtpWNBhBvsfZKxILSSrL5wqiu_wlzjZNlXTaliDGKpKFtS2-uVje2CISZBDkaUOdr3h138_7fOT6U3GomzvQNnXGPF01PP9UfHfqULie8CzM8owP5zOU2xASzm10R0mXPyHpNoS8MP2fsY5mWcc0x0-dpuj4PGwQpActIpkWajCX4GyspGxk2boexmwMGRu9U5u7_HWIkbio2jXPP-M_Ucuud_phByMtEv8PHyYcnEo5SBkHn6iK651ZbxmIOQzt1CARkcaOvOrVXT8xgkKEUL1YKDAveGvIC3KJDxQSH8h1t7lf1dgeJZAOy0E6rAQ9zOogJ4x4BYhh2yLIIKgEetdKfC13e3AezHyZAFqfLVxLMK2DP__-vJi4iXC0m4SDuKbKGUS4Y5mEGfEDNAbkiZBuxRpsYnOR0BaSq6jU5OiO85ygqaiaRlumXUP4yTuVR02jJM4nUpoNuYC2e2cu9--zYLMzlf5MMbrPaDOfpc3BuWmaxhJxZ5PlysTI9QqHwutj1Tfq8n10g5ejK-QmVoJBVBOUy2BIrJxzKbaF_VWQQHswNQouPZFoZb7hSUpFjCftkBpLqMZGY4HkWr0xmHQh7O0W1Q53c48dTcKqxRIv9gQ2HQnMj_R1hdtGzSR2OCQ0YURowgQojsh6Oc36ULb9a2my_QLoq-hlWgh3NQT5HiI_k9BgOzZXEDZ5Gt7LpmE_yFCP1tlebA8WMuPgj5nK6fkzSTL86WleVxssBs8_m949PbPWJsuGaSzrQVpFLyfT3tnHcR3NzeVfpWbS_6Fm3kxkOxcmNfNcXDPPJ4FtJm78WtaN3x4iCehVyyCplIW0UoKjhXsmFm4OjNqyMNaWy6k9jwj3GuibcvEArCbV9jiuTI_lyseuu-HRos6YdKUlaVC3xop7vWlUxFsJWiAx2VsDegerNFOdE9hms7C9ObahjqAD_SankDY54LiemxPAJOjAsPoHoQN96PZf9E13_wU4OJuCd_DpK8A30Xf_JWhxZZ3owu9nUflDAJcBjX04wqXBvoc8v5jC4r82u9ZhqTBkttFHkfEsEM-_kD7gFbkd7WAkOxKL1dE9_2JqOxcebd9HyBJlVSeU4aYSZpsOUzdTe9atIjO7lJrZ-YupmXUUx5B4r7bqepfiza-k61_meyfF-sqh8MZQsQYj1QFk9C70SQN6TPEna3xqfFGeSstEYS4tE6BwgmbrmLKexJDjV-awHY-6mbYrGpYnd2APect1O9F2IdJ20yj3b80lcr89UNd-D7OsaqmGjJY8_2qEnFd0v4jJ0Iu6u7OwLFrYrGLIiIGRhaBNckkA474i5-KFvKvroy08_4x8lmknYn7MHQoXR9qIcKiNKI5tI440_iGj90oJF7xJHcNAqzXQLuTWmktiuZRNZyntlep1AEr1Ugmwa5H1Tf8AVD6gRA=="
