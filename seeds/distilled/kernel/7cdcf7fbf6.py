import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*fp32", "n1_1": "i32", "x_1": "*fp32", "stride1_2": "i32", "x_2": "*fp32", "n0_3": "i32", "x_3": "*fp32", "x_4": "*fp32", "x_5": "*fp32", "n0_6": "i32", "x_6": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 1, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, n1_1, x_1, stride1_2, x_2, n0_3, x_3, x_4, x_5, n0_6, x_6):
    offsets0 = tl.program_id(0) * 64 + tl.arange(0, 64)
    v0 = tl.load(x_0 + tl.arange(0, 8)[:, None] * 3 + offsets0[None, :] * 24)
    offsets1 = tl.program_id(2) * 64 + tl.arange(0, 64)
    v1 = tl.load(x_1 + tl.program_id(0) * 1041 + tl.arange(0, 8)[:, None] * 130 + offsets1[None, :], offsets1[None, :] < n1_1, v0)
    offsets2 = tl.program_id(2) * 8 + tl.arange(0, 8)
    v2 = tl.load(x_2 + tl.program_id(0) * 1024 + offsets2[:, None] + tl.arange(0, 64)[None, :] * stride1_2)
    v3 = v1 + v2
    v4 = v3 % v2
    v5 = tl.abs(v4)
    offsets3 = tl.program_id(2) * 8 + tl.arange(0, 8)
    tl.store(x_3 + tl.program_id(0) * 1984 + offsets3[:, None] + tl.arange(0, 64)[None, :] * 31, v5, offsets3[:, None] < n0_3, cache_modifier=".cg")
    v6 = tl.make_tensor_descriptor(x_4, [16], [1], [8]).load([tl.program_id(2) * 8])
    offsets4 = tl.program_id(2) * 8 + tl.arange(0, 8)
    v7 = tl.atomic_max(x_5 + 1 + tl.program_id(0) * 32 + offsets4, v6, sem="acquire", scope="cta")
    v8 = tl.topk(v7, 8)
    tl.atomic_add(x_6 + tl.program_id(2) * 31 + tl.arange(0, 8), v8, tl.arange(0, 8) < n0_6, sem="acq_rel", scope="gpu")


SPEC = "c5ec0baf:eJytlk9v40QYh2ea7jZCSIQTXCCrPXJASQorxAGVC59guayQrIk9dqzaM2ZmvIn21PaAxC12AQlxjB23q0WFb2CNr-2ZW-8c-QRhHP_ZOG23zW4v8WTseMbP8_5e5-enT7_7_tmz9yDYx4xgB4DxZ_-IXxPdN9DXX_V-OiW-q40R8zh8mQ-5QBbmrcRFE8Kwlf6FCRo6WDM9zfS5TUn2N0fEFvYLrNHnmJkOHcvYwEPfSo-34NZF-4fj6R-_RQ5FRhCCMDK93UHY3ptegk-TMbOFwETGjDq4B5eHQRq76kb8eA-ACE3UAC4Wp_mtR4hYvbQe9tOYMgOzEIKEe0i3idVKPGQYagBiPrJNAeYcE67uXBz7MFaPwwRI8EQtK3jYPj9IuGC2gXnY-lidxR4_BgCcMZ8I28VaeWFWT5RXy1djddCoaXIsuJzrI2rrWEYGEujEo1wBeY5jBzELy1OfIMe2CDZkgjj3XfXzMzFi1LdGmk0EtjCT81E-MmTE6JjLP3Xqer76rrmI78soP5keziZa7_f50DdNzJYcL94Hsl4ty9J0WoGGNegAXILHa6SjIeK4oA1L2gDsFbQXC3gt7UVJG8CKNqxowwbtPqyoX6V9WNM-P4Il7ovtDzcHfuKTElgDfcxd5Dhvzz3GhoX7UQ79WgWRaTtOluSfGhLgKCJ9rf_LnOtILXl-mM3s3YGy1G9aaj-WxcYairZWs9C92RCoDbUrQ-COeYCb5qGzVwuCndrPXQKR3eAnu1c_10o5Oi320NcGlYqOLE0M1kyAhomZohOErVpECLcODpQg06Vqfvv1fGs5P0NDHoQPXkdrO59VmCjD0-DBJXhUWcw2tPjfvVrsrljsVhZ30ndI2ZpFI1-3sJhtZPGEj5QNR42WSevdmLTZ57ql0tXTdiul3UrpblPpBwdZsZ9M5krP1FPozPaUE63I2cPCV9BWMfsooUQbUS7kWt7SO2XtViNrJoJOJSKAG7xcmll6A_tXDkb5NrR8r2CmNhW9wIzmL4ovGpQ6cpXRSySoa-sK9yQIdyo8wcNL8MnbFnBZtcHVou0UiNZeCvANiB5dRSRvaTcNRKpJk3eszrWSnHHsJkj_0bcZjrlOPTzTBcoxf9nA_G22XLugHAnq7Qdhu-a7k3eLir2CMw3aK40_axRiAb4iDiriK3-E_r2R-G1F2b2mKLv31BpW2G_W3-_SGSoNGsNOqcHy_GWbeHKlTTxpmPmmNJO3_en_A8bZmQ=="
