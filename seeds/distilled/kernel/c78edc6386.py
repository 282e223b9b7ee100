import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "x_0": "*bf16", "x_1": "*fp8e4nv"}
ATTRS = {"x_0": {"tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 2, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(n0_0, n1_0, x_0, x_1):
    tl.assume(n0_0 > 0)
    tl.assume(n1_0 >= 0)
    tl.assume(tl.program_id(0) >= 0)
    v0 = tl.load(x_0 + 16 + tl.arange(0, 1)[:, None] * 2 + tl.arange(0, 32)[None, :], (tl.arange(0, 1)[:, None] < n0_0) & (tl.arange(0, 32)[None, :] < n1_0), -0.0)
    v1 = -v0
    v2 = tl.full([1, 32], -0.25, tl.bfloat16)
    v3 = tl.maximum(v1, v2).to(tl.bfloat16)
    v4 = v3.to(tl.float8e4nv)
    tl.store(x_1 + 16 + tl.program_id(0) * 32 + tl.arange(0, 1)[:, None] * -32 + tl.arange(0, 32)[None, :], v4)


SPEC = "4a043b68:eJyVk81u00AQx9dpT5yQOCNFvYOcQhHwAFzhUC69rDb22F7V3rX2I444teKEhFDiQiTOteO0tOJDlbhamzOvUCHxCDxAWCdNKtQWCfmw4_HM_nfn__Ob7e1nL3d2bjloFwSDGKFf734__3Ac0fRpGPSfbLlvj5hOcEZEKtePm1AqEoKsvwAj3RhwkOJAS8rZ9KskjCr6CjDvgQhinpnSh64O65OM9EDiFAQG3TpLiBK0jymTSmDG2a5Pk_Y3EtsOHMRaRtgHxkVSn0ovAl9blYgyVX_KwhR7Gifch_ps3q4TYIooK7_Ifg9Sewoc8cQ-Io2ohz0ilawPWo7zYyM7GIxGRcyJP8xRXnSDzqPcaQ_O0UaVCaoUMFMKHoNbl4m9hDxACBWkb4PZbHbUXCsiLHTRKuy0Sy58EDlyKpkSj7LQqVLi-01QyogG6vZYApPQcRara9OKCHW7gr7VUzJ3UGVvQn2Qeav5COlc97PQTNEE8EXddJW4qDYnmV0wDwIJSpqJZs2UwJ-OvYhTD0zhE0UmKZfWlR6UMREhmCPNSExDZusqIqUdoN1ZRYLrMMJNfwjCjBc7mULwTJoS_BDcIiFydx525uGpx5NU2yrcvJliblER0Dg2JVcRiOKee999XTAXu-_H0iNW3zGH9MFmwTqXKTRPHfax-3Hc1UFg-xpb7pjVwc20rgejMYOQKBjmzsq3IdrbG4wmHrckEKaGeevS0v2yR2INpT3D5patqhLSp4lOhvnaqih3WvunqeApaXbGjDBjK4sGmGG-nldB-hgesl6jtLY_sRNija21rbEucQGD4fo5urskZ7ogp-gSCf-kp76kp76ZHnQ9PbMr9LRX9Pxc0tP-f3r-Ysb-tlbrCjBmCYy5EZiJjKyHsY2uxWPf-txZ-ryc74vpQm_a-Dz4A5JN_2A="
