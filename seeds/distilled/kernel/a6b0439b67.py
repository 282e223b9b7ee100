import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "constexpr", "x_1": "*u64", "x_2": "*u64", "x_3": "*u64", "x_4": "*u64", "x_5": "*i1", "x_6": "*u64", "x_7": "*i1", "stride0_8": "i32", "x_8": "*u64", "x_9": "tensordesc<u64[1, 8, 16]>", "x_10": "*u64", "n0_11": "i32", "x_11": "*fp32"}
CONSTEXPRS = {"stop_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_10": {"tt.divisibility": 16}, "x_11": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True, "enable_reflect_ftz": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3, x_4, x_5, x_6, x_7, stride0_8, x_8, x_9, x_10, n0_11, x_11):
    index0 = tl.program_id(0) * 1 + tl.arange(0, 1) + -1
    v0 = tl.broadcast_to(index0[:, None].to(tl.uint64), [1, 16])
    v1 = tl.full([], 0, tl.int1)
    i2, v19, v20 = 0, v0, v1
    address1 = x_1 + tl.program_id(1)
    descriptor2 = tl.make_tensor_descriptor(x_2 + 32, [32], [1], [16])
    address3 = x_3 + 16
    while (i2 < stop_0) & ((i2 == 0) | v20):
        v5 = tl.load(address1)
        v6 = descriptor2.load([tl.program_id(1) * 16 + i2 * 32])
        v7 = tl.maximum(v5, v6)
        v8 = tl.full([16], 4, tl.uint64)
        v9 = tl.where(v20, v7, v8)
        v10 = tl.expand_dims(v9, 0)
        v11 = tl.load(address3)
        v12 = v11 + 31
        v13 = tl.load(x_4 + tl.program_id(0))
        v14 = v12 == v13
        if v14:
            v15 = tl.load(x_5 + tl.program_id(0) + tl.program_id(1) * 2 + i2 * 4)
            v16 = tl.load(x_6 + tl.program_id(0))
            tl.device_assert(v16 != 0, "it is zero", mask=v16 > 0)
            v18 = v15
        else:
            v17 = tl.load(x_7 + tl.program_id(0) + tl.program_id(1) * 2 + i2 * 4)
            v18 = v17
        v19, v20 = v10, v18
        i2 += 1
        address1 = address1 + 2
    v21 = tl.broadcast_to(v19, [8, 16])
    v22 = tl.make_tensor_descriptor(x_8, [8, 16], [stride0_8, 1], [8, 16]).load([0, 0])
    v23 = v21 // tl.where(v22 == 0, 64, v22)
    tl.device_assert(v23 != 0, "it is zero", mask=v23 > 0)
    v24 = tl.reshape(x_9.load([0, 0, tl.program_id(0) * 16 + tl.program_id(1) * 32]), [8, 16])
    tl.atomic_or(x_10 + 16 + tl.arange(0, 8)[:, None] * 16 + tl.arange(0, 16)[None, :], v24, tl.arange(0, 8)[:, None] < 7, sem="release", scope="gpu")
    v25 = tl.full([16], 8.0, tl.float32)
    tl.store(x_11 + tl.program_id(0) * 34 + tl.program_id(1) * 68 + tl.arange(0, 16), v25, tl.arange(0, 16) < n0_11)


