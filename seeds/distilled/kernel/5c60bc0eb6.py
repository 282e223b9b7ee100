import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "tensordesc<i32[64, 32]>", "start_1": "i32", "stop_1": "i32", "x_2": "*i8", "stride0_3": "i32", "n1_3": "i32", "x_3": "*i32", "x_4": "*i32", "n0_5": "i32", "x_5": "*i8", "x_6": "tensordesc<i32[64, 32]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "consan"}


@triton.jit
def kernel(x_0, start_1, stop_1, x_2, stride0_3, n1_3, x_3, x_4, n0_5, x_5, x_6):
    for i0 in tl.range(0, 2, 1, flatten=True):
        v1 = x_0.load([0, i0 * 32])
        v14 = v1
        for i2 in tl.range(start_1, stop_1, 1, num_stages=4):
            offsets0 = tl.program_id(0) * 32 + i0 * 64 + tl.arange(0, 32)
            offsets1 = tl.program_id(2) * 64 + tl.arange(0, 64)
            v4 = tl.load(x_2 + i2 * 16384 + offsets0[:, None] * 128 + offsets1[None, :])
            v5 = tl.permute(v4, (1, 0))
            offsets2 = i0 * 32 + i2 * 64 + tl.arange(0, 32)
            v6 = tl.load(x_3 + offsets2[:, None] * stride0_3 + tl.arange(0, 32)[None, :], tl.arange(0, 32)[None, :] < n1_3, 0)
            offsets3 = tl.program_id(0) * 32 + i0 * 64 + tl.arange(0, 32)
            offsets4 = i2 * 32 + tl.arange(0, 32)
            v7 = tl.load(x_4 + offsets3[:, None] * 144 + offsets4[None, :])
            v8 = v6 > v7
            v9 = tl.full([], 1, tl.int8)
            tl.assume(n0_5 > 0)
            tl.assume(tl.program_id(0) >= 0)
            offsets5 = (tl.max_contiguous(tl.multiple_of(i0 * 32 + tl.arange(0, 32), 32), 32)).to(tl.int64)
            offsets6 = (tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 32 + tl.program_id(2) * 64 + tl.arange(0, 32), 32), 32)).to(tl.int64)
            v10 = tl.load(x_5 + i2 * 9232 + offsets5[:, None] * 144 + offsets6[None, :], offsets5[:, None] < n0_5, -128, cache_modifier=".cv")
            v11 = tl.where(v8, v9, v10)
            v12 = tl.dot(v5, v11, out_dtype=tl.int32)
            v13 = v14 + v12
            v14 = v13
        x_6.store([tl.program_id(2) * 64, tl.program_id(0) * 32 + i0 * 64], v14)


SPEC = "53fceead:eJytlk1v2zYYx8k0fX9BjtupxjDstsFO2qHYYdNp2GHH7tKLwEiULVQiNVJK0l7mdKcBxSDLTYDt1lmyky5FumLAsJtAXZt9hB73NbKHkhXbTZw1RWHAol7I5-Hz-_9J_nT37tff3bt3BaP7VDDqIfT62-V_t3asyCZftJrNx7ss8s11IgJ56ZluypC0qTy3o9tWSGQ-8skGE7Sdv6CMrHrUdALTiaTLWfGHJMwN3YfU5GtUOB5fV5lNV6N2PrA8K9-VVofat3Tfl-O-gjoetULTCR_mf7pMhiLyKQtJCMOZPrfp0OIMRv3LCeDf7HAffiLouJZpERnKvL-AFw6-d_pxb3vgcBHHjzNBWJv20QIeSj2QpZ4FVEhXhjCwei4iFro-1fMSodqb3NJg-o4Hamr6-UuP88CMmOCeZzrECrnI_7ZdSTyYpEksy_QjL3TN1chxqFAjxyMhxCv2dSVNGVDLJR4URu3pTnrmnmv5qtvr9xKUDNyV5bi_vW9TaQk3gMFNjxO7l-DyVWI04tfowxHXBZBhMVoXrh5dZZAObeblZbm6rODMh-LLJwihRko2oHV4eIh3NZAOFKaZHzVb-UgGxHJZG48CYtvQQJnsuE6IhpIySVu4ujZxVlYLjeiGLqJMDGMEqFzINzH0SxqUAdHQ6nDXoiq1SUgAPXTOPCLaVOnkV4mEhkWEcKld7HmU6JimThINIIP0IRV8c7BhNn8ZVoXUsz9YQqoaqij6EBkiQkHyuOTdS27UJerhn2v0i_gZZAftCIKfgr_YiVjHZaHOZr4QiikhLL6jENT_CKGuCno0KjMzW0-G0iKQPlJ6fkOdyOThYvmw10-ShUo8ybm6DL9up5V2FpPf3DtJwwDpfPSGYlClGFwpprq7lWo8lXi2GsgwUKmeLXSI0eHJ8sm4sKlIEH5nHb3qvuoeKelVdyylLS2lAwPt1xTGn6v9CZayi9pbh4vJHUdSeD2jvp2AS1iL1moB7kYMCt9m1D6uRTUiUsLCAxHCjuBRu2NqVbQB4LDSh0oFX5fqucX9IIJ70yfyvkr1y1wrdrlWLNT8H4QRUkfxiyIHsY5AhD707CXnSy6g18VH4wJiNJIPGGcP_Lwb1_guVEAb2vqfnOr4MT80ZqeNb1TswPkIncgOz2eH35LdAUY3j9g1ptEdA1e8Ca6YBTex4QzC1HHZKfiKM-PLqN2mrVSzO5EkBPQ8lfGwQ8XT5o-7VbZNc6X2XaP0Xcpak0c3y0cggZWZRauBVZl-RX_M9OIU0zmenGWKj_yIjEbtx0M0Zzmfz3TpnfwYnw3qaW5MGWGyQlm8F5RznXhrBsM3S6oMXajShLoTEWDCS2DCFoBILlzc3BHUKw8cT78E--3oA0dIWNhLLmunxvFmtka8iD5tTcx5pVpbT_Imfou1tTFeW_Hs2oreK0tjLsqDj5fOCLOY49BM-rDxnYVrMY9rMWXR5lyLDj6z1qZdmn7aWr7zKGVN83ZtSKM25O2pNfkgNlSVbKWEbB06gw6ujkH2L12-0gW-A5sD-Gv1Zpqcv7r5O2zqEWzqJISq6E8AQy-5fvTJuWubU8t37_r2i6ljHGzbgsa9G6_RB8eOb8WMYNDs8U3vwNXxDc_4Hb-P49sPJ-26Zz3AqdkDnPbe5zPe-6pbTM5tEFKHKk9ucfwfa_52zA=="
