import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp16", "x_2": "*i32", "stride0_3": "i32", "n1_3": "i32", "x_3": "*fp16", "x_4": "*fp16", "x_5": "*fp16", "x_6": "*fp16", "n0_7": "i32", "n1_7": "i32", "x_7": "*i32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "maxnreg": 168, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit(noinline=True)
def function4(i1, x_4, x_5, x_6):
    offsets3 = tl.minimum(i1 * 8 + tl.arange(0, 8), 31 - 1)
    v9 = tl.load(x_4 + 4 + tl.program_id(0) * 47 + offsets3, cache_modifier=".cv")
    v10 = tl.reshape(tl.make_tensor_descriptor(x_5, [1, 1, 16], [16, 16, 1], [1, 1, 8]).load([0, 0, tl.program_id(2) * 8]), [8])
    v11 = tl.interleave(v9, v10)
    tl.make_tensor_descriptor(x_6 + tl.program_id(0) * 112, [112], [1], [16]).atomic_add([i1 * 16], v11)
    return


@triton.jit
def kernel(stop_0, x_1, x_2, stride0_3, n1_3, x_3, x_4, x_5, x_6, n0_7, n1_7, x_7):
    v0 = tl.full([32, 16], -16, tl.int32)
    v13 = v0
    address0 = x_1
    descriptor1 = tl.make_tensor_descriptor(x_2 + tl.program_id(2) * 10768, [1, 1, 224, 32], [21536, 21536, 48, 1], [1, 1, 32, 32])
    descriptor2 = tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 3584, [224, n1_3], [stride0_3, 1], [32, 16])
    for i1 in tl.range(1, stop_0, 3, warp_specialize=True):
        v3 = tl.make_tensor_descriptor(address0, [223, 32], [32, 1], [32, 32]).load([i1 * 32, 0])
        v4 = tl.permute(v3, (1, 0))
        v5 = tl.where((v4 > -32768.0) & (v4 < 32768.0), v4, 0.0).to(tl.int32)
        descriptor1.atomic_max([0, 0, i1 * 32, 0], tl.reshape(v5, [1, 1, 32, 32]))
        v6 = descriptor2.load([i1 * 32, 0])
        v7 = tl.where((v4 > -128.0) & (v4 < 128.0), v4, 0.0).to(tl.int8)
        v8 = tl.where((v6 > -128.0) & (v6 < 128.0), v6, 0.0).to(tl.int8)
        function4(i1, x_4, x_5, x_6)
        v12 = tl.dot(v7, v8, v13, out_dtype=tl.int32)
        v13 = v12
    tl.make_tensor_descriptor(x_7, [n0_7, n1_7], [28, 1], [32, 16]).store([tl.program_id(2) * 32, tl.program_id(0) * 16], v13)


SPEC = "19065fd0:eJytlj1v20YYx4-2EytOUnBN66KaC7SV7NYx-gG6dXOXLMSZPEqEyTv2jrSNTBYyFAU6kJQrIGtFinLqwEm3bgK52v0Iqb9AP4N7J75ItKz4JZlIHSny7vd7nv_x162tH3569mxFAjuIYmQC8E_vx-Xfh6qrwe-ba41fjrBrKXuQ2kx-JU6ZA1uIjYbiXHUgG8UW3McUtU6HbxCG2yZSdFvRXWYQnLxlEBuO8RwpZBdR3SR7SaShbbc16i5IC2f__dz1ur2hSjB_Knb8AAR9Y30tqMteJ9qFpov6XzU3DrxeXyfUDx4XV33wW0QhbqGutLz4mrrYMSwkZkad5HjyE9nTv4idDl3cNrCDtGR6KX-ZhNiKiykxTUWHqkPo6G_NYNDk81WgqiqWazqGsu3qOqJJrJvQcRBOTgQVhdlINaDJ15geiz8JAKahWkmsQkoNpIHOQLxcaRwOmApNSJdTsQy_GwTSeEFesFAs7GXvRENMpYbNJ6GYBGp-sBiEut3cCOp17x1YjQlW2oQ5SbxHjfE0Ij5v1BiND2vZYR1EFgfODgEA9RDu87OLiwtwJCS0ObeGVJ42RzGzoWrglhTbUNP4CYhY29AdMGAIM9SUsmNDisaAQYz2-WsdFpz-W4-ZQw0-46AuriJ7_EZwUkDP70xOJhbGtyfHe_ygEF1niF8eqG1iqCgJNejAoU0YL5ldFHFULZSIBW9Dhkqe6bGJoJinIhYG-nzW4XNESae_rzRfDjJLY2Rnn50n5ePSdDTyerGNqOU6yA-WSqz-YiciVEM0kACvtVCFjJfivdxJ3V864KNvp7xQpLkq8vx73Ee4Y2Ctz1tgRkxaEROKNdxMzuh9cuSbyjmfyGlM5Jx9Kc_oSW-jJ2IW74t5bpKKmwWhZK1QInCebdXT7AmZjtlqv19okXm1fz6v2ic0b1rxU1DB3Sv-XC6hygXUs0-uqvkZqGkVahlF6fV406vxTkr_xVH2koayXoSMnAjeIW5eHuJK1qtdsgqSaSd5_S8HfxibZfnng7VsUPbv54Om6XmdISYGNg2M0gO_6x32wkzlg0ylX-Mm67cRWLtK4JOsR_1Ze3lLLFWtLRXW_C8KZ36h7JsPDalQ56vNLR25mMd_C3M9s_0QQ8Zciz_sxGlT4rbaipDe4tvIIN-JQkr2WBIhrYUakWpCy36tEsvmGaUpFmQ7SShu7H-t7opu-raibjsZT2ReL61MCfj0mo0DZBZGpYUaKCyAi6k2uqZ3ZnrGl2fo36hdPloGVfaH7yr45ErdvxI-KP_vLt8dHubo5ODByrz4f8ipZvHPScyL__cWunxlUt0asT2D2P5gxJp41bwcurQFC7IbFbKn52n2hDFa_v2mEZ4ej4rPnO5ybaHzJ_-ycvmXFXR4OB54_qPemynI_JOJcsaP34En89BKReWOeXblPPi70jTN2iT3l-6c-5urZeyv5oi7dyA8L_OnWF8i-yLEDeVpEeCbZaaXQ6tFpj-tbLP36wX_RPD_H_B7MgQ="
