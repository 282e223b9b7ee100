import triton
import triton.language as tl

TARGET = "cuda:103"
SIGNATURE = {"stop_0": "i32", "x_1": "*i8", "stride1_2": "i32", "x_2": "*bf16", "stride0_3": "i64", "x_3": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "stride1_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def function2(i1, stride1_2, x_2):
    offsets1 = tl.program_id(0) * 16 + tl.arange(0, 16)
    v6 = tl.load(x_2 + i1 * 2016 + offsets1[:, None] + tl.arange(0, 64)[None, :] * stride1_2, tl.arange(0, 64)[None, :] < 63, 0.0)
    v7 = v6 + v6
    return v7


@triton.jit
def kernel(stop_0, x_1, stride1_2, x_2, stride0_3, x_3):
    v0 = tl.full([64, 64], 0.0, tl.float32)
    v10 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1 + tl.program_id(0) * 7168, [112, 64], [64, 1], [16, 64])
    for i1 in tl.range(1, stop_0, 3, warp_specialize=True):
        v3 = descriptor0.load([i1 * 16, 0])
        v4 = tl.permute(v3, (1, 0))
        v5 = v4.to(tl.bfloat16)
        v8 = function2(i1, stride1_2, x_2)
        v9 = tl.dot(v5, v8, v10)
        v10 = v9
    tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 4096, [64, 64], [stride0_3, 1], [64, 64]).store([0, 0], v10)


SPEC = "018b24a0:eJydlL9v20YUx492_COeNBZoBw-dC8kK0qBLtbR_QbpkOZzJR4kIeUfcHSPHk5WtQICKlCOgYytStFsHToMCRTeCnPUvGF37J3Ry34mSLNtNURQc-I68e_fu-3nf-_bp06-_efZszyLPQXLwCfmO__XVmzM7ctgXrWb79TmPAtpnMlS7P5lQadYFtXVmYlszVeQBO-ISusU74OzQB-qG1I2UJ3j1i2Lc094xUPECpOuLfpk5cBh1i4nt28W5snvgPDJr3y_WSnB9sDV19XHxq8eVllEAXDON6WggHCh-c0PMSnsiwEeGPc-mNlNaFaMNy5r9ORkNR-MzW-BSxnWckCR1w_ZB0ukMB9kL5kcwaX7WPBmOJ66QcbK3-h2T15lkvAsja2fzrYy49gIwp5W6vLgZQrg-EmF1FvGexzU45Zo8xXtfiJBGXArfpy6ztZDF746nmI8iUGbbNIh87dHDyHVBlrnrM62Bl5dGaapCsD3mo3DVhVlklPE9Oyhzm0npgUMGU7M5bZ5Olc18Jneqidc-iEdJYiUmGiYbq5O9GV86oGzphVgF9QVz4mQz-dF7kjQ6wyvycS6MnEqXeV968yoyLBua6SFTMA_bJAuQoDolhDRSdoTR9fU1OTdUe6hZs1iFrSJXIbM93rXykDkOBiRTPc_VZKqAK2hZ9btpZXNxSQ5HuKdWSdjJkbeHtSYd8xNCdTr7BLckl0vFF1OryxsE8wXlRR9fVLiuAq3Kqd0Tng1l6jDNUtfjkKFGXSjNUc2pVkKWFz4wUyQ1pyITLDk9BikGkyPa-n5a40GpZk9IOU9UVUUxHOchyCDSECcP5kJ2GvHmq0xIB2RikVy95IK_DApss9Q0Z5xsJemh23psJj44qT_7fpzsLj4jiMGK7Uk8GibjtAa1fTPjinx6hxCp6dSgakINlKsmRBDRPxKy1gr9V1RNa4nsLqr9L1eorP0FKtx4tvPHXVTlXVTVbVQ39rkFLVMBClRTq84jjmbocpx0H2DOlMI7AjfSPSmibo-adF001XSROJWir8oMnC600oCp529tEYRIz6FmVKZmXoF0fb_MhO6B_KH56rwut0UPlhbbn1sM--Jg2RdzMrPP98u62qo0rTFBJeNkZ4Ut2d4erDVEvDOeOAI74uHKn6Ot3Y3Bz3gnRHgnMI0S4bSH43drpkWzSxjGe1fko3turdbdOm-C0bIHRh9qgf9v0s59k45mjf_i0dvgqw-Bd8y-C7veNueSSZO2l0w6yOTxI2TSXjExos72SVUnmtt1-Ddp6APc"
