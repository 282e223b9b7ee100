import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"step_0": "i32", "stop_0": "i32", "x_1": "tensordesc<i32[4, 32]>", "x_2": "*i32"}
ATTRS = {"x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(step_0, stop_0, x_1, x_2):
    v0 = tl.full([32], 0, tl.int32)
    v6 = v0
    for i1 in range(1, stop_0, step_0):
        v3 = x_1.load([i1 * 4, 0])
        v4 = tl.max(v3, 0)
        v5 = tl.maximum(v6, v4)
        v6 = v5
    tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 32 + tl.program_id(2) * 64, [32], [1], [32]).store([0], v6)


SPEC = "8c7764b2:eNqFkr9v00AUxy8_2iLYkZAY8iek7QQTE39BWbqcLvZzcqp9Z92dm6hTCgNCYvCPEokRJY7bKiiFjc2yV8qf0H-CjaXc2UkbYGB6z3fP977fz3vvDg5evjo8fNhARyAYuAj9-NVHHzIrsMnzZ923Fyzw8JAIXz64NKlUpA-ycW5ySxGZZx4ZMQH9_AoY6bmAHR87gaSclV8kYVTRE8D8GITj8mGR2tAL-nnSbDSvfz5KwmRybnGmH2UqilE8pft7USc8TY-JG8Cn7jicTB0uonh7dRWh96kgrA9JY6f1WQRMUQ-MKKGKxf0n-OV5wAaUKbDLjXPulxsu8q8u5z4OmOCuix1iKS7ybzaVxNVaMbEs7AWuorgXOA6IInNcohSwYmmAYOmDRYmr_RUL85Mx71LLKzKLCEHBRq_nRgruns2lRVwiWoVxMTc67g93qsMoieNGZTKMmyuzyWRpg7QE9bUw7HJiR3GruovbnfAGPck4wwMuVZkNBa2UpdoKdPMq7NVhH6We5i_PEELtGRnp7Pb2Fl2YmQw0ym5-l-7mmfSJRVm_kfnEtnWCUjmgjkJzCUzCbqOO3UZaMUcZjHRbJeOnnUwqQbXeuGMuwa8aork14NSCYmYTRVLpabSpNt2HwojvEQl3uMqFC8T0xEYkmmoFsxMQ_HQ6wrsf5_UQjPvr1rionyrLRHfWHTWQPJxcCrADC7BeyShur1em9ebiCPQYbOrJQgOgUqsK9BC8Qu-X2V_qBV4Ub61-iJvt8TiMtiZXG_R1uYAw2r5Bj9fUizX1sqY-M25q8nVaYU80hIp6oqlvQP8P6X8IR3eAoxXfpINeLNe7vaoql_fLXhUXi6EOmDuOBCWLP8dhm071OP6Cb5jvbTL_Pi7r8rLI8zD8DQTC1PQ="
