import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*i8", "x_2": "*i8", "n0_3": "constexpr", "x_3": "*i32"}
CONSTEXPRS = {"n0_3": 1}
ATTRS = {"stop_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "clc": True}


@triton.jit
def kernel(stop_0, x_1, x_2, n0_3, x_3):
    v0 = tl.full([64, 16], 0, tl.int32)
    v7 = v0
    descriptor1 = tl.make_tensor_descriptor(x_2, [384, 16], [16, 1], [32, 16])
    for i1 in range(3, stop_0, -1):
        offsets0 = tl.program_id(1) * 32 + i1 * 96 + tl.arange(0, 32)
        v3 = tl.load(x_1 + tl.arange(0, 64)[:, None] * 384 + offsets0[None, :])
        v4 = descriptor1.load([tl.program_id(1) * 32 + i1 * 96, 0])
        v5 = tl.dot(v3, v4, out_dtype=tl.int32)
        v6 = tl.add(v7, v5, sanitize_overflow=False)
        v7 = v6
    v8 = tl.add(v7, v7, sanitize_overflow=False)
    tl.make_tensor_descriptor(x_3 + tl.program_id(1) * 16, [n0_3, 16], [16, 1], [64, 16]).store([0, 0], v8)


SPEC = "27850bdc:eJytlDFz2zYUx8HYiX2dNOaui6fOcpyhlyWe-gnSxQsCgyCJCwnwANByPFndeu1AUY7uOrYSRTl1Tkmud71sPHD2ljlfRX0QJdmps7QXacDD8T289_6_B_z87NkPPx4dfeOhF0wJFiP0-uPRzqsZzXzyZL_b_fVSZAnuEZXq7dfO1IaETNczZ1NDdF0l5FQoFtZvmSDHMcNBioNMcymad5oIbvgZw_KEqSCWPVv67DgL6zGNaXOpacT8xy72_SpWsSBm1ODAnNV_caGNyhImDDFwHE6kz-q_gxROxZFM4K_SiFNMiTa6Hnpb3vXud8P8YjSjEkKJMIMCFWN-8Kg47OT98oTEGfu9e56PxoFUg2Jn_W2AfikVESEbbqHFG5UJwxPmOlXGXt1sZdrMMhFxYZhvb4vxPpYyxZlQMo5xQKiRqv7gc01iaBkTSnGSxYbj4ywImLJVEBNjmLBzpyvWKaOcxCCTvXJBToeY08RWlCjFmY_6U5ccdy-mmpKYKNS4wgfDovCWLeTFvXUrF6NJLIk_KLaKP_j3xeFe_gntVT3FlwlLqJDte8vlwCsTwKIv0B56PiGnYC28hXfpUEUgRrfemPt1KZXPVIG8SqeEchF6VUp8HwxU6ogHBk01ExrObteuVy7lQxU7hcRGF4fX3nkFPLnPdAG2c2ApZIfffK3xyrmZ34i-DLBXPViwDALNjLZTGklOmZ34xJBZKjUM2QkrQZmQ2ctMgJihAEYVDM0x0WyjpK2I1jBR2s5NpGQWRtjRDAHKdMV1omRP2zdUJmkGe5wQ_cJO3Me6Pz7F-79NW4qg7vVzZDfZm6au89EciqWKpzABuOWwveSw1wEO37p6IqmN_RcQ1AJBd4GgBfoykP_NAaTvbDh0vhqFajXFKwhr5ZuN8lcxI65O7BpDY6h6csaUdJo-uq3pQ2TXZ7WSjn0J9_j-esCLre3-n3ClMrhSxEBR7jqDBIPiwcbl3v1-pV8KKV4msyAT1L0e5_ngwcpxd-O4s_Mlx9HbWxTh5imWD3Y_oYd38DUtvonrtGU3BB2X6IaLxeKG3NOvQc67y22IOv8Z280T9hlAeJgha4uv-RzWTxPRxQfrx8dbPj6A7WCNze27TXtAY4FZ_g-tTsKD"
