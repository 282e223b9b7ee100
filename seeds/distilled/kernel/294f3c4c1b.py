import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "x_0": "*i32", "x_1": "*i32", "x_2": "*i1"}
ATTRS = {"n1_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def combine_steps(a, a2, b, b2):
    return a * b, a2 * b + b2


@triton.jit
def kernel(n0_0, n1_0, x_0, x_1, x_2):
    v0 = tl.make_tensor_descriptor(x_0, [n0_0, n1_0], [256, 1], [128, 128]).load([0, tl.program_id(0) * 128])
    v1 = tl.sum(v0, 1)
    v2 = tl.reshape(tl.make_tensor_descriptor(x_1, [1, 256], [256, 1], [1, 512]).load([0, 0]), [512])
    v3 = tl.arange(1, 513)
    v4 = tl.associative_scan((v2, v3), 0, combine_steps, reverse=True)[1]
    v5 = tl.gather(v1, v4 & 127, 0)
    v6 = tl.program_id(2)
    v7 = v6 << 1
    v8 = v5 != v7
    offsets0 = (tl.arange(0, 512)).to(tl.int64)
    tl.store(x_2 + tl.program_id(0) * 512 + offsets0, v8)


SPEC = "361a6b68:eJydlM9v00oQx9eh_PwDnoS4wH-Q8G5IXDlxhAuX1cYe26vYu9bumuRxSuAEp9gFBBxpYrd9rfoe4sDRWl-Tf4F_pYzttKUCKsElnszOeGa-nx2_fPToweMnT244ZARKQETIoHj47s2_IU_uBf5kMOj3X-2JNKZjphK9td-Y2rAAdPUfCDaMgPoJ9VPNpaj_10xww58BlU9B-ZEc26UHwzSoDsbsKWiagKKQVp9jZhSfUC60UVRIMfJ4fHs5Spg7qj6xCBOpH6U6pB4IqeLqULsheCkWC7kw1XbPcdbXv2zPP7w98kC7iidGKhpJ5mU5yXf433fz1XQ1nX8lN0spaCi1seVYcWNA2KWSEfSdZYxN6u3VlJAFm6DlHB_vNX2HTAT9M3NASo2NcRE4ZcI8Dw2y1CH3DSk0CA0Dp3viK1EZZUgJE6xjdL6arR3MxlmxyxztJgISvU0IOVKpMDwGugmuTx2beHswxgeVvq_BaLubimZ28GzhhpK7YBceM2ypY9RrGTEVgD2IgDX90WYesoPdLp6Bki8Wok_7rwvtMoxbzepGoIUYnPmwtda5M6H998Uw9X1Qzf_1jNiuQl1X1fztvkIKLraYxlnutEJnq2lGXuyNABKKFLVFMbl2CjfVRsZ2Ov8Jol6Xue4RJPTXrwhVG0LkBNDx94BaZS_k8gOP7Dsa2QUo7MUo6vMAvKZWB6A-B8A5BTBDXQfndHWI7RJr2-haMIUzQZZfOlNm1nXvNAoiJUEVuKlSIFyM2zqNy3uXnreSk1IBioOvxIwiYCYEleWXzwKdrVkXiOf7iZKBYjHliONKGzOfd8c9PD5sdaQR4M_wnyy_2kVkV56XETegWOTsSp-2TTflSlfGCVPY2LX8Ix-05S5fne0qiJjBL8PHO_cxCgeSCubZta_k1gnrumO9GDIU8SLe1VIqDyf6A-q9H6mj77dX8Nfc7V4qWMQDgdtZMo3bgblHJlQyDULabG0Ayhab_d3VIV6ECK3DRrYUfTRmemQX7cetuSx3Ty4LirneIvXmrjQ7OP8GDKZ-Qw=="
