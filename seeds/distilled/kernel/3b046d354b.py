import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"step_0": "constexpr", "x_1": "*fp8e4nv", "n0_2": "i32", "x_2": "*fp8e5", "n0_3": "i32", "n1_3": "constexpr", "x_3": "*u8", "x_4": "*fp8e4nv", "x_5": "*fp32", "x_6": "*fp32", "stop_7": "i32", "x_8": "*i32", "x_9": "*fp32", "stop_10": "i32", "x_11": "*fp32", "x_12": "*fp16"}
CONSTEXPRS = {"step_0": 1, "n1_3": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stop_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.pointer_range": 32}, "x_11": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_12": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(step_0, x_1, n0_2, x_2, n0_3, n1_3, x_3, x_4, x_5, x_6, stop_7, x_8, x_9, stop_10, x_11, x_12):
    v0 = tl.full([32, 128], 0.0, tl.float32)
    v24 = v0
    address2 = x_3
    address8 = x_11 + tl.program_id(0) * 256
    for i1 in tl.range(0, 5, step_0, disallow_acc_multi_buffer=True):
        offsets0 = i1 * 32 + tl.arange(0, 32)
        v3 = tl.load(x_1 + tl.arange(0, 32)[:, None] * 160 + offsets0[None, :])
        offsets1 = tl.program_id(0) * 128 + tl.arange(0, 128)
        v4 = tl.load(x_2 + i1 * 12560 + tl.arange(0, 32)[:, None] + offsets1[None, :] * 49, tl.arange(0, 32)[:, None] < n0_2, 1.0)
        offsets3 = tl.minimum(tl.arange(0, 1), n1_3 - 1)
        v5 = tl.load(address2 + tl.arange(0, 32)[:, None] + offsets3[None, :] * 33, tl.arange(0, 32)[:, None] < n0_3, 0)
        offsets4 = i1 * 128 + tl.arange(0, 128)
        offsets5 = tl.program_id(0) + tl.arange(0, 1)
        v6 = tl.load(x_4 + offsets4[:, None] + offsets5[None, :] * 640)
        v7 = v6.to(tl.float32)
        v8 = tl.where((v7 > -1.0) & (v7 < 128.0), v7, 0.0).to(tl.uint8)
        v9 = tl.load(x_5 + tl.program_id(0))
        v10 = tl.atomic_max(x_6 + 1 + tl.program_id(0) + i1 * 2, v9, sem="release", scope="cta")
        v11 = tl.broadcast_to(v10, [16, 16])
        v21 = v11
        for i12 in range(3, stop_7, -1):
            v14 = tl.load(x_8 + tl.program_id(0) * 32 + tl.arange(0, 16))
            tl.assume(tl.program_id(0) >= 0)
            offsets6 = i12 * 16 + (v14 & 15)
            offsets7 = i1 * 16 + tl.arange(0, 16)
            v15 = tl.load(x_9 + tl.program_id(0) * 5120 + offsets6[:, None] * 80 + offsets7[None, :] * 0)
            i16, v18 = 0, v15
            while i16 < stop_10:
                v18 = v21
                i16 += 1
            v19 = tl.ceil(v18)
            v20 = tl.dot(v21, v19, v21, input_precision="ieee")
            v21 = v20
        tl.make_tensor_descriptor(address8, [16, 16], [16, 1], [16, 16]).store([0, 0], v21)
        v22 = tl.dot_scaled(v3, v5, "e4m3", v4, v8, "e5m2", None)
        v23 = v24 + v22
        v24 = v23
        address8 = address8 + step_0 * 512
    v25 = v24.to(tl.float16)
    offsets9 = tl.program_id(0) * 128 + tl.arange(0, 128)
    tl.store(x_12 + tl.arange(0, 32)[:, None] * 256 + offsets9[None, :], v25, tl.arange(0, 32)[:, None] < 33)


SPEC = "25654053:eJy1mElv20YUx4dynMVpGjV7WqCVixboqZC8pElPOfWcQ3rJhRiTQ5EIN8yQtttL5bSXoCggUraBHgKktWRZjgOnQS-9CWRPgfUV_C16dt9wlWzJrpdezOGQ1JD_3_u_98bPHz_-5tsnTyYE9JRQk-gIvXvxbnJlU9Xsr6vK4oPZ8vOO6RriAqY2O7fJh8zBVcK6b4iJ53QiKraouEyzzPAPhk3N0b4nojVPqKJbC0FLJnNutbu1gOcJE21CReJ2_zSwQ7VFUTOZQ0XTMp_KmtF9i3V4QlR0l6miTEyLGt3XTFKJ7MIqqmY63UZBEHo__N2oL69uSBY8jU3H85HfVOzpKb-0U6svteax7pK18pflWn11TbGo59_Jr3volxbFZpU00LiwCa_DNOYQ0wleU9d0NIPwj6NOsJWfEjvccE2-PJH75y076FfjrW5Ztuia1NJ1UcGSY9HuX7LG4o_CkiQaru5o4pyrKISGbUXHDqwcbHNhRWYTScM6SBds8Ye4rromGUFbwpRqREZL6_xVxPLyOpOwjqkQrmnTU17D9wWfj-p-If_MF6tN3cKy54_5bcW-T2bMeb9Uqu-iUnuBatG6LXhRUu5Gh2mhZQAxtowQKjXxIoz29vaEDqeoglrlbjasdFsWlQn1kdBmNpY0syq0bSzLMEAtpmqKg9YZMRmpCPGxLLQiTVGbLHKpGbzgyzaA12TC_J2X_DKxo7XRdipvcmu4nesd3R9sLcBBtBSFEYcF65JqaRIJmjJ2cIsZIHYLtKmSsOOaIGfVBGZtyxTnMCNhqmXQxoy5BvzatqNSy62qIqdbJTRYTzg3qbXAgteSZdgunIsGZk-DZhSDS2uLYuXX9Zhjqm7vBgri9cOg262n8p_zW_yG2Sg0d9Fn-9QXYvWb_O0SAjs1kCFGIACDHMHeQQQCOoCgOICgLKQo9iOY7PGHEwZCJUfQqxSPCyFzRziAo6loJhlNIzg2jRaRq6Tc5CiGgoEFdT1oWY5K6G-VZ02zLE6lbpkMuEeA3FRKLgbT--dREL3oALZx_3f3vl8SANnnww3TzQ2DMsMMp4VG00L_lZaQs5o8hV3yPHYs42SowhOgioaVlqRjwz4aW_lHjm06wxYluaZZyafivAckp1OSwGpymPnO57lvpyYMSX6J_VDCUkBop5ZZDx2a_U4Bs1eoFXKccHZW-W_DthhU3_mDpgv_hxQ4cyAFjqMge4UgBiFhBvX5QlKYgIJ3vlbL5i9GNuOzF6LZGNul-O46APtwH7A4UR5iwJhOfSSbfSzqKYd6wkA4YwbBCRPfSNVnU9UjjQq54GHIBd_EjmVo0GrgRc-fSIT0Lu2ij1IlwwNK9lefY6mZRLZwmJqFM6voZyTlGiNGmxKd8I9mkmWTNcnBXNp7A9JeDpOMEunamaMQm3HUXk6iuVj0JmpZj3kzn738c9JijqG90W2l1d9WnryRDE7USMICX6UJFWWN5HtJI3kl-5aV1JTvR5e8Ipjyk8NMyQ8ziTdXUBZOK3uD5TFJo97RDcw-x3rFNMi8pG9cKZ2-cZT5WmfZqoz07_00yLicD4N45YGqdTUPpPd30aejxY6r1wzKxS4WM7GFw8vX0c37KAD-w0dZ8XqEEgTQ_Q6DEJyB18PREMLDIYRt_lfEDhpJ48GA5XtfpD18EJm-taBqOvH8azmRqz81uXnGcue-4udMJJjq3_V5rB15rJLt1sYykxUTk32Q_WrduwIVkWi651_Pl7oW5RbZgoxzI5ttXLl-5VnHpuBxvuFuaoSQV5ASXEgJ2AFJanXvxuobkFqimg2ZgycaSureTV5MQUnVYk5wklowPJxOvAUsZj72i-kGsMerb69wdl4e0sBuQeLn7ynyD0NLTdjKVQaDYAKFiSvjigoERM6QgDdv5Tvs5bFz4xefw522o5bWdJU1yYwxvUb5YNaY6sBM_BgsmQ4hFgsdml-gfRfG-jEGHQVKDUSrowY8CkBbz7-dL-4XbkF0eLfTRuouv1S5F_2D487SBpjC5B_ZhWdbSQDc3UUf7-OebPobfMsZgW4IR2w4T7HnH9hwwjiB3jh12ujn3Z-7j8zUG0wF7MD1yI1lFCZTfWFSudebHAiT-r8FJIeI"
