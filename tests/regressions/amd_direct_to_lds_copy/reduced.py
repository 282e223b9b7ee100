import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*bf16", "n1_2": "i32", "x_2": "*fp64", "n0_3": "i32", "stride0_3": "i32", "x_3": "*fp64"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "allow_flush_denorm": True}


@triton.jit
def kernel(stop_0, stride0_1, x_1, n1_2, x_2, n0_3, stride0_3, x_3):
    descriptor1 = tl.make_tensor_descriptor(x_2, [32, n1_2], [1022, 1], [32, 64], padding_option="nan")
    address2 = x_3
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=4, flatten=True, warp_specialize=True):
        v1 = tl.full([32, 32], 0.0, tl.float64)
        v9 = v1
        address0 = x_1
        for i2 in tl.range(0, 4, 1, num_stages=3, flatten=True, disallow_acc_multi_buffer=True):
            v4 = tl.make_tensor_descriptor(address0, [256, 256], [stride0_1, 1], [32, 64]).load([tl.program_id(1) * 32 + i0 * 64, i2 * 64])
            v5 = v4.to(tl.float64)
            v6 = descriptor1.load([0, i0 * 64 + i2 * 256])
            v7 = tl.permute(v6, (1, 0))
            v8 = tl.dot(v5, v7, v9, out_dtype=tl.float64)
            v9 = v8
        tl.make_tensor_descriptor(address2, [n0_3, 512], [stride0_3, 1], [32, 32]).store([0, tl.program_id(0) * 32 + tl.program_id(1) * 64 + i0 * 128], v9)


SPEC = "c57d6e86:eJytlM9v2zYUx0nb_fk3bKv_gsGO2wLbYfBpl127Sy8ELVE2UYkUSCk2CgxzulMHDJDkxMDOtuwmc5Gu2GU3gbrO_RMK9A_pPFKKFSdZhmyYYeDRFsn33vfzvnr55MnX3z59eh-CZ0Qw4gLw3afDb45OBtT_su-MvnjUennMQg8NsfBl48QsZYD7RGZvCMM9lyDHR04oKWfqV4kZDehzgvg-EY7Lhyq1SS_sZ6sh3icS-UQgEma_eTgQdIQok4FAjLNnNvWyt9jVJ5DjhnKAbMK48PLX0hoQO9RZBpQF2aRWg-vhh0kUT2cOF1H0Yyow65MJaMATfbmkMiAsyFciZAH1iC6V-_mrkJnTxFY75Tfeupz7KGSCuy5ysBVwkf1uU1lWgS0LeaEbUNQLHYcItXRcHOjL81OjBJI-sSh2da_5yhwyQrjU8tTBwuRErcOFtLCLRSOf0c5ePIkTkJhVNJm-srhuHLMgTmAyd_zHD5NmMzpI97Ebklnr89Y4KtqLk3vV4xj-tNOqVk-vQ3292mlbvT5vG4tA7ahAfHVBk10l6v9OifxaJdRFJZYWFoISG4zjSZLUyu6TetXS0fTUJtIS1NcJkcuxHSeNZN5z2o-TZjd6Dz5bcoYGXAZqORTUpFSprpG0siK0QRE6ZXgIU09PnTwCTdDtzvFILzdgA-CxmcWBlquVVct2tpQ-tijrw6WPbVsvQCoH1AnAQhImSRuWsQXTQkuwJCMjsUzWEOjvUg8u1dWbn2YL8XVi8zndqny2X52ey16cyFdDHRB3HEn042o284U14NQiam7jAM8dykiq-faJMir0sCSVoPnKJdjUjEyXYKY7mD8ngr84LnO0UHs7fbo8ZXSfjVD750UJsFD4HYAAqCJNnmdZNJ1bWOqBvLXF040bYz2HVxHdrnbcAFEZOvASIgC6urIzSJsN_HtI9f8MqbmufzxHVP_zHxHllxGpaxCpC4hS6WmDXMdIXWU0Y5i9mLM22qvo1D_mZ3T2KjpG3PX3mSrvL-Estcm9MCBxcudM_W4zvn2QcmETkUBgXhg21_juVu6a3LpTP_hFmzfU5sWBHrxxFN-dvtnhqV8EgkTxvffgkysY8xJjCa4NtxgLfofNLvhjXNA7hHCzAw_-Hw57sK7t-Ku29dfhjdhdZ69L7GyT-ob--mHOWqizZfagIFY5rfpfF7pl2bnI8iuQl_kKllH0F5rgNas="
