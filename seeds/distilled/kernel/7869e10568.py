import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "tensordesc<i32[64, 32]>", "start_1": "i32", "stop_1": "i32", "x_2": "*u64", "stop_3": "i32", "x_4": "*u64", "x_5": "*u64", "x_6": "tensordesc<i32[64, 32]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "consan"}


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def kernel(x_0, start_1, stop_1, x_2, stop_3, x_4, x_5, x_6):
    for i0 in tl.range(0, 2, 1, flatten=True):
        v1 = x_0.load([0, i0 * 32])
        v25 = v1
        for i2 in tl.range(start_1, stop_1, 1, num_stages=4):
            offsets0 = tl.program_id(0) * 32 + i0 * 64 + tl.arange(0, 32)
            offsets1 = tl.program_id(2) * 64 + tl.arange(0, 64)
            v4 = tl.load(x_2 + i2 * 16384 + offsets0[:, None] * 128 + offsets1[None, :])
            v5 = tl.permute(v4, (1, 0))
            index2 = tl.arange(0, 32)
            v6 = tl.broadcast_to(index2[:, None, None].to(tl.uint64), [32, 32, 1])
            v7 = v6 * 16
            v11 = v6
            for i8 in tl.range(0, stop_3, 1, num_stages=4):
                index3 = tl.arange(0, 32) + 32
                v10 = tl.broadcast_to(index3[:, None, None].to(tl.uint64), [32, 32, 1])
                v11 = v10
            v12 = v11 * v7
            v13 = v7 ^ v12
            v14 = tl.load(x_4 + tl.program_id(0) * 3 + tl.program_id(2) * 6)
            v15 = v13 ^ v14
            offsets4 = tl.minimum(tl.program_id(2) * 32 + tl.arange(0, 32), 64 - 1)
            offsets5 = tl.program_id(0) * 32 + tl.arange(0, 32)
            v16 = tl.load(x_5 + i2 * 8192 + offsets4[:, None, None] * 2 + offsets5[None, :, None] * 128 + tl.arange(0, 1)[None, None, :] * 8192, tl.arange(0, 1)[None, None, :] < 0, 0, cache_modifier=".cg")
            v17 = v16 & 1
            v18 = tl.associative_scan(v17, 1, combine_max)
            v19 = v15 >> (v18 & 63)
            v20 = tl.reshape(v19, [32, 32])
            v21 = v5.to(tl.int8)
            v22 = v20.to(tl.int8)
            v23 = tl.dot(v21, v22, out_dtype=tl.int32)
            v24 = v25 + v23
            v25 = v24
        x_6.store([tl.program_id(2) * 64, tl.program_id(0) * 32 + i0 * 64], v25)


SPEC = "480d3f7e:eJzFVktv3EQcHyfpgz7TdytxWHHihDYPKsSFPfEJyqUXa2KPvaPaHjNjN0kvbIqQQKqK7W0icYR95lGlVEiIm2VfEz4B6oUPsvzHXq-9adrSgiArxeOx5_V7-f_dnTuff3H37hkF3SPcIRZCf377-MrmUPN1_OlCvf5o2_FtdRVzV5zekU3hYZOI2aFsax4W8cDGaw4nZvyMOHjFIqrhqoYvKHPSnwV2qEcfEJXdJ9yw2GrS08mKb8YdzdLibaE1ib4sxz4fj-XEsIjmqYb3IP6FOsLjvk0cD3swnWoznfQ15sCsvxou_FebzIYfd5tUUzUsPBG3Z5SZwy-NdhBudQzGg-BRj2PHJG00o_SFnEhLdlzCBRUeTJw85b7jUZvIc3Ev2StviVu9Y25SOX783GLMVX2HM8tSDax5jMe_6VRgCw6pYk1Tbd_yqLriGwbhycCwsAfrpfsSSVW4RKPYAmCSPTlIntyimp20wnYYoahDlxaD9ta-ToTGqQuTqxbDehgp2aOoUQteoFsDJgEQXjpY5VTOnvRgO6QeZ5fF_LKk9GwAXzxBCNW6eA1ao9FI2ZaENAGYejxpLsQD4WKNOqYycLGuQwP1RJMaHuoL4giyoOTXutLL0EIDsiZBFFGjMQCqKOw3asiHxM0WRH2tyahGkq6OPQzUw-CehblJErn5FSygoWHOKdHTPYtguaYqN4k6sIPuA8LZRmdNrf_Qz4GUpz-cR0k-VZq2YWVYEQCJg4zvMLpVQBQqjwvq55Qd2B20fVj8NfSnQ99pUseTu3m1ENKKEObeUQjJG4RQoIIeDrKdqQtP-kLDsH2UyPP15UbKzrmsM2xH0Uwunmi2gOEPdHmrm6tnLur4t5ejWgPU88ER0aBcNEoumvxuuSsZyvWzWUONBsoEtIlGChodr6Ae4zrhEVLeWUoHrYPWREwHrbGaNqWaDhtovyBi_HqyXzKTDUn2VuGiMsMQBB5PCXDoMgFxdL_Q4LbvAPamQ_SX5ZgMsBCQPbCC1-TMN5uqFIYJHPZziSRdzlZF8lRjtuvDvWpjcS_pyoexFO3iRLQA-u9IQSiZbCBNYxDsAIRow9AwOpEzA6KdeziGUEEDse4wZ92OW8FWjzo6WQujk9mL7VpNCb4BMqhA_fyoaGdlXXU5MzkG9XDiEuwJpdgqzLCb6dC11tWV9TA6NZknPPlwYFGPcGzND5mhZpZJW4WdzlZe_L7wk1JG6d_y1etiteK5_9JXG7mDlgoHKRMHnR476L3y5BP4z7wK_tob4A_PbA0LAsLo3GSa6OypjSrPnTUJ-vny-alzLegeG_hC1h-Afd8_Yt_cqZmFy-ZS_glYjscWlh4aW3gk_3KlBYVVZwurKmOrHrFmUNgyGHtyFp1E_8yRXYM6L7sxfRs3vtJ_y1X_nUuypZLMdznIF0uQz1-ogDxfcvwCfXgE5zwfF9EUvtMxWSswVkZoVIlJVInJSRMCNyMByhZU8DBzfGTWlenoXDwanW0I6IKi9sxB67CGquFZ-9-pmg7OHtFNUu9pFrbdrL3YlQwex2fnI82E9S0r6TGvSfiPdUnwx1WCD1uoSvEudnR1HGthdKm08vwk7ZRJ2sl4HEIMQIWJweSXy7cvfZ25XAFHA2Fwyr7mQ27YMh93M3JUTs2mF0ZXSjVdvCzVBENEE7sQ7lfHn91aeGXK611ZsYbRtegn-omM_hOtsvN61glDrsrOjs6g70bxSY-uXd_YhQj0IVGwB0jLV0AyYXRz8srsjepa4c2tZ5ViEo7ASRDeeoFuvlREpscJvSgiZRGQF5Eg7koRqfwbReRXx33437aMTKbLSKmT21PV42ettKweYUm5VFY_BsFfgFKr3w=="
