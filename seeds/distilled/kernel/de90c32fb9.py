import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"programs_0": "constexpr", "stop_1": "i32", "arg_2": "i32", "x_3": "*fp8e4nv", "n0_4": "constexpr", "n1_4": "i32", "x_4": "*fp8e4nv"}
CONSTEXPRS = {"programs_0": 1, "n0_4": 1}
ATTRS = {"arg_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(programs_0, stop_1, arg_2, x_3, n0_4, n1_4, x_4):
    if tl.program_id(0) >= programs_0:
        return
    for i0 in tl.range(4, stop_1, -2, flatten=True):
        tl.debug_barrier()
    v1 = arg_2
    index0 = (tl.arange(0, 1024)) // 64 + 16
    v2 = index0[None, :]
    v3 = tl.minimum(v1, v2)
    v4 = tl.load(x_3 + v3)
    tl.store(x_4 + 1 + tl.program_id(1) * 1023 + tl.arange(0, 1)[:, None] + tl.arange(0, 1024)[None, :], v4, (tl.arange(0, 1)[:, None] < n0_4) & (tl.arange(0, 1024)[None, :] < n1_4), eviction_policy="evict_last")


SPEC = "ee5690ea:eJxlk72O20YQx0mfKqcJ8gR6BMl3RZDKVZ7AadwsVuSQXIjcJXZ2JSXVOUYKBykoKlGQ-kTyPnQ42wgQpCPIJs29Qh7FypCSLCeBCs6u5vP3n33z4sXX37x8-dR1pqAlxI5z8cXTu1_uIpF-FQaL8Xg0-ulG2oTNuU5xcNuZaHgIWL8FyScxsCBlgUWhZPsOuRRGfAdMzUAHsZrXhQ8TG9bbOZ8BshQ0A1v_nnCjxYIJiUYzqeTUF8mwmKbcm9bveUyBLIgtRswHqXRS36MXgW-pWCSkqe_mYco8yxLlQ_1HkFJZFqmEfjqNhMc8jgbrlXvmPp7_tcp-XZcajNUyy15v-EKgU8XAZ0KG7rWVXUbwm1e3qVah5gmy0c8lejzm2m2vxPmzbH0VKJ1lPxaayxBWg92He22lEQl0KLRptqejStuPOdtPab2PlUqZlVrFMQu4Z5Su__QF7qflnscSGxvBJjYIQDdVEHNjQLYPHXiGKXiCx4S22XZBHfdYeEnzquxqsvGx5V3TtbxcLXMn75tfrqsJ11oATXB5mWXra65Dm4A0y9zdu2TfFzMeWxh-QqMgL_bsmHV4AFEI6cNimT_pA3P3ceBkP_RI3VIFAYL5_HbyLTuQbCoNKXCDz8tD2stsXSVCisQmy_zslCR3n1Bv622fHnwWK-4v80FeBemXcCFnvdPy7E2ZcJxSnntaB2-KbKKs9LF5y30f91qwQGg0zcbnhheYEN2C-g-hubGS-IWSoove09kg4RxWfY5u5KsFO_-t3PM_Fh42-yRtW9c0PrHWkC0HfzvDaq5FL1BBisJ4M-EIRUJ7jyvHcYgJGbvd7qZ7CRHtzcj5aI7dQmkfdO46FdLOd4tYpTQDGU6BkQiMWyJIhNHhSxF9z24FC6ppkICc7Sp6PcIHOnR_Q0qV6dZ5OG7jwbd9OK1n799u5_Rhe8GwOaleepESHhzo-V3l_9OrOCLtDzYPJtLKhhHrgkPa2aPK1xgRxLgjDX4Io02nWm-Oe_PeU0lqyZN1p2bThd3CTHiGxfRyX2_kiF38-w1u5Ph0RUP2lyTYxX8Fe_zsQ7vvvJcs-wcPlinJ"
