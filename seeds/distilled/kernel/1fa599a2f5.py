import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "*u8", "x_2": "*i1", "x_3": "*i1", "stride0_4": "i32", "x_4": "*i32", "x_5": "*i1", "stride0_6": "i32", "x_6": "*i32", "y_6": "*i32", "x_7": "*i32", "n1_8": "i32", "stride1_8": "i32", "x_8": "*fp16", "x_9": "tensordesc<fp16[32, 32]>", "n0_10": "i32", "stride0_10": "i64", "x_10": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.pointer_range": 32}, "stride0_6": {"tt.divisibility": 16}, "y_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "n1_8": {"tt.divisibility": 16}, "stride1_8": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_10": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": False, "matrix_instr_nonkdim": 32}


@triton.jit
def combine_xor(a, b):
    return a ^ b


@triton.jit
def kernel(stop_0, x_1, x_2, x_3, stride0_4, x_4, x_5, stride0_6, x_6, y_6, x_7, n1_8, stride1_8, x_8, x_9, n0_10, stride0_10, x_10):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v20 = v0
    address0 = x_4 + 16 + tl.program_id(0) * 7680 + tl.arange(0, 32)[:, None] * stride0_4 + tl.arange(0, 64)[None, :]
    for i1 in tl.range(0, stop_0, 1, num_stages=2, flatten=True, warp_specialize=True, disable_licm=True):
        v3 = tl.load(x_1 + tl.arange(0, 4))
        v4 = tl.full([4], 0, tl.int1)
        v5 = v3.to(tl.int1)
        v6 = tl.where(v5, v4, v4)
        v7 = tl.reshape(v6, [1, 4])
        v8 = tl.reduce(v7, None, combine_xor)
        if v8:
            v9 = tl.load(x_2 + tl.arange(0, 64))
            v14 = v9
        else:
            v10 = tl.load(x_3 + tl.program_id(0) * 64 + tl.arange(0, 64))
            v11 = tl.load(address0, tl.arange(0, 64)[None, :] < 48, 0)
            v12 = tl.load(x_5 + tl.arange(0, 4), eviction_policy="evict_first")
            v13 = tl.reduce(v12, 0, combine_xor)
            if v13:
                address1 = x_6 + i1 * 4624
            else:
                address1 = y_6 + i1 * 4624
            offsets2 = tl.program_id(0) * 64 + tl.arange(0, 64)
            tl.store(address1 + tl.arange(0, 32)[:, None] * stride0_6 + offsets2[None, :], v11)
            v14 = v10
        offsets3 = tl.program_id(0) * 64 + tl.arange(0, 64)
        v15 = tl.load(x_7 + offsets3, v14, 0)
        offsets4 = (v15 & 63)
        offsets5 = i1 * 32 + tl.arange(0, 32)
        v16 = tl.load(x_8 + offsets4[:, None] + offsets5[None, :] * stride1_8, offsets5[None, :] < n1_8, 0.0)
        v17 = x_9.load([i1 * 32, 0])
        v18 = tl.dot(v16, v17)
        v19 = v20 + v18
        v20 = v19
        address0 = address0 + 32 * stride0_4
    tl.make_tensor_descriptor(x_10, [n0_10, 64], [stride0_10, 1], [64, 32]).store([0, tl.program_id(0) * 32], v20)


