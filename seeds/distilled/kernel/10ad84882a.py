import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp8e5", "x_2": "*u8", "x_3": "*i1", "x_4": "tensordesc<fp32[128]>", "y_4": "tensordesc<fp32[128]>", "x_5": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3, x_4, y_4, x_5):
    v0 = tl.full([64, 128], 0.0, tl.float32)
    v8 = v0
    for i1 in tl.range(0, stop_0, 1, num_stages=2, loop_unroll_factor=1):
        v3 = tl.full([64, 64], 1.0, tl.float16)
        offsets0 = tl.max_contiguous(tl.multiple_of(i1 * 64 + tl.arange(0, 64), 64), 64)
        offsets1 = (tl.max_contiguous(tl.multiple_of(tl.arange(0, 128), 128), 128)) % 127
        v4 = tl.load(x_1 + tl.program_id(0) * 14224 + offsets0[:, None] + offsets1[None, :] * 112, offsets0[:, None] < 112, 1.0)
        offsets2 = tl.program_id(0) * 128 + tl.arange(0, 128)
        v5 = tl.load(x_2 + tl.program_id(1) * 1536 + offsets2[:, None] * 3 + tl.arange(0, 2)[None, :] * 768)
        v6 = tl.dot_scaled(v3, None, "fp16", v4, v5, "e5m2", None)
        v7 = v8 + v6
        v8 = v7
    v9 = tl.load(x_3 + tl.program_id(1))
    if v9:
        address3 = x_4
    else:
        address3 = y_4
    v10 = address3.load([tl.program_id(0) * 128])
    v11 = tl.expand_dims(v10, 0)
    v12 = v8 + v11
    offsets4 = tl.program_id(0) * 64 + tl.arange(0, 64)
    offsets5 = tl.program_id(1) * 128 + tl.arange(0, 128)
    tl.store(x_5 + offsets4[:, None] * 256 + offsets5[None, :], v12)


SPEC = "835455ae:eJyllc9z20QUx1dOm_6cgSNcGDhwZeyEQOGUE39BufSys5FW1k4krWZ3FSe94HCiHBhJbsNwpLbsOE0n0OHCTbO6xv9C_pXwVvKvBofQ6UnPkp7f2-_nva-ePX783fdPnty30C4VIfUR6n7ws_3ixGPRt213_5ut5rNxGAe4Q0Qk756YUCrSprL4g4Zkx6fYjbAbS8ZD_ackIVPsKcV8jwrX5x2dO3QnbhenHbJHJY6owDQu_gqIEmwfs1AqgUMe7josKN4QHzKw68fSww4NuQiK19L2qBNDFY-Fqug1GtYkavaSX4-ObQ7ZJFRphrKBG21uZNvn3eQw3yN-TPvNL5rd5KjvcpFmdxfPU_RLLkjYpj3UsIaQr5itT6AtyaSiodKvRRwqFlBzSKH06eInjZZ_8ag8jkPTFHX0kiqNNz7nEY5DwX0fu8RWXFh_O0zWhyO2jYPYVwzvxK5LhR65PlFQWZ8ZgbGMqM2IDxLqU5Nk9PWZHeiRTYRg1EGHQ1McN58PpU18Ihpln21upL0sszITJVljcdwXyzKtmfutr7Lt7blKrUqlgc-Jk2a3styNHtGtSscL9PmoI1jVWg5noc3BDpG0CltFddlEeQCc5XOE0PaA7EN0eXmJxoa9Bxo3P5yHLSvnwqEis9BIRsRmYdsaRcRxIEC59Jir0FDSUNKmVV8hoyKARnTfgJFZ9MMIpoU5VGZWlBse8vnk6wSKn82wTF_VZwtOVYI-7cAFc9eVFB4PbY8zm-qBQxQZuCykOQjZpuU4DkH7dghIRzzE5sDlTHg9IlLGAfzZmfIEj9seNvDbwHBYj0E5ELwjdU6dNqgVELlbha1BR5Dotc2DKIa3sHmgB9U4Q23f1zlXHhW_tw77-7j127AejBrFhH-qqwZLXRRzULezl_Gj7LzbAEqfXaGEakILWJvFlNJ5F6SqMSHgtMBULDAV_8K09q6YJhZqzEGtTdbQFBWarK9AVb4LqjHdj3ho0mpeegUv_f956ZrXSjKGxcaMBag9eYj0onxZGhonDlfYLCEFJuuLpeut3br9E_hepLztvu_Jauv6AgK6FWyM4U6dpcdiFpan8xAT1XgFNhGDTRAF7Y9dIhX0pjxtHA1opNmdRbWssd7tJumd2XDcy16yVgKT8dGVySiWJ6Maid5sIHowDzX55Nr1vMI5mTFOar49ZL3fHo6m1rdiFa8FeS26zTk61mro2V_XS3QGjdiCRWDMuJbsfq1mCp-HexfoYzNKHpeqXL1a033qmX2q1UNvbdONBndFyXRitq0WKLVmaiI0Vacc11eYC1QJlcsAviXTDRiaO_ig8ohRdQsf6DPIgFp45wB3wFnoYjlOfUpMS9j0jfrQ4OApFfxHkOzLmWSVFtCTrguVZc90mFogT9E_WPFebVDLryVHr2BXSOhg-K7LNHswHVcLFL5_CKIxieaz_HBplu8-gFk-Ag24oEn68AJ9MmNQvsXAmjKAnBkD678dDVk3cGlZ1_ABo10iZPxtCdJ7jTx4BBRc4WU3Otex9IABGM_1K7D1NqcuKutylXcl_wCjhWdr"
