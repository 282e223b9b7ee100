import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i1", "x_1": "tensordesc<i16[64]>", "y_1": "tensordesc<i16[64]>", "x_2": "*fp32", "stop_3": "i32", "x_4": "*fp16", "n1_5": "i32", "x_5": "*fp16", "x_6": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "clc": True, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(x_0, x_1, y_1, x_2, stop_3, x_4, n1_5, x_5, x_6):
    offsets0 = tl.program_id(0) * 2 + tl.arange(0, 2)
    address1 = x_0 + offsets0
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), flatten=True):
        v1 = tl.load(address1, cache_modifier=".cv")
        v3, v2 = tl.split(v1)
        v4 = tl.full([16, 2, 2], 0, tl.int16)
        v5 = tl.reshape(v4, [64])
        if v2:
            address2 = x_1
        else:
            address2 = y_1
        address2.store([tl.program_id(0) * 64 + tl.program_id(1) * 128 + i0 * 256], v5)
        index3 = (tl.program_id(0) * 64 + tl.arange(0, 64)) // 8 + -32
        v6 = tl.broadcast_to(index3[:, None].to(tl.int16), [64, 16])
        v7 = v6 * 3
        v8 = tl.multiple_of(v7 * 2, [2, 2])
        v9 = i0.to(tl.int16)
        v10 = v9 + v8
        v11 = tl.load(x_2 + 192 + v10)
        v17 = v11
        address5 = x_5
        for i12 in tl.range(0, stop_3, 1, warp_specialize=True):
            offsets4 = i12 * 64 + tl.arange(0, 64)
            v14 = tl.load(x_4 + tl.program_id(1) * 8192 + tl.arange(0, 64)[:, None] * 128 + offsets4[None, :])
            offsets6 = i12 * 64 + tl.arange(0, 64)
            offsets7 = (tl.program_id(1) * 16 + tl.arange(0, 16)) % n1_5
            v15 = tl.load(address5 + offsets6[:, None] * 62 + offsets7[None, :] * 2)
            v16 = tl.dot(v14, v15, v17)
            v17 = v16
        offsets8 = tl.program_id(0) * 16 + i0 * 32 + tl.arange(0, 16)
        tl.store(x_6 + tl.program_id(1) * 8192 + tl.arange(0, 64)[:, None] * 128 + offsets8[None, :], v17)
        address1 = address1 + tl.num_programs(0) * 2


SPEC = "5e9d66a6:eJy9lk1v2zYYxyk3bdN2bd3jTumGnbe4aXvYYfBpn6C79ELQEmUT1RtIKY57sgvs0GHAJDkJsMMOm1_kpCmSFQOG3VTqmpx3K_YtdsweSlZsx-mGtcMQIKIo8iH5_J7_n37-6NGXXz1-fF1DTyh3qIXQZ0eN33cmemCQz2vr69_uOYGN24R7YmVfNYVPmlRoE9XWfSLSxCZbDqfN9Ig6pGFRbHrYDARznexnQRzms6cUu5uUm5bbliODNoJmOtAtPdsTeosa99XcV9O5nJoW1X1s-k_TX5gjfB7Y1PGJD-Gw7Rp0ZHoQ9Nf8P265Nvxxr8V0rBPhi7RfqWgnfzr9MNodmC4Pw-cjTpwm7aMVbd-jXDDhQ7zsgAeOz2wKx3E9OXew9JXluh4OHO5aFjaJ7rs8_c1ggliwfUx0HduB5TPcCEyTcpmYFvEhZHaocoSFR3VGLDiyPFCT1JksptuyG_WjGMUDtnEv_GF3aLnEiGIt_onVokr4Bq0lbc5UHDmChel6mj9qxWMDjWxIoNhGCFWGZAtap6enaE8ltQWng9EuNyiPUCI8ojOnqSUeMQzVGIkWM300FtQRdB1efcJ9lNAtlQYRrSaQYmZQEalP1MvXQIdldqbD5OEsXfno7KAND-yapqDweay3XKZTOTSIT4Ymc-jIIrxJs73AgWQ0HWrIBAA2iKAy0QnnjBpZQoQAuhDdb3E3aLYwc3zahKSOW6plyCF320K-1F3bC-Ad20Q8kUP1cfCpvtkbbOH178cFCEjkNZkvnck0DXdHwrOYH8cVleIwvpQ_Iq13IKjuOgY2GRd-1g13J_AKSXH8KF4BPLWH_WqlEvZGm8QK6I_rMCLhVLSIR6P4cj4gqkcrvUR0HNfp2CkMOIKM6Jx5UCqqnjgN48uVN-hDdeSWC8uUcLMCLirgokW49eMuOtFQwRehBb5LXKv_wPVkBV1Idkoq2yuemPhaDg1kCXGm1MaqB3eKviTvwx15CFNgNdzo4HaLcpqVRLMDixK1Kay2jp4BllqJReXrZKWaFbEy2Vc7i7Song46bx2VzUYBSOYYdCuKr-S5j-vV8GtIERNoXFTfH_uwIY-7TU7sDFB5lPhitawgoPMi16tndWDnUXy1DBNdeZZAhVBOrEsT18S5TcyPV-Udxatn46_2xoUdVGDQUNlNFF_Lv4YR6kLfANBE8fVyQnxtdaFKDvKDQBUX2r8RD01v456KfP2bhDk4r_WxKnHY90twRv2JwA03cAwhjyC0wDnjaeWel5qck1pRDMfpUIAPHb9O8iDQrwRzr8x5vvrx66lmMqUZ5ZhRfGe2sRvfle5Z0cZCubAu96GqoC-AVeWco8qXM4uAxeWcwVJPLthtNgmcKZ7_wHjleePNFo23tBvUG6vF8cb2WOgEdl_JlBlH_Tj-oLDl-ObZyfulQ99SXQpnHUz644tNeqhEUGi56LmvFZLeUYqr54LeAcM-1eYUfdasTc07RtqSytGCymvaW9Qeg3WUao-Pu1O976CTuxeZeXbezOXfmPlI2JD_5RJbcnP5Pm6eqsq8P1eZYAd1JIvFi9qc8rhd8qgCj08u5qEtsEAli-qMhbZ4e85YaEssKv-WxXF37YzFF5USxbuAmMlkAcnEcwX8qNpcFn727nfsiBpNqOQ2J96FgJ4NnRp-UEpnLZcOMHuwyGwNybPdycJSDBdssjoT1q3bN3svQMwBiJn48EuiG0ZVuK3zazO68wZ9dO6y1JZENlXXNgC9W9yW2v-tre1CW-8nrbkr932lNREtwGDlF8db5PVwwfhBXme3LXAKw78AVpdO7g=="
