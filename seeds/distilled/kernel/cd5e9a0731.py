import triton
import triton.language as tl

TARGET = "hip:gfx1200"
SIGNATURE = {"x_0": "*u32", "programs_1": "i32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": True, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(x_0, programs_1):
    index0 = (tl.arange(0, 1024)) // 64 + -1
    v0 = index0[None, :].to(tl.uint32)
    v1 = 31 - v0
    v2 = tl.inline_asm_elementwise("v_and_b32 $0, $1, $2", "=v,v,v", [v1, v0], tl.uint32, is_pure=True, pack=1)
    v3 = tl.min(v2, None)
    tl.store(x_0 + tl.program_id(1), v3)
    if tl.program_id(1) >= programs_1:
        return


SPEC = "98476e05:eJxFUrFu1EAQtXNUVHSUfAFSAh0VFV8QmhSs5uyxvTp718zs5gwVgVAgUfju4CTqO59zl0QBhERr2XX-APErxzoXEW2xo9l5b2bfm0-Hhy9eHh3d970RksLU814__qO_nicyfxZHxcGT_f3Pa2UzMQbKeW_Th2wgRm6-o4JhiiLKRWRZatX9YFDSyLco9DFSlOpxU4U4tHFzMYZjZJEjCbTNrwwMyUJIxYaE0moUyuxBNcohGDU_IXVAEaWWExGi0pQ1lxwkGFrXLJHKNOfjOBeBFZkOsfkd5a6tSHTmDuWJDEQAbLiZ-QP_evNqVs7nlVQhFpOpN13Yp0-m_vU9r_y4hEKyv9JRxGi2m-EbkZOOCbK2JswRDD9f9e0wbN-V80u2Q0MQGBGRziZT_45q4r2vU2mQIH10piNBoGLsHGYjVSoVCmAH2LsDTH3vdCWdHKZo19qJAsbJtwAV1n3WEnZXCbAwYy0I2aaG-xE25DQIUGRSTaaDG7pysnd65gQTUCB3Nz9q1iPEXDhFuV0Flo3OenDlAsJyMvjrPazHJI1B1VWkUzxYDoGxypxnPPM8b9lzzbbbbaUpRCprdr5IFft1DmHoAq_iREbGXQbIeDUWjsuwK3Suhsile8DccfneFVllZIbitqb9n7itbS_G7hI7E_qBEy0DbJchGHC7o9xgKVCM7doqSGWsnBs1MNvMYa9MQtrGiehdipHay0BnuXWOiQx41C5vtuVkUYj9b6uhjSKkXrRBt2PuuqYp5ytCY0mV5YfdQtQpwnH_yzOrdvZ3J5vbzWBx8GXFAbiRBu1COv3LfzTPcXA="
