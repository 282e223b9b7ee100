import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32", "x_2": "*fp32", "x_3": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_steps(a, a2, b, b2):
    return a * b, a2 * b + b2


@triton.jit
def kernel(x_0, x_1, x_2, x_3):
    index0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 256), 256), 256) + -128
    v0 = index0
    v1 = v0 // 4
    v2 = tl.load(x_0 + tl.program_id(0) * 257 + tl.arange(0, 256))
    v3 = v1 - v2
    offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 256), 256), 256)
    v4 = tl.atomic_add(x_1 + tl.program_id(0) * 256 + offsets1, v3, sem="relaxed")
    v5 = tl.erf(v4)
    tl.assume(tl.program_id(0) >= 0)
    offsets2 = (tl.program_id(0) * 256 + tl.arange(0, 256)).to(tl.int64)
    tl.store(x_2 + offsets2, v5)
    v6 = tl.associative_scan((v1, v0), 0, combine_steps, reverse=True)[1]
    tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 256, [1, 256], [512, 1], [1, 256]).atomic_and([0, 0], tl.reshape(v6, [1, 256]))


SPEC = "b808b414:eJzN1L9O20AYAPBzCB36AF3aqarUqVKArQ_QuarowmJd7M_2CfvOuu9MQidAqqpusVGRGKvYcaBUlDewznOkPgGvQs9JCBTKAO3QyWffn-_u932-z-vrb95vbDy2yCZIDiEhL1-sv_0ydhKXvl5Z7Xw64klk96iMsX3cNFFRH7AaN21HUazKiPa5BL_6AZx2Q7C92PYSZILrM6ScKfYBbLEF0gtFTxcudBO_2m9Z1uT5u_3B4UHBuAv9NCPZkK2tphOLDD7mtM-QjITnIaifO8fdbTuWwpc00qWEGKhCaxQwrsCtdwYH38zSQrpsy-5up5m1WCgle2XIFEgatsfCsyXlPjQT8lBQN81aWe7F85jn5GnZk0wp4LqQIoRO3qUIRWS2jvuEELMn07i4uDhqDhOYpTpVYaKCTEmJMXUY960ypq7bNAoMmKfICIEjdMyrolKREvpmfYVNxBKVZC5g2nRCjPsTyyLkVCZcsQjs-Ui9-DAfrk965mHPaFCPnEAwB3TuUkXHsUDjvQVFSKUP-ijhNGQ-B1eXFDGJzPRTFUiR-IHd6Pkg9dxR51L0UH93RBQn5t2OKG7qvOmsdod9u3M46iaeB3JKNmm19CJaXVfV4KCIWB8M6tIVama1dke4HXVF-PWVYT-mSkTMsY1RmrWvxqVL5-TZpX799_rkQfrktn59H_0CIxqGD6CvxxgY2tCMvcE_RIhMwYfm8G6BjohhmouVG7kg9Sz2LBFD86ul2fI13vaOwTfnFBIG6fK1Sp9bk7nz1GAmTf6RdOu29P2d69-d3SbWzLn-g3N9Z4nf6XxV5qu3aafhat3QnqJDuS3BSaQE7kCaPVpcNplF9mb3lsmYkcPpTXNmDuNIFht7M89NHJOBR-fkSb5prr0h5W4puB0IVPr-9f8_1v1JCLTZit3s12pE1y5FG6gbtTr4BS9o2-g="
