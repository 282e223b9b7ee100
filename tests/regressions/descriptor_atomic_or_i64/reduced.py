import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i64"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0):
    v0 = tl.full([2], 0, tl.int64)
    tl.make_tensor_descriptor(x_0, [2], [1], [2]).atomic_or([0], v0)


SPEC = "e15b1c3d:eJw9kLFOwzAURZ2KiQkh8R8ZEBKMDCysZeliuclzYjWxI9tpIiY6IbakFZUYoU3dogroH0TJf_Arxakqpnf07tV9V--l3797GAxOHTQCySFC6Ivd374aL_XJzbX7vOFpjDMiE3Xy2aHSJABVrzv2NFG1iUnOJQT1D3AyjADTBNNUMcHbnSKcafYIWIxB0khkdeXDMA3qmeM4aFZM52tPcBvJdTlF0wW7uix7xaQakyiFd_epmO98UJ5kiRYSS_BTD4oS_aKL5Yhx_0NIIzgOhdKNySTTGnhbxfaYmiGEliS3sN_vN935kPDArY1KiMd44JiE-L6Fs0qFjGq0UsAVuE5l20iNDOQ2TKuyZ5SWzLYoOwmSQ_K3TLlmMeCjq_lfHM3NNrMDC0oVWHnlhYJ50Cx9osmSMg5VRGQAzTYC0rXAXVU0WeTYfVsNU0pBds84bw_mtq3rovgDgp65Zg=="
