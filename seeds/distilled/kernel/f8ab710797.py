import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*fp8e4nv", "x_2": "*u8", "x_3": "tensordesc<fp32[32, 128]>"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stop_0, stride0_1, x_1, x_2, x_3):
    v0 = tl.full([32, 128], 0.0, tl.float32)
    v8 = v0
    address0 = x_2 + tl.arange(0, 128)[:, None] * 4 + tl.arange(0, 4)[None, :]
    for i1 in tl.range(0, stop_0, 1, num_stages=1, warp_specialize=True, disable_licm=True):
        v3 = tl.full([32, 128], -1.0, tl.bfloat16)
        v4 = tl.load(x_1 + tl.arange(0, 128)[:, None] * stride0_1 + tl.arange(0, 128)[None, :], (tl.arange(0, 128)[:, None] < 127) & (tl.arange(0, 128)[None, :] < 127), 0.0, eviction_policy="evict_last")
        v5 = tl.load(address0)
        v6 = tl.dot_scaled(v3, None, "bf16", v4, v5, "e4m3", None)
        v7 = v8 + v6
        v8 = v7
        address0 = address0 + 128 * 4
    v9 = tl.full([32, 128], 0.0, tl.float32)
    v10 = tl.maximum(v8, v9, tl.PropagateNan.ALL)
    x_3.store([tl.program_id(1) * 32, 0], v10)


SPEC = "267e2931:eJydlMFu20YQhklbSRyfeytQ-NJjW8kKiqCX3voE6SWXxZockguRu8Tu0hJ6idRTW6CARCUBemwlipEjw2nQS2_Eskf5FfIOfYJ0VrIku3WCoLzsLLmzM_N_w_nx0aNvvn38-NB1OiA5xI7z8SfdwbOXEUu_CoNeq9Vs_jTnWUK6VKbq4MyaStMQVPUKOD2JgQQpCTLFBDe_K8qZZt8BEacgg1h0q8KHkyysFl16CoqkIAlk1R8J1ZL1CONKS8IF7_gsOSo6KfU61WsaoyMJ4kxFxAcuZFKdKy8CP8NgEeO6Grv77uVff4-Hz56_8AReQrke5U4-DdL2cX607A8HxSmNM5g0P2_2h88ngZCj_GD3feT8XEjKQxg7DfcMs1JMaeDanMuMa5aArVFqs9htIb2-E2n9IuM2GfDra6K4r2MhUpJxKeKYBNTTQlZ_-kyti6KeR5Is1oycZEEA0pRBTDVGNhdWX6JS8BiNUcF6YZ2svDHzkrr0qJQMfGcws8FJ8-lMeTSmsmEmrH08Gue5m1trmO_tyrwhz34-PQlaX16XZ_pZa6XPNBbUH-WNvAzSh_CAn-bLPp5643xadiVb5VdgQdCqVku7KhIErJ46-ExpD623-Mwt9AhVbbpbs-UWQvogc8ctFeJlPHTLlPq-NQoVsUA7MwVcQctdr018bbV3SuhZJCp_8qTENmE-KEzLfoV0Hfpiw-PqpLnYAVqdrxddXIgIAgX4eUvMzLxIMA_M1KeaTgPGoUAtQzDzjKP8IcczpeDkhCowG-1NSZXKEsA4OpIiCyNibwsR4-zq3qkUXWUK8ENoThOqOiuztTLPPZGkGZ4idmem1uUMTpmnSUyVxizi2BRCRyB_bX4_X5fQJK0N6WW_toAnPdL6ZbZunw2uy68HZlVFXVfVFued_LfsIUrWQJBHt4N0diCX_S1JZ0ey2pGs3k3S-UCSl3tOY8uy8T6U9b9RmpsobwCcQy8V3LqtKdbvo1h_KMXbeFUDlP94Iz_Ke3ngmF342lj5z3yhiWUGCOHu7m8c7zfu_IDzMNXRsj-JI7X6HycSDXiQtOf4Zu1m5nJj1outSajee4kDJMMBQjXmPw-wbTA5HRk74xDFKL-3C5fv3e33h6N712fA_XeOyDKhPZZkySg_vHbFwf3BeSpFSkOMSDjlNR59hTg8yVIcbXYSShiODt84H1mlI6F0vWm1et1qVz02do7Ws2L81rl9VFT_u6_Isv_fETHGtrrRJig9el-1yCIGakMQm5JjsbY3WFflX37Rr9cOtRnbAPZiq0k1HP4DcLwuvQ=="
