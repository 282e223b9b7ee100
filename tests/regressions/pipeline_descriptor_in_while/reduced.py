import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp16", "x_2": "*fp16", "x_3": "*fp16"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    for i0 in range(0, 2, 1):
        i1 = 0
        while i1 < stop_0:
            v2 = tl.make_tensor_descriptor(x_1 + 128 + i1 * 32, [32], [1], [16]).load([i0 * 16])
            tl.store(x_2 + i0 * 16 + i1 * 32 + tl.arange(0, 16), v2)
            i1 += 1
        v3 = tl.full([16], 0.0, tl.float16)
        tl.make_tensor_descriptor(x_3 + i0 * 16, [16], [1], [16]).store([0], v3)


SPEC = "0042285c:eJytk79u2zAQxum4UydvRZciTxA4TdGhD9C5Q7pkYRnpJBGhSIGk4iBT0qUo0EGyEwOdbUlO4MBpt24CveYZgj5BX8El7fxzk6Io2olHirz77nefPm5uvn67tfW4gXZAcmAIrb35UR6PvNQnr9bb7Q8nPI1xh8hEPTp1odIkBFWPXOxpouoqJntcQlifAyfbDHCQ4CBVVPDpF0U41XQfsNgFGTDRMYUP22lY9xqNBupleX8QCJllnwpJeAg9tNIobQFNPXOagFRUaeDanMmUaxqDKy61Gd9uIbm7E4m5q_ErEyLBKZeCMRwQTwtZf_OpIswqwcTzcJwyTfF2GgQgTRUwom09M3HtYpWARwmz6s3YPXKtMerF5iDv5V3UHdCN51mvX3QiyiDL3g9d_eYo5RHlGvzpYekOcPuoVB5hRDaNe-HeNhZvu_2JD8qTNLHCMBPEz7sr3WGQrL_MW9kleloJjiOhtKk6ks6VFbYV2EDz5cVwmygoYotWHSOEWmhI9mw4m83Q7MQBjyzTdl2phHiUh40qIb5vA1SoiAa6VSrgCtqNYk714qCCPUdb5auV0pJabbn7Bsk8PVqdXIO-ujed3JKfXzfjjl2wCAIFWpnSiwT1wAx9oskoEcpaYRcKiyIE43pz-k3lESkp-GbMgDh52HWBBlbscB-kOBzs4fXP5WJGczgX381Ntum0rrO-VSkkZPnKJXp2zWq6YLWA9BAvdMtrdpdXIaQPMke_44aWuaEbbK2HsLXuYTN_g83-LrbWFbOTlFs_htzCuo-vIkqlsc020ZEUaRhhZ8PQ-rpcGNKMVGQhMhudeSJOUnuGY6J2zNBdqB3o50ug300X5eeQs_7IE9y2zHXebd7Y9LDYJSyFQXutfZD1z-8Y-momzUv05J6Rl4Yzn8jRzUCOfpnHv8_B5W79vzH8yboO5MYSyNUlkNlP2vdtJw=="
