import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"never_0": "i32", "x_1": "*i32", "x_2": "*u32", "x_3": "*u32", "x_4": "*u32"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "allow_flush_denorm": True}


@triton.jit
def function1(x_2, x_3, x_4):
    v4 = tl.load(x_2 + tl.program_id(0) * 16 + tl.arange(0, 16))
    v5 = tl.sort(v4, 0, False)
    v6 = tl.atomic_cas(x_3 + tl.program_id(0) * 16 + tl.program_id(1) * 32 + tl.program_id(2) * 64 + tl.arange(0, 16), tl.full([16], 1, tl.uint32), v5, sem="release", scope="gpu")
    v7 = v6 & v4
    v8 = v4 % tl.where(v7 == 0, 64, v7)
    offsets0 = tl.program_id(1) * 16 + tl.arange(0, 16)
    tl.store(x_4 + tl.program_id(0) * 32 + offsets0, v8, cache_modifier=".wb")
    return


@triton.jit
def kernel(never_0, x_1, x_2, x_3, x_4):
    if never_0 > 0:
        v0 = tl.load(x_1 + 4 + tl.program_id(0))
        v1 = tl.multiple_of(v0 * 32, [32])
        v2 = tl.abs(v1)
        v3 = v2 <= 0
        tl.assume(v3)
    else:
        function1(x_2, x_3, x_4)


SPEC = "04310ec9:eJy9lL9v20YUx4-O4gSZPGYoCq1dCtluhxYt4Kl_gbtkOZzIR_Jg8o64O1pyp6gZigIZSKoRUCCTKYm04yBpEaArQU4d-i_0X3EfRdFw4WYIWlQcdHj34733_Xzvfjw-_ubbJ08eWeQElICAkN8_Pv7kxaXPoy89d_rF56PnFyIO6YSpSA8u26E2zANtvQXBxgFQN6JurLkUzS-aCW74d0DlKSg3kJN65cA49qqrCTsFTSNQFOLqXciM4lPKhTaKCilOHB5Wv7IAd1A3iLVPHRBShc1rbfvgxJjF58JUryZeRO2YhtKB6t1mexyCMMxg-i76mxthFdSXIX4q8rlNbaaNruY7O9YfLx_Pk3Rxzt0kebYSgFU2ZSzas8FpSp9pCoGGZlZs5ujop7W2WcAUqXN-eJDNkxeLZSCZk2YkayNJ8id5XEwUNwZEvVIygNFyzDRshvvVKkQl9JwQsmRTHFxfX6-kckAlhY6YzYVnFRFzHByQlfa5awYrlFeZQQFTPNJoXIhaOaATnIBIzy1C3qhYGB4C3a5pbgLbtfXVBP-odF0NRtdr25fchnrpMMOQiMD6sCkP6otYsIB7Apy6YFqjmLp-Y3wlY8-nrSoeqPq1LcMoRoVoyPRJvdygmOVTuv_zehy7LqhWit26O7lpqipZvArjwPAoaItIM6sTKyWztctsI9XwabLI2Vin2c52ynqKoas2E1NAJ9z4aXYvO-f7SbrzrFQQbBiff_V1EXADigWklC5VTGAXuPNtLBSw1iy06yNJ7-GJSYt7iQiDJJmVQnIRcIEb0nmy6EkOsjw-PEj3EOVHH4byorW5jyWMqo5qSt6Hlax1K87I6vCSHm-61_NNrS3gvX8JuIykxlt4-kGM190dqJdKTvT7iR_cEEfJhvVNqg76Uktl0uz-VtB08P0l1mqDaIWoC32GV_0szPGyI7FLZmTY3c402-233P-hhGkENua2cg1hgeShhaBtGUHuRXGv0vBo0-16zAVTZ3d7bcs9vF3uUbNd2xWbM4HwH2wTZ7uD1oA5viFp9rAPDh7MSuQlHNTpCKcxt1RorYe3rNLcsQrprbLXW4X8J1YZ3rHK8H9_C3qflNpHYQMc_ZNX8k8n41b_z_6u_60HAn9_ATrT47A="
