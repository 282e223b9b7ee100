import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"n0_0": "i32", "x_0": "*i64", "x_1": "*i1", "n0_2": "i32", "x_2": "*i64", "n0_3": "i32", "x_3": "*i64"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "n0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "gsan"}


@triton.jit
def kernel(n0_0, x_0, x_1, n0_2, x_2, n0_3, x_3):
    v0 = tl.load(x_0 + 16 + tl.arange(0, 1), tl.arange(0, 1) < n0_0, 0)
    v1 = tl.load(x_1 + 16 + tl.program_id(0) * 49 + tl.program_id(1) * 98 + tl.arange(0, 32), tl.arange(0, 32) < 33, 1)
    v2 = tl.broadcast_to(v0, [32])
    offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32)
    v3 = tl.atomic_or(x_2 + 1 + tl.program_id(0) * 48 + tl.program_id(1) * 96 + offsets0 * 2, v2, (offsets0 < n0_2) & v1, sem="acquire")
    tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 66, [n0_3], [1], [32]).store([tl.program_id(1) * 32], v3)


SPEC = "e9363c48:eJy1lEFv0zAYhp2OA-I0TuxG-QdpN3HgNCHBLxiXXYKbfEmsJXawHTrtNBAckDg03YbEEZo0LRraQEjcUHCu48YR7a8MZ22ndtXYhECVEqe24y_P49ev1tYePlpfv2GgDeAUAoS-7b58vDewYwffazTN10Mah1Yb80hc-1A1hcQeiGJQtW2JRZGHeJNy8IpDoLgVgOVGlhsLwmj5SWBKJNkCiz0F7gasrTIHWrFX9OzALobC9sFZqeZ-Hs_l4AZgS8uVW8UXQoXkcQhUYqlfZ4XMgdTT7_zqRvpq-SzUPx75xLZsLKQodmo148evBzudvTdpwLCTdFG3R-6uJEbnGNXzNidSAlUZZwGYxemtUWShrk7sIIRSvKkbJycnw6peH1PPRBnjDvAE5SLCNqGekUfYcXQDZcInrlzsC6ACTCPTZLhczGFTLyFFYuS6euKAbukuiE5XOOAxlSQEazyqPPtjPLjcb-ubxVxXgBRqEFOfUAlO2bd9RmxQqYMlzkSIgyALMPdADWOKA-JRcFSOhdDAhDqQPmex51vVZA-46o9eo1LO2kJl4HhgpiEWGx9tFkax7rKqJ5VW44rUJUGgMiZ94O_M5yk1LXO3L2ysVzRUjyw3e5uW-bbfil0XeEX4phrVVJZF0ZnAN7rvSSOpa_a3z7FPW1jAiP-o-ScHJxc6WLzEwZ05B43WnAN13oGadTBL3qlWGpEv_zf5xjONuTHBrFke_VSjAkpVYR62uOZcbf2kWxtt9HqCtrd1D5Ys1LFgPOkujHu6NWMqBOVfiLh-XkTtXBiMWRHGmYilMxG1sQjz8eVhUBeEQf2bMJQD4WuygR57oZbycObRwtLoCQhzbD-JCYdM2CyC4jQhzUlClspxQprTCTn6Xk5H5FB_n81JJBnXn8s4dJKFY3QrZ9W5JqS62BOaOKpPHKHpA2suJMbIDZp1g87crM6F5P4VDqorupmKi9oPAFcFWVXV6JTZ8oTZ6oTZ8gyzF-V4v1fMOr8Bwfn5rA=="
