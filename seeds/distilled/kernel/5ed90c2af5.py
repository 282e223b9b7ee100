import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "n1_1": "i32", "x_1": "*fp32", "n1_2": "i32", "x_2": "*bf16", "stride0_3": "i64", "x_3": "*u8", "n0_4": "i32", "x_4": "*fp32", "x_5": "*fp32"}
ATTRS = {"n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n1_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False}


@triton.jit
def kernel(stop_0, n1_1, x_1, n1_2, x_2, stride0_3, x_3, n0_4, x_4, x_5):
    v0 = tl.full([128, 128], 0.0, tl.float32)
    v10 = v0
    address1 = x_2
    address3 = x_3
    for i1 in range(0, stop_0, 1):
        offsets0 = tl.program_id(0) * 64 + tl.arange(0, 64)
        v3 = tl.load(x_1 + i1 * 256 + tl.arange(0, 128)[:, None] * 2 + offsets0[None, :] * 256, offsets0[None, :] < n1_1, 0.0)
        v4 = tl.sin(v3)
        v5 = v4.to(tl.float8e4nv, fp_downcast_rounding="rtne")
        offsets2 = tl.program_id(0) * 64 + tl.arange(0, 64)
        v6 = tl.load(address1 + offsets2[:, None] + tl.arange(0, 128)[None, :] * 192, tl.arange(0, 128)[None, :] < n1_2, 0.0)
        tl.assume(stride0_3 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets4 = (tl.program_id(0) * 128 + tl.arange(0, 128)).to(tl.int64)
        offsets5 = (tl.arange(0, 2)).to(tl.int64)
        v7 = tl.load(address3 + offsets4[:, None] * stride0_3 + offsets5[None, :])
        v8 = tl.dot_scaled(v5, v7, "e4m3", v6, None, "bf16", None, fast_math=True)
        v9 = v10 + v8
        v10 = v9
        address1 = address1 + 18432
    offsets6 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 128 + tl.arange(0, 128), 128), 128)
    v11 = tl.load(x_4 + offsets6, offsets6 < n0_4, -2.5)
    v12 = tl.expand_dims(v11, 0)
    v13 = v10 + v12
    tl.store(x_5 + tl.program_id(0) * 16384 + tl.arange(0, 128)[:, None] * 128 + tl.arange(0, 128)[None, :], v13)


SPEC = "1d040400:eJy1lk1v2zYYxymnL2nafoRhG7DrCjtOinannIYBu3aX7sAyEmUJkUiBpGKjlzk9rZfBkrMMO26W7DhNkK3YZcAOgnSNv0J33qfIHlmWrbx0SYv1JFIU-Tx8fv8_qZdPnnz5zdOnKxraooJRB6HHf3_79Y8Hlu190TI7j9frL8fMd3GbCE8uH-RNqUiLyuQ3ysimQ7HpYdOXNmfp75IwW9nPKebbVJgObyexQTf9VnLYJttUYo8KTP3kD5coYXewzaQSmHG2Zdhu8po4MAObji8tbFDGhZscSd2ihg9RLJuppL-kaZO__un39vb2dQ6zCVNBiMLI9Jqr4Un3pNvbibeJ49NB_UG929sbmFwE4UrlgwD9EAvCWrSPatoQVlC2nh5AYtKWijKVHgmfKdul-TaFSg8XXepVe9zL9n2Wp0WNtFqX1w7nHvaZ4I6DTaIrLpI_DVsW2yO6jl3fUTbe9E2TinRkOkRB5PQ4LzGWHtVt4kAR08N8Ul5hx9bddKQTIWxqoJ1hHhzXd4dSJw4RtWxgN1eDfhhqYd7qhbXKfn_aixxOjCBcmr_c6L1Bn43awp6GjSFPWtemj2a0SSSNXcAndzcQQhHpQEs7PT0d50gtKFw9mTcbJ0nMhUFFqKGR9Ihus1Zt5BHDgAaKpWWbCg0lZRICFM-GFk_rika0k5dbQj4wF-RgUBnWJhpMg0LLXQgOneOy3rOvs-MFgOmU9LAND8xNU1Il0wWRoW5xW6dpZBBF9j0uQZjbNIZ6tWg69hmUuMXguxFnON90VtY3HREpfReWPlaW4H7LwvmKLUA1nK0dCd6WaUyNFm1ELpFbRzp3PR-GcN5Lo6lYI9N2nDTmyqLil_qLiDVwo2SGpswGHdz4eVjoYApnUkPpPNcsSxJQsLRZEN5YwAuWuiDsSCcSpH8zHJneI7rGtqdDN3b2IWOWlz8SitH8w4L-rTDaNBsPww2wyEX66L_oo7fR_-QCfO2d4SfP5vA1UNOC_Vf_F_tYuuC8a4DPPiD41RL8sxL86hx8zmXSQ2mRaEF9Ru12-Kv_CMjWgNmnlzNLZrzARlcCK92KtCuANbQS3HlgE61bW9hVWwC7gCs9jys7gyt7C64x7Xic5Qu8C7LsCmSXcnoxLjKr42b1LH24BniaJR4AMFlC6SKtAtCBwRXO51DAtFw5b_s3b93-Hm49T1kbA8eSEV1zmwMBjZzzGN4U07LDeRMTVRuLspe-givChyuCKJDi2ASfQ9LKyvLrDGAF4Z1KuLC2DMdBcKdUzN1iLJja_OMLkplqpZ9rZSqVPqoqRSvkEVxt53OqCCbad6Uogpkm-pdI4toOzq7n4Kv8mlX8Wr-eX6PPVx-sg2XreK3UBGwunZl27expDQNV074CjRBmYPiZkUF4b0ZJg3-OuztQbluiOcL7VYQr9_ITHcrGBe0F99-gj0puWcGtci73S5f3P6DJ86zmJj_plkQnG-_B9CxJIw_4HiTTfWlB4cFtl1t5B-Csn4WToKwIN4XT-xdsF-Aa"
