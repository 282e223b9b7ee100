import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v1 = tl.full([32, 16], 0.0, tl.float32)
    v2 = tl.full([32, 16], 0.0, tl.float32)
    v3 = tl.interleave(v1, v2)
    v4 = tl.dot(v0, v3, input_precision="tf32")
    tl.store(x_0 + tl.arange(0, 64)[:, None] * 32 + tl.arange(0, 32)[None, :], v4)


SPEC = "4c1509db:eJx1kbFy00AQhk-JC4YKegq3NIySVFBRUVOEJo1mLe1JN5HuNLd3tocqoWHoZHnIDLUtyw4wSd5AI9W8AcOrmFNiPDSp9p_db-_f3ftyevruw9nZU4-do5aYMvby9_vnX-vQRvDmtf95I20WTEDnNLjuJRmIkZp1r0MD1NQZTKXGuLlFCaMUA54H3JJQsrsjkMKIjxioMWqeqklbRTiycTP3PI_Ni6urdaike1KaWcnKJc9Pjsu3w-KyGkNqceG_8i-K_xlvxwyfPc4cPMZcC2lQpwhjnJWH_6hh6R1cuOoiUq55sB-iZIefNrnGUPS7LA0_Of4OYWgzm4JBal1LRUZpLGaDP-xFPdHCGJRdlbllac4YW8LUie12u-nXT0DGfrOXR02ldIS6ZF5NOYRCxl6dQxQ5wSpKBDdsRSgJj7yH6HvOD7RhNU6dkSE3ZE1GiwipHPZFzO99b7SVRmQY7Lh2n9jR7Y-JC4HinNCVV2GiRIjtMgID7oOcV5WCjrHdWAmpiCVGbQ1ENnO9NybRysZJ0F8zRt2ukl5F7ZoSy3nq1M9QZbl1uSADOm-XPdBcLqaB_201cgzq-yP_esK6B7uua5qi-Av0Mxj-"
