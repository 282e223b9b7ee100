import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*fp8e5b16", "x_1": "*bf16", "x_2": "*i32", "x_3": "*fp8e5b16", "x_4": "*i1", "x_5": "*fp8e5b16", "x_6": "*fp8e5b16", "n0_7": "i32", "x_7": "*fp8e5b16", "x_8": "*fp8e5b16", "x_9": "*fp8e5b16", "x_10": "*i32", "stride0_11": "i32", "stride1_11": "i32", "stride2_11": "i32", "x_11": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_9": {"tt.divisibility": 16}, "x_10": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_11": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3, x_4, x_5, x_6, n0_7, x_7, x_8, x_9, x_10, stride0_11, stride1_11, stride2_11, x_11):
    tl.assume(tl.program_id(0) >= 0)
    v0 = tl.load(x_0 + tl.program_id(0) + tl.arange(0, 1)[:, None] + tl.arange(0, 1)[None, :])
    v1 = tl.broadcast_to(v0, [1, 2])
    v2 = x_1 + tl.arange(0, 16) * 1
    v3 = tl.load(x_2)
    v4 = v2 + (v3 & 48)
    v5 = tl.load(v4)
    v6 = v5.to(tl.float8e5b16)
    tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 16, [16], [1], [16]).store([0], v6)
    v7 = tl.load(x_4)
    if v7:
        offsets0 = tl.program_id(0) + tl.arange(0, 1)
        offsets1 = tl.minimum(tl.arange(0, 2), 1 - 1)
        v8 = tl.load(x_5 + offsets0[:, None, None] * 2 + offsets1[None, :, None] * 2 + tl.arange(0, 2)[None, None, :])
        v9, v10 = tl.split(v8)
        v11, v12 = tl.split(v9)
        offsets2 = tl.program_id(0) + tl.arange(0, 1)
        tl.store(x_6 + offsets2, v11)
        v13 = tl.load(x_7 + tl.program_id(0) + tl.arange(0, 1), (tl.arange(0, 1) < n0_7) & v7, 1.0)
        v15 = v13
    else:
        offsets3 = (tl.arange(0, 1)).to(tl.int64)
        v14 = tl.load(x_8 + 1 + offsets3)
        v15 = v14
    offsets4 = tl.program_id(0) + tl.arange(0, 1)
    v16 = tl.load(x_9 + offsets4)
    v17 = tl.join(v15, v16)
    v18 = tl.join(v1, v17)
    v19 = v18.to(tl.float32)
    v20 = v19.to(tl.int1)
    tl.device_print("value", v20, hex=False)
    v21 = tl.load(x_10 + tl.program_id(0) * 16 + tl.arange(0, 4)[:, None, None] + tl.arange(0, 1)[None, :, None] + tl.arange(0, 4)[None, None, :] * 4)
    offsets5 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 4 + tl.arange(0, 4), 4), 4)
    offsets6 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 1), 1), 1)
    offsets7 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 4), 4), 4)
    tl.atomic_and(x_11 + 16 + offsets5[:, None, None] * stride0_11 + offsets6[None, :, None] * stride1_11 + offsets7[None, None, :] * stride2_11, v21, (offsets5[:, None, None] < 7) & (offsets6[None, :, None] < 1) & (offsets7[None, None, :] < 3), sem="release")


SPEC = "18c888b8:eJytl01zm0YYx3ex4rw1ifI2OXQ6zaGnnoTSvH6AfoL0kguzgkXQwMLsgu3JyfbkkhugxjO9tTFItuNM0kw_AAPn3Hrs-NTvkS5CSCAky5Z90opd2If_79n_8_Dm-fOff3nx4goELzEl2ADgnviP-PZA0-1nXXXj6cPWm33imtI6oja7dJANmYO6mMWfMEEdA0uqLaku0y2S_MUQ0R39FZasNUxVw1pPIgV33G58uI7WMJNsTCXsxn-byKH6hqQT5lCJWOSlopvxZ2TwOyTVcJkmKZhY1Iw_MFnDist30XTixD0Bwi-f_-t5_4JbO6FhIcUPQLCn2k_ww474KIDQOwLfDdap7jiYJBG1DNwKO4jhyOQhsR4AIEQbfPD169f9LEgNkW4rHg_FOLKogmkA4IDZSNZJFw5spCh8ACKm6aoD-gwThkWY_7ZgxPWgDhjgDb6nw3gQA_5auoKzIZ_ENutBAD5Slzi6iaXRumR8YbQ6OVznP5Klqgzz6b6sWbqMk1BBDoqYydWJDES7ONl3CTL0LsFKMkCMuSZm6UdHo5bb1bimDu5imvQzwfiKkFrrLPkgW6bt8v-SidjLJByqubW7IbV-73dcVcV0LKKQ5JulaRx7O_sdylWWEXP8AJaVFnywuentDGwr24f6gRBEP3ZU8ZHf9F4fOBQRZlsMK2kt_rQUfxaCWIQQZrd_-aNZBJBkAYworwS7-oO2x_Hem8Ibz0CbQ_QKhCvTCKeQeQUwb4QLnBWXkqXGfFxJDddcQO1Cnez9V5L8yTmbfr63HzTG0gfCyvZ7nUmyxY8WIk4SZo9rcVDvuSCYPwYTGfvBhSDMb_Ab231Fp1h20n62lAfJF4c58NUJcL7ywtYej5lkOsZ8zSeugUx127Eol8Si2PNXj8DdgUUkzWJOUmBKT3wKF5y42knzmwU3vzhnzTq4dGlwhwZGWRhSFivIYDyonZb7aZnIKFkvBu90cclcrb38Erl6qlfe48eUm_ba-aTrT4VCXAGYjJ-dy_NOV_3gRimpoH9xOyKYZ0AykBGlOlbAZtDz3hZKXpos7kFB4JLen5IUjCSFhaRgjrPD8bA9MvkegMKCnGvDBW7PK5JQEOkJAjwvA1ng93UiVb-PsNLFYiQbyLTnsnpYy-ZGxfsjZhu6EwSXK74fXKmWgUtbhwxzv1EkVaf83G9ObrxaRh18UwF_edZtuY1cPQLfTrnHAso5Tx_UaMIFDiLUHOQkxyk9vfWni8ntMY3TMPhoLrFHNWIrI_9Jyv5zrXrE6odmsRmDuZIuMmVYk3RG87PIofZckquSzhU3XfZYtIY1sapx-qnyV0IOyFUPVd0wkshyNEz_FLdD0pIe_9ZnMuIxwCSryRzL41lNVF4Wsh7Gv9bz_ILN9TIbr5Tpx5SIk2T6CMuUT8FjsJzeo6owuDTkVEXjhC3pkxlqDvcaupJ_vVCyuUDJZT1jUYKfyDOWbheXSeu5Uj49PjF3wl959-4HN6sGf6OZdfajuVvVChzAm5uTBvF2EKr2g3Y24d8qXb-TNUDDq7ezq4cKXuMvK9mUB-b5d7Z2Nbwx7DNzkneHzX2vARsc4_dn-nyrF3nhFJ9yRdGfLvI8snGRh7BxXs3mGYv8bOwh_6JqlT8a7leK-gFyLFOXJUQUz797BH6YU2kbM0_NpIkSwURqWO-nhCmpm8f3U82x1Bfhyljq1VXhFCcsnVNCzqHdHemeTkp0qZLkvdZk2J5RX5Jdhs0BxfyLgiczky0bx68P8sBbkigWJWU1zYiNJsR5E-3ShDCcyKCLZejP0mrv7f0PS9fUWg=="
