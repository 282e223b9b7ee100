import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*i32", "n0_1": "i32", "x_1": "*i32", "x_2": "*i16", "x_3": "*i16", "stop_4": "i32", "n1_5": "i32", "x_5": "*i16", "stride0_6": "i32", "x_6": "*i16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stride0_6": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False}


@triton.jit
def kernel(x_0, n0_1, x_1, x_2, x_3, stop_4, n1_5, x_5, stride0_6, x_6):
    tl.assume(tl.program_id(0) >= 0)
    v0 = tl.load(x_0 + 1 + tl.program_id(0) * 129 + tl.arange(0, 32), tl.arange(0, 32) < 129, 0)
    v1 = tl.histogram(v0 & 127, 128)
    tl.atomic_xor(x_1 + tl.arange(0, 128), v1, tl.arange(0, 128) < n0_1, sem="acquire")
    index0 = (tl.arange(0, 128)) // 2
    v2 = tl.broadcast_to(index0[None, :].to(tl.int16), [2, 128])
    v3 = v2 >> 4
    v4 = tl.permute(v3, (1, 0))
    v5 = tl.atomic_cas(x_2 + tl.program_id(0) * 256 + tl.program_id(1) * 768 + tl.program_id(2) * 768 + tl.reshape(tl.arange(0, 256), [128, 2]), tl.full([128, 2], 1, v4.dtype), v4, sem="acq_rel", scope="sys")
    offsets1 = tl.program_id(0) * 2 + tl.arange(0, 2)
    tl.store(x_3 + tl.arange(0, 128)[:, None] * 6 + offsets1[None, :], v5, tl.arange(0, 128)[:, None] < 128)
    i6 = 0
    offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 128), 128), 128)
    offsets4 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 2), 2), 2)
    address5 = x_5 + tl.program_id(0) * 768 + offsets3[:, None] + offsets4[None, :] * 384
    while i6 < stop_4:
        index2 = tl.max_constancy((tl.arange(0, 128)) // 32, 32)
        v7 = tl.broadcast_to(index2[:, None].to(tl.int16), [128, 2])
        tl.store(address5, v7, offsets4[None, :] < n1_5)
        i6 += 1
        address5 = address5 + 128
    tl.make_tensor_descriptor(x_6 + tl.program_id(0) * 304, [2, 128], [stride0_6, 1], [2, 128]).store([0, 0], v2)


SPEC = "63f56fdb:eJytlc1u20YUhWckx2m76rKrIugTUHbjRR-gT5BushmMyCtyEP51hozkriSjRdAdSbsG2k0QWBRlI2nSdTcEuStkoPsAfoS-gjsj_liyK8UoAgjQJTmcmXu-M4c_P3ny7XdPn36G0TPgLtgI_fX-zze_zPXQoN_09rQX527okCHlvvjkQpUioCaIfK5qPaAizxw6cjmY-Ttwad8GMvDJIBTMc4s_BHVZwH4A4j0HPrC9YZ4a0A_N_LiL8eX7f46j306ntkeNOEHJGdvfix9FV-jLbMhZEIBbpNyzQZv2qYDUkXOIY4TQlI5kcX19fa5mtahran-_TD1uAI9RJnyqM9fEmU8NQxYoFRYbBHgmwBWg4VQ2wAOcwUguEIh4MclEwJkBIlbPwBfHiwlCb3noBswBUo8r2hv16OL1UP4RbzAQIB_PdMtjOhRTgwZUNinXSm3KTSjOQ5fazHTBKDIqROiAKN8GFvdC0yLMDcAEXswsVRnFlHtDUaRgmLJth4pnb3TP8UP5iKirYqrG5dMBs-0i9QIL-CttcjYi2q-zfjgYAFciXuIfi2oLZZnn0em5xUTgmZw6cYIrmRfjGE1makq56Dg6vaCB5zCdjDwexXgFQVkhyLfKf71RfVypj9bVR9vUR3fFL2-LX66LPw_dWr81DHPfE9J-z7eQKDaSmAtLCmrLajONMwFORvXvQ8YhFbrnQ340dTXSO5kJncpFF5NSyS0B9VYBLY7Kdm8VopS5BozipCPx9A6SzmIc_SSFZgLPqibRRf-Q-HxJscg4-EAD0Wk2Kwn-vhSacGZaAekfxkm3nSruHGU2C4BTe2fuDQiXzKCU72Q-cEe2Eyc71eDFuBN3JxXNBKMVY-hUxMmDm1E7L-Yw8kGXq-NGBsLBrmQ4E4eixnmJ0WVX_ZZIZn3mUn54F4gy8d6NRr0D-UZZj64lkh7mEMUP7roT1-7sNO7Eq-5EbdnL69YQ3pQTtVN7eINjZfO7jWWT3S2e_d-BUX50m1ahoRTev61wHRPFUuChxWyIoqOpVNrv3hyqyUzdIF83ru4uTR0fx8nuMk2ipPXvw9YhtX_RNv8-qrtQXmzwPrxCX93CW-W_KvdRRfpECr4YL1mfyCS6IazlN7BR6-MPwNZwA_027Es87rS0sbyqeJ9I6e4TU8W9YmrD16LMPJeozotMp5wzdedDdihv2aG32Q4yqHrkcYO00-TU4zWHfNo4pFBHMDp9J5vSOfMlKlLz6lyhL9ROLU8ExX-C2_blWMGV36H0-T2PpIy4FtIiwm3waB_tS7KG6LUNVG2PqHbQ0Xk1k0YO2tSPGjUP1s9bVK58lqN_AY4VO_g="
