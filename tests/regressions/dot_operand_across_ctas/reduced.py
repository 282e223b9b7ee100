import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0):
    index0 = tl.arange(0, 2)
    v0 = tl.broadcast_to(index0[:, None], [2, 8])
    v1 = tl.full([8, 8], 0.0, tl.float32)
    v2 = v0.to(tl.float32)
    v3 = tl.dot(v2, v1, input_precision="tf32")
    tl.make_tensor_descriptor(x_0, [2, 8], [8, 1], [2, 8]).store([0, 0], v3)


SPEC = "54dd9059:eJw9UT1v2zAQpZwORqdO_RmF7HTK0KFD9wLpkoWgqaNEVCIF8hS7mZICHQp0kGUkQGdblp0GaFoU6EpI_6N_xaViw-BwD_fx3t3j1_Pzdx8uLp4H5CMYBSkhb7r3b283vIjY2WgcftuqIqNTZnL77L6HFlkM1m16zJHZQZOxmTIQu0dQbJICFTkVhZVadb8sUxLlFVB9CUakeurqCCZF7JY85W5reQLR637292HWgEiBIxV45f5IZdEUGShk6OlopiNwf0XuWWmiM_9MnkhOObNo3SIIArIob-9qqSKYzStSLeXpuBoMyy8rNpOWrLUQFpDcTz7R3OjYsKxtDOTA0AbrRCqEqL0u7zZce2WmcF4F1UrknmQ4LG_qS5YWsAxfhb5n1YvOq8GhPhjOybVPLyPtsyfHbDUIPm9zA1z2hqxQnI5_MM6LrEgZgu3VHiOw3MgctfHmagPl_OQfedno_kiLbTM1EhFUV2feRbsghPhzPNjtdtve14SpOHRHOHKNzRmXKg6anEWRB6S2iRRI1haUhVGwj2FQ-ysNkgZmnh-t37fxjku_UDXsi5A_yf00hUKZAT30tcfEobt9mPpA9_bads0TLTm0q4gh8x_uteqUmRjahxRYvxDtDyA3yxkNv68nhRBgnhx70e3bu865svwPsaMeXA=="
