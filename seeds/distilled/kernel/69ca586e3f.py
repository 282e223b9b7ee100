import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "*fp8e4b8", "x_3": "*i32", "x_4": "*fp8e4b8", "x_5": "*fp8e4b8"}
ATTRS = {"stop_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 16, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stop_0, stop_1, x_2, x_3, x_4, x_5):
    for i0 in tl.range(0, stop_0, 1, warp_specialize=True):
        descriptor2 = tl.make_tensor_descriptor(x_5 + i0 * 144, [128], [1], [16])
        for i1 in range(3, stop_1, -1):
            v2 = tl.full([16], 0, tl.int1)
            v3 = tl.load(x_2 + tl.program_id(0) + i0 * 2)
            offsets0 = tl.program_id(0) * 16 + i0 * 32 + i1 * 256 + tl.arange(0, 16)
            v4 = tl.load(x_3 + offsets0, offsets0 < 1021, -1)
            offsets1 = (v4 & 15)
            v5 = tl.load((x_4 + 16 + i0 * 17 + i1 * 136 + offsets1).to(tl.int64).to(tl.pointer_type(tl.float8e4b8)))
            v6 = tl.where(v2, v3, v5)
            v7 = v6.to(tl.bfloat16)
            v8 = v7.to(tl.float8e4b8)
            descriptor2.store([tl.program_id(0) * 16 + i1 * 32], v8)


SPEC = "647a84d1:eJy1lD9v4zYUwCk7uQs6uVuLdgi6F3ASt7j2A_QT3C23ELRESYQlUiCp2OiUbO2hg2Q3QTvexbKTwEGuhy7dBGqNP0GBfJPWJf0vsuMgOATVYD8JlN7j7_cef3758odXr19_YoEW5hQHAHz5mf33yaVPou89t_NdY__NBY1D2EY8ErVLEwqJPCzy95iiZoChG0E3FoTR4g-BKJHkRwzZIeZuwNoqc3Az9vJRGx1iASPMIY7zP0MkOelAQoXkkDLacki4m7UiZLfyDyjQL0I3iIUPHUwZD_MrYfvYiXUyn1CZ9yqWNX673UvS0zOX8ST5JeOIergHdqxLnUMQITGV6orHVJIQm4q5VKO7WxyV71hUnMfUfBo7qrzFDwFjEYwpZ0EAXWRLxvO_HCJmJSLbhmEcSAKbsetiroZugKTOrK4NLSgibBMUaB7FyLxkYAXEDtXxwOSE9V8HwkYB4jvFGTnYT3tpF3RNtNzXm_m-qmDy8F7-9-rVxur3FtWDZfXWrPrfTs9tptUiKtNupfuO7KW15Dg7REGM39aPktN-wJCTdqvdoRu9wI3miyS5BV8M25xM82e6YFzvN5HA0_DgLmzkWah7S5wAc_VRR4cTc2WMO5gnQ6F7iFDPGkbIcUyQCZ-4EmRTbGCIO6YzhF6oO9DBIslMM4gTC4AKuF5Ana8qru8oT1erUVv_Qea6AkuhBrbPiI1V30ESnUdM6OY_xJlm4mF1EVNNz6NaypBRaLaghjbinJgnSIg41B-8lj5nsedDo8_TFq5sFkaxVglDJFqqP23447MO3P99MBO1gFZTy5RFkedLrFtTCxr5LfhqjSmY8Zz9NcCcZQ2A3bE1pwkmEwAuzPz6uvXq1RnYFDxIdiAwFbhurRFOx9V_FpBTa055am2dsvoYyvo80dmehngwn5U-Z22hMux4utsM7Y3s-y4JApUx6WP-7us9o-JgocKAHlf_VbOqVixsL5s7raVbt2B3TUV-r7Vn4eb2vhOSPyaktiqkthRS26Tj05ufntT1j_koHvdRrPgohuYXIgkenITG-iSMK_UVBVlbu8Jp91nJQa9S3T4yZ4-NhD6Wnnf7TXfvW-3mWenpTlna8-NzXSc1aHO95L0mYXMS6VPUHLocJ-nOLfjcbNRnQqqF32Jl1Ep-S-MGdpfDNikNW_7RQ3ZztEnqTfK0o2xF6v3JGgUYmeKg2QMwRr65Z2TrqCgZ0dd_Qrm6Hw=="
