import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*i32", "x_1": "*fp8e4nv", "x_2": "*i1", "stop_3": "i32", "x_4": "*fp8e4nv", "x_5": "*i1", "x_6": "tensordesc<fp8e4nv[64]>", "x_7": "*i32", "n1_8": "constexpr", "x_8": "*bf16", "n0_9": "constexpr", "stride0_9": "i32", "x_9": "*bf16"}
CONSTEXPRS = {"n1_8": 1, "n0_9": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_9": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 16, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, stop_3, x_4, x_5, x_6, x_7, n1_8, x_8, n0_9, stride0_9, x_9):
    v0 = tl.load(x_0 + tl.program_id(2) * 3)
    v1 = v0 // 16
    v2 = v1 <= 3
    if v2:
        v3 = tl.load(x_1 + tl.program_id(2) * 592 + tl.arange(0, 1)[:, None, None, None] * 576 + tl.arange(0, 1)[None, :, None, None] * 560 + tl.arange(0, 64)[None, None, :, None] * 17 + tl.arange(0, 1)[None, None, None, :], (tl.arange(0, 1)[None, :, None, None] < 1) & (tl.arange(0, 64)[None, None, :, None] < 32), 0.0)
        v4 = tl.reshape(v3, [64])
        v5 = tl.load(x_2)
        i6, v11, v12 = 0, v4, v5
        while (i6 < stop_3) & ((i6 == 0) | v12):
            v9 = tl.load(x_4 + 4 + tl.program_id(0) * 129 + i6 * 258 + tl.arange(0, 64), tl.arange(0, 64) < 129, 0.0)
            v10 = tl.load(x_5 + tl.program_id(0) + i6 * 2)
            v11, v12 = v9, v10
            i6 += 1
        v14 = v11
    else:
        v13 = x_6.load([tl.program_id(0) * 64 + tl.program_id(2) * 128])
        v14 = v13
    v15 = tl.reshape(v14, [1, 64])
    v16 = v15.to(tl.float16)
    v17 = tl.sum(v16, None).to(tl.float16)
    v18 = v17.to(tl.float8e4nv)
    v19 = tl.expand_dims(v18, 0)
    v20 = v19.to(tl.float32)
    v21 = tl.where((v20 > -2147483648.0) & (v20 < 2147483648.0), v20, 0.0).to(tl.int32)
    tl.assume(tl.program_id(0) >= 0)
    tl.atomic_or(x_7 + tl.arange(0, 1), v21, sem="relaxed", scope="gpu")
    offsets0 = tl.program_id(0) + tl.arange(0, 1)
    v22 = tl.load(x_8 + tl.program_id(2) * 34 + offsets0[:, None] + tl.arange(0, 1)[None, :] * 18, tl.arange(0, 1)[None, :] < n1_8, 1.0)
    tl.store(x_9 + 16 + tl.program_id(0) + tl.program_id(2) * 2 + tl.arange(0, 1)[:, None] * stride0_9 + tl.arange(0, 1)[None, :], v22, tl.arange(0, 1)[:, None] < n0_9)


SPEC = "68ffba43:eJy1Vs1vG0UUn7HTQlPaOm1aISGkqgfOthNKi0DKAXHhwqFcellNvLPeVda7q5nd2O0pabnAAe2sTSQuCJp1nLSpCog7q90Lh0aCf6D_BOdiZvbLazuuGwKnGY935739fbz3vrpz59Mv7t5dhGADEwPrAHym_v3Xt49VzfqwqXRur9a_PjCcltRGxKKVx2JLbdTENPgJG2hdx5JiSYpDNdMIf6bI0GztPpbMTUwU3WyHfRmvO83gsI02MZUsTCTsBL-2kE20jqQZ1CaSYRobstYK-hsWamwEvyCdvygpukNVScaGSVrBU9pQsezwYKpm2EG3BEtH3_zedb_f8XUTycwD3q62UnfdF-DtQZtoto2NsE9MHVeDeKn764jifovnRbsAAB91-GY4HPZNImPiDiiPrRnN8sBCssw3oE9VTbH5YiNigwHu8Cttyh_kmcuYuvwPbIm7ys-IY9haC0vpM1F-kD4bHrb5IpmKQrFNw72GamoNHPoyshHHx-CJ6Yg0cXjgGEjXmgaWwwGi1Gnxd5_ZKjGdpsrBsnETk_Bpw2xZjo1lqYXoRujHiGzvdqTqd3vrjqJgIqA4GyY3R1EQuDtPOBf8Q7VNaf0e82ACFgMPBrpmY4L0yr6pSAQZPIctd-dQREAES23NVplX8h5pNZfBh_sE68jmRD_66OPszXL-ZsTffKQpzLvoDRTrFl41NtkaKz3oG5iLIRw0ECEalsGW13V7GW_l_NkehGuQ8_feyfg7EEpTefxqkG9rIN_Wr-fblSDhugdgqZzxDTO-Kynfe1SgtgKTtZ6utXStwgk98Kyvw0wTvaPS2lGpugRzbRyVPp9UR_hv1RGN1BHNVseekAPXj0_MNg37WG7imi-EEm_r8fZYBfmKputh37RVTH6sCj3VMj1lFB0t_JCqKgyFqgYEUxVZmHkLRcrLW1wJKb9nYu3MtmUw35JTFM23JJgLevQq0GmLl6D_xJL1DEKOAgyTixNH9tuqpmPPO19AznsrRstbOPPQp7ZplfcdI6XzifhNJYyIfi_a3hO_pJXeHm0gnmY5En5m3a53NnG290bx1jeTWzNKzhX-48TcmCAmMVpKjlhWCtbrgYyo3nDMfH_8lrDGwBRtaSVdGHfQQkYfe76dEchS4_Seb3PrwNKpWOR6No6rq6Yhie_J69EraD3GS9WTGGh1ykDlxTDOK9FASshi5pF3TkHFLNPA1zNNDwIwhfeJGhmPjBsaOs43J4B8ppPeLzjpbJgFi3H0zi2y812X7TzjKTaIZtkmkRJoL4xrfVmkoprUjiaQBgnKIK1Ga-D5VlKOwHDUS6p_vpzuG2Csb0z1B3ZUfjkpb1GgZkr1UMdI3CuJ8GCXR_HvY2IKCG5O12OQyakrAjHI1gKXXSgU5ks5AB5cYxfjytxA1GZexfMVq3ZTHF8Sx48JH7AanGqnxbyl5E-XVb7c5yUrTibiiGg0ONjA2JL4vCb4d3ghaoWjSy_n4Vy2tL3PuTXExwT8iSe4YyFDjt9k3pURMZBd3o6vBqN7lkV8XtIgu1JI-Wpc3fjhsjg8QDy21pBM4rKrL8C7GaXR3AZTmBlmVq3KHF7hcazONdBp2k40sz7tU5XrQue7CfvsUtwaiKGtg-U-bZgW3m1ajtDSB8VZcSkqdqa0Kl3z_HVF6AMe0yTA9FAGM4DBrKEswdqD88HOhq4J0L1SjroHL-ew3zhp3Rq11VOO4jOHrfkNovbAN2rSrayFw7iFc2JuZcTE6H8yNsXzLzYJdtm1F-D6hNoLrWL-pDwqabVgNilpZaukpAzHSankpMARKcPMC_A1mkn0P5MycsW8zv3QN6rS7XEqDpIsC-fDjKLbYxQtRwWK3H8AbsrO5Q=="
