import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "x_1": "*bf16", "x_2": "tensordesc<i8[64, 32]>", "x_3": "*fp32", "n0_4": "i32", "n1_4": "i32", "x_4": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "n1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3, n0_4, n1_4, x_4):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v12 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1, [320, 256], [256, 1], [64, 128], padding_option="nan")
    for i1 in tl.range(0, stop_0, 2, warp_specialize=True):
        v3 = descriptor0.load([i1 * 64, tl.program_id(0) * 128])
        v4 = tl.permute(v3, (1, 0))
        v5 = x_2.load([tl.program_id(0) * 64 + i1 * 128, 0])
        v6 = tl.expand_dims(v5, 2)
        v7 = tl.broadcast_to(v6, [64, 32, 2])
        v9, v8 = tl.split(v7)
        v10 = v8.to(tl.bfloat16)
        v11 = tl.dot(v4, v10, v12)
        v12 = v11
    v13 = tl.make_tensor_descriptor(x_3, [64], [1], [32]).load([tl.program_id(0) * 32])
    v14 = tl.expand_dims(v13, 0)
    v15 = v12 + v14
    v16 = tl.exp(v15)
    tl.make_tensor_descriptor(x_4 + tl.program_id(0) * 2032, [n0_4, n1_4], [16, 1], [128, 32]).store([0, 0], v16)


SPEC = "7de3b8d8:eJydlb9z40QUx1dOcjlyP2IahhkaU9AydnLDAZUq_oKjuUazllb2DvJKsytdPNecPRQMMxTWKgRosWQlnJkcdHQaqbXpaBn-BGqa8FaWf11ywxA3ervaffve56vv-usnTz77_OnTAw19QTgjDkL__DH_4NvUDCz86SfNry5Y0DNOMPfE7k8qFD7uELFzrmLTxyJLe7jPOOlkrwjDbYcYtmfYgaAuy38RmFGfPieG-4xw23FP8sQi7aCTRTVNm7_9OBp9d3ZuugySMj-USMa2d3wkZ4PGaJg8w05Axs0Pm4PR2dh2eSjvr9-H6JuEY9YhEdqr_cwD5tMeUcVxP5-uh8TbHLlecR6wLmU-sfKNbrJfHdf1jIBx13EMG5u-y7PfLCqwAzUb2DSNXuD41GgHtk14ntoO9n3C8ksFxhAeMSl2oM9iqjYpCA41e3lqYs4psdBwog43mqcTYWIH871iTI-PwkhKTapoJGvr1r4_u7SIMDn1oAzDcbEVyh0Zt-3WR1KfDUZ_ovdSlxldV_h5esJpWUkCpZOmVj6OUdID4OJ0NkBIj3EfQu3qCl0oFboArZmtwlaWCg-blHW01MOWBQFKRJfaPpoIwgRpaYsn5C7popT04UBfyLmmzzWUCp9TqBeGSC0hnjhF8LtcYq-WF5drHcoN-fQEHoZr24L4Ip-YXZeaJI8t7ONE9AB9AqQ6pFDNtrGAoMKZTx2CVaWGag2Noe4xw2w47hutHyYLjUpcvyNNR_kiWZFn2egs9QjvBT4J5W5FdDbQw51h4nKLcKkh-Nau09-TP9KPpd4A9O8u0RevoUfb6HWEZoMFevQm9Fe3R18bvL8C39zEvoUxtikjr1FcfZTFdYrxc8JdhfFoiRH6nvdRXiYq8qg8GA4EFgDzJel7mFmGRXsilHcUpEhvaOHeEBqnogYsL9ocCJpYgLv3qwW18M4AXiXCc6gv5d0KrnyrCsL94VQQuBUsw6YcSMPieJHiYGmDRnhX5RhbLszeW3sn2j2oDV-CYQMwLPaJgM3hvRskfbDYEypN33mTnSoxowZCpZQRSLmh5H_Id022UF9qFlaSRTcYJb-tUW6wxUrQ45UvVNf60hNFdk3GhxVMrRE-WOioPDGGBkN5uAYt7z8sBYC9oaxv3MuHavrVBm-4-TgZhfUN76w4FwvOsfowK9Zoyfpqk7W2dk391q55UV95pr4UYL7_9_-_q9Z_IttiWOrcym_bYnwZs6bxaHn9vyiv_5i11lP1cgqUerSl1Pzwr2KRtry_Rv8CnY9UIA=="
