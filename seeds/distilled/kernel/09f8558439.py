import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "x_1": "*u16"}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "debug": True, "matrix_instr_nonkdim": 32, "kpack": 2}


@triton.jit
def kernel(stop_0, x_1):
    index0 = tl.program_id(0) * 32 + tl.arange(0, 32)
    v0 = tl.broadcast_to(index0[:, None].to(tl.uint16), [32, 32])
    v1 = tl.sum(v0, 1, keep_dims=True).to(tl.uint16)
    tl.device_assert((v1 | 1) != 0, "an odd number is zero")
    i2 = 0
    while i2 < stop_0:
        v3 = i2 != -8
        v4 = tl.program_id(2)
        v5 = v4 << 7
        v6 = tl.program_id(0)
        v7 = tl.where(v3, v5, v6)
        tl.device_assert((v7 | 1) != 0, "an odd number is zero")
        i2 += 1
    offsets1 = tl.program_id(0) * 32 + tl.arange(0, 32)
    tl.store(x_1 + tl.arange(0, 32)[:, None] + offsets1[None, :] * 32, v0)


SPEC = "bdceb055:eJxtUs1u00AQXqc_Ad4BKbxBUxASSEicOHEsB3pZbeKxvYq9tvanSTn1RxzgZDs0Etc2tpOoVQHxAJZ97ivwHNzKOEkrgbjsjma_-b6Z2e_T3t6bd_v7jywyACnAJ-StO3t_tvB49NJ1Ri-e7X6eCxPQIZOR2lw0odLMBVV-A8F6PlAnoo5RPBTVd8UE1_wD0PAApOOHwyqzoWfc-nLIDkDRCCQFU_4MmJZ8RLlQWlIRioHNg042iFh_0PrBfCykjm-UR20QoQzKK9X3wDYo5nGhy3HLsm4eZuP4bJJxYcMoSUl6YbrP004n_jhlI65IHjqOAk0WvUMaydCVLKgLCREwray8oQG7OoonC4nEfaDKBElqrVmshJzOBwARxcZUvWS08r5ROgyaoisbDjgWMaVA6jixjjCZDT3uQxyfTBEWtWZGrFWO8yZBd77kqs98Jlv1BX-6m4yTtJU2UTyZXPbDIGIS6JBrL0k30nPejZPW6UyCzzTu9vzJq8LnGiTzf89Ch0omXFj2vx6OcjtJN1d88fGy41bTqfK4o6kPePQOk3RrhUg2T-7o2vd09b9023_RkdWMICFJ26uX8cbW9tF_9tHGJIJxbAlxQn6Rx8VQcq1B1JkMfdixsgAtosYdQpAbA-v2dt6YxsNGdsr7sFtmobRBphYpFNqDC9cqImbbGJBsORvJFQiFlKu7a6Esk5oUMEI9rdLO6wJtxm1QqdXBR4jUmBByLY3QPAC6xtX3iTW6uhziRVc-UlXe90KcsZraTDO0NWpl-Jm4trkRzOeuALsucAMmwNpr7cnQuB5tLOCCrO4sN1OecRwfo6vmzw3maMDUoJourX18MaLdr3kPMSAbM948IPVKrarKMo7_AAL3nBs="
