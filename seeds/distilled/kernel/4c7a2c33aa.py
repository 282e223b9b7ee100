import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*fp8e5b16", "x_1": "*fp8e5b16", "x_2": "tensordesc<fp32[1, 32, 16]>", "start_3": "i32", "stop_3": "i32", "n0_4": "i32", "stride0_4": "i32", "x_4": "*fp8e5b16", "stride0_5": "i32", "stride1_5": "i32", "x_5": "*fp8e5b16", "x_6": "*fp8e4b8", "x_7": "tensordesc<fp32[32, 16]>"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, start_3, stop_3, n0_4, stride0_4, x_4, stride0_5, stride1_5, x_5, x_6, x_7):
    v0 = tl.make_tensor_descriptor(x_0, [16, 32], [48, 1], [16, 32]).load([0, 0])
    v1 = tl.make_tensor_descriptor(x_1 + 64, [16, 32], [32, 1], [16, 32]).load([0, 0])
    v2 = tl.reshape(x_2.load([0, 0, 0]), [32, 16])
    v3 = v0.to(tl.float32)
    v4 = v3.to(tl.float8e5)
    v13, v14, v15 = v4, v1, v2
    address0 = x_5
    for i5 in tl.range(start_3, stop_3, 1, flatten=True, disable_licm=True):
        v9 = tl.reshape(tl.make_tensor_descriptor(x_4 + i5 * 512, [1, n0_4, 32], [1536, stride0_4, 1], [1, 16, 32]).load([0, 0, 0]), [16, 32])
        offsets1 = tl.minimum(tl.arange(0, 16), 12 - 1)
        v10 = tl.load(address0 + offsets1[:, None] * stride0_5 + tl.arange(0, 32)[None, :] * stride1_5)
        v11 = v9.to(tl.float32)
        v12 = v11.to(tl.float8e5)
        v13, v14, v15 = v12, v10, v2
    v16 = v13.to(tl.float32)
    v17 = v16.to(tl.float8e5b16)
    v18 = tl.permute(v17, (1, 0))
    v19 = tl.load(x_6 + tl.arange(0, 16)[:, None] + tl.arange(0, 16)[None, :] * 16)
    v20 = tl.dot(v18, v19, v15)
    v21 = tl.flip(v20, 1)
    x_7.store([0, 0], v21)


SPEC = "37d3857a:eJy1lstu20YUhknZTRvHaZjYQRfNQn0D-ZamXbmbPkEKFNkMRuRQGpgcEjOkZWRlN4sim0Ii3QJddGVKtF0bToNuuiOGa6NvkFdxD0WRlGzJF7RdiTpz__5z_pm3L19--92rVwuqskU4I5airD375sefj9vU_bpl7ny10Xh7xHwbdTB3xfxx9ik83CIieUcYbloEmS4yfUEdJv8QmFGPvibI2SbctJyO7Buk6beSkw7eJgK5hCPiJ3_a2ON0B1EmPI6Yw7YMaifvsQUjkGn5oo0MwhxuJ6dCbxPDh1XalHlJqKrq-d_fh93ffjkziNA5dT2HI8vBRi9QgkPTfUE2mivPA63e_aB8FjsMtR3hybjDqecRJvs27EyEiqJEeAc-Li4ujrK9tjFrNZTycyWJhYt1ylpq7GLDgA-tL9rU9JSBIEyQFTX_bah9oME9JSY7ML8nYOUYDkVhd8GwkbjD5c64zzxqEzTqJ8vAqLc86cAPckxTEGge6G2H6kRGBvZwZFJG-hbmLSJPLIKz_aBs_8oB7C56Tbizd7CDGr8Omr5pEl5yOJ_T5HBwmiZJdwoz9d8yS65jpuTM5qcz25zGrP4_MEuvYbZylVltc8RMTmdWCyLTXVsN6hrwWi54pbfjpf0nOaZN5TVx_kPXEVCL21PzRp1gsFowGJ7rvKbJcnCahqGqaSEE62qo1jUgEulYeL1gboRBq_eU3d0yPB_0hySz-NzeIXd8li2bQI8D0-Fh8LDqEHw6kX7Bo5JsOK_WfupzwERCZQ5AeNijujwGAxFUZBTkaZUMACc99FlmEcRIT6oG4sqxf46bjvvXe8txXOQz7lgWMrEOCid_GVTkNoR1Hdm-5VGUs5GxaeFM3_Qss0IkXKJTbIHZyZNsUOaEFtXtNNYx55QYtR_i4c7Q2v5A6BhUUOQBXVsdZBupgnPDYC_cDz4Ksq9ucG8M0MeTgD4pAe1PScz7l4v58ynFDKcla1ETC5Ln6b5SJOr-xe3dULm7GxaZmi14XrtS3Onl4k4ni7vSdyLN-8IGvUY5nh03O5ksNJiV9W8i1kDrhQTaUIKjfN2xeH0YhwJZv2oS9xSZL507a5QrsHBZgS8ugU9ugD4_Br3vcIPwQFEL-rW70l-s6G_WKvo3G-ss9nI2-yOfQTW0GAhUyFCWQhpjIXwbDPvMa4MjtNoom64FVTUYTRxxpyNknxgt0ujrFrbdU92xXR_akI3FloyGD4A3pUobhUqb6Zh6K1W8lo7U25hyLRbqyVy93LoeVI52f8zRFscc7cGEo4WLC7Wil1YNfjg2-PFERvS0SUeMwc9sOGMveDLWr671Hu-N1FeV3TK7loI467PefAE3ACTXs7tf0eWsN1R0Qy1y65q7R9Vm39VXyvm6u3pGIsnbps3UVMlutueF9AW4c3Wybg8MB0Raru6dJ0uP9n4H7_fB-7EHlZDhNy3q9oKnZa_e8h5wpkKFxndjNgzOzkm39_SDsnTlWZDeVqObpJld7vVKGm3WswDe4zB26lsyA_blpaeAkuYD4B0A08O0QfYE6P4DvyI82A=="
