import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp32", "stride0_1": "i32", "stride1_1": "i32", "x_1": "*fp32", "x_2": "*fp32", "x_3": "*u32", "stop_4": "i32", "x_5": "*i1", "x_6": "*fp32", "y_6": "*fp32", "n0_7": "i32", "x_7": "*u32", "x_8": "tensordesc<fp32[32, 1, 32]>", "x_9": "*fp32", "x_10": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "y_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}, "x_10": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stride0_1, stride1_1, x_1, x_2, x_3, stop_4, x_5, x_6, y_6, n0_7, x_7, x_8, x_9, x_10):
    v0 = tl.load(x_0 + tl.program_id(2) * 96 + tl.arange(0, 1)[:, None, None] * 96 + tl.arange(0, 1)[None, :, None] * 96 + tl.arange(0, 32)[None, None, :] * 3, tl.arange(0, 1)[None, :, None] < 1, 0.0)
    v1 = tl.erf(v0)
    offsets0 = tl.program_id(0) + tl.program_id(2) * 2 + tl.arange(0, 1)
    v2 = tl.load(x_1 + tl.arange(0, 1)[:, None, None] * stride0_1 + offsets0[None, :, None] * stride1_1 + tl.arange(0, 32)[None, None, :])
    v3 = v1 * v2
    v4 = -v3
    v5 = tl.full([1], 0.0, tl.float32)
    offsets1 = (tl.program_id(0) + tl.arange(0, 1)) % 2
    v6 = tl.load(x_2 + offsets1)
    v7 = tl.maximum(v5, v6, tl.PropagateNan.ALL)
    v8 = tl.expand_dims(v7, 1)
    offsets2 = (tl.program_id(0) * 8 + tl.arange(0, 8)).to(tl.int64)
    v9 = tl.load(x_3 + offsets2)
    i10, v17, v18, v19 = 0, v4, v8, v9
    while i10 < stop_4:
        v14 = tl.load(x_5 + tl.program_id(0) * 2 + tl.program_id(2) * 4 + i10 * 8)
        address3 = tl.where(v14, x_6 + 4 + tl.program_id(2) + i10 * 2 + tl.arange(0, 1)[:, None] + tl.arange(0, 1)[None, :], y_6 + 4 + tl.program_id(2) + i10 * 2 + tl.arange(0, 1)[:, None] + tl.arange(0, 1)[None, :])
        v15 = tl.load(address3)
        v16 = tl.load(x_7 + i10 * 24 + tl.arange(0, 8), tl.arange(0, 8) < n0_7, 0)
        v17, v18, v19 = v17, v15, v16
        i10 += 1
    v20 = x_8.load([0, 0, 0])
    limit4 = tl.abs(v20)
    v21 = tl.clamp(v17, tl.zeros_like(limit4), limit4)
    v22 = tl.full([32, 32, 4], 3.0, tl.float32)
    offsets5 = tl.program_id(0) * 4 + tl.arange(0, 4)
    v23 = tl.load(x_9 + tl.program_id(2) * 512 + tl.arange(0, 32)[:, None, None] * 16 + tl.arange(0, 1)[None, :, None] * 16 + offsets5[None, None, :] * 2)
    v24 = tl.dot(v21, v22, v23, input_precision="tf32")
    tl.make_tensor_descriptor(x_10, [32, 4, 4], [16, 4, 1], [32, 1, 4]).store([0, tl.program_id(0) + tl.program_id(2) * 2, 0], v24)


