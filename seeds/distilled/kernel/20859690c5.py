import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp16", "stop_1": "i32", "x_2": "tensordesc<fp16[32, 32]>", "stride0_3": "i32", "x_3": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stop_1, x_2, stride0_3, x_3):
    v0 = tl.make_tensor_descriptor(x_0, [64, 32], [32, 1], [64, 32], padding_option="nan").load([0, 0])
    v1 = tl.full([64, 32], 0.0, tl.float32)
    v2 = tl.full([64], 0.0, tl.float32)
    v3 = tl.full([64], 2.0, tl.float32)
    v26, v27, v28 = v1, v2, v3
    for i4 in tl.range(0, stop_1, 1, num_stages=4, flatten=True, warp_specialize=True):
        v8 = x_2.load([i4 * 32, 0])
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v27, v11, tl.PropagateNan.ALL)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 - v13
        v15 = tl.exp2(v14)
        v16 = v27 - v12
        v17 = tl.exp2(v16)
        v18 = v28 * v17
        v19 = tl.sum(v15, 1)
        v20 = v18 + v19
        v21 = tl.expand_dims(v17, 1)
        v22 = v26 * v21
        v23 = v15.to(tl.float16)
        v24 = tl.permute(v8, (1, 0))
        v25 = tl.dot(v23, v24, v22)
        v26, v27, v28 = v25, v12, v20
    v29 = tl.expand_dims(v28, 1)
    v30 = v26 / v29
    v31 = v30.to(tl.float16)
    tl.make_tensor_descriptor(x_3, [128, 32], [stride0_3, 1], [64, 32]).store([tl.program_id(0) * 64, 0], v31)


SPEC = "d8862f83:eJytVTtv3EYQXsqyI8uy9fBLdmzrqpTBSQJSpFIR5Bc4jZvFilyeFiZ3iV1Sd3F1lxRBAgQ4LhUDru8lyTLkpEtHkEgX_YMgPyOtMnunI--sswvDFYfkzM4333yz8_PTp99-9-zZooWeU8mph9BfX_z3y2-HduSQrzer1Z-OeOTjOpGBmj82pgpJjar00Nh2SFQ68EmDS1pL31JOdj2K3QC7kWKC578rwlnIXlAs9ql0PVHPeg7djWppMmdZZ7yRtF-9PHWosiULQiGxJ4gTa6S7brD5ld6ptP9F6wPB8Z5QYTaoSxaGlGc9KTxaTXs-nKoShFCXNMA4Pz8_Mnn2CK9V08LcTAcqIDbjNWsQEMcBA_XUHnND1FeUK7ppjZ5VqwfFyRANaAPShAoADFQoGQDUFfOTBsN0pzLiIfMpvvDLiw8X3tlJHR5YuK6iocr69p5gNs26DglJT_nE83oekTWanXiUGEDYFIA6AK_DCW91Grj6qr8buS6VQyrOFlA2CszzNG2_PLQFB6w8jLVlyNreMmS1evvEi2in-mW1OeUzN_KJd97vcuWSy9bQpeMKmeiHRRL9-dhRPxpbiTV35deeBK5pglat44BKxZShJntTMgPMZiflKw0m30SQH0Z8j_GQOvmEzub_8IQIcMSh5R52iQ0qSf90mAIqRB0T28Z-5IUMj8jKBq5HjEbyUyNZrAJqM-KBAvMTE2Tk6THbzwY2kZJRZ67VN8nx5kFf2QSaspp1GNSUHOh5bay2vlrWfq2o_bOx9Q9am6HghQsFV6YUnF9SsHlso5GQD0BZlaGSD0DJaKaUrY-W8tlcZeOSmE1K9H51Gty7RNF8zNYMvXZfUCmMYLemBftNKdhkmBySAh2g3QHIw49CGuvrBUvxQqsnpEOltpARnSNAkosl8eh66zX0OoJekxDmC3yOJXUim2K4fWJ9Y9yOePHHo-eUBthhvsqATaasvh1Bj30TZO4q5kd-rJeKVl670XoTSBGQGhyNYfxycHxNGwHhzvCYWN8cI7HipdboUDM9KtoNJUgy1rdKqIs3m_CvC_FbsV4uvse3mtMhKyWApYmI1aKSlWHAUN2B932s10rxrTYnCFCmnNtF2PIHCeiAamJ9pzhq7XbzUrV3y2pXJ6otkdwrq716d4jdJgpKul_c2_Fy61CKiButpM3Jnq9_uOcPiqOT--v3ppoObUkeLN15B-zjEuyjEmzfYfug9Fg_KaE-fDwBdaOE-mQa6tuJYQbWJG3HG7O2UD6a4YvhTXbGWwh98i30d_Mj11A-vYaKC_adheSYtDMX0g9Ho5OqeHt8P1ZycyvCvG9Pz_sKykcHDRdU-3-AaZIh"
