import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "stride0_2": "i32", "x_2": "*fp8e4b15", "stride0_3": "i32", "n1_3": "i32", "x_3": "*fp8e4b15", "n0_4": "i32", "stride0_4": "i64", "x_4": "*fp16"}
ATTRS = {"stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "n1_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "fpsan", "fpsan_homomorphic_casts": True}


@triton.jit
def kernel(stop_0, stop_1, stride0_2, x_2, stride0_3, n1_3, x_3, n0_4, stride0_4, x_4):
    descriptor0 = tl.make_tensor_descriptor(x_2, [864, 64], [stride0_2, 1], [32, 64])
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), loop_unroll_factor=2):
        v1 = tl.full([64, 8], 0.0, tl.float32)
        v9 = v1
        for i2 in tl.range(0, stop_1 + i0, 2, num_stages=2, loop_unroll_factor=1):
            v4 = descriptor0.load([tl.program_id(1) * 32 + i2 * 96, 0])
            v5 = tl.permute(v4, (1, 0))
            offsets1 = i2 * 32 + tl.arange(0, 32)
            offsets2 = (i0 * 8 + tl.arange(0, 8)) % n1_3
            v6 = tl.load(x_3 + offsets1[:, None] * stride0_3 + offsets2[None, :])
            v7 = tl.dot(v5, v6)
            v8 = v9 + v7
            v9 = v8
        v10 = v9.to(tl.float16)
        tl.make_tensor_descriptor(x_4 + i0 * 8, [n0_4, 8], [stride0_4, 1], [64, 8]).store([tl.program_id(1) * 64, 0], v10)


SPEC = "7ce6a986:eJy1lU1v2zYYx6m8tG6-wjDAwHYe7Ngrhp182ifoLr2wtETZQiVSIKk4DTBgaU8rVkxSXoCeLVlOmiJdMGDYaYJ0Xe479TPstGv2ULIVN-kwbOgswHwgUSSf_-__PPruwYOvvn74cMtAj6lg1EXomz9fXBzNzcAiX3Y7ne9PWODhCRG-3DjVoVRkROX6XMemIjLPPLLLBB3lbygjQ5di28d2IB3Oih8lYY5y9ijmO1TYLp8UqUWHwSifmq6Zn0hzTK2-fvdi8a6gtktNhW21l__kMKlE4FGmiILlsMctmto-LPpz9Y_H3INL-GPHxCaRSpYHxrpx-ccPB2F0PLW5CMPnqSBsRA_QhnHqUyEdqWC98kwETDkehXS4X84DNnaYola5kmJ-4XLu44AJ7rrYJqbiYu0Xy5HEhUQwMU3sBa5y8DCwbSqKzHaJgsWLc60Wlj41HeJC8sWZfkln5zqmV-zP9J64cziTJnGJ2CimTm87OohiFOsoPDyemxxSJ0xFsREntt_bjgetcD_dIW5Ap53POt-GVXpRfK95HBkvlqlurp0q4UAcwPLl6-tUiVDFSubUL_5Gh2JFh7X36GB8AB0ykwjhUAstBOkuBdksa0HieK0WJF5vsjw6PreoNIXjwymwy4kVxRvx3Pa_oP1h9_O4PQjfoo8zrr0hVZFNhFOdJYXD0y6qhl5eDX2UemBLeYTaCD1KyC6EV-jqCp1os45Bvk7ehN08kz4xHTYyMp9YFgQolWPHVmgmKZO0a9Rjx0grnVFGd7XTZHy5_miQgZEdOHg80I-pD5vq3_lS_cXc8vwaRzW_PJvAgLltS6pkcc1nZo65Y9IisYgic59LKLMdmoJ6I1rq9IdEQrCQuDhzKdFnxjpLNIUMkj0q-NOTep8O3l6KP6jEn-7i7ZezGmgj7uXvqGi2Kos8D48zKCkvUDSKN1cgDNrRxtOUC4uK2ECZfMI4e-LlYNqkJnZnlVgLiH1yA1RNqGfcAIVQq70AdXVlvB8UWmyMjP9OzGi3G2Lt_4NYKj2onhpXcRIwqI8Rg0m3yWVESmiBsjhXY8GD0Rjr5UZQZ7PFwongE1mk1BrRbjIRxH9tcs8HKBb2iHxcJHpe_qxB3VuibleoE9a9eQvo927T_xQV9bHLUqOfWhza092mMuPNO_uvoBkE0AyIggPrHgW6R3Hres763f0VO0St40S37Sje0lO693Ubu7c_hzyZ5qUd82al3KFNCBpGW2_RR7cqvHynwhMtYu2aQzRAqDLNoa7ua8_89uuHqG6j1TiltXDKofbpvzTKyifoXaNYetuFUf6prp8lrIP7S5ZG9V1psDf3W3D_fh8Y95eMK-3bZb1XRTcM_wJU_YIl"
