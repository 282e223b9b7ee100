import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp8e4b8", "n0_2": "i32", "stride0_2": "i32", "x_2": "*fp8e4b8", "x_3": "tensordesc<fp32[1, 1, 128, 16]>"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "n0_2": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 2, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stop_0, x_1, n0_2, stride0_2, x_2, x_3):
    v0 = tl.full([128, 16], 0.0, tl.float32)
    v8 = v0
    offsets0 = tl.program_id(0) * 32 + tl.arange(0, 32)
    address1 = x_1 + tl.arange(0, 128)[:, None] * 96 + offsets0[None, :]
    address2 = x_2
    for i1 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), warp_specialize=True):
        v3 = tl.load(address1)
        tl.assume(n0_2 > 0)
        tl.assume(stride0_2 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets3 = tl.program_id(0) * 32 + i1 * 96 + tl.arange(0, 32)
        v4 = tl.load(address2 + tl.arange(0, 16)[:, None] * stride0_2 + offsets3[None, :], tl.arange(0, 16)[:, None] < n0_2, 1.0)
        v5 = tl.permute(v4, (1, 0))
        v6 = tl.dot(v3, v5)
        v7 = v8 + v6
        v8 = v7
        address1 = address1 + tl.num_programs(0) * 32
    x_3.store([0, 0, 0, tl.program_id(0) * 16], tl.reshape(v8, [1, 1, 128, 16]))


SPEC = "847ad407:eJytlMtu3DYUhkmPc0FXg6IPMIusA3mcRdoH6BOkm3RBcyRKIkYiBVLyDLqpja5adCFpHANdFpZGtjuB06Ao0J0gbetXCPom7qHm5kmCFii64pF4OTz_9_N8_-LFl1-9fPkJRmOmBAsQ-mtSfP3q2ufRF547_fzZ8IcrkYRkQlWk969NqGPqMV2_YYKOAkbciLiJ5lK0v2oqeMy_YUQeM-UGctKUDhslXr2Y0GOmScQUYcnebyGNFZ8SLnSsiJBi7PBwUI4jao_rtzSAjcQNEu0Thwmpwvq1tn3mJJDM5yKuZz2Mb5_8Pktn55e2hEOoiLMc5YUbHQ7zP0_66Wl5TIOEXVhPrZP0_MKVKssfb-cz9GOpqPDYDPXwHPbH3G6u4Xaa65iJuF2oRMQ8ZFCrjNrLRJi8zGnv1_82kDIiiVAyCIhL7Viq-g-H6-X9qW2TMAliTkaJ6zLVVG5AYzi8uTFSEh0xm9MAxGoXZpNRMuB22FQ2VYozB53OTXJinc21TQOqes0FPxxmszzHuYnSfG9b0avzIpDUyfJeXrnRc_Zs9Bx-D9J3aFBNFO8Sl3BTZtXdcIjLECDpM4TQoKBTiO7u7vCVAeeDMla9CQ_qUiqHqRzhSgMiLjxcRdRxIECl9rkbo7lmQrMDvBwtXIJGKkYVmxo5NVzlqALW3GE6PzKzLOpSo5u10KuVzc1W-W55s5jAQKTragbTc9uX3GZN4dCYXkZSg9-OWQnyeKy9SgQo6gnmNJUUZEQ128jZVlTrJIQDb2JfycTziUHqAZn5Em5TKDnRzWtbhlEC3ySketwUneNOL6bk4Kf5EuVa4FsLNZsrtE1dp2sI-1sIfcPgyXsM8C6DAUJHSwZ4hwH6Xxn0b_FgAwHif8LQvo-h3cWweRG7QAqXixWM5iMw2g9gtP8Co2SOx6zCkPgoF0gYBE0pY5-pnw--K4RFhuv30m_NK7laFnDvP5TezQDS4QdIP0VNV0TbGpwVtIQQcmb5gy3RQT_bP13hwMi0F0dC-3m4fYx578HpL9AAEmgANAbLmUUAK8sf3Vu09_DkJM0enb8BeW3FI-gfpt0olmaP36HPjGi-1HG79k679k5nmlkfoc4zM_DM1jLf3rPMf3YKtjY-sVYumYFJdlBDY4e9K9aLgFGTgJgL7ZnHcrhWtqvXapfL23Z2hjG2zizLwhCBDHWa_g0IGtI7"
