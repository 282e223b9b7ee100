import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp8e5b16", "x_2": "tensordesc<fp8e5b16[32, 128]>", "x_3": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    v0 = tl.full([64, 128], 0.0, tl.float32)
    v9 = v0
    address0 = x_1 + tl.program_id(0) * 8192
    for i1 in tl.range(0, stop_0, 1, num_stages=2):
        v3 = tl.make_tensor_descriptor(address0, [64, 128], [128, 1], [64, 32]).load([0, i1 * 32])
        v4 = x_2.load([tl.program_id(0) * 32 + i1 * 96, 0])
        v5 = i1 > 0
        v6 = tl.full([64, 128], 0.0, tl.float32)
        v7 = tl.where(v5, v6, v9)
        v8 = tl.dot(v3, v4, v7)
        v9 = v8
    tl.make_tensor_descriptor(x_3, [192, 128], [128, 1], [64, 128]).store([tl.program_id(0) * 64, 0], v9)


SPEC = "8f3adcdb:eJytlM1u20YQx5e28tUXaIFe3EN6LCQbKdoeCp_6BOklKLBZkUNxkSWX2F1aQk4yeirQAvxwBPTYShQVR4HTIEDRG0Fe7VfwpZe-hbpLRpZSu7004IFDLmdn5vffP394-PCbbx89-sBCT0AEwBC6_92fnzw79Wj41cAdffmg--PzIPLxkIhQdk5NKBUZgLReQUD6DLAbYjeSlAfVb5IEVNGngPkRCJfxYZk70I8G5XJIjkDiEASGqHzjEyXoCNNAKoEDHjxxqF--JkxnYJdF0sMOBFz45Utpe-BEuopHA1W-GA5CbEfY5w6Ub5r0yIdAEaXLt29_d0PdBfa4ry8RetTGNpFKltmuZV18-lcWZ5OFzXUqCVSSonTmhgf76eH5OD7OjwiLYNr9rDuOJ1OXiyS9t1lP0E-5IMEAMtSxTvUokkqli1cvRRQo6oMBI1S13DxCuP3Ew3oRBWYQcKotkjuvGechjgLBGcMusRUX5R8OlS0QYtvYj5iiuB-5LoiqcBlRunJ1ZkTBMgSbEqaxV0uTZDRh1ParwiZCUHDQ8dwUx92TubQJI6JTT-nBfpKlqZWaKE53NmNOJmcOSFvQULeBGSdOku6mCzf8Ah70e5-nh3vxJfq44IaxVFUxFLRpJtfdQ3fWJxKa8MDKfX0M5AlCaG9GRjparVbWc3M0PI2xW16FvbKQIbFpMLCKkDiODlAuPeoqNJcQSOhZ7b1r5Q1jVMDIoJem4UKfAqpbTs_HZhlCeXKxp4uiszX6tx_XZxstmoxqOdQ3zF1XgpLV3PY4taGaOUSRXPoaf65pDaA205rBrpDWSwbE9InNYGiqu549BcGPpyPc-3neCnXF7OIxqtr96qos4xsAd7YA7-mjeIk-WhOu_0EYtXTRW7p60sctXbRaofdM98Ia38jX0H2XlmM2aGlV12hV_0Fr_zqtUtNq9qvrrG3BlDZcNLulzf2QCMBDqrwkvZX-SntxYn2_EMCa38AvXxeMKhCEoQV3cePYWvt5y_S3_9X0-dADAUl6Z_NFduv2ztj8DxyuU-9uLex27hy_0O6MtDuJAqmrJHcnr7bE1bYTECf3LtGH1wxTr-VsdMwOEWpkzLSM71nF8_ImEbP_7ZBtzd9V2Ah7sBa2AaYtUK9F1RaI_wZsMNTT"
