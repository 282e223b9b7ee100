import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i1", "x_1": "*i1", "stop_2": "i32", "x_3": "*i1", "x_4": "*i1", "n0_5": "i32", "n1_5": "i32", "x_5": "*i1", "x_6": "*fp32", "x_7": "*fp32", "x_8": "*fp32", "n0_9": "i32", "x_9": "*i64", "x_10": "*i64", "x_11": "*i64"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "n0_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}, "x_10": {"tt.divisibility": 16}, "x_11": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 32, "num_stages": 5, "num_ctas": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "gsan"}


@triton.jit
def combine_min(a, b):
    return tl.minimum(a, b).to(a.dtype)


@triton.jit
def kernel(x_0, x_1, stop_2, x_3, x_4, n0_5, n1_5, x_5, x_6, x_7, x_8, n0_9, x_9, x_10, x_11):
    offsets4 = tl.program_id(2) * 128 + tl.arange(0, 128)
    address5 = x_6 + tl.arange(0, 8)[:, None] * 256 + offsets4[None, :]
    for i0_constant in tl.static_range(0, 3, 1):
        i0 = i0_constant
        v1 = tl.load(x_0 + tl.program_id(2) + i0 * 2)
        offsets0 = tl.program_id(2) * 64 + tl.arange(0, 64)
        v2 = tl.load(x_1 + 16 + i0 * 8192 + tl.arange(0, 64)[:, None] * 128 + offsets0[None, :])
        v9, v10 = v1, v2
        for i3 in tl.range(0, stop_2, 1, flatten=True):
            v6 = tl.load(x_3 + tl.program_id(0) + tl.program_id(2) * 2 + i3 * 4)
            offsets1 = tl.program_id(0) * 64 + tl.arange(0, 64)
            offsets2 = (tl.arange(0, 64)) % 63
            v7 = tl.load(x_4 + tl.program_id(2) * 8064 + i3 * 16128 + offsets1[:, None] * 63 + offsets2[None, :], eviction_policy="evict_first")
            offsets3 = i0 * 64 + tl.arange(0, 64)
            v8 = tl.load(x_5 + tl.program_id(0) * 8128 + i3 * 16256 + tl.arange(0, 64)[:, None] + offsets3[None, :] * 64, (tl.arange(0, 64)[:, None] < n0_5) & (offsets3[None, :] < n1_5), v7, eviction_policy="evict_last")
            v9, v10 = v6, v8
        v11 = tl.load(address5)
        v12 = tl.reduce(v11, 1, combine_min)
        v13 = tl.load(x_7 + tl.program_id(2) + i0 * 2)
        v14 = -v13
        v15 = tl.minimum(v12, v14, tl.PropagateNan.ALL)
        offsets6 = i0 * 8 + tl.arange(0, 8)
        tl.store(x_8 + tl.program_id(0) * 24 + tl.program_id(2) * 48 + offsets6, v15, v9)
        address5 = address5 + 2048
    offsets7 = (tl.program_id(2) * 64 + tl.arange(0, 64)) % n0_9
    v16 = tl.load(x_9 + tl.program_id(0) * 127 + offsets7)
    offsets8 = tl.max_contiguous(tl.multiple_of(tl.program_id(2) * 64 + tl.arange(0, 64), 64), 64)
    tl.store(x_10 + tl.program_id(0) * 128 + offsets8, v16)
    index9 = tl.program_id(0) * 64 + tl.arange(0, 64) + -32
    v17 = index9.to(tl.int64)
    offsets10 = (tl.arange(0, 64) * -1 & 63)
    tl.atomic_xchg(x_11 + tl.program_id(0) * 64 + tl.program_id(2) * 128 + offsets10, v17, sem="acq_rel")


