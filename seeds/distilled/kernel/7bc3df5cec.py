import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "tensordesc<fp16[8, 8]>", "x_1": "*i8", "x_2": "*i32"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4, "wgp_cu_mode": "cu"}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.full([2, 8], 3, tl.int32)
    v11 = v0
    for i1 in tl.range(tl.program_id(0), 1, tl.num_programs(0), num_stages=2):
        v3 = x_0.load([i1 * 8, 0])
        v4 = v11.to(tl.int8)
        v5 = tl.where((v3 > -128.0) & (v3 < 128.0), v3, 0.0).to(tl.int8)
        index0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8) + -64
        v6 = tl.broadcast_to(index0[:, None], [8, 8])
        v7 = i1 - v6
        v8 = v6 == v7
        v9 = tl.load(x_1 + v5, v8 & (v5.to(tl.int32) >= 0) & (v5.to(tl.int32) < 1024), 1)
        v10 = tl.dot(v4, v9, v11, out_dtype=tl.int32)
        v11 = v10
    tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 8 + tl.program_id(1) * 16, [2, 4], [4, 1], [2, 8]).store([0, 0], v11)


SPEC = "a6462a09:eJydlE9v2zYYxinXTdTksuN220ewE2wYBhTYaZ-gu_RC0NIrm7BECiQVOz0lhx2GAoMld8Z2XGxZ-eMiWVFg2GmCdC6wT9Cvkr2U7CwYdhp0IEFR7_PweX_UDy9efPvdy5cHDhmDEhASchh1gp9uRjz-ehhM-0df9H68EklEJ0zFunttp9qwIejOpZ17hunyDgQbhECDmAaJ5lLUv2kmuOGvgMoTUEEoJ1XuwyAZlpsJOwFNY1AUku77iBnFp5QLbRQVUox9HpX5OGbeuHzHQvyQBmGiR9QHIVVUvtXeCPwExUZcmPJmMoypl9BI-nDhJe-bOkkEwjCDPpr18vcgRjt0JCN8VDziHvWYNrqcdzrOh-zP-Wy-uPQkfsqESTOSLfnxUdZxZ-f5CQsT-PX4bLZYBlKl2eHuXUpe54qJIcyJ46y1lfOqazyV5tqgfL1RiTA8AkxLxtXj3N6FUsY0EUqGIQ2YZ6Qq__C5bk_LPI9GSWg4HSRBAKoqgpAZLFnd2hZQHYPHWYjRVhv7kc095F5UFR5TioNPztJ5ljmN0VnW2Rn-eXHrg_YUj1GPhpL5afYkWwVx_8vMdWcfyWeFtBlpUxcTxRvFHC1Cr2yGfjsckzzCluo3hBB3xaY4u7-_J1e2zSPMo1c-TPtOobGPXAydIma-jxOS6xEPDFlrEBr6Tjv2nByjUYYUMLXZ6czdL7CPHA1nrn0JcSNI1t5Icg-qlc8MWwVcQB4yNYTKeh8wDfUuhXoTArOS1HokSzSwegVKni-ntPfLus22Of03VVOorucoi3KYRjlbrCwhadbNLvhXtt2ds7OHxafNouumT-xizoUP0zTba5PGLL_HXLgmaxkEGsxf5fXglMZKDhXDLimIgRntrC2_6BMrXOpkYBSCkGb7uyKZs3de6FO8EadRiXsKT0YxU5BmLqr37Y69_fNLBWED-sXz57hp01gBf9veZ1uf2VP3dcEFVXKiq3XE9Bh1r9qRMuO8xSvljTUdyET4urrDXmnadIQGXGnTxp3rCAnd5n2VCGRwKMCvtr1baUTyQ5cUTRUUsEn3d0mjEXxXtTXqusSEl77EAx_s-Jx3n3XOb5D-BOlnBjQmkx4s7h5BizdJwSw9_Eg-3bFa7VitW1ZXFoKW13bawDpHdBpW58jqf6La_d-odroPqHa3qM7dT8jt7vpv91W3__wPmt3VZoIDbRnBtjwmG3-VqNVG_S-QbapHu1RtdJ_X7e66wlBnfwPcrn78"
