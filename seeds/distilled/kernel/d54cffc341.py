import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "stride0_2": "i32", "stride1_2": "i32", "stride2_2": "i32", "x_2": "*fp16", "n0_3": "constexpr", "stride0_3": "i64", "n1_3": "constexpr", "stride1_3": "i64", "stride2_3": "i64", "n3_3": "i32", "stride3_3": "i64", "x_3": "*fp16", "x_4": "*i32", "stride0_5": "i32", "n1_5": "i32", "stride1_5": "i32", "stride2_5": "i32", "x_5": "*fp16"}
CONSTEXPRS = {"n0_3": 1, "n1_3": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(x_0, x_1, stride0_2, stride1_2, stride2_2, x_2, n0_3, stride0_3, n1_3, stride1_3, stride2_3, n3_3, stride3_3, x_3, x_4, stride0_5, n1_5, stride1_5, stride2_5, x_5):
    v0 = tl.load(x_0 + tl.program_id(1), eviction_policy="evict_first")
    v1 = tl.load(x_1 + tl.program_id(1) * 512 + tl.arange(0, 4)[:, None, None, None] * 128 + tl.arange(0, 1)[None, :, None, None] + tl.arange(0, 128)[None, None, :, None] + tl.arange(0, 1)[None, None, None, :])
    v2 = v0 * v1
    v3 = tl.reshape(v2, [2, 256, 1, 1])
    v4 = tl.reshape(v3, [2, 2, 2, 64])
    tl.device_print("value", v4, hex=True)
    offsets0 = tl.program_id(1) * 2 + tl.arange(0, 2)
    v5 = tl.load(x_2 + 1 + tl.arange(0, 2)[:, None, None, None] * stride0_2 + offsets0[None, :, None, None] * stride1_2 + tl.arange(0, 2)[None, None, :, None] * stride2_2 + tl.arange(0, 64)[None, None, None, :], tl.arange(0, 64)[None, None, None, :] < 33, 0.0)
    v6 = tl.mul(v5, v4, sanitize_overflow=False)
    v7 = tl.full([2, 2, 2, 64], 3.0, tl.float16)
    v8 = v6 * v7
    offsets1 = ((tl.arange(0, 2)) % n0_3).to(tl.int64)
    offsets2 = (tl.arange(0, 2)).to(tl.int64)
    offsets3 = (tl.arange(0, 2)).to(tl.int64)
    offsets4 = (tl.minimum(tl.arange(0, 64), n3_3 - 1)).to(tl.int64)
    v9 = tl.load(x_3 + 1 + offsets1[:, None, None, None] * stride0_3 + offsets2[None, :, None, None] * stride1_3 + offsets3[None, None, :, None] * stride2_3 + offsets4[None, None, None, :] * stride3_3, offsets2[None, :, None, None] < n1_3, -2.5)
    v10 = v8 - v9
    index5 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 2), 2), 2) + -1
    v11 = tl.broadcast_to(index5[:, None, None, None], [2, 2, 2, 64])
    v12 = tl.make_tensor_descriptor(x_4, [1, 2, 2, 64], [256, 128, 64, 1], [1, 2, 2, 64]).load([0, 0, 0, 0])
    v13 = v12 // 48
    v14 = tl.add(v13, v11, sanitize_overflow=False)
    v15 = tl.inline_asm_elementwise("and.b32 $0, $1, $2;", "=r,r,r", [v11, v14], tl.int32, is_pure=True, pack=1)
    v16 = tl.gather(v10, v15 & 63, 3)
    tl.store(x_5 + 16 + tl.program_id(1) * 256 + tl.arange(0, 2)[:, None, None, None] * stride0_5 + tl.arange(0, 2)[None, :, None, None] * stride1_5 + tl.arange(0, 2)[None, None, :, None] * stride2_5 + tl.arange(0, 64)[None, None, None, :], v16, tl.arange(0, 2)[None, :, None, None] < n1_5)


