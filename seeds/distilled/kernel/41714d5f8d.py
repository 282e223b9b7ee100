import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "n1_1": "i32", "x_1": "*u8", "n1_2": "i32", "stride1_2": "i32", "x_2": "*fp8e5", "x_3": "*u8", "n0_4": "i32", "x_4": "*fp16"}
ATTRS = {"n1_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(stop_0, stride0_1, n1_1, x_1, n1_2, stride1_2, x_2, x_3, n0_4, x_4):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v10 = v0
    for i1 in tl.range(0, stop_0, 1, num_stages=3):
        v3 = tl.load(x_1 + tl.program_id(1) * 2177 + i1 * 6531 + tl.arange(0, 128)[:, None] * stride0_1 + tl.arange(0, 16)[None, :], tl.arange(0, 16)[None, :] < n1_1, 0)
        v4 = tl.load(x_2 + i1 * 1090 + tl.arange(0, 32)[:, None] + tl.arange(0, 32)[None, :] * stride1_2, tl.arange(0, 32)[None, :] < n1_2, 1.0)
        v5 = tl.load(x_3 + tl.program_id(1) * 128 + tl.arange(0, 128)[:, None] + tl.arange(0, 1)[None, :])
        v6 = tl.broadcast_to(i1, [32, 1])
        v7 = v6.to(tl.uint8)
        v8 = tl.dot_scaled(v3, v5, "e2m1", v4, v7, "e5m2", None, fast_math=True)
        v9 = tl.minimum(v10, v8)
        v10 = v9
    v11 = v10.to(tl.float16)
    tl.make_tensor_descriptor(x_4, [n0_4, 32], [32, 1], [128, 32]).store([tl.program_id(1) * 128, 0], v11)


SPEC = "cbeb1338:eJy9lc9v2zYUx6n8aNP0kh4GbDcHGLDbZifN0O24ww47d5deCEaiLCISKZBUHOzSZDlt2A9bzjLsuEWO4zRBsqLAsJtAXet_odhfsWv2KFu217ToDwyTD356FPke3-f7yG_u3__8ywcPlh20RSWnIUIf_PB39tNpwOJPm_7OJxv17wY8iXCLyFgtnFpTadKkKr-knGyGFPsx9hPFBC9-V4Qzzb6iWGxT6YeiZXoe3Uya-VmLbFOFYyoxTfInEdGS7WDGlZaYC77lsWjlMQlhBvbDRAXYo1zIKD9XbkC9BKIEjOv8UasZYzfBkfBo_qScnkSUa6Ih_Mj7hx9DFjgQEfxkHDAXu0RplXedeWfYmu-2Dw5PXAFTCdedFKWZH6-vpU93a-293jYJE3pU_7C-2z488oXspMvT8Q76vicJb9IuWnROYSuKKQ3BzblMuGYRtYWR2pxNX2k8-ybi4iThdiPUMzOVnH8cChHjhEsRhtgnrhYy_9NjalQQ4ro4SkLN8Gbi-1Savh8SDZHNhYWCVUxdRkIouzmzkyyTkLmR6btESkY9tHdsg-P6wbFySUjkYnHE1tc63TR1Umu107npNn8-zEJBvE46n_6W3APPSvsZer_fkqyM2YMkaSPbJIqW5vrIjIC4OkDwZGQHrCt4BlYFAVSsnk_MBuoJ6VGZIqevYuIy3nT6MfE8a_RUwHyNjhXlijac0X8d3LauqE93bLmVTakP5JlHVXrHjtIYQg-X9tDwvf2Lqt7jr4uLKYBySnHWgj8sfF9RrcyUyLEbCOZSk3lEE9AtxO5BsZq0GCQc6tvk1Cv6oDO74aIqrukTpUCEylzoQIqkGWC7XBM4HY8XzqRoKdOjXhMKFxG1de6KKE5gCNs3k5XaznwWhqYndEDlr_X9wSjdOm5U1O6U1DLemLpWStfRDm78cjwSByAbPvzRjNI3Js_bFc6FtOfH9-hGWqu9AGj-VjCvxjAd9AqYdaeC-jzM2uqEpbNasURouPDZf0TyJBYKDqXtMUwzhWn-J5iNfQttrYK2WkIb873mB5hrFcwRsOE7X5jJJopiBuniuEMdAFp7eYfmrw80f3l3otfuTmdKdNKdT3cReh6oeQXQf2Ec0J1YcDvtGsdJU5o35vhCeHvAYH22oZxdMw1vSgKDTQkI7M3SSW-Uh2haczrOLlwc2ch7s4QDzhvWeeoJjS1nCtyWpqftwfzC4s1voV1jHdSOwkBldC1qXIKBof5bCk5_KZQyR9IObURrAztULlScTUxM9NxATgfkzMD8I7hAErhAiIZ6DHxIDjargwKy6keMsyiJOumtaUrp3NLeeSxFTJowBXPCzW67c6va1237ZePj8kZc3juB6nIrjxyWuwSGrmQx3F_2upO03bn9DL1r8QRCaVNJtBhJFI102bXiKHXZvUIzsnRmZPnWahw6D2sTOdbGcuyi62K8drqYN78nzkJKbHLYbgZ9nfE6vlt1NyRS9ffdSltlIYcf_VWMVinscd3-BztGPIY="
