import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*fp64"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([2], 0.0, tl.float64)
    tl.atomic_xchg(x_0 + tl.arange(0, 2), v0)


SPEC = "50291c7b:eJw9UUuKGzEQVZuscoVcIKtgggkkB8gJJpvZCLm7uiXc-qCSbJPVzDKLQLdNBrK22x7Ph0nCQLaifY-cJOCUPUPQQo-qV5_36svZ2cdP5-cvMzYBb6Bm7O_o4vW3G6nch6qcvx-9_bozUfOZ8A5f3BwhBlEBph9gxLgGXjpeRlTW7H-iMCqoz8DtFHxZ21nfFTCOVbqbiSkgd-A5xPSoRfBqzpXB4LmxZlIonbqJE_kk_RI1FfKyjih5AcZ6ne4xl1BEGiaVCel2VjmeR65tAenx1CVqMEEE2uIp-rt0tAyXVtPzTqqc5wIDpmWWZWzZLK6uc0uFwoR2wRbr0r0btYPmspuKOsJq-GZ40VzdimA1Vc5zWTUt-8NebWdehQBm32mSiEvG2FrMCRwOh91RtBSmGqbO-gJ8y7ZIkpSpsq0TRUGAdShVGdgGwSAMs4428IFtYU5NA7aDLWlRBWB7TIE7TXjw0QSlgT-z-v-BZ3J_N6OP27JEoPQml1bl0K8LEUSHmgztauEr6HfRiFpVBop-KxDJNGoWpLexknSNABX4fnP0mBjXKGNZ1oTuc6tdpBjXAif9CoGuhbl1kC5Xcz78vhkTE_zJxcH-aeR-n1LT_APA5wwr"
