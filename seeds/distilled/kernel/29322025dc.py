import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "never_2": "i32", "stride0_3": "i32", "x_3": "*fp64", "x_4": "*fp64", "n0_5": "i32", "stride0_5": "i64", "n1_5": "i32", "x_5": "*fp64", "x_6": "tensordesc<fp16[64, 32]>"}
ATTRS = {"never_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True, "allow_flush_denorm": True}


@triton.jit
def kernel(stop_0, stop_1, never_2, stride0_3, x_3, x_4, n0_5, stride0_5, n1_5, x_5, x_6):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=2, flatten=True, disable_licm=True):
        v1 = tl.full([64, 32], -1.0, tl.float32)
        v12 = v1
        address0 = x_3 + tl.program_id(1) * 8449 + 25347
        descriptor2 = tl.make_tensor_descriptor(x_4 + i0 * 6144, [64, 96], [96, 1], [64, 32])
        for i2 in tl.range(1, stop_1, 1, warp_specialize=True):
            if never_2 > 0:
                tl.assume(stride0_3 > 0)
                tl.assume(tl.program_id(0) >= 0)
                offsets1 = i0 * 64 + tl.arange(0, 64)
                v4 = tl.load(address0 + offsets1[:, None] * stride0_3 + tl.arange(0, 32)[None, :])
                v5 = tl.sqrt(tl.abs(v4))
                v7 = v5
            else:
                v6 = descriptor2.load([0, tl.program_id(1) * 32])
                v7 = v6
            offsets3 = ((tl.program_id(1) * 32 + tl.arange(0, 32)) % n0_5).to(tl.int64)
            offsets4 = (tl.arange(0, 32)).to(tl.int64)
            v8 = tl.load(x_5 + i0 * 2728 + i2 * 10912 + offsets3[:, None] * stride0_5 + offsets4[None, :], offsets4[None, :] < n1_5, 3.0, cache_modifier=".ca")
            v9 = v12.to(tl.float64)
            v10 = tl.dot(v7, v8, v9, out_dtype=tl.float64)
            v11 = v10.to(tl.float32)
            v12 = v11
            address0 = address0 + 25347
        v13 = v12.to(tl.float16)
        x_6.store([0, tl.program_id(1) * 32 + i0 * 96], v13)


SPEC = "deb1dffe:eJydlUFv2zYUx6nGbdM0PW-HAUl62GHDCrtOAmynnPYJOqDohWEkyhYikxopxUGBAc62S4cNkOTEwC7Dtsh2kiVIV-yymyCd3X2DfpXsUbZkK0nboCc_U-Tje___-4Evnjz5-ptnzxY0tE0FozZCr__77fODk6blfNUwd79cq744Zl4Lt4lwZOVEhdIlDSorLykjWzbFpoNNT1qcpX9LwizXek4x36HCtHk76Rt0y2ukp22yQyV2qMDUi_9pEVdYu9hi0hWYcbZtWK34FbHhBDZtTzaxQRkXrfRM6k1qeHBL02Ju3NXmtNHD77p-0Ds0ufD9n_qCsAbtoop2AsmlJV3K3PRUeMy1WhRK5U565DF1mhrJTPm3XtmcO9hjgts2NonuchH_a1hyXAXRddzybNfCW55pUpEMTZu4kDw9V0pg6VDdIjb0mpyqQ0oI29Jb6d5A3Ymr-wOpE5uISnpo1R8H3SBEoYr8_d6RzqFxwtwg1MLIdOqPw41lf6-_Q2yPRl_UHlU7ftZfEC4W3wPtl0mvGvQK8kHsQf7kbNorEW4y0zp1khsIEX-gEMllIdKSEMlQJ0JY1EATRWqXFQnDW2NFwrmiy4Pen5YZhHfVwvqqkuWHPqMwTDO1TxMPs0_4cZ4ZZZnDrh_2IpsTIwgr00Rv0MNhW1hZ6X3oldaiLSJpFtZR9rM6XmnB9MoDhNAGisguhBcXF-jiWM10E1SvxkVYi_tcGFSESBtKh-gWa2hDhxiGCvqyaZkuGkjKJK1p498qLCuf0JDuqlGV4UhDy0PgwDKoDFfUZ-rA7aMVDaGRPneeOzjZn5xPLc3OAFvwg7lpSgqfpzoN9Ca3dJpEBnHJkcMloLlD-6BTg6bHHgPTGowa6ZAzrPpOc2HTIZHSa0Hqc7cpuNdoYpWxAeYPJrkjwdsyOdN5y_HgP24RuZ1EGaPfH48Lq-J67stK5svhLq7_OhhPUebKa6T9vJgUlSVJHPu9SH4rAIzbhXFBpdPxg9uK-XNoVxeWAxOKx_7emfX3E9VJk0s3uWS0NjZ56vdqnJu8DDZPTNbA5utNvuItuqG3G5uFs5uFs2Drxwi919ek7GvJzb5sAZ0TK3P_CjCSU5sSVSZWjaFDKDp6TgXfAwdWSw6MNlEyzpUq8YM7OTfzE12Xla6fXpITXZGzxM2MpKgk6fxUUu3t3NxU26dLhbZLs9ouHI0--_2yuum7qUnfQs2szskUmeSq5DkyyXuQ6VOjQatRWxAnC2uRQuc6kA4f6SQyLdtO-txtUvFH_ceIVfFaDtXTDKoCtmJ9CdbXVyNWKy9l_K2V3T_p5O6nGXo6kYDevSl6cx31EhkcVheK1e7d-Xt7f8G74MG7QFzQslOcvT99rxb2jkAIpiyNAeD7-ZYHakttXW1ZLG3pvZzBG54MQf3gwRv0UU51mo9hWqJaG8_dPszdZjZ2-0Cydi3I6MNBHmmdYtwgngzcPgwcKk-MoRJMJubKmKRlMhWQ6zOW1NYByHScIk272a3ZbSBW7Pv-_9kVOEI="
