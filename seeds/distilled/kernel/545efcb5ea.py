import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import cdna4

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*u8", "x_1": "*fp8e4nv", "stride0_2": "i64", "x_2": "*u8", "x_3": "*u8", "n1_4": "i32", "x_4": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4, "wgp_cu_mode": "cu"}


@gluon.jit
def kernel(x_0, x_1, stride0_2, x_2, x_3, n1_4, x_4):
    layout0: gl.constexpr = gl.DistributedLinearLayout([[0, 16], [8, 0]], [[0, 0], [4, 0], [0, 2], [1, 0], [2, 0], [0, 8]], [[0, 1], [16, 0], [0, 4]], [], [32, 32])
    layout1: gl.constexpr = gl.BlockedLayout([1, 4], [4, 16], [8, 1], [1, 0])
    layout4: gl.constexpr = gl.SliceLayout(0, gl.BlockedLayout([1, 1, 1], [1, 2, 32], [1, 8, 1], [2, 1, 0]))
    layout7: gl.constexpr = gl.DotOperandLayout(0, gl.amd.AMDMFMALayout(4, [32, 32, 8], True, [4, 2]), 4)
    layout10: gl.constexpr = gl.BlockedLayout([1, 1], [16, 4], [8, 1], [1, 0])
    layout11: gl.constexpr = gl.amd.AMDMFMALayout(4, [32, 32, 64], False, [8, 1], tiles_per_warp=[1, 2])
    layout12: gl.constexpr = gl.DotOperandLayout(0, layout11, 16)
    layout14: gl.constexpr = gl.DotOperandLayout(1, layout11, 16)
    layout17: gl.constexpr = gl.amd.AMDMFMALayout(4, [16, 16, 16], True, [4, 2])
    v0 = gl.full([32, 32], 0.0, gl.float32, layout0)
    v9 = v0
    offsets5 = gl.program_id(0) * 32 + gl.arange(0, 32, gl.SliceLayout(0, layout4))
    address6 = x_1 + 8064 + gl.program_id(1) * 8192 + gl.arange(0, 128, gl.SliceLayout(1, layout4))[:, None] + offsets5[None, :] * -128
    for i1 in range(0, 5, 2):
        offsets2 = gl.program_id(0) * 32 + gl.arange(0, 32, gl.SliceLayout(1, layout1))
        offsets3 = i1 * 64 + gl.arange(0, 64, gl.SliceLayout(0, layout1))
        v3 = gl.load(x_0 + offsets2[:, None] + offsets3[None, :] * 63, offsets2[:, None] < 63, 0)
        v4 = gl.load(address6, volatile=True)
        gl.assume(stride0_2 > 0)
        gl.assume(gl.program_id(0) >= 0)
        offsets8 = (gl.arange(0, 32, gl.SliceLayout(1, layout7))).to(gl.int64)
        offsets9 = (gl.program_id(0) * 4 + i1 * 8 + gl.arange(0, 4, gl.SliceLayout(0, layout7))).to(gl.int64)
        v5 = gl.load(x_2 + gl.program_id(1) * 1808 + offsets8[:, None] * stride0_2 + offsets9[None, :])
        v6 = gl.load(x_3 + 4 + gl.program_id(1) * 384 + i1 * 768 + gl.arange(0, 32, gl.SliceLayout(1, layout10))[:, None] * 12 + gl.arange(0, 4, gl.SliceLayout(0, layout10))[None, :] * 3)
        operand13 = gl.convert_layout(v3, layout12)
        operand15 = gl.convert_layout(v4, layout14)
        v7 = cdna4.mfma_scaled(operand13, gl.convert_layout(v5, cdna4.get_mfma_scale_layout(operand13.type.layout, [32, 4])), "e2m1", operand15, gl.convert_layout(v6, cdna4.get_mfma_scale_layout(operand15.type.layout, [32, 4])), "e4m3", gl.full([32, 32], 0, gl.float32, layout11))
        moved16 = gl.convert_layout(v7, v9.type.layout)
        v8 = v9 + moved16
        v9 = v8
        address6 = address6 + 2 * 16384
    moved18 = gl.convert_layout(v9, layout17)
    offsets19 = gl.max_contiguous(gl.multiple_of(gl.program_id(1) * 32 + gl.arange(0, 32, gl.SliceLayout(1, layout17)), 32), 32)
    offsets20 = gl.max_contiguous(gl.multiple_of(gl.arange(0, 32, gl.SliceLayout(0, layout17)), 32), 32)
    gl.store(x_4 + gl.program_id(0) * 2048 + offsets19[:, None] * 32 + offsets20[None, :], moved18, offsets20[None, :] < n1_4)


