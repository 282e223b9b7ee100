import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "tensordesc<i16[1, 16, 32]>", "stride0_1": "i32", "x_1": "*i16", "n0_2": "i32", "x_2": "*i16", "step_3": "constexpr", "stop_3": "i32", "n0_4": "i32", "n1_4": "i32", "x_4": "*i16", "x_5": "*i16", "n1_6": "i32", "x_6": "*i16"}
CONSTEXPRS = {"step_3": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 2, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def function4(x_0, stride0_1, x_1, n0_2, x_2, step_3, stop_3, n0_4, n1_4, x_4, x_5, n1_6, x_6):
    v0 = tl.reshape(x_0.load([0, 0, 0]), [16, 32])
    index0 = tl.program_id(0) * 32 + tl.arange(0, 32) + 1
    v1 = tl.broadcast_to(index0[None, :].to(tl.int16), [16, 32])
    v2 = v0 - v1
    v3 = tl.reshape(tl.make_tensor_descriptor(x_1, [1, 1, 2, 8], [16, 16, stride0_1, 1], [1, 1, 2, 8]).load([0, 0, 0, 0]), [2, 8])
    offsets1 = tl.arange(0, 2)
    offsets2 = tl.arange(0, 8)
    tl.store(x_2 + offsets1[:, None] * 16 + offsets2[None, :] * 2, v3, (offsets1[:, None] < 2))
    tl.debug_barrier()
    v4 = tl.load(x_2 + offsets1[:, None] * 16 + offsets2[None, :] * 2, (offsets1[:, None] < 2), 0.0)
    v11 = v2
    address3 = x_4
    for i5 in tl.range(0, stop_3, step_3, disable_licm=True):
        v7 = tl.load(address3 + tl.arange(0, 16)[:, None] * 0 + tl.arange(0, 32)[None, :] * 3, (tl.arange(0, 16)[:, None] < n0_4) & (tl.arange(0, 32)[None, :] < n1_4), 0)
        v8 = tl.atomic_cas(x_5 + tl.program_id(0) * 512 + tl.program_id(1) * 512 + tl.program_id(2) * 512 + i5 * 512 + tl.reshape(tl.arange(0, 512), [16, 32]), tl.full([16, 32], 0, v7.dtype), v7, sem="acq_rel", scope="cta")
        v9 = tl.reshape(v11, [32, 16])
        v10 = tl.permute(v9, (1, 0))
        v11 = v10
        address3 = address3 + step_3 * 976
    v12 = tl.flip(v11, 1)
    v13 = v2 + v12
    tl.make_tensor_descriptor(x_6 + 128, [16, n1_6], [40, 1], [16, 32]).store([0, 0], v13)
    return


@triton.jit
def kernel(x_0, stride0_1, x_1, n0_2, x_2, step_3, stop_3, n0_4, n1_4, x_4, x_5, n1_6, x_6):
    function4(x_0, stride0_1, x_1, n0_2, x_2, step_3, stop_3, n0_4, n1_4, x_4, x_5, n1_6, x_6)


SPEC = "582e2af2:eJytVU9r40YUH9nNrje7SwQtNEcfeujRTraB9gP0E2wvexnG0kgeVppRZ6Tam1OSUpZCC5KcGvZYLFlJmiXb3nooGOlUaKCfYCn0axTSGcuSHZws3bZg8NP8efPe7_3e7339-PGnnz15sqmBp5hT7ADwyze__vldZgQm-uTjzvNTGrhwgLgnWmfKFD6ysWicKNvwkZhlLhpSju3ZK0xRz8HQ8qAVCMJo_qNAlPhkH0P2BeaWwwZ5auJeYM9GmqZdnv41CqNxYiDHCcPDE8oIdQjF-UE0Cl-ML0wsDE48n3HoMGRGMYgnpLsX6-3wNXgvYxT2mfCLbMCJ72Oap658RYwAAAkaSuPq6upUvdtH1O5otdmdZcJDBqG2lnnINKUBUtEnlg-mAlOBu1r539FSmSz3QYaH0r8v4q12JnxOZGBxW21ib_7c1OgzYuA8MZGPUuHKfFIHcRvn5w5G6gGoAtIm8rlkH3N2OBnCzotpL7AszFVOl9ofeXmxKEYjbas9kittbaTp7Vk4Tgk18TCKtTr_r2SGRGhTZlkC-9pZ7xn0OLM5couMYw8jX272CfWxmR-E4xMR9HyODD-KG5WPGGgHcmsd5WZ5otGSKG9XKOf_DOXZ_4Fyo1Wj3FpB-YIH1CcuhotzRb2wOF2cD-QfLDER-UlASwSKa_VJLEmxm8rTqMtzdFp67MDu8VRIeiLeyidkd0eWrbtaNj2feyuKmazSCR4aKnMcxe9UEEZNheECuuKN0IEV6FLGTcxlhSoMG_8BQ73xFhjmt2C4zu3iNKDIITaVm5k0kJDGD1wCKqBFuKTMUUI7cKdCsFEsENxZRbBdLGifKwgnFuNRfL-iaNT4NuUK0RHY0M48zAURKuz85TJqmXV-vvzEXrGMeWWdecWKes1-chjzYEA5cxxoycZgfPazSYSMhA0gMgzoBo5PYBlonlkOmpP_QgkhFB42iEx5XzJIXVKi5xBD9p6BOCfYBEdTFQrcrZLX5slPVRzLxY35YjSK441YWWF8p8r8eJyUzXh3RfI-WPagjBvvJj2JecmpY1CR6vjqNtnT11jVrFil38wqsKZ_es0q0CxZpV6-bP7-r4lV3C6eqwSTMqSyrREuMiRE4Eq_F36fs8DuQ-XOlsWqdC_hbCDyFJs27iQuEk_nZnduvjSY6wXyFFRfeaKuzGQvO06eMr-P-fedLxV7H1W12pr3f0K7yyW9koRH15T8Xb1WckXpM-QzlxjQQCKKWzWz7z6XciFpJEMAE4HdDBmfQ46dVBjMwxNDQTGH97IB6t8commPUMSfrWOkhspH10LZBMXidBmLHA2ijzwpUPfKQNp6dEcNgUz2livhiOLNOsJ7hwu-aOAgjDbHieUQL4of1AfuH5ZDSN6fSBpF8cN6tDQeKK-vVkaLZD7HYfTwNXh_baS8WRdXRkprbaQsiKvfLIe_HdTM1bdr5n74NjPlVj28TltTPXvTUAFHijN7FWe2KxHcu1aopl6ULuZ1CsO_AUORKE0="