SPEC = "5dfaebcf:eJzdl0mP1EYUx-3OAMPeQNgSKQx8gKibmRCIhDSHKFLu5MLFqrGfuy28qao8C6fpSSIlysULGSkil9A7i0iiSLm27Ct8BQ75AvkI5JWXnu4eGmaYgUPcB1fbVeWq3_-9V-_9eOvWV9_cvn1Elu4AtcGUpO8uwdc_d1VPI1_cqPzUtz1LWSHUZTMPRZNxUgMm90Rb5YQNuhZZtSnUBr-DTZZMUHRX0T1mOHbyByO2wY27oDjLQHXTWYnbGix5taTP1DpoC2LYn_kwCroJKld0fjf-y7AZp54FNiccZ1IsR4PB37qLEyp1x8IfdeuGqqiEcTaISiX5-a__RP79zbZha7AahFLY9K4thHLZ_75FVg0mdRxdZ8BfPlxaU1zq1Cixki4FFwhncqdu2By0eN3f7KkOfpvYPAjl8IFR9f1Ge5mYHvxWwbftlbphQhieKaYPP0w7hZL8bYtxx5V7np1P9kj8ZwoQaq4ljY74p1TudZhKTELlpGnMXw2iKCyFouWHHwynnEmnvL_ZMh2iBeGB9IXvv5A-7q5Qg3Ow4zZ1TKgM0lu1tUQYpM35rGkhbnZPwgv3jq2XeLUdqgH1u8wlqmHX5K5LNA0bUpvVDZ3jjRPKpS6s4vycYUdODQ2Yjy_AxdlkqfSUejY3LFDyTsnwQd45fryCNyVDzeKOWncMFeKWRjjpuQ5DY1iGNm6_BnHfs4lp1Gwk1UWFxcLjrkooNUBLuoQxlJ_FT3mdOl6trgimNaDxE9WxXA_5KhZhd-KWgD1oNFeV6i-dJU_XgQpapXj4uSQZDPzNp7g6lRoud6iSYT2YYg3KyPUjsYC6w3j8asBSBlcqwJaluRys9FLqC9uuE7tWGUyDW-4wsBlU5AzyXAE5mCsoB3KBGa9JzPEeMCcF26RgGz82gYjFKWILUhOX2roL1BEMr44yXBxhGAuGwtMNy7OC8FDOLjxwcH3cZ2YLqoXXLGReAxSC8HD-Mpo5NCvGPYJVl9iaohkWC8IjhQMEhzcyn-2yNdux16wB9s2d4eibnCG7zQ925QRyrlOmT3m6E7xCnf12gmQvTjA_KuCpSSd4hLtVTIMDJWYQHstQBkc3uvmzSz1HVyiaMsRbxI9PJb4Vd96O-k5Dj7xX6m1mEdPcQdyJ3wL5wnjcyb6V8e6KMURY_onslDh2vNGjYKZn2oObNxHyA0MPwtPp2-DERtsGDCbD5UjrYeRHhRAns-PotTq8l6NALkkz71SPZC96fFbogbRmxuTIOZbfmUHL78ugWzaxWR7g99uer43bc_qpLP4_0WAZl6DgnEC5H5QbRYDuiDlAW_eDk5EfFKBP_W8MtqUb9k7ylrfh_fmYvaZfSs01OBUeOb3ZX6LIUqS5QXg2OyBny8EZcXpuT2nOFR12kNPklh0VoCPkPJLKDJvVqVmNlGU1VXk8uxnKgOsohAjLeX4T7cTyk3Elhhl1Mj2ITMlpNvrZlBXlepF4l2ORbiP366N2_mx9LFL0sFZBmzOWg_B8wTQ8e67RE1mOhpourm93h_Pb3eEVGl0Y0ehcoVEyoZGcaSTnGpXnco1ked81WhxqtDii0ThpTYzNw80YaXkse7wxSvR5SYqzgUkcRfLsYoRPFmVslRFwn3DHwvrNoX5w4YU0V-w_2YWNyiP7zyIEVmFvSMEnQQxTvfDQzox1V7n41HNuapQoCtEeqyNJE1tt0GoYMYVFTYSQJgMLK1jUA8VhquNCs-Z6jRaWQpVx207GbHsrWb8YtnQXq9Bhtt68_mla5WKtSsEPLr6QPplQZlvofp1C_2ayBNLUk3KKWQaXJwuj6MqXuz4yt0rxqea8_6pkgR0zuYpSrRZB53Ja7QtlhlVqSv7ZD0nuI0Ia_z_TB81c"
