import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*u16", "x_1": "*u16", "n2_2": "i32", "n3_2": "i32", "x_2": "*u16", "stop_3": "i32", "stop_4": "i32", "stride0_5": "i32", "stride1_5": "i32", "x_5": "*u16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride0_5": {"tt.divisibility": 16}, "stride1_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 32, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, n2_2, n3_2, x_2, stop_3, stop_4, stride0_5, stride1_5, x_5):
    v0 = tl.make_tensor_descriptor(x_0, [512], [1], [256]).load([tl.program_id(1) * 256])
    v1 = tl.load(x_1 + tl.program_id(1) * 3)
    v2 = v0 | v1
    v3 = tl.cumsum(v2, 0).to(tl.uint16)
    tl.device_print("value", v3, hex=True)
    index0 = tl.arange(0, 16) + 16
    v4 = tl.broadcast_to(index0[None, None, None, :].to(tl.uint16), [8, 8, 16, 16])
    v5 = tl.maximum(v4, v1)
    tl.make_tensor_descriptor(x_2 + 128 + tl.program_id(0) * 33792, [1, 8, 8, n2_2, n3_2], [67712, 4224, 528, 16, 1], [1, 8, 8, 16, 16]).store([0, 0, 0, tl.program_id(1) * 16, 0], tl.reshape(v5, [1, 8, 8, 16, 16]))
    i6 = 0
    descriptor2 = tl.make_tensor_descriptor(x_5 + tl.program_id(1) * 396288, [129, 32, 96], [stride0_5, stride1_5, 1], [16, 32, 32])
    while i6 < stop_3:
        i7 = 0
        while i7 < stop_4:
            index1 = (tl.arange(0, 32)) // 2 + 16
            v8 = tl.broadcast_to(index1[None, :, None].to(tl.uint16), [16, 32, 32])
            v9 = v8 >> 5
            descriptor2.store([tl.program_id(0) * 16 + i7 * 32, 0, i6 * 32], v9)
            i7 += 1
        i6 += 1


SPEC = "f3ed1405:eJydlL9z2zYUx0HKdpWeB27N0quydOqgH0mHXuf-BemSBYZEiMSFBHkAGCmZ5Di9XjeSsn2XrVeJopxz63TspiPXKH-Cp_4fKkiKlOQfTa9c8A4P7_Hh-z4Pvzx9-sOPz559roDnmFFsAfDrN39_fTbveTr6rtVs_nxBPRsOEHN5411mcoEMzBfzzO4JxBexjYaUYWPxHlPUtTDsu7DvceLQ5E-OKBHkFYbOC8z6ljNIIh13PWMxVlVl-f1fY__t-ZWOeY8RVzgMWg7SgxCEE6_1bbBUgH8NvogdCk2HiyQeMCIEpknEHAs3F_nSApEtk_MxkMfBFA2luQKri-yHJqJGcxFzF_UINZTYRbouDRBxk_QFmHFMOW4qkbwSEyDGQ5lc8GCpgpgLRmRdQebErswOwBXzqCA2hutzabWxPpxcDuQCnX6fY8GTWc90SA8nUx0JFHEbWVZkIWbg5NLCKCsEZtWCiSxr-goz53gyhM23s67X72OWKSALSYrANF0s_PNpIY-Sy-NLbR7eLcm0izguZalEWa0ih-mY-aUgtZuC3BDCL1XwSxFqt0RIboqQ_kcR0guPIosYFOtJjDj3bCnglTCZ4xkmJFRgA7Pk955ju57AOrQRf55MTelYZDq1tnU6KFVKMpV-c1gQqhVCIVBGI_98znuIQvmbIKxVvkA9keIQDmKGJS8cy3o9Lhw7kRGXOn4hS4cukz_1g9rxxMTDVDoiQnU8DMK9PM9pva5p_k95ntqsuLf2rvtSxjkGQ3Yic7sYCa7MsurldWWKbGaInRWzv0kS7uWVvt-aB1kLw36wfw2-vDUGadHzotl539Wy51rZc3V7ECqztTHbmwMdcN-kaMWkdJRiba_XlrI7QR9GJTnyOo-0kp7TpTZaqppWjtLyzf8YprlHC_XSXaL0rIA1UTtjpZxMaRu2T2ey79L9KJmQTntKO5stLd-SLLW3WfoIlPooLfIWPEUDk1jY919PZTfc2qaS41m2ATtlwlqeMBgH4UGYWX5wI3bvVuzjMnaviv2siB1XmNVzQsZao7GmTPk3ytQtyv7IuwcZMUwBuy-D8EGVKqi_ji0iMEPW_tzpQyYBwOnd9D24Bl_dRx_YfnEys6Pmy-P1s3ymAdBo5DSegdVKBRseV3fy-Knn-j74qldr_OG4cVSyN14egqM1eGfgIzg4BHfA96lHrGpbcj98mUCZCEncQ4wReXb3lT-5KHI34ZOy57K2NOv12tPaeI7SNZpPdtE8fAi20ZTfPxtDW00="
