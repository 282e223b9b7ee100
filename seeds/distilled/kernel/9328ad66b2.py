import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"n1_0": "i32", "stride1_0": "i32", "x_0": "*fp64", "n1_1": "i32", "x_1": "*fp64", "stop_2": "i32", "n1_3": "i32", "x_3": "*fp64", "x_4": "*u8", "n0_5": "i32", "stride1_5": "i32", "x_5": "*fp64", "x_6": "*u32", "x_7": "*fp64", "x_8": "*i1", "x_9": "*i1", "x_10": "*i1", "x_11": "*i1", "x_12": "*u8", "x_13": "*u8", "y_13": "*u8", "x_14": "*i1", "x_15": "*u8", "y_15": "*u8", "stride0_16": "i32", "x_16": "*fp64", "x_17": "tensordesc<fp64[1, 2, 8]>", "y_17": "tensordesc<fp64[1, 2, 8]>", "n0_18": "i32", "x_18": "*fp64", "x_19": "*fp64", "x_20": "*fp64"}
ATTRS = {"n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "stop_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}, "x_10": {"tt.divisibility": 16}, "x_11": {"tt.divisibility": 16}, "x_12": {"tt.divisibility": 16}, "x_13": {"tt.divisibility": 16}, "y_13": {"tt.divisibility": 16}, "x_14": {"tt.divisibility": 16}, "x_15": {"tt.divisibility": 16}, "y_15": {"tt.divisibility": 16}, "x_16": {"tt.divisibility": 16}, "x_18": {"tt.divisibility": 16}, "x_19": {"tt.divisibility": 16}, "x_20": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_and(a, b):
    return a & b


@triton.jit
def combine_sum_min(a, a2, b, b2):
    return a + b, tl.minimum(a2, b2).to(a2.dtype)


@triton.jit
def combine_min_or(a, a2, b, b2):
    return tl.minimum(a, b).to(a.dtype), a2 | b2


