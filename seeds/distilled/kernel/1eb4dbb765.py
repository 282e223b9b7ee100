import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "x_2": "*i1", "stop_3": "i32", "stop_4": "i32", "x_5": "*u16", "start_6": "i32", "x_7": "*i32", "n0_8": "constexpr", "x_8": "*i1", "x_9": "*i1", "n0_10": "constexpr", "x_10": "*i1", "x_11": "*i1", "programs_12": "constexpr", "x_13": "*i1"}
CONSTEXPRS = {"n0_8": 1, "n0_10": 1, "programs_12": 1}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_9": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_10": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_11": {"tt.divisibility": 16}, "x_13": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, stop_3, stop_4, x_5, start_6, x_7, n0_8, x_8, x_9, n0_10, x_10, x_11, programs_12, x_13):
    for i0 in range(0, stop_0, 1):
        tl.store(x_1 + tl.program_id(0) + tl.program_id(2) * 2 + i0 * 4, i0)
    v1 = tl.load(x_2 + tl.program_id(2))
    v22 = v1
    for i2 in tl.range(1, stop_3, 1, num_stages=3, flatten=True):
        v20 = i2
        for i4 in tl.range(1, stop_4, 1, num_stages=1):
            offsets0 = tl.program_id(0) + i2 * 2 + tl.arange(0, 1)
            v6 = tl.load(x_5 + offsets0)
            v7 = tl.argmin(v6, 0)
            v17, v18, v19 = v20, i4, v7
            for i8 in tl.range(start_6, -1, -2, flatten=True, disable_licm=True):
                v12 = tl.argmax(v6, 0)
                index1 = tl.max_constancy((tl.arange(0, 4)) // 4, 4)
                v13 = index1
                v14 = v13 + -64
                v15 = tl.max(v14, 0)
                v16 = tl.load(x_7 + tl.program_id(0) + i8 * 2)
                v17, v18, v19 = v12, v15, v16
            v20 = v17
        v21 = i2 > v20
        v22 = v21
    if v22:
        offsets2 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 1), 1), 1)
        offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 4), 4), 4)
        v23 = tl.load(x_8 + tl.program_id(0) * 4 + offsets2[:, None] * 4 + offsets3[None, :], offsets2[:, None] < n0_8, 1)
        tl.assume(tl.program_id(0) >= 0)
        v24 = tl.load(x_9)
        v27, v28 = v23, v24
    else:
        offsets4 = tl.program_id(0) * 4 + tl.arange(0, 4)
        v25 = tl.load(x_10 + tl.arange(0, 1)[:, None] * 8 + offsets4[None, :], tl.arange(0, 1)[:, None] < n0_10, 0, cache_modifier=".cg")
        v26 = tl.load(x_11)
        if tl.program_id(1) >= programs_12:
            return
        v27, v28 = v25, v26
    offsets5 = (tl.program_id(2) + tl.arange(0, 1)).to(tl.int64)
    offsets6 = (tl.program_id(0) * 4 + tl.arange(0, 4)).to(tl.int64)
    tl.store(x_13 + 4 + offsets5[:, None] * 8 + offsets6[None, :], v27)


