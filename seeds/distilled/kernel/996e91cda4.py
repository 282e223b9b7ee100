import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"start_0": "i32", "stop_1": "i32", "stride0_2": "i32", "x_2": "*u8"}
ATTRS = {"start_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, stop_1, stride0_2, x_2):
    for i0 in tl.range(0, 4, 1, warp_specialize=True, disallow_acc_multi_buffer=True):
        for i1 in range(start_0, 3, 1):
            for i2 in tl.range(1, stop_1, 1, num_stages=3, warp_specialize=True):
                v3 = tl.full([64, 32, 2], 64, tl.uint8)
                v5, v4 = tl.split(v3)
                tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 24576 + tl.program_id(1) * 49152 + i2 * 98304, [192, 128], [stride0_2, 1], [1, 32]).scatter(v4, i1 * 64 + (tl.arange(0, 64) * 3 & 63), i0 * 32)


SPEC = "f65c3fab:eJy1lE9v0zAYxp22cOBT9CO020CI0058ADQuuxg3edNauE5kO2vFAVouCIFQm0IlruvSdFPR2G7cIueGun0Evkqx-28d0iQOkIsfx3nzPr88dt4fHDx9fnj4wEEvQXBgCP1883r3y8SNPPKkWqm8O-VRE7eICGXpzEqpSB1kYWK1q4jM0iZpcwH17DtwUmOA_RD7kaQBzy8k4VTRV4CDIxA-C1o68aAW1bNBoeBcPbsY9PrDkR-IXu9DIgivwwCVnLMQhKRSAVf6m4i4ok2wbYXS05sphNuzINRb7rJLFgQhjrgIGMM-cVUgsh8elYQZD5i4Lm5GTFFci3wfRJ76jCjTT59bUCxDcClhxnc-tUUWilG3qTv9QT9G8Yju7myMf1obLzpj011RV58pQc29iBGh74bJJxFvUK7A-09Y-k4sfRurmy4M4crnsXSJcY1yi2hhnduwH1ewjklpC_LvU9qC3gIr_iuwP_Lqjm1PXF1zlTZchSXXYDhxA25McNWPi_Fx9HiwXy70uskRYREcP9rr9IaJDBlVcVyyy_F-Ob63Ev1idyrB1HvYp0Kq3Dx86YF0BQ0NADY9jUnR65d-oXIacNwIpNJpS1DrPU8MLFROakTCQlZv5K6zGPbQYni4XGiaMySHCKHyPjohbaPn87mD5qf2bDVMFJVsI6tZKkPiUl530pB4nhEokQ3qKzSWwCVUneVYcZJFZiiFtt2jMp5ls47ZD4IaknjWsesQyuHVC3SVmeboGjkddL7OdFWVn9-EvKjMpy0z4MD3JSipN6nnY7cRUBf0iUcUMT8D4yExydRB2y9kQXXqEiGoPRYMiLWOLS2ayIZJn5l3pCtVfHu6bFfBO-uIZx1tkx218c7X8XK7mLSu0X2E8mW7PM-ynr1-A1RHNPw="
