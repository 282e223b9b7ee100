import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*i1", "stop_1": "i32", "x_2": "*fp32", "x_3": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stop_1, x_2, x_3):
    v0 = tl.full([], 0.0, tl.float32)
    v1 = tl.load(x_0)
    i2, v7, v8 = 0, v0, v1
    address0 = x_2
    while (i2 < stop_1) & ((i2 == 0) | v8):
        v5 = tl.load(address0, v8, 0.0)
        v6 = tl.full([], 0, tl.int1)
        v7, v8 = v5, v6
        i2 += 1
        address0 = address0 + 1
    tl.store(x_3, v7)


SPEC = "f4eaab66:eJzNU7ty00AUXZk8GCoqGhq-gHFsGvgAaorQpNlZa6-kHUu7mn3EhqEgQwWVLDueoQyW7CQkk8DwARqp5xPyK2blByQUTIoUVHvv7t2z955z9uPu7svXe3sPHNQFySFE6N2TVz8PTwMWv_C9_vNnrU8n3ES4R2SsNk7rUGnigyougZNOCNiLsWcUE7z6pghnmr0FLPZBeqHolTmFjvGLsx7ZB4VjkBhM8SMiWrI-ZlxpibngXcqiIu_GxO0W30loL2IvNCrAFLiQUXGu3ACosY8FjOti6DgOGiaj8bErLAThepCiNPPiditJDvJ9EhqYNJ823yfjLBSEDlIn_cJ2kuQKPZr1JNMaeJlHtkk1RAhlpG-D-XyeC0lBJjNlG2Hcd2YxodQGKFcB87RdNJEazaBvAbSyhXYMCiqxBxAvsC6k4ZpFgFc15e-NVW151rMLFp6nwB5P3UAwF8qMEk1yFdnh85BIH8oTw0nIfA60nBGlTGTvXuhACuMHljkNPsjy3BVRbDRQHBHVLbMFPQeTPm5-nnaM54G0czvlEriqiiIZ572AhZCm2yvC0vsLblLkfMiUFnHj2PAaxr77tc4VBiLDN9XBtM7wzmiqXGJbbFQT1m4NhsO0kdZRkt5bI24sEdfkb672BxtX6PEf_qUIoZ11iIKlFCO01mI0_4cYD28nRo3m_K1GdSdqCI7rrsuZS6RkQKvb6lNd3kgx0WipWC50APKoWSvXWiu3IK1xQ7trft9aOnrl9iPr9XRza2xnFxKSwfY1p1f_o9Ptx7a634XT2zf4cqol9IKv5BesSCz8"