SPEC = "e68b6280:eJzNWD1v20YYJh05H86X8jF0ShWgBToVkp24SdFBU-YM6ZLlcCaP0sEUSdyRlp3JTrpkKCBSiYECBepEomQ7DpwGXboR5Cr_hfyV9j1SpChbgm3EKapBPPI96u6e533e504vnzx59PPTp3OytEyYQXRJCvjco9e7dWr9WNNWH94vv9wxnAZqYmbxwq5ochvXCD_3gRh4SSdIs5DmcGoa4Z8cG9SmzwgyVwjTdLMZ-CpZcmrBXhOvEI4swhBxgr8a2GZ0FVGD2wwZprGs0kbpI9bhDaTpDq8jlRgmawTvuVInqgOj1KlhB-0ZWT7440m71d7cVkx4Gxu260leV7MW5r1qqbXhr2DdIZ3y9-X11mZHM5nr3c7CrvSrz7BRI21pVt6FyXDKbWLY4XvmGDZtELE0Zod7o1ti5e9MK9p2DDEVooY5LGY-6qZpIcdgpq4jDSu2yYK_VcqTJWFFQQ1HtylacjSNsLCv6diGkaN9ASviFlEo1gG4aE-8JFDVqdKI-gpmjBJV2uiJwVH5VY8rWMdsNurQhXm37XmyJ1otbyZb5e-bXd3Equud8946D9xC65N0p99kVAwY-jBDUg7iy0LgN4Ao_kqCTxevQusf-OwI8uoAE3QzmUqYK_W5hRVq1OS-hVUVGpLP61SzpR4nBidl2Y-Bk_pkVeDJ3UIfmKUq4a4IESsZYz9Fctgt2h9BG_cO95pwQaamcWLzsKfUTaqQsKtiG_u8AWj6sPgaiXYcA_CqGUBD3zTQEuYkTMEK-5hzpwG_tm_XmenU6kgQVgPce0Pqusxs8vC9YjYsB-5RA_PlsBun2EZnFVV-6yVEAX6FMBk4CoOglc-6gveWVgDdYcq9EQnXVTCH0GwScs-twzO_WSeMuN755GF7tlAQj_uM8Dq2IHBBBDy54J4Xz3cZ5LtC0KpI3Ysi1HIv_LINM0CCoQh4ojzYWSbEQqAaAZIDudEI4d23VHO9a_E4Vffic98gKyLZ0iRa99otN02OS0m3L5EcxWOSo3qi5AhPkxzblsmh8qyQJD_CL5sf81l-0MrjMBs7iiBF3Evt1usU5LmpIHfFlL60Co8CXf1cFf63QC_kgB6sH0I6BflyXAG9koD5m-kwSyOYSxnMUg7mrFkpJoh7kjwN8mICeUUeh76YQu8Ntsop-F45Rf_gzokSPRrHP3OcaIyJ_tA1TkBEdFIifKLWSKUrWJjISVejuh76pg0l7U35-U4y4TK6l_pSORRcAHP3UubE_cFPxTCd7hh1V4Y19H_rUMdxM9WhcnxEZyuMd2SFKjbSKOO20Mj9nEZSswpjkMes5GpiJVdGVhLmTCR2FWloJZFwLWgw0vIuX_0kfZtyEyXcyAk3ibYSfqoZP_I4PyNRBdNFNW4Yh0WVceaVBuuZqAatHG8HN4vHVrVpqko5jHaSK8K2nNCpilkc2XBEPRFEa0m4H4fRWvQu64DWwn34KVgDWlpDsftnkjyBErd5HejUoTVRgi8y0S2mohu0oqHqFsdU9_RxlEwyhL1LZ21aNN7ZuHOpJq_H5RQ2ENc-SXcPqVIaV-WIdemMVDki-Aw3jpN5PDO_ij6M3UL-SJOqpdDqD3kGwNByBKTwF8U-vrIoTivXc9IbL4vyJC-TJ8pOGspOPp6MVH6HZVcdbGWyk6unoeU4zZ3ayU5KUdQX34KK01nai65RQQ8yYW3FwhoqLheopoJ7kBIak3bwnXTI5_YBBIVRC4opSvi9MeS3VALX-0osEEqFHU3m-RR7luAYeqdX1cFWKaO3lFfddHM7ysueTrAYNHYWqQNT6D4jzBRJ_3Aco9tSeqKK2mJsGBPAAKw6qglnp5vZOdYr3th4B0dnB47O2AbKxYkeluZ6t0Z9Zm7Cocm9tfkhB3RiXe7tHL7hEQuLgW2XhgWsLefr19dnAevdbPftVYeotk-vmWjK7i9f1A6B_8I3yqiS_VVwN96S7aauMQpUIbB4rwvH3XKOIXCGi9XUGUQOt_4FwZ8Nvg=="
