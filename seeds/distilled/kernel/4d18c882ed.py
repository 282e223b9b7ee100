import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"n0_0": "i32", "x_0": "*i8", "n0_1": "i32", "stride0_1": "i32", "x_1": "*i8", "x_2": "*i32", "x_3": "*bf16", "n0_4": "i32", "x_4": "*bf16", "x_5": "*bf16", "n0_6": "i32", "x_6": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32, "kpack": 2, "allow_flush_denorm": True}


@triton.jit
def function6(n0_0, x_0, n0_1, stride0_1, x_1, x_2):
    tl.assume(n0_0 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = tl.minimum(tl.arange(0, 4), n0_0 - 1)
    v0 = tl.load(x_0 + tl.program_id(1) * 576 + offsets0[:, None] * 192 + tl.arange(0, 64)[None, :] * 3, eviction_policy="evict_last")
    index1 = (tl.arange(0, 64)) // 32 + 64
    v1 = tl.broadcast_to(index1[:, None].to(tl.int8), [64, 4])
    v2 = v1 & 3
    v8, v9 = v2, v2
    for i3 in tl.range(0, 3, 1, flatten=True, disallow_acc_multi_buffer=True):
        index2 = (tl.arange(0, 4)) // 4
        v6 = tl.broadcast_to(index2[None, :].to(tl.int8), [64, 4])
        offsets3 = tl.max_contiguous(tl.multiple_of(tl.program_id(1) * 64 + tl.arange(0, 64), 64), 64)
        offsets4 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 4), 4), 4)
        v7 = tl.load(x_1 + i3 * 764 + offsets3[:, None] * stride0_1 + offsets4[None, :], offsets3[:, None] < n0_1, -1, eviction_policy="evict_first")
        v8, v9 = v6, v7
    v10 = tl.dot(v0, v8, out_dtype=tl.int32)
    v11 = v10 + v10
    offsets5 = (tl.arange(0, 4) * 7 & 3)
    tl.atomic_and(x_2 + offsets5[:, None] * 8 + tl.arange(0, 4)[None, :] * 2, v11, sem="relaxed", scope="gpu")
    return


@triton.jit(noinline=True)
def function8(x_3, n0_4, x_4, x_5, n0_6, x_6):
    tl.assume(tl.program_id(0) >= 0)
    v12 = tl.load(x_3 + tl.program_id(1) * 1024 + tl.arange(0, 4)[:, None, None] * 256 + tl.arange(0, 64)[None, :, None] * 4 + tl.arange(0, 4)[None, None, :])
    offsets7 = tl.minimum(tl.program_id(1) * 4 + tl.arange(0, 4), n0_4 - 1)
    v13 = tl.load(x_4 + offsets7[:, None, None] * 256 + tl.arange(0, 64)[None, :, None] * 4 + tl.arange(0, 4)[None, None, :] * 0)
    v14 = v12 + v13
    v15 = tl.load(x_5)
    v16 = v14 - v15
    tl.atomic_add(x_6 + 4 + tl.program_id(1) * 2608 + tl.arange(0, 4)[:, None, None] * 1296 + tl.arange(0, 64)[None, :, None] * 20 + tl.arange(0, 4)[None, None, :], v16, tl.arange(0, 4)[:, None, None] < n0_6, sem="relaxed", scope="gpu")
    return


@triton.jit
def kernel(n0_0, x_0, n0_1, stride0_1, x_1, x_2, x_3, n0_4, x_4, x_5, n0_6, x_6):
    function6(n0_0, x_0, n0_1, stride0_1, x_1, x_2)
    function8(x_3, n0_4, x_4, x_5, n0_6, x_6)