SPEC = "74666c36:eJyllt9v21QUx6_bbO0Qgv0HWCDQJlVTnISqIKF1aNoLKyAxXjYV69a-jq06vta9dlN4yiZNAh5Q4kyVeGT51awdG2gSr5H92iDeEC_7V8KxHdv50V_bWkX3t-17zud8z_npzp1b3969-5aAtgmziInQv2bt_t4T3bA_LWu7n3yc_7lvuRW5ipnNl58TC2-ZRNZsWXO5Qa3gD44twzF-IDLdIUwzadXvqGTLLQ8Oq3iHcNkmTCZu7k9swpqsmS7XZZVYlFUGT7miE9WF5-mG5QwOqmVbVly5QlXyWHFfGBZ3mFshloMdeFU0P_hLs-GNsk4r8M9s3VBkBXOHD5oLC8LwO6dZb-7tKxSOYstpeMhra3ax4Ili_WFnB5suaeWv5bsm_p66Ttc0LILZ7_FI3sHMgENDwToYzzhk1_nvx7J57aYBn2JsuQ5Rb0dnbkcbrty7l18RpdXNFfHe2oqY3ww74VQ-7JTGLYwLYSuNx4Vsfi09IUU7VrOlUrQU_opwoFjYvNo1LI0w7tfqey2NsoZ3Kb1cAz3sMGyVSRNdWHjKXMsxKkQGGzDHP8yGxJ4cUdvvKZgxg6io1mh6nuC1jGKh7i2kz93ba5sUqw1v0Xvsrnniev0lutKrMsNxiOV3GDVJHkWNNIiaotCpAAj8kYjQehvvQg-NRkI_hEOHD8xnXThBmUqYJ6Aet7FiWGWhZ2NVhQ7qcN3QHNTlxOIkL8StJHSiK6Ee-AWw4N71obDeC12jEu4J1zvhFeGN8Pcsued4q_8su3i03T-sQiNTTeMElruKTg2F-G0VOxgIhtd1TMzKxO-7FjaNskVUvwcUbmFOUrv5Pcw5IAqPd3RG3bIuA8mkTJjfDZmGHW1Gq9zvELVM8u0K5ttPFVqxQ5LkcOS3I_bbmmGafoc6OmG_JXz2tkyqbBN1DtD3pwCVANDP450JllLIT4xgSqeUMpiSdL-1K-d_7W65GgzBwcMvB3589yAYDOqJ83NeT7PXSMna8Y5qIiDw4QwCQoxAO7RNjEHcTVFAMQrCaDTKUBi8CQqjGIXhe7UUhqPaBAv_1BIYhvD-4focEMErAcEroF8xEMFpQATnBeI4CvZ3qAlSZ5JEn7gJXzDrfjTl_K_B-d-E28auB-U4FgcpAyCWk7ifcFGIdgAaU2xICRuJ__9GwjryY2sE_gQiF2J9yAEcH50JR6IROYSWUzCEU8FAwhwYl6fAkIQEkFmNEK-kVKwJKRRLl-c1Yg6JYAqJYN-1xj6cgqNPdm1qhQ94FcUIXgOQwRiMA5U6MoXMiq1ZOo5eTOGxESYv6nwV751iBFfUazc2bm7c2rgxni-lySbMTCviHeaSWEQg-4CipGw86McGysuFR12uYLj2WtAyVkvATGFST94R_cw6U5pyMQNmVk0Gp6oJStVkdJaaZNAszqhJ7nhochk0uRSatxdTaIQaGi6-mZK8HiyvoyaD07MIOkcOSYuS0uk5pDjp83dzcz5_EvIackLA80tpdfFoMXfh4i8tU-dtUqhILRZ2SpUipCDb0Y9qz2FFBgducxkrjHLu98OZ6EHBYdqVsbPQZ9kCm1hYPMCK4lZc0FWwYl-DUhFM5Oh-F6pJqDw7imrh0kFcaiphmSnOZdulKUt9cWborIbWuoVNTjKjhaoe18JhIf1ZJMObV8NKDrhseMupTbyFpftZoddY3gP4KCP1xqWX6IMkUII4ULIIkVAcHU0kxsHRHKHjYwOdLKjonIK6LqaxIY4FtTlcPqbmOiswUj0Nzld9nRUMwT7XAUOgLK63pJPrrSTDAgvM2J1z-bSIFk90eRgb8W9WLh-0LUkuJeoo-mFlDZFSSiIl8vfwMgom6q16p2y61PofGXulgg=="
