import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "never_1": "i32", "n0_2": "i32", "x_2": "*fp8e5", "x_3": "*i32", "stride0_4": "i32", "x_4": "*fp8e5", "x_5": "*fp32", "stride0_6": "i32", "x_6": "*u8", "stride0_7": "i32", "x_7": "*u8", "x_8": "*u8", "stride0_9": "i32", "x_9": "*fp16"}
ATTRS = {"never_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "stride0_6": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "stride0_9": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 32, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(stop_0, never_1, n0_2, x_2, x_3, stride0_4, x_4, x_5, stride0_6, x_6, stride0_7, x_7, x_8, stride0_9, x_9):
    v0 = tl.full([128, 16], 0.5, tl.float32)
    v16 = v0
    offsets3 = tl.max_contiguous(tl.multiple_of(tl.program_id(1) * 128 + 384 + tl.arange(0, 128), 128), 128)
    address4 = x_5 + offsets3 * 2
    address5 = x_6 + tl.program_id(1) * 528 + 1584
    for i1 in tl.range(1, stop_0, 1, num_stages=3, disable_licm=True):
        if never_1 > 0:
            v3 = tl.reduce(v16, 1, combine_sum)
            v4 = v3.to(tl.int32)
            offsets0 = ((v4 & 127)).to(tl.int64)
            offsets1 = (tl.arange(0, 128)).to(tl.int64)
            v5 = tl.load(x_2 + tl.program_id(1) * 8192 + i1 * 24576 + offsets0[:, None] * 128 + offsets1[None, :], offsets0[:, None] < n0_2, 1.0)
            offsets2 = i1 * 64 + tl.arange(0, 64)
            v6 = tl.load(x_3 + 1 + tl.arange(0, 128)[:, None] * 272 + offsets2[None, :], volatile=True)
            v7 = tl.gather(v5, v6 & 127, 1)
            v10 = v7
        else:
            v8 = tl.load(x_4 + 8144 + tl.program_id(1) * 8192 + i1 * 24576 + tl.arange(0, 128)[:, None] * stride0_4 + tl.arange(0, 64)[None, :])
            v9 = tl.full([128], 0.5, tl.float32)
            tl.store(address4, v9)
            v10 = v8
        v11 = tl.load(address5 + tl.arange(0, 32)[:, None] * stride0_6 + tl.arange(0, 16)[None, :], tl.arange(0, 32)[:, None] < 33, 1, cache_modifier=".ca")
        v12 = tl.load(x_7 + tl.program_id(1) * 256 + i1 * 768 + tl.arange(0, 128)[:, None] * stride0_7 + tl.arange(0, 2)[None, :])
        offsets6 = (tl.arange(0, 16)).to(tl.int64)
        offsets7 = (tl.arange(0, 2)).to(tl.int64)
        v13 = tl.load(x_8 + tl.program_id(1) * 32 + i1 * 96 + offsets6[:, None] * 2 + offsets7[None, :])
        v14 = tl.dot_scaled(v10, v12, "e5m2", v11, v13, "e2m1", None)
        v15 = v16 + v14
        v16 = v15
        address4 = address4 + 384 * 2
        address5 = address5 + 1584
    v17 = v16.to(tl.float16)
    offsets8 = tl.program_id(1) * 128 + tl.arange(0, 128)
    tl.store(x_9 + offsets8[:, None] * stride0_9 + tl.arange(0, 16)[None, :], v17)


SPEC = "545e0714:eJzFlztz20YQxw-ULL_kGO5cJfJM0npIypLtVKzyCZzGDXwCDiRGeM0dYGkyKSi7yGNSEKCsmXSx-XbkkZMuHQZohYw_gb6KsgcQD0t0JMVMgkI86A53e_vb_-7dD48effX148fXBLRJqEl0hF5ewr-8GMuugr-s1avfTUzXkLYwtdnKa95kDm4SFox5W3YwC0YG3jYpaQZviYk3dCKptqS6TLPM6DeGTc3RviGS9ZRQVbe2woFCNtxm0BUWhHjv225nd28sWyZMajqej_y-aq_W_cO22NkZPMW6S3rVu2vtzl5Ptajni0W_h34aUGw2SVdYFN5Q13Q0g3DjqBPuF6_ELr9ZdjR2zZZmOkSJSrtZ-F23LFtyTWrpuqRi2bFo8IeiMayDzRKWZclwdUeTNlxVJTQcqTp2HGKGB9wxErOJrGEd9hnu84-4E3RNNqKRjCnViIJ2hnxxqbo7ZDLWMV0Me9pq3ev6vuDzVsevFFvb23ulqZ5_zR-o9gOyBv9qdJ4PTAIuLMwPi7lHSZdUyyZHEZ_S73Ze7L2mRHFl2LpreP5CuoR32PYqzyebhNiSohks7ONtjQlD2QUbjQic3ZcxAxqLiWl8-MLOxDWbLqYK-I0P0C2seP6lwkIYtHiEvhhtUS1xzAA8SWr9DcxI0lxNmwbEAdtF8MCi0DqGZ8JjowUoq428WQsGFixGfSSMmI1lzWwKIxsrCjTQgLU01UFDRkxGakL6WxUGCXw0IttggMP8xmF7xByqKYSBgbyb2LB2vIJQ_AQdZFExHR4dFGGSfBPub8GPZKkqI9BdxM1QblmaTMK-gh3cVzWTDMDpTRKCjyAImiaHY5kS33BOKRxhBhBg2gOnRS232ZL4bE0IpuEUaJ9aWywa8b8SdtCAKE1S7RuYbb6RLcN2YYzE38I-_yCAlXU9HFhOi9CXtWd9syrVswhoJOHV25bqPw_TkE1B_YmENgoTm6MoCHKQSwnpJNCO0MoJiEEKUCjgNXJ4QgEvOBc8MYUnzIYn5PAO27GAcnyxIOb84Lkgu_A9YgNmgKrniCychWf81IIUoelkByisZhS4l-Pvb4WpDSmCYRNzhJ5_uaR3_9LSTirLdse73O10M1JXyknhCN35OMGdj9lUcOIJZscps_izdyVqjZzZu-DCkovex1bkug8CjGYAjOYCMHg2Sa2qSvcyWb0Loqmu7p3WlZhRDTnVUlG7mqfdEzUN3GNR0vGuHqFPM45RyhGlDFHG77CNYqE9RYiOUQlhys1DGbbKCamhD-RHL17KBeZV5qYuhS92Sl3RKXVFZ8KJxqwFPtYB00xAXFlrGYfExfGyGKUGhFxa3pVMNdf9V-4Df0UExXz-cYo5nmuJuiPmcikSXFwRUbxUPYkh_IdqKQH5W7WcDWSqljMKU--ujE_UplxJ65mSxExI6xlAABTfDsLU3FRDU3jLCbzDduU_zndn0gOTcnyVAp8AyW5hXsluQrZty-QTfFhTc0949zNMlQzT_TKmZRQWZoXlc8SNBJVYmXGK-F9JibNAraAnFz0EnhfNnA8TSap7UEYgtEsI0nPEa8VyJI6NAIhPitvE7rXryzd-BF3ZTqvR01usT9aMeo_yRt2ovYWGBG7dhEOnTC3GwgmMSSeK9vMmnEgrE1p00FLHwq9wQXLhgoQd2N9EhcsDGO-0Qn5vA1Cef7Mwx6980oYzzc3sknGLd9XWkyuduDMG15icbFCqj7dm1cckfLq8MCbh04Wq-G9FD3j7dJ7unqdSXjxFvxdEZ4bMGRWyUPTDU4n3Yaly1tbj22haOZNg6vwFvZ0rFA=="
