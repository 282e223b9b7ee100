import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"start_0": "i32", "x_1": "tensordesc<fp32[64, 16]>", "x_2": "tensordesc<fp16[16, 16]>", "x_3": "tensordesc<fp32[64, 16]>"}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "consan"}


@triton.jit
def kernel(start_0, x_1, x_2, x_3):
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), num_stages=1, flatten=True, warp_specialize=True):
        v1 = tl.full([64, 16], 0.0, tl.float32)
        v8 = v1
        for i2 in tl.range(start_0, 2, 1, flatten=True):
            v4 = x_1.load([tl.program_id(0) * 64 + i0 * 192, i2 * 16])
            v5 = x_2.load([tl.program_id(0) * 16 + i2 * 48, 0])
            v6 = v5.to(tl.float32)
            v7 = tl.dot(v4, v6, v8, input_precision="bf16x6")
            v8 = v7
        x_3.store([0, tl.program_id(0) * 16 + i0 * 48], v8)


SPEC = "8f708383:eJytlD9v20YYxo-RkhhZyq3o1G9QULbhIZOnbt3SJQtxOr6UDuU_3B1twV3sTg1aoCSlGOgsUZRdF0mDAkU2glztIP0C6doP0LVQ3xMVWkHqwCgqAroTiXvf5_npefnk0aPPv3z8-IFBvgIRgEfIt6_-_PrpgsUOfdizrO_Pgti3D6mIZPdcb6WiA5DGQu-ZorIsfDoKBAzK5xDQvge2G9luLHkY1L9IGnDFj8AOD0C4XnhY5Q7040E5ZR4rzyQbgrOrz75YnxXgesCU7aqj8lceSCViHwJFFZaz_dCBOQsDrPqbG-G3PQx9vEQ05MxmVCpZjjuGcfXdF-MkPZ26oUiSJ7mgwQDGpGucRyAklwoL1hciDhT3Af2EUbXp7IUXhpEdByL0PNulTIWifOlwST3Ub1PGbD_2FLf7seuCqArXowpL1s80JFtGwDj10HN9oQ9pUx5nfnWcjtOMZFO-s52MTxfahqKBSjMjm7nRzna2byYn-QH1Yphan1nHyUp_mm21j1Pjh7de7hhzqaGw6lwJjvdij4pqw1_187U_KlS9iIMhDxQ4m8Yhqm7EUP5fGKp3MRSMCsHBISfFSpltTeaSUZRPKs0mHWfZnYZS1mmtT06fOSCZ4BHKsL2QOmnWveb2hnxShDoNUtXFoeBaSJWjcrDIatlpll0j9zGJ8uk-IZelOaMj3JPlkhhnOqBDBGn9vuy0P3qfFjKijAcDo4io4-CG5HLIXUXmEgIJPaNZLSNfuSEFjDR-mV11_jbQoeCoO-vqxxBhL_2Zs2HIGVQzhyq6iEKJI3IAOSIYQKV99KmEFlR14QHVnW2tlkxRx-wIRHgyHdm9H-cN_hWJq4_-qtpydT1eacDeSKhM_gXgXQ2wt5eZtwFYNgDJGqCJPqyW35Jc83v9xzW-8j_juzwxW3rmzfRy6WMeb0JXfwDd9ga63t7Vllk1tTQ3bI5NkQtim-nXSprdW4fNNNO7x3o2nRDv3m8jOO7e63xzFglMvX7zzftub2-09xOOSYxjQhXI-jhJ758-3_gXcOQEJOnWG_Lxe_DrBr7RwF_HdmK-hT4xlsuNzJYfQm7eEvn-Zdkiv3y9Zj55H7mjj98yrZr0zrsh3TXrpoQmjT11r1VCk-QfHY3T8A=="
