import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "stride0_2": "i32", "x_2": "*fp64", "stride0_3": "i32", "x_3": "*fp64", "stride0_4": "i32", "x_4": "*i16"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16, "wgp_cu_mode": "cu"}


@triton.jit
def kernel(stop_0, x_1, stride0_2, x_2, stride0_3, x_3, stride0_4, x_4):
    v0 = tl.full([32, 16], 0.0, tl.float64)
    v8 = v0
    address3 = x_3 + tl.program_id(0) * 2048
    for i1 in tl.range(1, stop_0, 1, num_stages=2, loop_unroll_factor=3, flatten=True):
        offsets0 = (tl.arange(0, 32)).to(tl.int64)
        v3 = tl.load(x_1 + offsets0, offsets0 < 0, -77, cache_modifier=".ca")
        tl.assume(stride0_2 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets1 = (v3 & 31)
        offsets2 = i1 * 32 + tl.arange(0, 32)
        v4 = tl.load(x_2 + tl.program_id(0) * 3840 + offsets1[:, None] * stride0_2 + offsets2[None, :], offsets2[None, :] < 120, 0.0)
        v5 = tl.make_tensor_descriptor(address3, [128, 16], [stride0_3, 1], [32, 16], padding_option="nan").load([i1 * 32, 0])
        v6 = tl.dot(v4, v5, out_dtype=tl.float64)
        v7 = v8 + v6
        v8 = v7
    v9 = tl.where((v8 > -32768.0) & (v8 < 32768.0), v8, 0.0).to(tl.int16)
    tl.make_tensor_descriptor(x_4, [96, 16], [stride0_4, 1], [1, 16]).scatter(v9, tl.program_id(0) * 32 + tl.arange(0, 32), 0)


SPEC = "2297b1b2:eJytlU9v5DQYxp1tt9vlQo8gcRgOHHc105au4APwCZbLXoybOInVxI5spzPLqd0b0h4mmW4ljjDJTLvbqlCthLhFzpV-hV6Q-Aoc4fVk_rS0BbSQSBN7bOd9_fz8Pvnm6dMvvnz27D0H7VDJaYRQ9etvp69ehyz5PPB7n33afnnM0xh3iUzU6mvbVJoEVFU_UE62I4r9BPupYoLXPyrCmWZfUyx2qfQj0TWlR7fToDrpkl2qcEIlpmn1NiZash5mXGmJueA7HovXzkkEK7AfpSrEHuVCxtWpckPqpRAlZFxXb7pBgt0Ux8Kj37vp28kL0phyTTQkMPm_-slPIA8cihhumYTMxS5RWlWDJce5-L016B8cHrkClhKusxzlhZ9sbeattf5-uUuilA7bj9t7_cOhL2SWr86HM_SylIQHdOAsO6cy5ZrF1IohtTlZdGlytSeS-ijlNnnqmSvq3TuPhEhwyqWIIuwTVwu59LPHVCMCcV0cp5FmeDv1fSrN2I-I1pTXZxYEVgl1GYlAanNiF1kOEXNjM3aJlIx6aH9kg-P2wUi5JCJyuR6yjfVskOdOblv9_N58Z68Oi0gQL8uXJkNZq3-JPh53JbMRTQkp0nY1eWxUZQxs1QGCqyA9aP0B17HlHYI27VYppEdlhsYqIS7jgTNOiOdBA5UqZL5GI0W5om2nnCiHxrQHQbSyK-BQeFRldogmTYyzmZTTaeZsoe1kdn3ShQcWvq-oVvXIDQVzqSk8ogkcPghVwu4DWh-nHAQLOHAYw1HZJorWM7XMmCgF5wher0Mp0iDEllgAwo-m7AopusqU1Atou4iJ2jl1RZykMIRtzxR23vCxSwqfRZEphQ6pHD568mR_2MOdb0cNRyuvY5q8alNV_ZnyyzMYrWzpEn3yF_ELm20DwFkAaM0BOAsA1bzZWW1Y5Mj5Bxgd5w4oeas3o5L3Zlgu3n8HMGZRBdcQFZxw1RAytxAyNwjVf0-oHttfTDSaoOrciaq6yum79ovjJu02Xp9VTG9SMUBvfUZvgujiETKTrOva8juDrbqSJVC_uEF5f2Eol-gju5NQKG3uRopuQ4puRVq9M8lf9tbmKNfmKFdvQ1n_W5TXq-0oEQrcf3dacDerrD6JKLE5Y7tJNIQdDEHIhfQbM-nXzFT6jevSf4DMPEoj_9AT4OErc8nz5fv7b8A9U3BPoqGgrZGDUln-YDHn3sr-WD2H787zuNrrZw8OC_uByPKHYH-dLWv1q3uw7vwKWsgL4Ml-9vASfXiDad0wnYIctKbeOEBXrfF_wfjVTYqD_4LQ3GmY5jqtIxUCiAhWLHhtznnNSmVzYXSdrYsVVE-tzrLq_wmbVK3m"