SPEC = "1cfb2a99:eJzNV0tzE0cQ3hULOIRneEOSonJPItlASA455heQC5ep8e6stOV9qGZ2bZMThuSQB1W7K1tVOYL1sI0pEiqX3FSz51Tllhs_BaVnd1ZaCQvZCFLRZUbSPLq__r7unh9v3_7m2zt3jqnKEqEusRXF_fzTlxtPalb9q6q5WqmUyz9tu4GDVjCtM21HTJmPq4T1fiMuXrQJMuvIDJjlucnvDLuWb31HkLdMqGl7K7xtkMWg2ttdwcuEoTqhiAS9PxzsU2sVWS7zKXI9d8mwnF57qY71pd5zbMNGZNoBqyGDuB51ek-ZXiNGAJfVLNfvNUpq6a9_zjbCjeam6dEwfNim2K2ShlJSO2Cdb-l8B-5iFvOJ6_OnNHB9yyHCcurz3eFXUi9-8-rJVuCKK4iRFF19bnteHQUu9WwbmVj3Pdr707BYZirWdeQEtm-hxcA0CeVd08Y-3MyfCdQQqxPdwjbgwnfFJgGabekOX-uIO1F5vcN0bGNa4pvWwnzUiGIlFrMwarZhBSVhpLxQrnZXqCWOTdpgBym3FjEj6XR-OF3Ipg4EgK0r8GnhVZj14dP2qEFo2GUAs-VW1W4dGwZMlDarWaYPg0BH6ZJVARqDhRAkg7CwLXBi66pS0p7lYMlF_NkQvXRxsrsCA_JMkxH4u6PXPEsnvGVgHwMXXLANHK0Svh24AEnVJQbvei4SViddHVNqiV8wY4FD4Hi_Rr2gWkMiJlWA9qnuOfUA4oMczJZ4K-XD2uYqqvzaydAXwM0l2V1J0uuFYbNle9iIYjV-bFXC8IVyKUeSZ0j2iiim0DVy5BqzAwdnqTPh1jItdy_YDg7SfA4SAFHi6bkpRKmMovhCClCk_iLlpGrqrNI59IbSSaZIJ6eKIjW0kGtIkxqK41KmofhQ6lUsfTwnlVV6OHRyB2IA8wC2v1Gu4AWH1XeUK8Ydvj5wOMkd1qTDh7OxkfP-SLwZVG5GKjD_2hjzlYz5mQAWsm_Xe5kGNlRFKWUq2FD6faW_LbJ6DYACwaSSiJSJmugwob-yOqaNaC4XR6Rm6tgQSUoZ10cyrg_-Bvo4QFrpyEC2qLfCJuvnxiDJAKBzRQF14HbHcqP4qOTXkQfbS4TUEVQ2xgFEiyld7N5FvkX4vUxwjfiMjNgHcjwrI3dYO_qzpKfWfzlKyQLtRujI30LBmqK6AZKltW5qC7o5zsL1eE768p4cj8nx_WzcyKDCq1F8fH9QtS3XILD8RLo80sIfsjWdjAzKzuJdVKdelWJQCSV1gn2myYAmsP8JMBPM9wnFdhSflKdEJ-535Y9_97Y8E6Vwi_U7FFoNnaDUxlPSxpPfbwF2SIiBv2JtRw8gAo4wVkrudLYNFPfRmOIKVVuqrperTgw3CkWomUojU2Cz338LNbypigNLU6vR69RWrOLJHnLjs1TxL4pV_BiXVZyDwhrHT52OzjS7YiemJIrPZ2m9dG5tixKgLzSgj76-F0bnm48tM46vir9jVYs_zIrahfttlywLrkvz1HtxA6qCDNhFuRwi9snrIvZqdzDMispgWpEJMlbUKRmyok7IlGBLHrxYk7myoR08Uw6zxWw9RS6oLEO2iVEFZET09owlHG_bvO35NUIfVe633DK6lacKNU0VEOxbhW5kJJnKmFya0q_tFY3Ze7VXED5Yj8scyBOTgU32r4UvC_CoPDs4xSe-eKkxrO6XJzNXHcVJy3FS3yFrBwU-nlMnY_ofs5bvi7Wbn-nVEeKWIWeUUaU8ytwWPDbKU6h75f9B3QO1UUXqJjO8MwQ-lb24y9NGiRI_oG4YPkhrp9q1CV4W7g5DvvZElnOGKvOj2Ifx5SuDN_HVF8rHY29iyXhlwHg1Z7xS6F4Pwnhtb8ZrA8aX9sf4KTU22d9LeSrRt1gNcLdhNjk4C4XgnBt5Kf8L3M8Jig=="
