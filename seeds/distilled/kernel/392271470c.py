import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"step_0": "constexpr", "stop_0": "i32", "n0_1": "i32", "x_1": "*fp16", "x_2": "tensordesc<fp16[32, 16]>", "x_3": "*fp32"}
CONSTEXPRS = {"step_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(step_0, stop_0, n0_1, x_1, x_2, x_3):
    descriptor0 = tl.make_tensor_descriptor(x_1, [n0_1, 512], [512, 1], [32, 128])
    address1 = x_3 + tl.program_id(0) * 2048
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), num_stages=1, disallow_acc_multi_buffer=True):
        v1 = tl.full([128, 16], 0.0, tl.float32)
        v8 = v1
        for i2 in tl.range(1, stop_0, step_0, flatten=True, warp_specialize=True):
            v4 = descriptor0.load([i2 * 32, i0 * 128])
            v5 = tl.permute(v4, (1, 0))
            v6 = x_2.load([i2 * 32, 0])
            v7 = tl.dot(v5, v6, v8)
            v8 = v7
        tl.make_tensor_descriptor(address1, [128, 16], [16, 1], [128, 16]).store([0, 0], v8)
        address1 = address1 + tl.num_programs(0) * 2048


SPEC = "a232fd42:eJytk89u20YQxpeJEhvtxccW6MFPUEhWUaB9gD5BesmFWJNDaVFql9hdxkYukXMpgqIASTkCcpYoOqkLp0UvvRG76M16hTxDgaLXurOUZUpxe3DR0w74Z2e-3_fNi0ePvvr68eMPPPINSA4xId_98dufL6sgDemXX3S_fc3TkX9EZaI6b1ypNB2A6py5OtBU1dWIHnMJg_otcHoYgx8lfpQqJrj9SVHONHsKvngCMorFkSlDOEwH9cTzvOWHv0yyfDqLhMyyF6WkfAAT0vHeJCAVUxq4tucy5ZqNANuKxGwM4P0cC5H4KZcijv2IBlrI-teQKRpjG58GgT9KY838wzSKQNoqiqnGK82F0-KrBAJGYxzNnLuf3NwxC0ZmnE_yghQz1j_IJtOzQHDsx3VeeMU8SvoHxeV4Lzspn9A4hVn30-44awTkxW77Pve-v1bjoRotGdZpTKX5sVVDpTYb4iCxZykfMq4hNFui7Ybo-m6izVq0fV-03RZdBVRKBiF5vnCj-N3ThQooTuxZB2Lh5mgfdpqH-aQo7q04Ffdb7afTixBUIFmCs_mxoGFedNzr3ufF_uU4e0c-qQT3h0JpUx1J1nhSoh7oe83xGSlHmBb1khByOd6f02Osr66uPPLahWiILLveTdmrK5XQgPGBVyU0DLEgpRqySJOFAq6g563Orlc20EkFxy5Zqni2vEcqhe7gvAXW7gNImr6EXKwtuP7aXrSeNH-Y8yM8fBFFCrQyrXmLYChYAGYeUk0x7di7RGgDME73IVVwg9ucx0DdyL4TSWYoYP4UpHg-512_t8b9rME9O_Z7rxYrXxuay7-IWV1vbV1n0wq3ZpRqyIsH17iRXt45KYUMQRYewaTetubh2po9dOajtTP2PWfqW86Q1pirfzaG_Hdj9m5s2dsyZRutGmHq74r2BDkebHPc-d2s7rJ2gr2xJ9JAoLNQ4NrvtNGePHh4_-QHXLIUl4xqUHac5TvTtxtQcVEkZPnuO_LxrZTbFcu5m3MF8tSJajieOo4txvr_yDdOfIuj67jcvXO6_zXTdg3ersHbbfCOd3-Dd_9guU_sdW4N5jbL_ga439Wk"
