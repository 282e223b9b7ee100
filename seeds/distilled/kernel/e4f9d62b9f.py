import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "*bf16", "stride0_2": "i32", "x_2": "*fp8e5", "x_3": "*u8", "x_4": "*u8", "n1_5": "i32", "x_5": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 2, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(stop_0, x_1, stride0_2, x_2, x_3, x_4, n1_5, x_5):
    v0 = tl.full([64, 16], 0.0, tl.float32)
    v11 = v0
    descriptor0 = tl.make_tensor_descriptor(x_2, [384, 16], [stride0_2, 1], [128, 16])
    for i1 in tl.range(0, stop_0, 1, num_stages=4):
        v3 = x_1 + tl.arange(0, 64)[:, None] * 128 + tl.arange(0, 128)[None, :] * 1
        v4 = tl.load(v3)
        v5 = v4.to(tl.float8e4nv)
        v6 = descriptor0.load([tl.program_id(0) * 128, 0])
        offsets1 = i1 * 64 + tl.arange(0, 64)
        offsets2 = tl.program_id(0) * 4 + tl.arange(0, 4)
        v7 = tl.load(x_3 + 1 + offsets1[:, None] + offsets2[None, :] * 64)
        v8 = tl.load(x_4 + i1 * 64 + tl.arange(0, 16)[:, None] * 4 + tl.arange(0, 4)[None, :])
        v9 = tl.dot_scaled(v5, v7, "e4m3", v6, v8, "e5m2", None)
        v10 = v11 + v9
        v11 = v10
    tl.store(x_5 + tl.program_id(0) * 512 + tl.arange(0, 64)[:, None] + tl.arange(0, 16)[None, :] * 64, v11, tl.arange(0, 16)[None, :] < n1_5)


SPEC = "3ef781e7:eJy1lT1v20YYx4-24jhOB40dCrRzh0J-K9JOmvoJ0iXL4UwexYPJO-LuaBuZZKOLl0CiXKNdK1KyHBtug3boJhxX6xMUyNIPoj4nWrSc2k1QtFp41L08z_3-_-fh8fPn33z74sWag3ap5DREKP3tzz--Pw9Y_HXLP_hqu3E84kmE94mM1eq5HSpNWlTVfqac7IQU-zH2E8UEN78owplmLykWe1T6odg3uUd3ktb4Yp_sUYVjKjFNln6NiJbsADOutMRc8F2PRfU3JIQd2A8TFWCPciGj8aVyA-olECVgXI97y44zWVvrdXqnZ66A3YTrborSzI83N9JmvXOY75Ewof3GF41257TvC9lNn1bTXfQql4S3aA85zgB2a-aac0hKMaUp1-ZSJlyziNorSm0ubl9pvPgm4uIs4TYl6hWLTN6EQsQ44VKEIfaJq4Uc_-4xVV6NuC6OklAzvJP4PpVm6IdEQ2RzZfFiFVOXkRAAmgu7ydINmRuZoUukZNRDhwMbHDdOBsolIZGO6bPNjW4vTZ3UjjrpUnXbH06HsbApAoPlNP98x1__Mm1etzvfnWugoGKhqGcyj2iSqwgyzOHAFi1GCYccWhwmD_sHeP3HQZltZg-YjJEpVxdmPO6cvvaopDBJuUu7aS3N5lG6y0cDj0nqajOIiNqF00CRzCUKFHuUDv34Gd3ie7OltcMzKRLuMd4aw6IrjypXshjg4VAQr5uupLldv51et-udt-iToeA4EEqb4b5kM4A5EKcNNHtsjvMIDKhOrtsIoYwcwBBNp9ORdWUA-jfG1XB9PFQxcSGyM4yJZ1NAuQqYr9FAUa7oulM-G04-MwUa0gPrFZVOnHZ9CAZmkG5at9M0hkDwu5o75WZpcXVrndny4mIfHlj4vqJamcpLZuAGgrm0VCXzGaelKMbeeIcoWsytYC5CSmy62N4P9SH57CWV4mhUxmjgjblJ6oW1Bki5MZeypDn5GJlZjKKwUmYl68fpT8mztFkDzp-9g9cp8aIbvDWEmiVdZzpF99PNhQSHpA56CHOFd467xOxUmJsfVZCd5j9ANu9CNnch30E7ogex4HbbDd8F089RV1VnhkSpJIITr3QARm0F2KrVggIe3OiWSbGvzKUrojiBd2wdb7JZz7I1tDkHD2gny465DX8H_eoMff0-9OMSfWYTu8GPKnNPHzT3DX7k_GuX12sV_tqCx5v_Kf7i_8W_tYC_uQh_1sLOPaGxrRQKEjyp2ufJo5XHq8fw_Yp1cN3uh4HK6Fa02Zd2sB1tjOCfcltxUQ0x0UsjeTshFyaWX0P_T6D_Ew13GfnQCSFRHdi-2AdRuulaFTxdetJud7prp0BcSNrpPn2LPp1boigtseCF3twKvYecsPreQkT3F-KtE5qrfyvE3mTpQ9qd-aB2B6gh7j2GeK_8ZyoAeUE_k1OvRdczq_-9bjjK-DrenjfG1Xlj3K6-cZb_ZAUVZTIzg3T-ApAnBK0="
