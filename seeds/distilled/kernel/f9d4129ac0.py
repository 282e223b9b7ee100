import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp8e5b16[64, 32]>", "x_2": "*fp8e5b16", "x_3": "*i32"}
ATTRS = {"x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    v0 = tl.full([32, 128], 0.0, tl.float32)
    v7 = v0
    address0 = x_2 + tl.program_id(0) * 65536
    for i1 in range(0, stop_0, 1):
        v3 = x_1.load([tl.program_id(0) * 64 + i1 * 128, 0])
        v4 = tl.permute(v3, (1, 0))
        v5 = tl.make_tensor_descriptor(address0, [256, 256], [256, 1], [64, 128]).load([i1 * 64, tl.program_id(2) * 128])
        v6 = tl.dot(v4, v5, v7)
        v7 = v6
    v8 = tl.where((v7 > -2147483648.0) & (v7 < 2147483648.0), v7, 0.0).to(tl.int32)
    tl.make_tensor_descriptor(x_3 + tl.program_id(2) * 8324, [1, 32, 256], [16648, 260, 1], [1, 32, 128]).atomic_or([0, 0, tl.program_id(0) * 128], tl.reshape(v8, [1, 32, 128]))


SPEC = "f9bdd174:eJytlEGL20YUgEeOkyz9B4Ue_AuK125KW3pwL_0F6SWXYSw92YOlGTEjrU1ONhRKCwVJ3hgKPdWWvdk4bBN66U1I13WgfyDH_g33jZy1vdlLaGsEM2I8895833v68fHjb7978uQjiwxACfAI-eHvv75-dtnnwVc9d_TlZ62fnovIp0OmAl2_NFMdsh7o2u8gWNcD6gbUjTSXonilmeAhfwpUnoFyPTksMge6US9fD9kZaBqAohDlf_gsVHxEudChokKKgcP9PBsEzB7kr5mHG6nrRbpPHRBS-flLbffBiTBYn4swn9as2ubX9jQ-n13YEg9hIkxSki7coN1KG9fjeJKdMS-CefPT5jiezV2pkvThYT0hP2eKiR5MSd26xKw01yGIsHipIhFyH8wdVVisD68QHL_JoLyIhEkGnOIISv7akzKgkVDS86jL7FCq_E-H692lmG1TP_JCTruR64IqVq7HQoxcXBm-VAdgc-YhwWJtNhm8Hrf9YmUzpTg4ZLI0wWnzfKlt5jFVL-e83UqmaWqlZhantcM1z2dXDmhb8QDToJ5kTpLeSy_c4At41D39PO004rfk45UUtC91WK6GilfJZJg9NEk1tPJqaJPMR6n6vEPI9XjBRjgl2y15bkz3EWUz309P85VGlVz0rFXAHAcnJNN97oZkqUFoOLV2Y9PKKs5kBSODX6ebGmmssCg45p02zDIEGAh_S7svuQ3FwmEhW7hcQIbX70Fh0u8yDXtG5doDZoJSkyWZYwqLp6DkZD6ip78sd-T3EDYdUlTHleW0Co9hEUwez1ZYF34UQpLWj5g1Osm9SSaVAyq1CBbXXcT3jxFjMb4ln9wwLt5jvDCZ7zhbtzkbzJ0d5-3W-t85WwSfPWmc37B-QyyDm1zdFPu7LcXVofqrTcV6iAOVrqsBl2_5uQikxg_B2b9y1Lrj6A2pEVLsDy3LHPXMHYlN_-BQ7dP6_drkBbZYhC3GQtDlOE4ezBY20_jHk6o9quZ_OEZtr460Kfy22BAnJ9gNiwEXzm9S3TFW7oztNLV24ipV0-sxIZWpqbXdfqAo6wNFNW5rqr_TNCVk0_j-fUflf3B024hlRLRvRBhym29OyoOBAg3E_wBo9q-d"
