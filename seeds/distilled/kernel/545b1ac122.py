import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*i32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.load(x_0 + 16 + tl.program_id(0))
    index0 = (tl.arange(0, 32)) // 4 + 1
    v1 = index0
    v2 = tl.randn(v0, v1, 10)
    offsets1 = tl.program_id(0) * 32 + tl.arange(0, 32)
    tl.store(x_1 + offsets1, v2)


SPEC = "ec86f878:eJyVkrFu1EAQhtdRaFJFNBQ0eYQDJISoUvEEobnGmvOO7VXsXWtnzR1UpACJzvZBJOqc7VwEAgp6y5bo6BFFXuVYn88URCBR7ciz_mf0ffvm5OTJ0-n0wGGnqCVGjH37Mf36rvZSDo8fTV6vZRq7c9AJ7V_1JRkIkG7VMSykxqD5jBJmEbp-4vopCSW7LwRSGPECXfUMtR-peVtynKVBs9xznO8_Hy6zt-erSAHPC1ZciAf3s-ya3annWhiDsi21inCymgFhGdsIWjLGVrCwxWazKZXmqLOaEvCEDJw6Ac5tcVhSKHxjDwPaHNa4sFmG7EWjBUfKbAMTWjqMfdKpNCJGd3en_f1hd7f7MLeHq3yf0LYrL1TCw3bFwYAdjJ6AqIxAB9iuUwmRCCTytgaiNEYbZ0Kt0iB0hTQYoG4_eipOUoPcjYFO21VoG83ZxcKdvK9mqe-j7incbsfsrmua7LwUkuMiL5wto_woe2UhCGLVsJdzNXvuJloFGuK21pggGNqv-my7zEv7vwbJZV7sFSs_6QMK5pxVdjPJ6aDvk1Eas3zvmt0d4XcDfLYDfzSCZ5vNurcZggwmzeAgZzcksEECqwgl4cQZZLBRRn482sidnQ52U0f3p472Hzrsy7KT_kfGSOiSQos-stVf9dwb9WwBHnfDsK2d7BerUm3Z"
