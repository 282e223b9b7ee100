import triton
import triton.language as tl

TARGET = "cuda:75"
SIGNATURE = {"start_0": "i32", "n1_1": "i32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, n1_1, x_1, x_2):
    v0 = tl.full([32], 2.0, tl.float32)
    v6 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1, [32, n1_1], [640, 1], [32, 64])
    for i1 in tl.range(start_0, -1, -2, num_stages=4):
        v3 = descriptor0.load([0, tl.program_id(0) * 64 + i1 * 128])
        v4 = tl.max(v3, 1)
        v5 = tl.maximum(v4, v6, tl.PropagateNan.ALL)
        v6 = v5
    tl.make_tensor_descriptor(x_2 + tl.program_id(2) * 64, [64], [1], [32]).store([tl.program_id(0) * 32], v6)


SPEC = "36828ccb:eJyVkz9v1DAYxp3rlYEPAGJA6idAvQJCYurEzAAS6mK5zps7q4kd2Q6tunCFCVjyp5zEfH_SolYtFRJii5y1_QqsLHwGDjt3V1oxIJLBr2S_9vM8P_vts2dPnm9s3PTQFkgOIUI_f7y486GkiU8eP3r47pAnEd4mMlbtT65UmnRBtcuI7HAJ3eoUONkMAQcxDhLFBDefFeFMs13A4iXIIBTbZuzDZtKtDhXtgf_AtZ3N2yQEIVCNA71bfWFcaZlEwDXRdiccCR-qr0FsN8Q9Edlfxj1GMSVKq6poea2L2-0iLQYHVNhWwnWWo3wUxPfXspV0b_yShAkM1-6t9tPBMBAyy28sZjP0fiwJ70LRnv46lgnXLAJnTur6IOE9xjX45ujPhIjNVf9noRAxTrgUYYgDQrWQ1TefKRJav5hQiqMk1AxvJkEA0pRBSLQGbk5clFjFQBkJbUbmyDW5JEJGI1NSIiUDH-2VjRa8uj9RlIREtushs8KLPPdyV6V5a-GlGJz4oKhksVWBQ0H8LF-aTeYr6-l3dLcULkClTbktWaNjbIXDqtcMa1Uz3PfGkSWm9tcROu-PyI4tvenUO3QYezar1eqy7HiligllvOuVMfF9W6Cx6rFAo4kCrqDjzUZ7RGMElbBjz9UqX7lovbLmJLOa84tW3y2AWO0j-50s8p4vrk_-AGgazNG2HbAIAgVamUtS9YT2BKNgRj7RZKwiy2FsU-tC7bxvEmWLebbmKATiFGNnEQ2t_tEuSPF6xDu4s8jbqjQu5-EO7nyczDA2kV48RWZ2QG2qKh18kuAnFLB9EFnevrxfS28OtwBi7LNIGRsmU96EJvYeRcbeRvd8WJREWb686Mjbrb3jWIqYdIkGzAmv-2m2PDi9wta2S0izG9_Rrb-Q1jOkaIZ05CzPeBYrCDU0CzSdXoH5D4J_kcvWF9iyObMCofX_RXYdlO9OmoO6jmXPBr92Lfjzfj1b3-Se_ga1tw9F"
