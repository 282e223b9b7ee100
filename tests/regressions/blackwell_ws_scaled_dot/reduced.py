import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "tensordesc<fp8e4nv[64, 64]>", "x_1": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([64, 64], 0.0, tl.float32)
    v7 = v0
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.full([64, 32], 0, tl.uint8)
        v4 = x_0.load([0, 0])
        v5 = tl.full([64, 2], 0, tl.uint8)
        v6 = tl.dot_scaled(v3, None, "e2m1", v4, v5, "e4m3", None)
        v7 = v6
    tl.store(x_1 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :], v7)


SPEC = "5dcf1ede:eJyNkzGP2zYUx6nLJQG69LYuHfoJCvucIShQwFPnDumSheBJTxJxFCmQ1N0h02UqMhSQpfSAjq0ty746cJKtm0DN-Qr5EP0C7aN99vnQpVr0lx7J997v__jmxYsffnr58ouAnIOWIAj5-_vx6NdFWETsu-Fg8PNSFhm9ZDo3x7deGssSMN3C69Ay07UZu5Iaku49SHYmgMY5jQvDlew_GCa55a-AqgvQsVCXrongrEi6OggCUpf1zSJUEo-UdlKRahbno9NqPC5fNxdMFDAdfDu4Lm-msdKT6uk-PCG_NJrJBGpyFMxxt-Whu81BG24sSOve6UJanoEvVlu3uv-E_PBL5e6wp49CqZwWUishaMxCq3T3V8QNE1g5ZWFIs0JYTs-KOAbt2lgwi_nc2uOhJoeQM4Hd9iu_yaMQPMxcGzKtOUTkelJXVVBN-ei0rI727bw9hPCo-qN4Xo2_2SH43QNYR2BCzXMsiArFokl1XLVx_hyeyQuP6zP5qlWSpsrYvr3UfFNVg23AqGsyZG_eEnxm7ArVP_gsvR8pIhyc7OWwa03OQi6ToM1ZFKE4aUzKY0vmBqSBYbB9D4Jmw5W0cOVxm2owbo3VHKusfvRByLcJ52GqeAhuFjHLFrkyOAwX0AimE3C-4jNmoN_xcSsBzKelvk4yxSJmr0Cr19MrOvhtvqW-a_vTlyduf2Lf11gD5kYYXXmI8_EW59EDnLeRstSETACSfLL3oX50_PgNzmdu0_FUpGYGp9nwPQqKWM4NDoBWxrip9qFn2WjpQ5tj3FLvZL_aS8rs0Z84NQVODbNg3DJmxtKM2dRdl5MnN0hKaSgnTz-Tr3e29Vu_6p1d9QO3ugO3GqUj0BUJ_mMb-Z-2je9tG9_Z5vOudxfkbp1b39-YzWq3usQXVXFsAMMPXEZ-mOvO4mUh8UIkEr1tmTFFhnvXNtWqSFLKpYUEr9E89SpyC5Oiw-iJexeqLC_wH7Iy527mF3R-Coa7KdhY9umE9Nt0fd91ZfkvJcIX0g=="
