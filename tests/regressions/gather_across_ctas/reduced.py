import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.load(x_0 + tl.arange(0, 2))
    v1 = tl.full([2], 0, tl.int32)
    v2 = tl.gather(v0, v1 & 1, 0)
    tl.store(x_1 + tl.arange(0, 2), v2)


SPEC = "b081a47d:eJzVkL-O1DAQxp2IipaOp1igggfgCY5mm2g2niTWJXbksS8rKrZCdEkWVqJElz-7iNPBG0Te9-BVFmfvQFDQ0FH5s7-Z-Ty_dxcXL18tlw8DdolaYs6YWm4efRhjy-HF88Xbg7RFVIEu6cHnWZKBFGnazzo2QOFYwFpqTKevKGGVY5SUUWJJKHn8RiCFEa8xUleok1xVrue4sum0DYKAbev3uy5XwJuWtV1SPnvahPV39nistDAGpesL30dbxlgHay9Op9NhnpSBTBdTrzRH3bCRSoiFTIOxBM69YD1lIjFsIJSEi6D3f9aGjbj2Qw014UhGC47UzBaW54RbbaURBUb3Ve7Xw32x-1L5I1JJQujtIc6UiNF1HAz0VECe9znoFN3BSshFKpG7EYhs4XtvTaaVTbNISIMpajdks-Ku06oidxOrorT-HhVAl66bzWlzvY4WH4eVTRLUZzyhuws6Hqep3u1jJf1m0jRt0F6LM71NfwW5xU-LN_VuSMFkHlAb_oTbsmDjSQpi3varK411E_5G_Pj_EOdz0r8Q31PmieZe_ZX6kz-pH-_CztTrHwecaAY="
