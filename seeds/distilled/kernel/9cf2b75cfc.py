import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "never_1": "i32", "n0_2": "i32", "x_2": "*fp8e5", "x_3": "*u64", "stride0_4": "i32", "x_4": "*fp8e5", "x_5": "*fp32", "stride0_6": "i32", "x_6": "*u8", "stride0_7": "i32", "x_7": "*u8", "x_8": "*u8", "stride0_9": "i32", "x_9": "*fp16"}
ATTRS = {"never_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "stride0_6": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "stride0_9": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 32, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(stop_0, never_1, n0_2, x_2, x_3, stride0_4, x_4, x_5, stride0_6, x_6, stride0_7, x_7, x_8, stride0_9, x_9):
    v0 = tl.full([128, 16], 0.5, tl.float32)
    v18 = v0
    offsets3 = tl.max_contiguous(tl.multiple_of(tl.program_id(1) * 128 + 384 + tl.arange(0, 128), 128), 128)
    address4 = x_5 + offsets3 * 2
    address5 = x_6 + tl.program_id(1) * 528 + 1584
    for i1 in tl.range(1, stop_0, 1, num_stages=3, disable_licm=True):
        if never_1 > 0:
            v3 = tl.reduce(v18, 1, combine_sum)
            v4 = v3.to(tl.uint64)
            v5 = v4.to(tl.int32)
            offsets0 = ((v5 & 127)).to(tl.int64)
            offsets1 = (tl.arange(0, 128)).to(tl.int64)
            v6 = tl.load(x_2 + tl.program_id(1) * 8192 + i1 * 24576 + offsets0[:, None] * 128 + offsets1[None, :], offsets0[:, None] < n0_2, 1.0)
            offsets2 = i1 * 64 + tl.arange(0, 64)
            v7 = tl.load(x_3 + 1 + tl.arange(0, 128)[:, None] * 272 + offsets2[None, :], volatile=True)
            v8 = v7.to(tl.int32)
            v9 = tl.gather(v6, v8 & 127, 1)
            v12 = v9
        else:
            v10 = tl.load(x_4 + 8144 + tl.program_id(1) * 8192 + i1 * 24576 + tl.arange(0, 128)[:, None] * stride0_4 + tl.arange(0, 64)[None, :])
            v11 = tl.full([128], 0.5, tl.float32)
            tl.store(address4, v11)
            v12 = v10
        v13 = tl.load(address5 + tl.arange(0, 32)[:, None] * stride0_6 + tl.arange(0, 16)[None, :], tl.arange(0, 32)[:, None] < 33, 1, cache_modifier=".ca")
        v14 = tl.load(x_7 + tl.program_id(1) * 256 + i1 * 768 + tl.arange(0, 128)[:, None] * stride0_7 + tl.arange(0, 2)[None, :])
        offsets6 = (tl.arange(0, 16)).to(tl.int64)
        offsets7 = (tl.arange(0, 2)).to(tl.int64)
        v15 = tl.load(x_8 + tl.program_id(1) * 32 + i1 * 96 + offsets6[:, None] * 2 + offsets7[None, :])
        v16 = tl.dot_scaled(v12, v14, "e5m2", v13, v15, "e2m1", None)
        v17 = v18 + v16
        v18 = v17
        address4 = address4 + 384 * 2
        address5 = address5 + 1584
    v19 = v18.to(tl.float16)
    offsets8 = tl.program_id(1) * 128 + tl.arange(0, 128)
    tl.store(x_9 + offsets8[:, None] * stride0_9 + tl.arange(0, 16)[None, :], v19)


SPEC = "66493a92:eJzFl0tv20YQx5ey47ychkkuObUO0F4DSX4k6UmnfoL0kguzJpcSYb6wS8ZO0IOU9tAWOYiU66LHRu_UgdOgQdEbQV6tIp_AX8WdJUWRsZXabtRWBqyl9sHZ-c1_Zve7-_e_-PLBg0sC2iDUJDpCb16-Wf5hILsK_rxULj4bmq4hbWJqs6UXvMkcXCUsGPC27GAW9A28ZVJSDV4RE6_rRFJtSXWZZpnRrwybmqM9IZL1iFBVtzbDrkLW3WrQlnU5GDK5RpQVPvf1eC4lqk5kR1KdJ8Fvmskc6hrEdLADy0mGpZDgd9WGVaWaZcAftWuaLMmYOSxoCXPCaOerVnN7ZyBbMBWbjucjv6Pay2V_vy42G91HWHdJu3h7td7caasW9fzrWb-HnnUpNqukJcwLL6lrOppB-H6pE-5mj8TOP1l2NHDNmmY6RIlyDpp7rVuWLbkmtXRdUrHsWDT4Q9EY1sENEpZlyXB1R5PWXVUlNOyrOnYcYoZ73NcSs4msYR1cF-7ySdw3uiYbUV_GlGpEQY0ef7lU3O4xGeuYzodtbbnstXxf8Hmr6Reyre3sPNdUz1_0u6p9l6zCT5Xm112TAJXM_DBbux93SaV0cRTxJf1W88edF5Qorgxbdw3Pn0te4e3XvcI3ww1CbEnRDBZ28JbGhJ7sgo1gM3tsWuZjIwCvdzgsz5_32-7aCp831xi6ZtXFVAEHZgPOxZvgA-br_FfdwornL2QbgJ5zB-iz_ibVYr91wdGk1FnHjMTN5aRpQOSxbQQfsAlah_AZ8misAeliZdIsBV0LTKA-EvrMxrJmVoW-jRUFGqjLaprqoB4jJiMlIfkuCt04NlCfbIEBDvMr-_U-RKymEAYG8m5iw7tHSwiNHqK9NGjGw6O9LIriOeHuJnxJlqoyAt1ZWPXkmqXJJOwo2MEdVTNJF5hUSQiegxipmpwd6INveAIx7GMGjGDZPadGLbdak_hqVYi13ph3h1qbLOrz_xJ2UJcoVVLsGJhtvJQtw3ZhjMSfwg6fEMCbdT3sWk6N0J9LTztmUSqnAVKJo6-9JZV_6iURnYD6Ewl1FMY2R1EQTECej_nHcXiAlo5ADBKAQgavMoEnZPCCU8ETE3jCdHjCBN5-fSSgCb6RIE74weeM7MJ3iHWZAaKfIbJwGp7BIwsyiKaTBlBYTilwL4--vRYmNowRJAq7ECuMI_DOc4n1qpiT9fyLuSzhL1xoJGKuN72LrWYrBXgpn0oO0K0P0-HpUI51KB5BeZigHH3yNgezMkH5NjizEqN3aWYZ8r1coylco5lwDZ4OE6uK0kqqtrdBNJbbynG5iSnskMPOlcLLk2R9pBKCeyxKmt7lA_RxyjFKOKKEIUr57dfRSKiPEaJDlEOYcPNQiq1wRIHoPWnTGy1MdOcVZiY6hb_smOiiY6KLToQTDVgNfKwDpqmAuOBWUw6xi0eLYpQYEHLFeZdS1Vzxn7t3_SURFPPphynmcKaV65Y4kUuW90YFEY0WikcxhP9QLTkgf6uWk4GM1XJCvWrflvGRkjVR0lqqJDEV0loKEACNbgZhYm6ioTG8j2J4-_XCf5zvTqQHJk3wFTJ8AiS7uVkluyHZsi2TL_B-Tc084d1JMRVSTHfymBZRmJkV5o8XV2NUYmHK4eJ_JSVOA7WEHp71bHhaNDM-Y8Sp7m4egVDPIUiOFy8Uy5E4NgIgxOwOsr145aOr34OubKdWaes11iGrRrlNeaNslF5BQwK3bsBZVKYWY-EQxiQLRbuTJhxUC0OaddBcx9wvcK1y4VqFHdjfUIVjDhjv1EJ-2wNQnn8tM8cviI3cxcS7lp6LbvAxpbX4Rni9MQAfmRxxkCuUN6YVyjiOWrxCxnHUgvL4b4URuP14wm6dpmSePVe_E00nxs4JpTKT9r1jGfheroSW1kY30biExlHV_Avkym7b"
