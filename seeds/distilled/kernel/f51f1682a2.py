import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "stride0_2": "i32", "x_2": "*fp8e4nv", "x_3": "tensordesc<fp8e4nv[8, 32]>", "x_4": "tensordesc<fp32[1, 128, 8]>", "stride0_5": "i32", "x_5": "*fp32"}
ATTRS = {"stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True}


@triton.jit
def kernel(stop_0, stop_1, stride0_2, x_2, x_3, x_4, stride0_5, x_5):
    descriptor1 = tl.make_tensor_descriptor(x_5 + tl.program_id(1) * 4096, [512, 8], [stride0_5, 1], [128, 8])
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), loop_unroll_factor=3, warp_specialize=True):
        v1 = tl.full([128, 8], 0.0, tl.float32)
        v8 = v1
        address0 = x_2
        for i2 in range(4, stop_1, -2):
            v4 = tl.make_tensor_descriptor(address0, [128, 160], [stride0_2, 1], [128, 32]).load([0, i2 * 32])
            v5 = x_3.load([0, i2 * 32])
            v6 = tl.permute(v5, (1, 0))
            v7 = tl.dot(v4, v6, v8)
            x_4.store([0, i2 * 128, tl.program_id(1) * 8 + i0 * 24], tl.reshape(v7, [1, 128, 8]))
            v8 = v7
        descriptor1.store([i0 * 128, 0], v8)


SPEC = "15d41e02:eJytlL9v5EQUx8eXzZ1FRXkIIeUvQJtkTwL-AGqKo7lmMrHHuyNsjzUzTnKhSdLBNf6RRCCaSLteZ4-ccpyQEJ1lt7sdDU1qSv4Cwpu1N74ooSBabzGjtd_M-36-773vnj__8usXLz4w0DdU-NRF6M9v3_x1kluhTb74vPtq4oce3iUikOZrvZWK9KkszvXeUkQWuUf2fEH7xVvqk22XYifATigZ96tfJPGZYvsU8x0qHJfvFplNt8N-MZHWgNo9HfauCRPUcamlsKP2i1-ZL5UIPeorouAk7HGbFr85ARyIB9yDnwgGzMIWkUoWqbFizH76I43i06HDRRR9nwni92mKOsbrgArJpIKjqgsR-op5FETwoDoP_QHzFbXL94W9czkPcOgL7rrYIZbiYuV3m0niQvqYWBb2QlcxvB06DhVl7rhEweHlpWaEZUAtRlyQXF3oIC3MZZZXHo71nbh7PJYWcYnoVEO2uRGncYISvYvS03OLg2riqzgxkpETbG4k0wMzOsx2iBvSYffT7kE01xcnZvs-Nl41YjvX_7xpBRKhygfqLR6it7ytN7eIEIzaqBG-vhB-3QhPkke18GSlFXNyemlTaQkWQBrY5cSOk06SO8FntOfvwBdr0RX6JOe6CKQq813B5slkkD1dL-bLZr30jMyDqpMnCJ61EdmD7TU8xkTX4gCIdYub7XqRy4BYzO8beUBsGzYokwPmKDSW1Jd03ajXrpHN0aKc7umSkpDT9CyHYmWQeDI90-9pUN-KLhf8m4-ry9aQeUB1sQsL5o4jqZJl69DYGnBm0XJkE0Uy6YEbGcDr01KL3yaS3hCuLlxKdMZYa0RDyH-0TwU_mtSXdPHGgv30bA5_uIc3fhzXhi7Yzr5CZX1PVRVFdI8Pq60Pprbho4UN1fJsMB9sgzn94b9cuM3S1vH_l-UhINu8g2wVkM2Pq6pUJ6AvBjZAL4eh44WKxsnjltqaGa8eZVzYVCQGyuVLn_svvUI3tc2h6Z-0fZB2Hq8cTZgXCGgvSYufoQ9D6EOioGYg4O177kB7CRrFT67Q0zuOVLUjRu1IvfTQwhETPZ0eNJYY1wZacmfMHh1s3XiytRxLDO1Eb-HEnNfsb1Td2JAa-tYU_tsyUgNIFkDmPlzmFfr4zhxpcI10AjWyhtUx5NygOobiXT4pZN6QMhtSx2j24RJnyH2QqwXk8nbdt6Pj2WJ0mIvJ8ew2_G4LH8ZGFP0L_lyl1Q=="