SPEC = "a3a9503e:eJytlk1v2zYYxylbbTP3LYcB22lLh10H2GlWbDsFGLBP0F0KDAQtUTYRSRRIKk57ajrssEMBWc4y7LpYcV7RrSgw7FRBujZfoZ9ixwHZI8ty5NRO6nbwQbREinr-_-f3PPz5_v3vvn_woKahNSpcaiP06ONv7_xy0GbeNy1r4-uV5af7ru_gDhGe1A-yoVSkRWX1D-qSpk2x5WHLl4y76Z-SuEyxRxTzdSosm3eSyKRNvxUfdcg6ldijAlM_fuEQJdgGZq5UArvcXTOZsxStecRYqzwnNizElu3LNjapy4WTHkujTU0fNmszV8WHnZaHDR873KTxi-FbfIe6iij4ivzuX5YHH4Pb3IGf8NrMwAaRSsY9raqd_HDaC8LtvgFbBcHmnsuZazOXJo-7veDX7b7NidkNUfg7-yrUV4PX6NNBRzClqJtEgtu00W8SSSMHopQ9hFCfbMDg9PR0P4u7TdxWXRsPG3HEhUlFiLSBhAiZ26oOPGKaMECRbDNLoV1JXUkbWn6taxFILBQa0A3YU8mwujqAGJlJZfgqrsJT6sHGJ5VV9Ez4rmIOxaOp6fjGaEFy1IEL5pYlqZLJnu9mElIz3TXanBk06ZtEkT2PS3BunUY2ES2a7vsusVnLpWYyIFKCuvBm1Rbcb7Vxtr5FRbKbvynpC96RSUTNFq1Hhk0c79jgjufDM-wQuZb0s4kHdJ0ZCtvgwpO-W8f1rV0JBhBRTXbY3eWdDVz_bbfpWxYVoPvJ1TgZf1SaxHGwHTHXpBvdUBv6sqoHP4HuTKLdPLbVg-ZD7AneEsRJBoJ6lCi5VHzj42D7kLgmtpmigtjdsDJ6S1d7MhjdrO5xCwuwjGbTdywuwnBhNC38oBhUKk-j4aQeqoJhWdIZyQFktmQysyA5PnMATEyOzv5Sr_yPe0kJp_i5zbmHfRcSzMYWMRQX8d8mkzkOxDCw49uK4VyidGDZJMvI9FlGJpYeNRhY9ogmR9miDEybGaCEQYRg1NQgt3thNcy0DkK9iOZKMRjLe3VSXm0kL5omr16Sd0TNtWL5a_T5OWrQ8HK3BM8WWh3Rs3WK3hofbV58Xr3Ux_zoWo7PFnB7Uvn3Un7SGfwkE_xAmYOdc3iSMjxQj7JwxzaMcUpm4ZSWcepn_Eyj6TCnyWJCqr7FbDuJuGoDOl80fszoahR0vXqZZpbv5-GUHujpCLtGGbuFf5I8ljQF5sKr17Z3TK66YW2YOKGuh2hh8xCy0YdsJAriyFABO7rh9fGUWm1zIB9CXX_oxPD4gCjuQAEG_oLu9VI1TfO8iC-spPFFqVCZNxX0s0xYqBSFFM1dRuctnjPdTvZkG8S3wffBaHTtnN87kjoAnA3SmJE0uEd3Wp6_Cc4tF85lwi-lk_UyeLO_pVl_2y5IvRH2m1bjXk8fwjp_iysbMx4ujzzqIa1yCa_L2iVmZV9WuNU70VCBLnQ-_T0tA2Tcabi-Za-bRmScOXK3cGQo7ckNlAx3GsJU6H5zQvc7bxTJkeZ6oTkqaV55X80vA6RXO6c5endIZtTKS7SfjcrbnTPi4elipShztaLMrUxaU5uwJq9gt86cCW_cnKhhI-9u5zMCMO6jc8ZNq2K5L8HMc9858YNC-WAO0dN3T_M3pZ6Z2F9OqFcta7cn_aYScGDphoslAW_dnt4ETGgCi6_RZ-eawOX1Zv7cX8xl1i-uN_o49yvl3L-y-OFZvanV_6-T9jtn_7hRXHA0mN4qhkDcK4CoFMfte5NAfLKVnpkaBP8BId0zBw=="
