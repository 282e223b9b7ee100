import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stride0_0": "i32", "x_0": "*fp32", "x_1": "*fp32", "n0_2": "i32", "stride0_2": "i32", "n1_2": "i32", "x_2": "*bf16", "n0_3": "i32", "stride0_3": "i32", "n1_3": "i32", "x_3": "*bf16", "x_4": "*i32", "stride0_5": "i32", "x_5": "*fp8e5", "x_6": "*fp8e5", "x_7": "*fp8e5"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 32, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "kpack": 2}


@triton.jit
def kernel(stride0_0, x_0, x_1, n0_2, stride0_2, n1_2, x_2, n0_3, stride0_3, n1_3, x_3, x_4, stride0_5, x_5, x_6, x_7):
    v0 = tl.load(x_0 + tl.arange(0, 4)[:, None] * stride0_0 + tl.arange(0, 16)[None, :])
    v1 = tl.load(x_1 + tl.arange(0, 16)[:, None] + tl.arange(0, 4)[None, :] * 16, tl.arange(0, 4)[None, :] < 2, 3.0)
    tl.assume(n0_2 > 0)
    tl.assume(stride0_2 > 0)
    tl.assume(n1_2 > 0)
    tl.assume(tl.program_id(0) >= 0)
    v2 = tl.load(x_2 + 1 + tl.arange(0, 4)[:, None] * stride0_2 + tl.arange(0, 16)[None, :], (tl.arange(0, 4)[:, None] < n0_2) & (tl.arange(0, 16)[None, :] < n1_2), 1.0)
    v3 = tl.load(x_3 + tl.program_id(0) * 16 + tl.arange(0, 16)[:, None] * stride0_3 + tl.arange(0, 4)[None, :], (tl.arange(0, 16)[:, None] < n0_3) & (tl.arange(0, 4)[None, :] < n1_3), 0.0)
    v4 = tl.dot(v2, v3)
    v5 = tl.dot(v0, v1, v4, input_precision="bf16x6")
    v6 = v5.to(tl.int1)
    v7 = tl.load(x_4 + tl.arange(0, 4), cache_modifier=".ca")
    offsets0 = (v7 & 3)
    v8 = tl.load(x_5 + offsets0[:, None] * stride0_5 + tl.arange(0, 4)[None, :], offsets0[:, None] < 0, 1.0)
    tl.assume(tl.program_id(0) >= 0)
    offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 4), 4), 4)
    offsets2 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 4), 4), 4)
    v9 = tl.load(x_6 + offsets1[:, None] * 20 + offsets2[None, :])
    v10 = tl.flip(v9, 0)
    v11 = tl.where(v6, v8, v10)
    offsets3 = tl.program_id(0) * 4 + tl.arange(0, 4)
    tl.store(x_7 + offsets3[:, None] * 5 + tl.arange(0, 4)[None, :], v11, offsets3[:, None] < 7)


SPEC = "7071bb15:eJy9ls9u40QYwMepu027h-bADYEqxHllN7SgPXHiCZbLXszEHtuj2GNrxm4iTu2KC5xiB5A4cIDaScPuagHxAJZ95hU48gggcSkzSez82TRNStlLPBnPeMa_3_d9ni-fPPnk06dPDyTQRpQgB4B_9v_865vnNvYfW2ZXVRXlqxEJXa0Dqc-OfhJNFkALsd2fEYEtB2mmr5khwx4pfmGQ4AB_jjTvDFHT8Tp5aqBWaGUvOvAMMc1HVENh9psLA4q7GiYsoBrxSNvAbpa2fai3a79Ch0_UTCdktmYg4lE3e8l0GxkhX8zGJMj6NUn6_e_H_d733yaOB40oBnFi-s3jWG70_gDvDjsUBwEieUo9BylZ6vL9sD4AIIFd3ri-vh6JHdqQWEpWNdUs9aiBaAykIeN7wcSShj40DN4AKbOxGYABQ4QhVZpcFSnlMGgAhqjL1wsY38CQvxM2EIsb4ibyx-u-oiEJsIu06bii6piOLl50-EXzTJOhgOVXIRFviox8oNse1lGeGDCAKXM5ndSB1EL5KCTQwRbhg4aQsdBFLH8V2NQLLVsTky1E88H0MQn1Oix_qXuuH_L_mgtZO0_GNJ-NJntQNOXrAdMhf3qjuMTN48uupnw3aIWmiegY78f5ZANFkWW9Er00Rd-QOfqju6KvTdFL4Bb0ilQqWEbfqFXopcbN6PNl9Pki-gXgV77HeESfoQnzYsa82JR5igwLqYkAvhJ_YmLHyVMvsBH9oXnBoasL0I_yahN5Pse9FictUz2dhPx7W3GXZtylW0NeWh3yUsV957DifvjmQ77YBL8yxr-VCfWLhCjacZkRO-OMqDKl6j8c9ydEXe7iHo8rj0LUo1XJszOVOE6eZYlJCzK0VmT99QT6D7WrPkugWimycW8ib06ljcvXXV0qY5fNUlB90WXVX6tcLnVxl80Fl3M5WYxz8tLwgiiWy6-QHNd2Lp5DXQ_d0IEBf7PzcsxuNaYPJPnZyKdIx-LrORAP7p7Ozyr4rESHjE97EP-IVT4p2j0_r6JnLxa7i0TsvL1d4Z0ES3R7sV2KkUguQyTaJtXXlVh-QuAr3T0oVum_fKRDUUk_KK0JTnI-WaqYr6L1ODX9j9CJQLu3bR2V7_XoACq2sbwG7mvfrzdydCiG4leDAZhLwg2q6OxwcVLmlFzm1ElpZ6JAXlUg92d-eJS_8z-c7Bqbnuxmet7aRs_a2L_rx61Yc54TgX-6iPazRbSmg_0oPpgL_f0Lzg8zwGtL2uHiUBQ_nN3uP6gfiLLD39qjqBc9nDtjFxMTYGpCLk2AGw4ca0xIG5rYm5nYvTcTc1Vou_S4YjYn7fDWbZkhxHy4KOb9YlqThJjev16s8O0="
