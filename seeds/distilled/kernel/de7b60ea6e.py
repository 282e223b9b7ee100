import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*i1", "n0_1": "i32", "x_1": "*i64", "x_2": "*i64"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 2, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(x_0, n0_1, x_1, x_2):
    v0 = tl.load(x_0 + 4 + tl.program_id(1), eviction_policy="evict_first")
    v1 = v0.to(tl.float16)
    v2 = v1.to(tl.float8e4nv, fp_downcast_rounding="rtne")
    v3 = v2.to(tl.float32)
    v4 = tl.where((v3 > -2147483648.0) & (v3 < 2147483648.0), v3, 0.0).to(tl.int32)
    v5 = v4 <= 2
    if v5:
        v6 = tl.make_tensor_descriptor(x_1 + tl.program_id(1) * 256, [n0_1], [1], [256]).load([0])
        tl.assume(tl.program_id(0) >= 0)
        offsets0 = (tl.arange(0, 256)).to(tl.int64)
        tl.atomic_and(x_2 + tl.program_id(1) * 256 + offsets0, v6, sem="relaxed")
    else:
        pass


SPEC = "ecc51ee3:eJyVk0Fv00gUx8dpYSW-ABcO-xGSLluh1XLdTwAXLqOp_cYexZ6xZsZNxIXCnvaCbAeK9traSUqLCghpr5Z9pRe0Zz4K4U3SsEsrUEkOeXqZee_N7_9_f92798f9Bw9ueGQIWkJMyKc7H4Lnx5FIfwv5eLD1a__pkcwSOmI6Nb2XLjSWhWCauYt9y0zzGiTbiYHylPLMCCW7N4ZJYcVDoGoXNI_VqK0D2MnC5mTEdsHQFDSFrPcuYVaLMRXSWE2lksNAJD_Xw5T5w-Yti_Ei5XFmIhqAVDppXhk_giDDZpGQtjkehSn1M5qoAJp3yypZAtIyi1Ossv_wFIehkUrwq9NI-NRnxppm4m14Z4_-neQv9qtYsaAoSXkgBnn-kdycjbSwFmRbaxXDoNphBuoE32ImhJCKjTFYLBa10gHofGZwXiFDb5ayIMCA1CYS3G7WiErbzRmMsZY1eBBfG4DJ8Q9IsZZHTnUmrUiAnp9pvyTOz3YnI_yhinMD1nRTP1LCh7YKmGXIVOJgMdMhtEeZZLEIJQTtjBmDHLCYjbTKwggBWwhBt698laSZhYAmzAzbylE8hl3hW8qFNvbx4Zj2_57uZJyDRho_taseXdc0-X7lyBWlV1Y8HWznBdnb-5LslTOe3oHbcjcvvMdzbCsdikpbCf-d2nBXf9nKi97_rm6Wh8LlNlzuxE3INNCRsFFRXltqUmz-OdcQL2U9-P3uLBYWNIt7c8WpZhJfjzcPBM-La09qCei5dh4xQyHG0ffKSV7unyJLX4vUKk1Xcl_Httu3izOPLCVXziTGtlfU_sg5O8Lefe9b-pOpcez63soHZO2D4v1i7YTCW1sBx7hkhu6iGdqvzNDOM-kERMW_skXFhVy74iQG5kaibm5yiANWD0GrJ5Xs08GzqfEZnnu_6JwCqP1grb1Dc7ZB2mWtlfovmVUJrg-TQV5c_0hurUl1VyXVrBamID9MDOlcDdml_Wm_sz-VZNJ8e326S-szPcc9NxFSijG6sFCHBpKZc-oYgtr4KoXGrdTWBazdsvMSaz7J8fMZgdN45g=="