SPEC = "9d310fcf:eJyllk2L20YYxzX2ZvOeLLRQCoWylNJTg1-SHHoKOfQTpJdAEWNpZA2RRmJmtPbm5C0JtJCDpWwDPRZLtjdJ2bYUehXSKcH7CVpCv8l2xrJkabPO7iYYPMPMo5nR8__p_8xP9-59-939-5eA8gBRgixF-ed77eOfp5qnw2-ajcaTPeLZag9Sl4Hnsss47CIWT2Vf45DFExv2CUXd-HdEYMdCquGqhsewQ9I_GCSY44dIdbYQNSynl0Q66njdeKRZWrzHNBPpN-Wzfy6epciwkMZVgz-M_8KEcerZiHDIxXKq7egoMlyx6N_zf9V0bPGjrok1VYOMs_gpqIMD_b-nw3-Vj56FlgN1P1CC0HCbt4fDN8onkx7FnCOSRNSxUDPsQIYiW5yOPVUUJYR90Tk8PIwcqiM6nDAXaph0wcSFui46SsRMbHDRcEi5MkF9sRZnIpBTrCM2FBPIFWsBZZ96hGMbqYuYtBhYxKYve6JRHcNgSEyPNdPBGkpCHXIYMRtaVmRB2kXJnkeghbsE6ckEMiYSwpJ9blLH65oqJhx1EU1-0xzb9TjSVRuyB0loiokXaAvLXGLK-M6orzZ-GXc8w0B0no96ku2SpnE8zHMFslztroHZAIiEbZ4yYXtSYBOSbiMuus1lt7XstuMsubtKDdRXJnjMEGGoDbK2uWhbi7YBjgiQnTdXYVf0AcilOKgpJ4uRVMRIqmLocs-ziDGW2RcRIXV67FhpYqlHs6LHwbqSZFtlikxtz-LYtbb9oFZWJVDAzoRtE4ds2_Fg-GxCETOhi_ygvgirHQAFAL-2ImwtD6vV7vj1StBLXSKDVJeKMw79tZ2RifrpoMDjXOlRQceXR-gAORm1nAxwFjI-z8kAtZVkgCoZrSOE5GSAgozaem2zAOMAPLm7WZDxNhfJuz_SZOqRhbQVQqauw4TPbX0AJBHSu6gdSkKO5SU0sGUlkcNNRH9tPNrLztdQW7tjpkGxrXi1dITbrcVMczlztzzeWo5vzscFh60qh_VPk-KF3kJxvURAcG6toGdqeESTLi1gmWqOcG5IuB-cLwOzE21By0Oj9o3GoLLohfKi6-crSC7Iu1gl76sj5MXv9CSwJA-cmrx6Th54T_IAKJE3ez17pddXk3dSeVhBXrlQpO-LXSPsUejOu805gRmMkWZB2z2RxvDr1o1bP4akobZzskCZuNL47LWYuH0zJM0VsaXx2at5bIFtMaEv1mgvhzbLa5TG6_NQQXi7Qvhslpe-ZE438zqcQk3geqkM4oWLFRAjTHTU94PLgdwsA_GxgA0zZZypdPi8sy2s0-lSaCfCb10EOQOLhEsX3Re6ahS73KFqhvWVbDGQUf3ZxJGXGsaTM-F9csk9ZZ1dxfSyzsqDltxUmQ3unMVO31lmy3eelxaC8pyqfFtlJE4dPkTUkVXzZq6lzJw4QuUa80JcMsWnjLfUjvCVq8vs-ld-mFiYIwqtxtQxVCryghKhyUgkxA-uLUUNrl4-1tWeY2JhglTIbD-4Xoq_fO3RGDPV5f10z3HFDvKBEST6RI56FKX7JmQq7zniesuE6TG577gL5dfjBxtl5i5d35kjVZfAMcEJGvobb5Qvch7S97iGHW958SmK7cbp8NhYFltQwmM2KNMhlDqr6S3LbbryQnY205syU6BjiV7J7Y51uMeFe90qHGmQSNGlexVjIKm419HYwr2KiTvJoujeOlJ0N9LF5U960vB_03riBg=="
