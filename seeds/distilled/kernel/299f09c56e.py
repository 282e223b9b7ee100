import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "n1_1": "i32", "x_1": "*fp8e5", "x_2": "*fp16", "stride0_3": "i32", "x_3": "*fp32"}
ATTRS = {"n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": True, "waves_per_eu": 1}


@triton.jit
def kernel(stop_0, n1_1, x_1, x_2, stride0_3, x_3):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=1, flatten=True):
        v1 = tl.full([128, 128], 0.0, tl.float32)
        v8 = v1
        address0 = x_1 + i0 * 61440
        descriptor1 = tl.make_tensor_descriptor(x_2 + i0 * 73728, [192, 384], [384, 1], [64, 128])
        for i2 in tl.range(0, 3, 1, num_stages=3, flatten=True):
            v4 = tl.make_tensor_descriptor(address0, [384, n1_1], [160, 1], [128, 64]).load([tl.program_id(0) * 128, i2 * 64])
            v5 = v4.to(tl.float16)
            v6 = descriptor1.load([i2 * 64, tl.program_id(0) * 128])
            v7 = tl.dot(v5, v6, v8)
            v8 = v7
        tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 16384 + i0 * 49152, [128, 128], [stride0_3, 1], [128, 128]).store([0, 0], v8)


SPEC = "4f4eb87e:eJy1lc1u20YQx5eVkhh9hbRAnqDQR1K0PfnUJ0gvuSzW5FJahNwldklLyInOLT0UJKUI6M2ARMl2FSgJeumNWAI9yX4EP0PewJ0VLZmpY_QD7WkHxOzOzP83f_DV06ff__Ds2ecWek4lpx5CndXo4euzPgu-67nDb5-0Xp3yyMcDIgO1d2ZCFZIeVY23lJMDj2I3wG6kmODlO0U4C9kLisUhla4nBkXu0IOoVywH5JAqHFCJaWT96pNQsiFmXIUSc8GfO8wv3hMPbmDXi1QfO5QL6RdvlN2nTgRV-oyHxahhWecffh8l6WTqCpkkP-aS8B4doaZ1Bo8rpkLKw3IpIx4yn0KrIihPIm5uU6estW-994QIcMSl8DzsEjsUsvjNYarqgtg29iMvZPggcl0q9cL1SAiPlyujBFYBtRnxYFa9NJeMEB6zfX00NzVxazxXNvGIbOop63bSUZqhzETJaHJiCxic8DDNrGzmBt1Oto7XcXKUHxIvotPWV6042QyYZnu1hNT6aTtuw4IyJGS2PgMl4VsEpXRNAv3mRgIiQ11ThAb6I310Her_pMrCJlIy6qA4HWXZZ5USWaM23HiycqiyJQugJPYEcdKsmeVu8A19Agn7ySX6ciE47gsV6sVAMlNW59AnbaHN0Z0dEEU34WMr92EF1et1jBDan5EhxOjq6so6NZvZB8FaxS5sP1qogNiM96xFQBwHApSrPnNDNFeUK9q2qrNl5Rs10YIOjcgqO7fi9fECtphB89n62CTQAGohdP4BodVW5-v8cnUj_OaKXg7gwMJ1FQ2V3m2qntt9wWyqZw4JyUkgFPjqkOZAuUe10cHMupO1XHqUmL6xmRRNYYrZCyrFyxlv4_Z2FdfHpdF9OsTtn-cVwErfC9QokN5VKcuiSCYzmyjY0HuGUftrgyBtxrCXtzHdv07Zhx2-RF_cRcm6RQl9gpIFlNAnKRX_mtK6AE47ShDXMF0g69E_B_URnlz5YI-72Og72BwBh86Ww0bAC9SMka5eqxhMHQEIHtRsMrp3v3H0C_gwAh-SkKoyTtIHk7c1KOBpSZN07xI9vIWirFDcMLjGseEwBjnQhsIYIFz91xCg-xunbBGMz_eNV4q_JlD-LavA_waq_4lFeQeLl6fV2y3c3Xkk3nqkW2PT7YBFECqr1zdskuQPxnQyIQ=="