@triton.jit
def kernel(n1_0, stride1_0, x_0, n1_1, x_1, stop_2, n1_3, x_3, x_4, n0_5, stride1_5, x_5, x_6, x_7, x_8, x_9, x_10, x_11, x_12, x_13, y_13, x_14, x_15, y_15, stride0_16, x_16, x_17, y_17, n0_18, x_18, x_19, x_20):
    offsets0 = tl.program_id(0) * 512 + tl.arange(0, 512)
    v0 = tl.load(x_0 + offsets0[:, None] + tl.arange(0, 1)[None, :] * stride1_0, tl.arange(0, 1)[None, :] < n1_0, 0.0)
    v1 = tl.where((v0 > -1.0) & (v0 < 128.0), v0, 0.0).to(tl.uint8)
    offsets1 = tl.minimum(tl.arange(0, 512), n1_1 - 1)
    v2 = tl.load(x_1 + tl.arange(0, 1)[:, None] + offsets1[None, :])
    v8, v9 = v2, v1
    for i3 in tl.range(0, stop_2, 1, num_stages=1, loop_unroll_factor=2):
        v6 = tl.load(x_3 + tl.arange(0, 1)[:, None] + tl.arange(0, 512)[None, :], tl.arange(0, 512)[None, :] < n1_3, 0.0)
        v7 = tl.load(x_4 + tl.program_id(0) * 512 + tl.arange(0, 512)[:, None] + tl.arange(0, 1)[None, :])
        v8, v9 = v6, v7
    v10 = tl.permute(v8, (1, 0))
    offsets2 = tl.program_id(0) * 512 + tl.arange(0, 512)
    tl.store(x_5 + 16 + offsets2[:, None] + tl.arange(0, 1)[None, :] * stride1_5, v10, offsets2[:, None] < n0_5)
    v11 = tl.reshape(v1, [512])
    v12 = tl.reduce(v11, 0, combine_and)
    v13 = v12.to(tl.uint32)
    tl.store(x_6 + tl.program_id(0), v13, eviction_policy="evict_first")
    offsets3 = tl.minimum(tl.arange(0, 8), 6 - 1)
    v14 = tl.load(x_7 + tl.program_id(0) * 91 + tl.arange(0, 8)[:, None, None] * 15 + tl.arange(0, 2)[None, :, None] * 7 + offsets3[None, None, :], tl.arange(0, 8)[:, None, None] < 6, 3.0)
    v15, v16 = tl.reduce((v14, v14), 0, combine_sum_min)
    v17 = tl.load(x_8)
    v18 = tl.load(x_9 + tl.program_id(0) * 2)
    v19 = v17 ^ v18
    v20 = tl.load(x_10, v19, 0)
    tl.assume(tl.program_id(0) >= 0)
    v21 = tl.load(x_11, cache_modifier=".ca")
    v22 = tl.where(v20, v21, v18)
    if v20:
        v23 = tl.load(x_12)
        if v22:
            address4 = tl.make_tensor_descriptor(x_13, [1, 1, 8], [16, 16, 1], [1, 1, 16])
        else:
            address4 = tl.make_tensor_descriptor(y_13, [1, 1, 8], [16, 16, 1], [1, 1, 16])
        v24 = tl.reshape(address4.load([0, 0, 0]), [16])
        v25 = v23 * v24
        v26 = tl.load(x_14 + tl.program_id(0) * 2)
        if v26:
            address5 = x_15 + tl.program_id(0) * 16
        else:
            address5 = y_15 + tl.program_id(0) * 16
        tl.make_tensor_descriptor(address5, [1, 1, 16], [48, 48, 1], [1, 1, 16]).store([0, 0, 0], tl.reshape(v25, [1, 1, 16]))
    else:
        tl.assume(stride0_16 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets6 = (tl.arange(0, 2) * -1 & 1)
        offsets7 = tl.program_id(0) * 8 + tl.arange(0, 8)
        tl.store(x_16 + offsets6[:, None] * stride0_16 + offsets7[None, :], v15, offsets7[None, :] < 24)
    if v22:
        address8 = x_17
    else:
        address8 = y_17
    address8.store([0, tl.program_id(0) * 2, 0], tl.reshape(v15, [1, 2, 8]))
    offsets9 = tl.program_id(0) * 8 + tl.arange(0, 8)
    tl.store(x_18 + tl.arange(0, 2)[:, None] * 24 + offsets9[None, :], v15, tl.arange(0, 2)[:, None] < n0_18)
    offsets10 = (tl.program_id(0) * 2 + tl.arange(0, 2)).to(tl.int64)
    v27 = tl.load((x_19 + offsets10).to(tl.int64).to(tl.pointer_type(tl.float64)))
    index11 = tl.arange(0, 2)
    v28 = tl.broadcast_to(index11[:, None].to(tl.uint32), [2, 8])
    v29, v30 = tl.reduce((v16, v28), 1, combine_min_or)
    v31 = v27 + v29
    offsets12 = tl.program_id(0) * 2 + tl.arange(0, 2)
    tl.store(x_20 + offsets12, v31)


SPEC = "5361b81c:eJzVWctz28YdxkIOzTqxTSeOLctJnUx7zpCS7Tr5A3rtJb0kB8wKXJIY4zW7gCX5RLvpZDLT6QCg45mcmpikKCnOyO2tN87iah167-jaf6IZZXfxIEDwKSl9nLDAgovd7_t-T3716ae__f1nn10C0kOETaRL0tqffvfd13uqW4ef1NarX-6brqFsQWyTCwd8SBzYRGRlj49VB5LhwIDbJkbN4Stkwk0dKQ1babhEs8zwrwSamqM9Ror1COGGbm3Rfh1tus1hZwWAo3_9peP9U1p73tMtWPcDKeg17Pt3gyNZAt6x9OFgC2uOg0zax5aOqlLfYKuQDpuWpB7cZkPp5GSfr9yCZrM6TIc1qW_hOsIBkAbEhqpmNsHAhvU6G0h90tIajrRLkElQFUTXGuizc2FHGqBt9kWHBEclCQyIg7U6IgFgd-wFZLNPStIhdk1HM5ASvxumD-L3w5db7KJYjQZBDqF7rtnSTAfVw121ZWkqor06dGCvoZmor0PcRHTfNaGuNU32zgAS4hqI0EOnhS232VL4b5sI091oFdrD1hahfVRvolrPgOThD6pl2C6bUvgd7fH3hmx5Xad9y2kh_F31Dz2zplSf7RIVsi8C2tU21vej7Waes2OKme62Uv1md9NtNBAWnPAJsV8aDofe854KieMHIHjhPhB0-VK77SU8yjGPgM0wHu-M8TiMeUxZPJnC4uv22WkER6A9ohEsQSKdQiJdgES6HIl9VYeGPZHFp5y3WsoPaIcxP7U8P6Ad8RMKfroNCwdBOcND8IuUq0AGf-5jBjBiODDgHOhoKj2wESYa4VjQH0ZQMDDpy9EtsrN3lh2OYMk4B_A33bJsxTUZ37rSgKpjYfnvdY1AnbkABaqqYri6oynRCeigoUMhkEPuZxRiI1VjSD5G9CX_EfcpuqYadKBCjDVUB092-ceV9QQXSaDidzrBSsBHXnAhe_Y3RmdPNFrKa_TXBY3yy0Ys1WdSotVnJ9PEytY5B7VKBa2Kb59arHmPM4iRjfQaZvVqmcomJChMIF5SwYu6ISHnjZS2xNls5MQMaLLRkApvE1F2MWWREfbBGGE9vvulSRvGlHFXP5OyGkioK8QJORsnEtJEjFqathlk0Qlk0aXJmsjQE0bA3YQABjH39SkB3J0EpYvPB8w9GOyXfnApE6X98pNU9Mz_s8NbGHn-pYzTDxcL3kfySpGW6ZZUGbOkk4iWyoiWlR8ztPzj3yvnEL7z_LBEhn15ginN5WKPtBjWOhsJ46lONx4WtavKvdT7r_wY5uJ2OsPOl8SFe_m4cOFyGG00MqUBRqQFbUbjm9yafEaHD3joPsCo7qpIgSaztLf4nOe_-cUec9gKJ4vuP0TIVuqaQShjTyPSruoytg3aTrOBy0HXZa7Xf6udkcLlY-nmmBQiUy3mABHp3lRLHLM8L6HXi6kFZzS45QmdxNn36JGmOkpDw8ThlnU_4YODs5IjI_ZrVyKD6pTlMnNsv5ro2GZlTHLGcNLhuhzB2ZGAXEAU5HzbOpjj4zoluZSA3bl6MUmiPi_iTX9evCdEnsh4xHB9RhqVi0IbnJffjOVP12iWmu9jc7ChxhKpq7HLk8tBZTS8cuWLglX0Be9dtn-GpWqZ9a6hmaPM-FrwQqt5XsYmZuTEZ7WHU7i6PD_EYOa_TIEyNbw8SMOLVgM0WjiuJCJg3p4GzILOQl4WHPmMzmLPtgirbB8tlftPxefjDD4lmq4dJ_PbFvaDdwRCwbW3M4XWdfHMf-dYuvXf0VPB3mfpKVMqnca9hq9ytwp0pAjAJLd80mNVUTWntKgkyjrbd__XLHAJkU1CLVxIZN2PVCjgqeXgGQlNQNTfYjiy1OCGwKhz_V2htRdaw_OvP-2biIUWuteCREE685PtoON9ncB6U2QM_yewziiDljRdDul6JnUer1wO2U5UrNksF1IioFZF2lXxbxxLt3ke37KIQ5dqkJTnhPNC-PbLCYD-jP7HgqE73I-uwvwmaXSXP1R2hOUNxCNlhx6yH7HNKZs7itDYqIR5qSPIzyCyTLnLTtR7jLD1lCO7kUG2khdrb2d8OtP92BPNBVvf8YNbEdzBzdWM21w7r2ADTh9slsqUzug5s2q9m4s0Gf_4KiPVKHcPbq0dS2sFkc7J4jN19tw2yLhQKwWhVpY29bAoVFBIN2ms0uhZItNwqkzDvEyFOu9l5FdN8vowkubEOQ6z1_H8tDa6mmljxKiCGNFygiiY0-E-Q-dCXk0L5NVlHMNi3e0c3AsFrkJ5HA7i0cm8JtPTg2hvVaV2P6mJV0VziTN1P5fqZ7nyJur-6g2eUMW6D6c0MuSJbQwpU4sViKksSEypPJGY0wt7uv_NCxsIYecro9ffpnh1OqBU7rz-dhV0gFwWQl_0XS8r-vHe0GzRS-farltQ9Kf8N2Ce6M-jJ8QyMSbzB4nM5TCR-YPpMk8i3-2oevVlj6cfk_9emyzsGHp_fm973KmXziH7CJdNiwtAh4s0QjmKH-dQLBVyZM2so20_eE80uwK57P0x7odFW5UOmI3Z2GpiaNABRjaCDgHJx9vjnYX3E0KCX4oF2aDyXqGtAOK2gqGZcVvhhYXZWl3GgB_cSde4_X629XYnw_FCzms6x5X_AMfnb0lTSV7P_7l5IxcRfgKY5sC6"
