import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*fp8e5", "stride0_2": "i32", "n1_2": "i32", "x_2": "*bf16", "x_3": "*fp16"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_2": {"tt.divisibility": 16}, "n1_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "schedule_hint": "attention"}


@triton.jit
def kernel(stop_0, stride0_1, x_1, stride0_2, n1_2, x_2, x_3):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v7 = v0
    for i1 in tl.range(0, stop_0, 1, disable_licm=True):
        offsets0 = i1 * 32 + tl.arange(0, 32)
        v3 = tl.load(x_1 + tl.arange(0, 64)[:, None] * stride0_1 + offsets0[None, :], tl.arange(0, 64)[:, None] < 63, 0.0)
        v4 = v3.to(tl.bfloat16)
        offsets1 = i1 * 32 + tl.arange(0, 32)
        v5 = tl.load(x_2 + offsets1[:, None] * stride0_2 + tl.arange(0, 32)[None, :], tl.arange(0, 32)[None, :] < n1_2, 1.0)
        v6 = tl.dot(v4, v5, v7)
        v7 = v6
    v8 = v7.to(tl.float16)
    tl.store(x_3 + tl.arange(0, 64)[:, None] * 32 + tl.arange(0, 32)[None, :], v8, tl.arange(0, 32)[None, :] < 31, cache_modifier=".wb")


SPEC = "428a36b8:eJyl1M-P20QUB_DxdtuuuPUOYiXuVZIFxC-JHhB_Qbn0MprYz_Yo9ow1Y28iTptWHKCqlDjLCo4odpwsu1qouHCz7HP-hYr_ZHkTb5IWtnRVThnH43nzvp-xv3_48OtvHj16xyI9UAICQp7-9O7nP576PPrMcwefftj5YSGSkPaZivTuqRnqmHmgy99AsG4A1I2om2guRf27ZoLH_Fug8hCUG8h-lTvQTbzyrM8OQdMIFIWk_CNkseIDyoWOFRVS9BwelnkvYnavfM4CfJC6QaJ96oCQKizPte2Dk2Axn4t4weIYRIwVJ5ZlLb94PBkdn8xtiasxEY9TkmZudNBJH-yPhvkhCxKYtu63jkYnU1eqcXp3c3tMnuWKCQ8m5J51ipvTXJuVq3OV4PohmFZVXJ1tLyF6-UpG9TwRZk_gVC9n8zyQMqKJUDIIqMvsWKryT4frpjdm2zRMgpjTbuK6oKrCDVY9VRcmZqojsDkLMMjqzDxkUg64HdaFzZTi4JDhzBSnreOZtlnA1L16yg8640maWqkZjdKdTZfHJ1kgmTNOb6W5G30CH5lgXpAPir7iq6I57hIOrDxENX1MCNnP2ABHl5eX1sJI-phRaztsl7lUDqiUWIVGMy48q4iY4-CA5NrnbkxmGoSGttX8tqx8lSQpYGAC1umXy539AvW5AzrFsZkA0ao6uVgHfDW5utgmvnqgPuvjD5WuqwFvbwlmti-5DVXmsJjNI6nxNB5CjgF5UC0SgZl6AucVUtAu01CtA60KpnUSAtaKfSUTz6dmRQ9tZldrZ0r2dZWD40ErC5nundsyjBK8Rc1VlZl5ZebyIKhyGfugfmk9XjQ7btH2Wgp7XVlNB7T986zxb1iW3_1VbfZc12U5OslspvFA76ZZ121_bE7srSM8x1eet6_-3r-Ok1zHSbac5ZaT_H9O7GrL-Z-Y9dth5jrEd-f1kvXbSbZvKNl-spHsrCUbx0y0__kX0nbWtCuh5VekahpoWKeORNU7mzd0snt7Z_grfhUS_CqwGDM5Go3vrPX3zLxG_-5wji0JI1PiOcCYpYLReO8FeW_NXzfuE4x-xT5B9mvVrderWzdUf_D-v8wnN3l_q1fJX4V2TK1roN_IOtc-Rh7g6A200_v97hCRDjZIJt_lnlU3xVdIo78BPfIb6g=="