SPEC = "fac26875:eJzVl71v20YYxo9O4ijfzlAgQIvGRYd2lGwnbbpYXboXSJcszJk8Uofwq3fHyM1iJUGHAkUhUrGBrDUl2U6CpEGBoBtBrlb_hKBT_4YORd078UOULNmWnQ6VAfNE8eP4_J7nfY8_3L791Td37pyXwD1ELGQA8Od7G2_WtxRXhV9UyuUfty3XlOuQOHR-RwwpgzqiZ7bEWGGQnu6acNUiSA9fIQuuGEjWHFlzKbat-BcKLczwAyTb9xHRDLsetVW04urhpmIo4TZVakhdEue-Ts8lSDOQwmSNPQh_xRZlxDWRxSDjl5NNW0WBzq_5RnP4f7lmm_yPODWsyAqkjIatGWmm9-nXreb6xqZmk2bzUZtAS0ctcErqUHEZJW54Lc8H_iZeXGg-3QgMG6qeL_k_40qz-Ra8360TzBiyojaxDVQO-5uFYAVS1B8uJkOTPxF9AvgngKt8tMc_bZuoiDS71IEKtnSp60BV5QPQpjWsMb5hkDDQRav8-ozyAxnBKqJN_gNyxNWkmZfEtRg2kZweFOc70oOj53W-kW1No4jRqKPUbKygKFAhg4GGLdQ2INFRvO1a0MC6hdSoy7UTk466CiQEiz2QUi4sjV6yGrFdvSZjiyEdkeiFYpuOy5Aqm5Dei4Ia_yF8uLkql592VlxNQ4QLNRv17xRHYdjMFJwRCvrVKtfwo_EaSuP0q-b6SXvbwiU1zqsc5sNKmKjqA2mSrnMdiiyKKlKyLUuJznOZzn51t5FJ7e82pFxt0JsHJ9K7TU1oGIng0TEF7wiF-REBset0svyVgvy9u3NRcus4FgSE1X3_XN_C_vmUgy_N_JSZvyTt8IfhY5dPNdpxEKGYiseNXgyelksWPR98RU7xm-3EW66VTrVQB8LXhm07smtxtIasQYXZJPxNxZRPzq7LUFFk0zUYlpPJR13NgMIZ8UtRUmTqIAVz1R6g6Lk4SZQAAytmLpz0sCNuLi886VAF8tmXYhFcr9XyTyUR9k8nz30mfe5WZsjZLNIfjNhxkOVirBOTLhXcuQ7yeK_vvYN8r0tgBpye0nDxsOFU4fCTGW6ixRYLFpuPklslBksVPTuI-McjmoKj6Fkd6AmEnmPzLh2adzA-77nuPOPLed6X07hzmL3rDdBb3pf46F0mPp468W2k6qgS1Al0xpF5hu5j0Q8xoUxAWipA-h1If4GhSpCCKqWgvLNvwSeT3Z8gWpTGOr86cH6xMoMBqS9TUhI4hFRZyoiNkqqu5aCkagqqdz0UpXm5MW1pHhSooyCLj1-k-8jKgYCU0hPDcfR2EnoGX5zwjskpdcV_GTLwOLDK8o2sqlX7VS2wKoNda_1dnPiNYeJ_Z8QjQdyfLWXQL_iB5iwu-KXdxpQ9eLdx8iZ8aChLPeGTFDYfF9tw6b8NZU44PnEbvpnB6GvduzYcvx2CVFdBsoktz7-Y8PBK3oXH2_cQcmQVmzTiSmMqdRSX9zUzbuSZvZQc_r9Yg8bTw5gqbhPl_2xI_tliEjY6FtIhQ55_OVXSu9Tg8nY5DGy6pudfyYD4Fy8_fOEQ24HiBNmCluDABbAJavpXzr0F8xmB-KAlAxgQKOUEQCFACQzv8Po4QsW7lmHxsphcA-UTrlUPWTpM07m2aI1TMPhomFT8augrr3PSgN3nQ-zuxoUFRh6COb6mu7nkiRXGh5P7Vqp7izepvuytIdWlY6u-Nqp6aw1MLfoRutDQu9l0PWfSMiF8JPrJrX3N41YmutB195-sWvVf3FLDe3OFJfJ-vx8s9vEtPngny9XmfehwuQ-sPQWPTyVyPMnRWe0J-BtYuagl72CZgxMxsaWiVc-_mjn4-36hB51kon_srHwn85KjE2jGXYIcBBnvAiliXn2eQd4OsCKvKjW96V0t-H9SCcqwgAzL3rvAUt1HpcrXBydqzwEvsHRM4Tl6mYm76WhvhM4mRWYXKt_KBBltqtgOSlBVRlH155DUmn8BuuF3Gw=="
