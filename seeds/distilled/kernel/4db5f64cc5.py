import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"n1_0": "i32", "stride1_0": "i32", "x_0": "*fp16", "x_1": "*fp16", "n0_2": "constexpr", "n1_2": "i32", "x_2": "*fp16", "x_3": "*fp16", "stride0_4": "i32", "x_4": "*fp16", "n0_5": "i32", "x_5": "*fp16"}
CONSTEXPRS = {"n0_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 16, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n1_0, stride1_0, x_0, x_1, n0_2, n1_2, x_2, x_3, stride0_4, x_4, n0_5, x_5):
    v0 = tl.load(x_0 + tl.arange(0, 16)[:, None] + tl.arange(0, 16)[None, :] * stride1_0, tl.arange(0, 16)[None, :] < n1_0, 0.0)
    v1 = tl.load(x_1 + 241 + tl.program_id(0) * 256 + tl.arange(0, 16)[:, None] * -16 + tl.arange(0, 16)[None, :])
    v2 = tl.full([16, 16], 0.5, tl.float16)
    v3 = tl.load(x_2 + tl.program_id(0) * 15 + tl.arange(0, 16)[:, None] + tl.arange(0, 16)[None, :], (tl.arange(0, 16)[:, None] < n0_2) & (tl.arange(0, 16)[None, :] < n1_2), 0.0, cache_modifier=".cv")
    v4 = tl.flip(v3, 1)
    v5 = tl.dot(v1, v2, v4, out_dtype=tl.float16)
    v6 = tl.load(x_3 + tl.arange(0, 16)[:, None] * 32 + tl.arange(0, 16)[None, :] * 2)
    v7 = tl.load(x_4 + tl.program_id(0) * 256 + tl.arange(0, 16)[:, None] * stride0_4 + tl.arange(0, 16)[None, :])
    v8 = tl.dot(v5, v6, v7, out_dtype=tl.float16)
    v9 = tl.minimum(v0, v8, tl.PropagateNan.ALL)
    offsets0 = (tl.arange(0, 16)).to(tl.int64)
    offsets1 = (tl.arange(0, 16)).to(tl.int64)
    tl.store(x_5 + 4 + tl.program_id(0) * 240 + offsets0[:, None] * 16 + offsets1[None, :], v9, offsets0[:, None] < n0_5)


SPEC = "b4133987:eJy1lUFz20QUgLVO0rpc7M5wpaXc6chpw4EfwC9oL73sbKQnacfSSrMrxYYTpqfCxVaAGaYnxpKdtM0UGH6AZnVNbpzLXyi_IKwsW7Zjp9hQTnreXfk9vW--t88ePfri8ZMnHyCtDZyBq2nN7_788IeXDg0-t61uq6Xr356yyMMdwgPRfFGEIiQ2iL1fgJFDF7AVYCsS1Gf5r4IwGtKvAPtHwC3X78jUhMPIzl51yBEIHADHEGW_eyTktIspEyHHzGdtk3pZ2g6I0c5-I656EVtuJBxsAvO5l50JwwEzUskcysLseAehiy-z4_7zHxPXJ-Yg1uLEClqfxc1m_412b9zhNAyByZT7LuhZ6ql6xLGmaQnpquDy8vK0qNAhzNazKmzVU5-bwGOkjYWqhTIbjQNimkWQCodaoTYSwAToqHy21HJIeKiNoavyhSJu1sfqm6gJIka31SYEk7yvecRC6gGensurhenp_FVHPbBvWQJCIU8iVnwpmPnIcHxqgExMEpJUeKo7qUu4DfI0YsSlNgNTjokQkQdCvg4d7ke2g4uXbeByVP6NTLjfETIF04ZW4hHRPjN8L4jUFi5-yWTS2MSiritTP3SA_6w_TVgL69-PhEFUxroc0gf7p2W9C-u3J-vDLtZ_Gh1GlgV8guL8mSyrzfMs6884oUVOH13hlBwSAZuyyqasNLTCSitZVYymzC5LVud_zWE1K1hv0RTWBVqDS17FJZdxLUFSTWTw7xmtBdNT_W0t9fdiB8lJprK_J4avZCIsHMS1eY976RFxIxjq9w--rhjsLDL4ZGsGjTkDdL0v2oa-oMbclxmCxga-yGt8ke_fF33iyz-oM7xvHK3Yo-P9mSUoLywphKqWGvlUnP0lsJ8ue2O5NBjEuxWzwU5PQaECKaBD01e896q9Y1Tb7b0khhF5kUtCNVXm1G-8y7yNJ-SqdbX1xCvrVifkXLqPa1tMyHcpp24ZlavknL9P5x4sO1fTZJkqlwtD7eZia-_8v0Ntm_Y2t5tpm11BqjAwKPkPUq1t9jfTi0XHD2d-NGcXy8Mrg0-TsyJKR0oN6nMN9m7cXNFg7FFGvcgbxLeqg7FW750F3A-IrY5hRlhxUjXN59Af3Hqj3Z3BzDeFibaBubse5m4Fs7EG5vnbrWXJrxuPC9psR_JEOIqIq6KFEbkebDEGD1Zm3sEVsf7Ip2IVRPt_A6K9qO0="
