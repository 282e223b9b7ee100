import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "*i32", "n0_1": "i32", "x_1": "*i32", "programs_2": "i32", "n1_3": "constexpr", "x_3": "*i8", "n0_4": "i32", "stride0_4": "i32", "x_4": "*i32"}
CONSTEXPRS = {"n1_3": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "n0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def combine_xor(a, b):
    return a ^ b


@triton.jit
def kernel(x_0, n0_1, x_1, programs_2, n1_3, x_3, n0_4, stride0_4, x_4):
    v0 = tl.load(x_0, eviction_policy="evict_first")
    v1 = tl.join(v0, v0)
    v2 = tl.sum(v1, 0)
    v3 = tl.join(v2, v0)
    index0 = tl.arange(0, 2) + -1
    v4 = index0
    v5 = tl.gather(v3, v4 & 1, 0)
    offsets1 = tl.program_id(1) * 2 + tl.arange(0, 2)
    tl.store(x_1 + tl.program_id(0) * 17 + offsets1 * -1, v5, offsets1 < n0_1)
    if tl.program_id(1) >= programs_2:
        return
    offsets2 = tl.program_id(0) + tl.arange(0, 1)
    v6 = tl.load(x_3 + 4 + offsets2[:, None] * 17 + tl.arange(0, 1)[None, :], tl.arange(0, 1)[None, :] < n1_3, 0)
    index3 = tl.arange(0, 1)
    v7 = tl.broadcast_to(index3[None, None, :].to(tl.int8), [1, 4, 1])
    v8 = v7 * 16
    v9 = tl.reduce(v8, 2, combine_xor)
    v10 = tl.dot(v6, v9, out_dtype=tl.int32)
    tl.make_tensor_descriptor(x_4 + tl.program_id(0) * 8, [n0_4, 4], [stride0_4, 1], [1, 4]).atomic_or([tl.program_id(1), 0], v10)


SPEC = "0fd014ef:eJydlb1u3EYQx5dn2pZVyV2QIgj8BHeWEQR5gDyB0rhZ7JFDcnMkl9hd6k6pJDsuAqQgqURAmgCx7ksfhuMgQFqCrPMKavIeuQy_zpIiIXJwBRe83ZnZ-f3_w-92dr786vnzTYOMQIbgE_LXzg78eObx6AvXmQwG_f73J2Ec0DGTkTJPq6XSzAWV_wohG_pAnYg6seIiLN8pFnLNvwEqdkE6vhgXMxuGsZufj9kuKBqBpBDnvwdMSz6hPFRa0lCEI5sHn85GEbNG-W_Mx4PU8WPlURtCIYP8jbI8sGNM5vFQ52djN6JWTANhQ_6HE2Fa6okAfzLyuEUtprTKD3s948-_dw6Tn4-mvmB2mpHsmG8_TZIL8tFiLLnWEBYzKXzo5_VjkM8CrFwdEkKmbIKL1Wo1E9IGmSwUVsdD11hEzLZxQWbK447Gh2ZSkwVMMJxWuBHvZoNK8A-I6lhvZRxqHgBt95TrF-3e8nyMDyocR4FWxdzyBLegmNpMM0wMFmf-zGfShfIkDpnP3RDsYsGUigNQxVvtSRG7HjZUgwuyeGOJIIo12DRgalRMq66dwS63NHW4VPrgeEL7P82HseOArHpiFF2assjz5Gj6teBhmhl1w9JeRsj-fnJ0KhGChVXHQZr1mmamxqslEqNVu4qTEUBEEaYqsH9ckbkVKy0CjL6HmPeCfH8d-14Xu1fHnvHQhkmame3r5FUboWnK6nS4RyMpXMkwmoQImFbGvLoYdgLPz12mPZBpdr-Le888aEJU0bEKCUl6_4J80qEvG_TTIVPQ4Ccd_l6Hn6xOKil7LHT7ZqOElPxLClutFOYKQgX91TVJVCcazumqFcXjO4iiuCqKZRy2t70iDzQY5mzEUdxJHF3TlspD_j6uZmC72IhKKzcpJ38xDft08MNcWQzzkLJqMCpocFlBT8qmkrKs9DOXoGMZJsnLGoGx8IHtVqZZ36I8OG1xKvq0C90rak11fn2QveafZ4aBhn1yzbDkqmGNzrBkdYlYvl4i2hpeRozb6JkNvYHRUjQaimZHMesZHcbssfEB5r4bx2UkFM7O3f-FcirFWDUYB7djnDrc94uZqHzySx-hDuh213mjg7rdQcXWf1asq2qwdiZ9WIE5NEyjdWmvdSn5L5eeBbGveeTv0eFemm10YdKHLxY-1yCZv7UUDpWIDIpLE2ci0NmPGjmY6ca31wdN76ZBc2wLnWab9TzAY9mDRwdnzLJirIFpbCdueYd8LMkjnA60SZWkmxfk4-kIb_payIWovixKF3cYGsZNQ4O8l2B-6yfkZuWR98oz18ozO-VtfPhn5bYJogIc4K3sztGoVWn1PCcvK-M_W7uz1shJE_zSe7PTzrPLA2GrbALXykn-ATBxsPw="
