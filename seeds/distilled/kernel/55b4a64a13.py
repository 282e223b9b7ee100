import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "*fp8e5", "stride0_1": "i32", "x_1": "*fp8e5", "step_2": "i32", "x_3": "*i64", "stride0_4": "i32", "stride1_4": "i32", "x_4": "*fp8e5", "n0_5": "i32", "n1_5": "i32", "stride1_5": "i64", "x_5": "*fp8e4nv", "x_6": "tensordesc<fp32[32, 16]>", "x_7": "*fp32", "stride0_8": "i32", "x_8": "*fp8e5", "step_9": "i32", "n0_10": "i32", "x_10": "*i32", "x_11": "tensordesc<i32[2, 16, 32]>"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_10": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "kpack": 2}


@triton.jit
def kernel(x_0, stride0_1, x_1, step_2, x_3, stride0_4, stride1_4, x_4, n0_5, n1_5, stride1_5, x_5, x_6, x_7, stride0_8, x_8, step_9, n0_10, x_10, x_11):
    v0 = tl.load(x_0 + tl.arange(0, 2)[:, None] * 16 + tl.arange(0, 16)[None, :] * 0)
    v22 = v0
    for i1 in tl.range(tl.program_id(0), 3, tl.num_programs(0), num_stages=3, disable_licm=True):
        tl.assume(stride0_1 > 0)
        tl.assume(tl.program_id(0) >= 0)
        v3 = tl.load(x_1 + tl.program_id(0) * 16 + i1 * 32 + tl.arange(0, 2)[:, None] * stride0_1 + tl.arange(0, 16)[None, :], tl.arange(0, 2)[:, None] < 1, 1.0)
        v4 = tl.full([16], 0, tl.int1)
        v20 = v4
        for i5 in tl.range(1, 4, step_2, num_stages=1):
            v7 = tl.load(x_3 + tl.program_id(0) * 127 + i5 * 254 + tl.arange(0, 16), tl.arange(0, 16) < 127, -1, eviction_policy="evict_last")
            v8 = v7 > 0
            v19 = v8
            address1 = x_4 + tl.program_id(0) * 720 + i1 * 1440
            for i9 in tl.range(0, 5, 1, num_stages=4, warp_specialize=True, disallow_acc_multi_buffer=True):
                index0 = tl.max_constancy((tl.arange(0, 16)) // 2, 2) + -64
                v11 = index0.to(tl.int64)
                v12 = v11 <= 0
                offsets2 = i9 * 2 + tl.arange(0, 2)
                v13 = tl.load(address1 + tl.arange(0, 32)[:, None] * stride0_4 + offsets2[None, :] * stride1_4, tl.arange(0, 32)[:, None] < 24, 1.0)
                offsets3 = (tl.arange(0, 2)).to(tl.int64)
                offsets4 = (tl.minimum(i9 * 16 + tl.arange(0, 16), n1_5 - 1)).to(tl.int64)
                v14 = tl.load(x_5 + tl.program_id(0) * 254 + i1 * 508 + i5 * 1524 + offsets3[:, None] + offsets4[None, :] * stride1_5, offsets3[:, None] < n0_5, 0.0)
                v15 = x_6.load([tl.program_id(0) * 32 + i1 * 64 + i9 * 192, i5 * 16])
                v16 = tl.dot(v13, v14, v15)
                v17 = tl.sqrt_rn(tl.abs(v16))
                v18 = tl.sum(v17, 0)
                tl.assume(tl.program_id(0) >= 0)
                tl.atomic_xchg(x_7 + tl.program_id(0) * 16 + i1 * 32 + i5 * 96 + i9 * 384 + tl.arange(0, 16), v18, sem="relaxed", scope="gpu")
                v19 = v12
            v20 = v19
        v21 = tl.reshape(v20, [1, 16])
        offsets5 = i1 * 16 + tl.arange(0, 16)
        tl.store(x_8 + 16 + tl.program_id(0) * 96 + tl.arange(0, 2)[:, None] * stride0_8 + offsets5[None, :], v22, v21)
        v22 = v3
    for i23 in tl.range(0, 4, step_9, num_stages=1, disallow_acc_multi_buffer=True):
        offsets6 = i23 * 2 + tl.arange(0, 2)
        v24 = tl.load(x_10 + 744 + offsets6[:, None, None] + tl.arange(0, 16)[None, :, None] * 784 + tl.arange(0, 32)[None, None, :] * -24, offsets6[:, None, None] < n0_10, 0)
        v25 = i23 + v24
        x_11.atomic_xor([i23 * 2, tl.program_id(0) * 16, 0], v25)


SPEC = "d073edb2:eJy1mEtz29YVx-8l5Vp1XsirdjqTDNvpNJt2hpRl1-20mWySdRbpJhv4CrgkMQIB9F5AYryxFLeLvmYI0OJMVoktQpRkeZxksul0gwG2Zkf9Apku8wG66CIT9Vy8SPAhyoqz4iUI6F6c_--c_zn68_vvv_v7Dz64hNE6ZQbVEar9U_lk50FTs37TqLdrtWr1LweG05I3CbN46VAsuU0alAefUYOs6VSuW3Ld4ZppRJ9zYmi2dovK5gZldd3cDH2VrjmN4GiTbFAuW5TJ1Am-bBGbaW1ZM7jNZMM01lWtFfjrFlHWS18QHR6U67rDm7JKDZO1godcaVLVgc2ammEH3RLGw3d2up1ur6-bRHU95Pl16wa95pWkzlfo9cEm02ybGqHPTJ1WA78FB-JdhFCftGFxcnJyII7YJEajGuTLWuCbTKXMQ3jA4TCa0cADi6gqLJDPm1rdRnucGpzW0s8q9iEazEYD2ob9bA4HGMBLaSrlngTP2NSK933EHMPWWlRO74vyC-nd4dEmfMhmvc6pzcM9pWlqCg37KrFJv64Z1NcJa9DwwDGIrjUMqoYDwrnTgkcf2U1mOo0mBNSmDcrCPREmuKPPzE0ePlTMluXAd7lF-HrYj2O4vduWqx_vrTn1OmVJ8CphvFEUBUGnt1s3mev9aBRXF_3VZxAk2kVlvAdvbWtKeAiKco2LV4qORm9kWuEYKeUvdNO0ZMcAMXS5ThTbZME_VI0nShNFkVuObmtycphwUNdJrN4jAZ3MLapo8M63aHgkHhLM6ZrSigYKYUyjKtpyu56HvV3t6krHK42OvJPhUS7g8bMJPPprhNN4eTVZxrTcRRkud08KvODz8ILn8YLHeMEJL3clhCqTwISTwERFYPYdIxW9gM6-ZXJIyY0Un2gcH9OQxeuGWRxzoKIFQPlUbUDYBE0z2QKMdD30TbtJ2b3aRwfJiaty7e4eVwgcRIqEVkBgrUjgzTA_bxQKCvcVE2oEMWzXW_LuazVX6mz7G0R36L3qVgbpK8kv7tLfU0DxEj6ELWHtwGbhw1HkIPThGKfUivK4zecXfz_85nFH23viKPJKFh4civAIqC-kUP8gecW83l2E69dXXUHzT-fTHMQfq2NQ76Cc6p2TItbHbgKzixawPMWweztD2E0J3rkNuzz-diHDpxU9n7cgvjOqXoptNIXtojq4ANtDuqEptqwTbo8DfP-XNVErr2akisAPy_8Lk_MlxfJI_DnCqLyp2U3XW06BvHhnn1FgAbzx3lsDXbMpIzraN-tyzGmUE_xy-sDy37ISewGPldZTCQ7ncrv0ZNxGc7mN5nAb190fpoheSt7h456vGSptu94zGaN_At40jvYSmY-Dw7UPZYuZDUbgbzFqUWLzUiqViMlENJ9Ng_PMKJr3f_u72eFM0-O5rN5XSpAhP19U7-MsSZLlGk4SpRcnSinOlF6cKaOyX10-zQHKT-oAVy7lDvBGOcmf3rB0jNDwwqfTjcM5fWCQqnmGfIqeUj5N2MCd3AZWszr3RmwD6fXa6Ho5s4fVoj0Mpf-E2YskiZfq_bw3EDesGhuJw795JsVHy6Lq0mzV0Uj143-nsuPFxTKTf6pRzKumh0up7I-_BdXxN8ML_13cMBZ1H_OxM7SO0XzvfwLR42XNV3TSshYDUP1j36jK1zKNS7HH9Y3a6NLtsIBD4dbrq4DDtQyHTO3h5eOkZw1jGh5BWBSmWVDn5ASMF7x-3bq64lUEFT8Wb900uR1N4IESNJKPVZwggVIkKgi9LT0OEibQyQnCaPbsMEWCdMYCMCwHb-csvJdaaIIiOq2Zm-7goiOdErG1LE6LduEg_VuUmcLArmfBiyPyL4R_IY11W1E3PgZsD7ES7b9qQs8l5eHrPvf8C9sPwDIcsAxiA35QbQf8D8yWmeF6L-Y3utIW_HLIYFxTgFWn5XovJT9CCX_xzsE6hU4Hxj0epq6gOOBbrRAeekBgoSlyW2k2Ou5LX6GfZDpFZ0zjsU4njd9YKo-PfOdudaTJVqcnmvWbQ7z11Jqd79qj7_Mm6KzDaiIpdzltDYSFtqnqc8W06G7DcgQbvyqwMby4FaXdjWjC3Wfdl3vwHG8Si7req8KOYWxxXxFCQxBMRmHqenWsE52WC49mKimfqfA5Z3BpdkJJo9JazdOpms1UN88yhM_z0mJN9VWx7ZOINb-ozhMr-qzwVSY2TmrqaJq6kdXHapja5Y2iXT4-jpKjJjKW42az08l7zKUz95jfw5Q0v9ucmJLS4ejXk8OR611OOs98KLoSf--WpMqMpi_IanwOYikHEc00-RGTKymTXVyarhjSTL9fOSn6_rD0dYZnd1mqZHx28bAsfZ0iis7xf6I57d6ievLUh6cJr__IB6-vVTPNluOGrg_zfnU0RkGhqUnhWKHp7UJEXe-1XEbv8hVRYz4fs_XEVzrua2Dn_XWYNHbbJpvy9bQA4aLmUq45Lmh-cbbmC7xhBS_w9S6ujHQeLqEKHtP5tOZ8WqSirW-LQNYKgVxC0agx7oqdkx1FFINOp_N_uSGdRg=="
