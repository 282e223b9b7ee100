import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "stride0_2": "i32", "x_2": "*fp64", "stride0_3": "i32", "x_3": "*fp64", "n0_4": "i32", "n1_4": "i32", "x_4": "*fp64", "stride0_5": "i32", "stride1_5": "i32", "x_5": "*fp64", "x_6": "*fp64", "n0_7": "i32", "n1_7": "i32", "x_7": "*fp64", "stride0_8": "i32", "x_8": "*i16"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_8": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(stop_0, x_1, stride0_2, x_2, stride0_3, x_3, n0_4, n1_4, x_4, stride0_5, stride1_5, x_5, x_6, n0_7, n1_7, x_7, stride0_8, x_8):
    v0 = tl.full([32, 16], 0.0, tl.float64)
    v15 = v0
    address3 = x_3 + tl.program_id(0) * 2048
    address4 = x_4
    descriptor8 = tl.make_tensor_descriptor(x_6, [128, 16], [16, 1], [32, 16], padding_option="nan")
    for i1 in tl.range(1, stop_0, 1, num_stages=2, loop_unroll_factor=3, flatten=True):
        offsets0 = (tl.arange(0, 32)).to(tl.int64)
        v3 = tl.load(x_1 + offsets0, offsets0 < 0, -77, cache_modifier=".ca")
        tl.assume(stride0_2 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets1 = (v3 & 31)
        offsets2 = i1 * 32 + tl.arange(0, 32)
        v4 = tl.load(x_2 + tl.program_id(0) * 3840 + offsets1[:, None] * stride0_2 + offsets2[None, :], offsets2[None, :] < 120, 0.0)
        v5 = tl.make_tensor_descriptor(address3, [128, 16], [stride0_3, 1], [32, 16], padding_option="nan").load([i1 * 32, 0])
        v6 = tl.dot(v4, v5, out_dtype=tl.float64)
        v7 = v15 + v6
        offsets5 = tl.minimum(tl.arange(0, 16), n1_4 - 1)
        v8 = tl.load(address4 + tl.arange(0, 16)[:, None, None] * 113 + offsets5[None, :, None] * 7 + tl.arange(0, 2)[None, None, :] * 3, tl.arange(0, 16)[:, None, None] < n0_4, 0.0)
        offsets6 = tl.program_id(0) * 16 + tl.arange(0, 16)
        offsets7 = i1 * 16 + tl.arange(0, 16)
        v9 = tl.atomic_min(x_5 + offsets6[:, None, None] * stride0_5 + offsets7[None, :, None] * stride1_5 + tl.arange(0, 2)[None, None, :], v8, sem="relaxed")
        v10, v11 = tl.split(v9)
        v12 = descriptor8.load([i1 * 32, 0])
        offsets9 = i1 * 32 + tl.arange(0, 32)
        offsets10 = tl.program_id(0) * 16 + tl.arange(0, 16)
        v13 = tl.load(x_7 + offsets9[:, None] * 40 + offsets10[None, :], (offsets9[:, None] < n0_7) & (offsets10[None, :] < n1_7), v12, cache_modifier=".ca")
        v14 = tl.dot(v7, v10, v13, out_dtype=tl.float64)
        v15 = v14
    v16 = tl.where((v15 > -32768.0) & (v15 < 32768.0), v15, 0.0).to(tl.int16)
    tl.make_tensor_descriptor(x_8, [96, 16], [stride0_8, 1], [1, 16]).scatter(v16, tl.program_id(0) * 32 + tl.arange(0, 32), 0)


SPEC = "d4952f05:eJzFl09v2zYYxiknbd2ufwTssmE7eMCG9tLCTtqk22mnfYLuUgzgGImyhEqkRkqx20ud9VSgB0vuAgw7DbbipE2RrSgw7CZI1-a-U77GjhtpWZIdx0mWFpgN2JQpmdTz4_Pw1dN797759v79Swp4gBnBNgDXK989-umFablfNY32l3fqz3aI78AWYi6vvpBN7qEm5vFvmKA1G0PDhYbPLUrS3zkilmc9wpCuY2bYtJVEOl7zm_FuC61jDl3MIPbjNw7ymNWGFuEeg4SSB7rlqK-RLa6Ahu1zE-qYUObEr7hmYt0Xo5gW8eKXraYLNR86VMfxm9HlvoOJhzwxfPbrH4YrZgFN6og3c01LgxriHo97C4qy_3et132-ua1RcSkiXhCCcGC4K7fDmtrdiNaR7eN-_Va9093sG5QF4bWiOwDPIoZIE_eUReUV84lnOVhKwbxktzzE7uQRddNtn8ipYz2Z0K7y2qbUhT5h1LahgTSPsoU_dYtnEiBNg45vexZc8w0Ds2Ro2MjzMEn3JAbIXaxZyBZCJ7vyIknBtjQnGWqIMQvrYGNLDg7rz7e4hmzEFtO-tbwU9MJQCWWrG1aKO_tlc2BTpAfhwqgrqHUPwGfDFrPkiEkkpojr8ehrOY4cQZY_B-I1QG3R-ke8diRtU2hTr0WU6ZgFYMhdpFmkqQxdpOuiASJuWoYHtjgmHNeVaKQcGOK2GMTj8gqxJHTMA9mF3WyMvVzK8WnJXqnt6Ox0tyW-IDUMjj2ebmkmtTScDHTkIbH0xFCRuPsmTnd8IgRrEsFhKJbKGuI4zdVKhohzsY7E33smo37ThJJYUwi_NWY3YLTFkwjrTVwfOIg_eKVRx_VFF5RHyUCe17-loYFh2XYSUc_ErH9zdXWj34aNn7cyjlJeJcnmlSZx3M2VX8xh1IKFA_DFIfEHcrYZAKUEUCsAKCWAuGg2qhmLECgnwGgoc6CEtXZOJWznWPavnQFMUrpgCtGAIMIzQskRhJIZQunxhNKh_ITIAyNUjbmo4klOv9Z_3MmmXYdLuWPaI8cIeks5vRGi_ZsgGc06TSW_PXGrGrNc4V-YoTxXBsoB-FTeiUm5l8xHCo5CCo5EGp-Z5NuOWqBUC5TVo1Cmp0U57bZtl3KR_etjw826LN21MZJzhvImQV_cQV8IWUq_nEuvJmPpl6el_wgkxSiZ_H2digw_X0geLp7beCnS0xfpiTxhaBnkQqkgvFCeUzm_MeQPxa7z0Ik7hQWr2Qk9Va0IcNfPln_VklVJcCnOnNgDSiUHuJADVKYALikngOxV1UoOsvfDhYVjsnKGY3IqSx7meJwt0zMEZ2bMSLOR457CmU8GpA5v5yujOjLlgDTKn9Tcp7enF8vC08OL5QXyqCPKAcciQXixxB1UD8DnOe804w2m41YFQM14g3lxGx_Le45hT-Zd_7rk_bZTeYfNcZ5xI-6IquP9bJPb3BQIbNE6hLbPsTNk2BYa6hHXqIvjJ4Xx7-Qs33ZGzh93NMqOSp4Idw4nQppNP9tNI-7alheGl8ZmV9Xwg6IZXNzY5VhUfjo0LCYiuXNUfF-ejO9P5sV3_H9H91kMP73zGhbJa6NZ0kdHtaxlVqYBVMVuKP9pqpq5UhbNl2erGWVaO7XQTpnSTnmvlczjG4WGN95FwzmhOemh0xUy_zkxT64606H8lMXPKDRXc_M8LkKz-OlGHpqr0zg__CsZ-2lie71a4OxduHRlan9NO93g6uZAPmAFoSoeHxorkvq1jvDW6wlviVHFCmDdQD0AH8-Yqsjc0Yro1cZ7aw9Mbq3vxUvfz1qp9y4lUDL3geOQhcpgLOuduzNb2N3yQaGxsn9ehFv2qCBhdP8FBF3RDg=="
