import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i1", "x_1": "tensordesc<i32[64]>", "y_1": "tensordesc<i32[64]>", "x_2": "*fp32", "stop_3": "i32", "x_4": "*fp16", "n1_5": "i32", "x_5": "*fp16", "x_6": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "clc": True, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(x_0, x_1, y_1, x_2, stop_3, x_4, n1_5, x_5, x_6):
    offsets0 = tl.program_id(0) * 2 + tl.arange(0, 2)
    address1 = x_0 + offsets0
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), flatten=True):
        v1 = tl.load(address1, cache_modifier=".cv")
        v3, v2 = tl.split(v1)
        v4 = tl.full([16, 2, 2], 0, tl.int32)
        v5 = tl.reshape(v4, [64])
        if v2:
            address2 = x_1
        else:
            address2 = y_1
        address2.store([tl.program_id(0) * 64 + tl.program_id(1) * 128 + i0 * 256], v5)
        index3 = (tl.program_id(0) * 64 + tl.arange(0, 64)) // 8 + -32
        v6 = tl.broadcast_to(index3[:, None], [64, 16])
        v7 = v6 * 3
        v8 = tl.multiple_of(v7 * 2, [2, 2])
        v9 = tl.multiple_of(v8 * 4, [4, 4])
        v10 = i0 + v9
        v11 = tl.load(x_2 + 768 + v10)
        v17 = v11
        address5 = x_5
        for i12 in tl.range(0, stop_3, 1, warp_specialize=True):
            offsets4 = i12 * 64 + tl.arange(0, 64)
            v14 = tl.load(x_4 + tl.program_id(1) * 8192 + tl.arange(0, 64)[:, None] * 128 + offsets4[None, :])
            offsets6 = i12 * 64 + tl.arange(0, 64)
            offsets7 = (tl.program_id(1) * 16 + tl.arange(0, 16)) % n1_5
            v15 = tl.load(address5 + offsets6[:, None] * 62 + offsets7[None, :] * 2)
            v16 = tl.dot(v14, v15, v17)
            v17 = v16
        offsets8 = tl.program_id(0) * 16 + i0 * 32 + tl.arange(0, 16)
        tl.store(x_6 + tl.program_id(1) * 8192 + tl.arange(0, 64)[:, None] * 128 + offsets8[None, :], v17)
        address1 = address1 + tl.num_programs(0) * 2


SPEC = "01b2f4c5:eJy9lstu20YUhoeykjhJkyjLrpwWXRdWbgW6KLTqE6SbbAZjcigRIYfEDGlZWVkBskhRoCRlG-iii1YXyo4Dp0GBojtiuI1eIWifokv3DCnqYjkNmhSFAXM4cziX853_Hz178ODrbx4-vKKhR5QzaiP0xZ_R0_2xHhjky_rm5neHLHBwm3BPVI9UU_ikSYU2Vm3dJyJNHLLDOG2mLykjWzbFpofNQFguy34RhFm-9Zhid5ty03bbcmjQraCZ9nVbzw6F3qLGXfXtq-m3nJo21X1s-o_TXy0mfB44lPnEh-mw4xp0aHow6W_5f9xyHfjjXsvSsU6EL9JepaJN_mK9MDromy4Pw2dDTliT9lBVO_IoF5bwYb7smAfMtxwKx3E9uXCw9JXtuh4OGHdtG5tE912e_m5YgtiwfUx0HTuB7Vt4KzBNymVi2sSHKbMTlSMsPKpbxIYjy2P1kTqTbemO3I16UYzivnXndvjjwcB2iRHFWvyzVY8q4Ru0kbS5peaRQ1iYbqb5o1487qChAwkUewihyoDsQOv09BQdqqS24HQQ7XKD8gglwiO6xZpa4hHDUI2haFmmj0aCMkE34dUn3EcJ3VFpENF6Aim2DCoiNUS9fA10UmZnGiZP5unKo7PjNjywa5qCwvBIb7mWTuXAID4ZmBajQ5vwJs0OAwbJaDJqyAQAbhFBZaITzi1qZAkRAujC7H6Lu0GzhS3m0yYkddRSLUMOuNsW8oXuOl4A79gh4pEcqMH-5_p2t7-DN38YFSAgkZdlvnQm0zQ8GArPtvw4rqgUh_Fa_oi07rGgussMbFpc-NlueDCGV0gK86O4muPp1SqVsDvcJnZAf9qEiIRT0SIejeILeUDUiKrdRHSYyzpOCgEvISM6tzwoFVVPnIbxhcob9LE6csuFZUq4WQEXFXDRMtzG61000VDBF6Elvitca-_gOqmic8lOSWWHxRMTX8uhgSxhnim1kerBnaIvyftwR57AJ7Aa3urgdotympVEs2ObErUprLaOngCWeolF5WtSrWXFXJnsqZ1FWtRI-523RmXzKABpMYPuRPHFPPdxoxY-hRRZAo2K6vvjCDbkcbfJiZMBKo8SX6yXFQR0nud69ewO7DyKL5XTRBefJFAhlBN7beyaOLeJxXhV3lG8Pou_1B0VdlBZCbo8C1ovg6oQ1AdWUXylHIzR5aWyOc5PBmVdmMHVeGB6xSxXvk0shvPiH6mah4O8AKvUHwm85QbMEPIlTC1wDn1ayme1Jxe0V1THZA0NBDjTZE1L8mlgRGnodokhXx9GpzrKlI6Ui0bxzfnern5fOmpFGwnlzLo8gkqDvgAWlgsuK1_MbQPWlwumSz25ZMHZOGBTZP-BGcuzZpwtm3FpQag7UovjO3sjoRPYfSXLBd6L448Kq46vzU7eK137uuqq348bDTDuT8837oESRqHvoueuVsh8X6mwkYt8H0z8VFtQ-axZnxp6jLQV5aMl5de1tzhADHZSOkD8enfqAftocus8g8_OGrz8B4MfCgfyv1plKw4vP8ThU1WadxdKs35_0kCyWLyozSmPGyWPGvD47Hwe2hILVLKozVloyzfqnIW2wqLyb1m83t2YsfiqUqJ4HxBzmSwhGXuugB9a26vaz97_3h1SowmV3ObEOxfQkwGr43uldDZy6QCze8vMNpCc7U4WlmK4cNnW5sK6fuNa9zmIOQAxEx9-XeyGUQ1u8PwqjW6-QZ-cuUC1FZFN1bUHQG8VN6j2f2trr9DWh0lr4Rr-UGmNRQsw2Pnd8RZ53V92_gaa3cDAKQz_Ble9UzY="
