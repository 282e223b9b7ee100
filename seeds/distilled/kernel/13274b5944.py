import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "stride1_2": "i32", "x_2": "*fp64", "x_3": "tensordesc<fp64[32, 64]>", "x_4": "tensordesc<i8[1, 32]>"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "fpsan", "fpsan_homomorphic_casts": True}


@triton.jit
def kernel(stop_0, x_1, stride1_2, x_2, x_3, x_4):
    v0 = tl.full([16, 32], 0.0, tl.float64)
    v8 = v0
    address0 = x_1 + tl.arange(0, 16)
    for i1 in tl.range(0, stop_0, 1, num_stages=2):
        v3 = tl.load(address0)
        tl.assume(stride1_2 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets1 = (v3 & 15)
        offsets2 = (i1 * 64 + tl.arange(0, 64)) % 129
        v4 = tl.load(x_2 + offsets1[:, None] + offsets2[None, :] * stride1_2, offsets1[:, None] < 15, 0.0)
        v5 = x_3.load([tl.program_id(0) * 32, i1 * 64])
        v6 = tl.permute(v5, (1, 0))
        v7 = tl.dot(v4, v6, v8, out_dtype=tl.float64)
        v8 = v7
    v9 = tl.where((v8 > -128.0) & (v8 < 128.0), v8, 0.0).to(tl.int8)
    x_4.scatter(v9, tl.program_id(0) * 16 + tl.arange(0, 16), 0)


SPEC = "6999a92a:eJytlE9v2zYUwCk3bdodFl8G7DT4tONgJ8FQ7OTTPkF36YVjJMoiKokCSdVpTnFv62Gz5DRAj5slK-5SeAsGDLtp1DUB9gnyKXbvHv3fSdcCwyRAokCRj_z9Ht93jx59_c3jxx9Z6AkVIfURevXXx3--LOzYIV89bL4Yh3GAu0REcuu1aUpFOlSWRUAOQ0E75S80JAc-xW6E3VgyHla_ShIyxY4o5k-pcH3e1blDD-JOOZa2R519M-xiPkxQ16e2wq46Kn9joVQiDmioiIKZcMAdmrsRzPf79Ik9HsAtIo_Z2CZSyWpQs6yrv78d9E9Oz2wO40mokhSlmRt9uZ_WG_1e_pT4MR02v2ge90-HLhdJen_ZnaDvc0HCDh2gmjWSJq6tX0dUSCYVrEO_EXGoWEDNvoXS56tPGq1_8ag6i0OPhYo6eg1U7cLnPMJxKLjvY5fYiovyD4dJ4gMYTGwbB7GvGD6IXZcKXbg-URBZTwxzLCNqM-IDTH1uBhlkPrMDXdhECEYd1BuZ4Lh5MpI28YmoVUO2t5sM0tRKTauf1pa7fXma-Zw4SXpn2pXU-9fos6Ir2DRiDkukzXL62ivzAOzJEwRXRg6h9RausTHqAS_4jQuHigQVMiI2CztWERHHgQbKpcdchUaShpI2rXxKDhX00ACVSb0AycyhMjFdNJrFmCxQzn-rJiu207_1eRdemLuupErqke1xZlOdOUQRSC8IlcPuO1SP4xCAdULwUEAOHRBJl7SqgkgJCSb1RHmCxx0PG2MdAD-au8sE70r9xuZBFMM3Doh8ojPTWfaGh7j1ajQzZQDW9SxyVZVlf8F2a4G7ndy5Rp-_G6-1wtte4rVWeFfN1tsZ6dT6MOrZu3UTebpz2VtAT62d91DXN6lXm9RXKf7f-OsF_-r9_KvCPDFRKKdOhzYzY2HabGVdQaJ36slc5vs658qj4sfm8_FsCy28uzgaO9OjARJ3FxKnpq62f9jwOIF924JFcFLxTOndudJGGw7Mp2ZXHpequqEWbaptLNWiDbVopbb8gNGW9S-HKG1fHi-NXh6vH6RNMTKAOjMXc9vGuU-JiYrNMtEQ1pAdUcFNnu9tImogPZurqgYmuAkKOIBWAcUyABVJem9Oqd1I7j5fS9pnIQ-fBaWpvg6H4ry9rEeDrXu13s9QA2OogURBWhz3k-3TzJT2JH2Q_sQemhp9_xjGXqxZAZ3AXfSTB9fok1s6qoWOqYdBfV7ABmijfv0fFhqNpYTG3MHgloL1s7EJ_Ex6gNgHEYb4_oI47PpqC1WLlBxAGJg-tRplv_8P9XtZFQ=="
