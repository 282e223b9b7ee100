import triton
import triton.language as tl
from triton.language.extra import libdevice

TARGET = "cuda:100"
SIGNATURE = {"n0_0": "i32", "stride0_0": "i32", "n1_0": "i32", "x_0": "*fp64", "x_1": "*fp64", "x_2": "*fp32", "x_3": "tensordesc<fp32[1, 1, 16]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n0_0, stride0_0, n1_0, x_0, x_1, x_2, x_3):
    v0 = tl.load(x_0 + 1 + tl.program_id(0) * 25 + tl.arange(0, 16)[:, None] * stride0_0 + tl.arange(0, 1)[None, :], (tl.arange(0, 16)[:, None] < n0_0) & (tl.arange(0, 1)[None, :] < n1_0), 1.0)
    v1 = tl.cos(v0)
    v5 = v1
    for i2 in tl.range(0, 4, 1, num_stages=1):
        v4 = libdevice.sinh(v5)
        v5 = v4
    v6 = tl.broadcast_to(v5, [16, 16])
    offsets0 = tl.program_id(0) * 16 + tl.arange(0, 16)
    tl.store(x_1 + tl.arange(0, 16)[:, None] * 32 + offsets0[None, :], v6, tl.arange(0, 16)[:, None] < 15)
    for i7 in tl.range(3, 0, -1, disable_licm=True):
        offsets1 = i7 * 16 + tl.arange(0, 16)
        address2 = x_2 + offsets1
        for i8 in tl.range(0, 4, 1, num_stages=3, warp_specialize=True):
            v9 = tl.load(address2)
            x_3.store([0, 0, tl.program_id(0) * 16 + i7 * 32 + i8 * 128], tl.reshape(v9, [1, 1, 16]))


SPEC = "5fc96667:eJy1ls2O2zYQxymvkzRFgPrUopd2kSew10EPPeXUJ0gvuQi0RElEZFIgqXiRkwMUKAL0YMldAzkGK38FG2zSW28CdWz3FRZ9k-1Qkr9212iDtIYNDkckh_zPjyO_evLkhx-fPv3cQs-IYCRE6OEfrz-cLJzYxd932u2flyzu2wMsItl8a0ypsE-ktTC2o7DM5318zATx8_eE4V5IbC-yvVhSzooPEjOq6Ati8-dEeCEf6KlLerGfjxuWdVF8NR5NJlnIsZukKM286LtHacsaXaKH84GgShGmp4KHpJ31sCTTPqwixwihDB-DcXV1tTTrBpj57eba7KApFy4RKbLmMsIOZb41j7DrGmMqA-opayYJk6RTt21wKyyUNSfHEFPJ9AFMVYK6RKYN85BEcvw1QuciZor2iV2PK9aOenRxNoDG5p4niZJ6EbOAMkXcYuYEnDpEZy5WGDSAqNMQC5_oZcxwSH1GXD3HUsZ9IvW5CgSP_cA2k30i9KxaRmeCD6SeEtcHTfpYPivNTmm-c3g_imGUbXo6M1PyzKNhqKdcBUS86fyUsbbd_nUmHQzBH-hT2j1aVlvf8jdKf8Y6G5dVuk6P7fbrWS_2PCLKZHV1dZSiyPPR5NThMkmtdR4TNByC1-MiSe9svNYvUwFpImPUtN5GREgqjZj63UZLyIU-23RJtN3jkd4G8beQ88iOGXAS2h52FBf57y6VOATcbOw4dj8OFbWrbeu5F-ISrHPDtC0j4lDQ_wXRZ2aS4TekTl_PHSwEJS4aJuM0baTm_KP0YHOMyTKkPZc8h6wmaXPjP3i58GLmKOA_k5QFw1HSnCx7AiB3sFRJenc1tpXcMQIBXlyQUXL3En2zwr6osLdq5Fsr5K1t5K0N8vl-5FGFPLodebRG_ovDNfKHK-TRTeT1deT1LvJ7QS8-CvSFDCBfIVhbsN9K-EugsrND5YX1V1FzqUsugcDR6FVN3QG62k_aLlv5_8NWAUgl6b0KqaTe3valAGHBjkE2_ekX5OC_OkSxe0HKQ3xW34tVEb9v2O4eJS2o4d9eq-F52XRR2TzKK7RPALFWBfcJ1HO0hXfNdIL-AekbKCePVyQnNcgmyqeiLPsg2C01mzPbvJzWBaP4t1V8L81HWzR3jx7rKnRVY9_DNh1BI0iiXdeN-5foS7OLgEtVXCsgaEdzVGsO5eTwz2ElOgLR0ZboHy32RQPdLvf-V94NzfRZSLAJZps9NYwI3R0RIMjqShfjMfx1aKAx_OBrQa-Vj-DzN3Vc1aw="