SPEC = "0769a533:eJy9l8tu20YUhoc0kyiXJnKbi9ELoKLottClbZo-QJ8g3WRDj8mRRIQ3zJCWlZXtBiiyEynXQJetKMmqEzh9A4LcOm9QeNX3cGdE8SbJkmK3XXHIoXhG55v_nH9ePX36w4_Pnt3iwHOEdaQC8PLVefWXI8mW4feVcvnnkW5rYgtikwh_sCGxYAMR4YiNJQsSf6jBHR2jhv8W6XBLRWLdFOs2UQw9_JNAXbGUF0g0thGuq0Yr6Mtoy274XZ7j3z35u9v5C6wfeqoBZccFrlc3a9Uux5U6Z-CLYQsrloX0oI8NFZX98aXqbUGC-hr9HukCADy4Qwfn5-cjFqEJ9UbZT4YVkAyrft_AMsJdwPFDYkJJ0RtrQxPKMh2APmkqdQsMCNIJqnLRtTK5lrk-_c_YAkO0Q5djEbbAIbGwItPQm5trdBqZbDWbJ9jWLUVD4uTNIHkweT143aIX0ajXCaLTA6lpKBIKPBlasE80qKp9FeIGCka2DlWloSM5GEJCbI3-9sRqYsNuNEVFt1AD4WDQZCM58LDRIkEfyQ1U8TRInr-RDM206ZTI7gKPved7dUVVg75hNRH-rbzX2xHLvw627Hod4XHeT_0gWkIY-n7nsEeBOS6XMnHA7m4nZsXnWH0-xYqLWHETThzgI07cOTeXk7-QE3dpTkLK6XS3xCWgwDSocBpUmAd1ZOtRrsM8MpkFvjyyuZx-GkVrKIuVgwGRIP366W7QU2rVyUQlnSiNn1OUlTzK3SBaWoTySLNVSzHVtuOupdxcjmdABzpqQAs5rpBBvcZmjiRDpxnVLce9Fs05XGevvw1VG_XKX5XT3XA9mT4Dn03tBRDtBT_ZCxPNgqxmQUTdAUuYzzB2-JiwswDve-nwyDQILVrbV-A6lmLZa2FozkXMxFfNEeODJGzEjFVVRbM1x70RJ9e9dn3vjYkNEzJgog71kCI4Rjsm1GVRVjTiuIXoZZfjnBt7NNEK4VJMN92eTT9UoJQ-XUypMJeSf2lKxVUoLRHh_yA9xqUWc2G5KuZ01G81FRV13fWMiD5MEu5-NElvVyjcfOkRyzCFpG4Ex-yeiAhitR0MJYixgmR-b8Aei1_HehZCpmene-Dectmo497OxLqTxvogjhWzvev-rlQ6lOwnU2SjhpnpnWxYy7TRAxD30QPaR88jxp0YMT-NeAptJybbicAe8EAovG95XVl_hi6yhScJXID7QsDfxIBpwkrTsptk814qo7tn4MtFVmRJOuf3uyjJLnehkoRYSXGPi9IuxGmnK4sTT4eT1APaNJeWvvmpD0fRVYQWWEZhwObFdmQWhuNpsR0cJy_QmxP6NbpwcasttqjdQGFK7ir63Kf4vs3VzTt5gL32zHzW00zoFtM6eIHL9FfHenHrKi4pioXposhibCzVTrCaNcm4yXCOhMIVJDS3qa3oL_c9vSw-jutaIfYpj7PVdTOGE1A43dv3iocn9P9JWDEtA4sRq_uT-lcaG80Ntny6tazwIm4rngyyjvPKPrOUOQ-UsjZzYV17rSLIoolsoaBHY3svEDZYifout4ffCSC7y7ssHovDrqwrSSrUTMd9kGbKXb-_n3cKwYi0NQ3RRUpB3to9jH9WEhJzV8uau0fJdwVKoDSVeH72WCbEyedXSP6s3Z_pOKtjSBTVLRb5BMM7frnVWGQI6cbW_wun8WSG8jjS5PglGxTORpr77oOHj_ZHJkaSws7WnlWvVY-hJNnU3FPIhHnBtxn5UGOBUcfZOAMfx6IJYnbh1Y9pVxeNIKS0hH_LvOdsYV5hex49JuWPvHRnhBmD1_kH_qhq1w=="
