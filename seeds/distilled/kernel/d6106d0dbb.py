import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp16[128, 16]>", "n0_2": "i32", "x_2": "*fp16", "n0_3": "i32", "x_3": "*i32"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, n0_2, x_2, n0_3, x_3):
    v0 = tl.full([128, 8], 0.0, tl.float32)
    v7 = v0
    address0 = x_2 + tl.program_id(0) * 632
    for i1 in tl.range(0, stop_0, 1, loop_unroll_factor=3, flatten=True, warp_specialize=True):
        v3 = x_1.load([0, i1 * 16])
        v4 = tl.make_tensor_descriptor(address0, [n0_2, 8], [8, 1], [16, 8]).load([i1 * 16, 0])
        v5 = tl.dot(v3, v4)
        v6 = v7 + v5
        v7 = v6
    v8 = tl.where((v7 > -2147483648.0) & (v7 < 2147483648.0), v7, 0.0).to(tl.int32)
    tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 1032, [n0_3, 8], [8, 1], [128, 8]).atomic_xor([0, 0], v8)


SPEC = "58128897:eJytlL9v20YUx4-WFQtJB48p2r-hoCwgQ6ZOWbOkS5bDmXyUDqHuiLujLWSp1aXoUICiXAGd9YNK6sJNO3UpCHIKYAHtP5B_xXlHhaacH0uR6d7h8e597_N9jz89efLou6dP7zrkGSgBISH_3Pvqr1_WXuyzh13X_fGFiIf0lKlId17aUBvWB91a29gzTOfZkI2Egn7-Bwh2HAINIhrEmktRvtJMcMOfA5UnoIJQnhZLH47jfj5tOc6m_XqanM_WnhR4qTCTlKSLIOodpVdnnWS8PGFhDHP3G_csmc0DqSbpQZOfkJ-Xiok-TEnbeRmB0lwbEKb4XcXC8CFYocoUF80Wot2djMp1LAZcGPCLnZflf4ZSRjQWSoYhDZhnpGr97XPNQtRPmefRYRwaTo_jIABVZEHIDFYuLy0kqiPwOAvxzeWFPWSBhNwbFpnHlOLgk_HKFqfu-Up7LGSqXc5572gyTVMntVGS7jXPPJ9d-qA9xSOUQUPJ_EnasunuA0wfJm_I_UwKOpDalNmp4lZJsUTp4ObV0nOWQ4Svzwkhhws2wuj6-tp5YQ0ZID83vwm7__6X6Yh5XPSdLGK-jwFZ6gEPDFlpEBq6znZ1nWVFl2QwstA1avk-00ZxFIuxTUNU1SQrbyC5B8XCZ4ah-3h8ia_uQ2GFHzMNZY2muAiB2arU6iRz1LB4DkqO5yPa_XW1BV69ffMtKbZ3leXUFrdFLZA8-Qiw_XfADjvI6-uaV_Eer4XVsmVGPsaMNMwafN38fyN73Lkh1qmBbfZGWPOy7tJ3n5aXTdtWB4qLU1yoDAINRhdNH9-GrYfYs5-CXX4C9g8L4dKjujkfV82J_I9u8z8YFNvryzJH5nNf4vi2m75NW_vj33BWYpwVZlCxnWHkM0nv7Hy01z47SyZ3ZguPaTzfqfq_mu4DTMxe7TipwI89SCadN-TLxTMu_PlIqg-sLHetrDycIs_Kwila2Dh4_TkcvBp_aOF0s9_5bA6uI6nx_3lST8xtyyqnerVTV-Paql5tld1vvrhf3lxTmZW8BSE6ms4="
