import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "n0_2": "i32", "n1_2": "i32", "x_2": "*bf16", "n0_3": "i32", "x_3": "*bf16", "x_4": "tensordesc<u32[64]>"}
ATTRS = {"n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 1, "num_stages": 1, "num_ctas": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_sum_sum(a, a2, b, b2):
    return a + b, a2 + b2


@triton.jit
def combine_max_sum(a, a2, b, b2):
    return tl.maximum(a, b).to(a.dtype), a2 + b2


@triton.jit
def kernel(stop_0, stop_1, n0_2, n1_2, x_2, n0_3, x_3, x_4):
    for i0 in tl.range(4, stop_0, -2, num_stages=4):
        i1 = 0
        address1 = x_2
        while i1 < stop_1:
            index0 = (tl.arange(0, 64)) // 16 + -32
            v2 = tl.broadcast_to(index0[:, None].to(tl.uint32), [64, 2])
            offsets2 = tl.program_id(0) * 64 + i1 * 128 + tl.arange(0, 64)
            offsets3 = i0 * 2 + tl.arange(0, 2)
            v3 = tl.load(address1 + offsets2[:, None] * 9 + offsets3[None, :], (offsets2[:, None] < n0_2) & (offsets3[None, :] < n1_2), 0.0)
            v4, v5 = tl.reduce((v2, v3), 1, combine_sum_sum)
            v6 = v4 // 3
            v7 = tl.full([16], 1, tl.uint32)
            v8 = v7 - v7
            offsets4 = i0 * 16 + tl.arange(0, 16)
            v9 = tl.load(x_3 + tl.program_id(0) * 79 + offsets4, offsets4 < n0_3, float("-inf"))
            v10 = tl.sort(v9)
            v11, v12 = tl.reduce((v8, v10), 0, combine_max_sum)
            v13 = v6 - v11
            x_4.atomic_max([i0 * 64], v13)
            i1 += 1


SPEC = "a95295db:eJy9lc9v3EQUx8fZ0DQpkXLjD0DihrSbREhw2hPXXMqll9Gs_ewdxZ6xZsbZLRJSEooQnGwvjYSQkKrY6yRNFcqN28q-Nv9Clb-EZcZed5sGVMEBX-bZM2_ej-9nxj88fPjlV48ebVhoHwQDH6Hjm82bp4UdOeSLz7vfn7MowCMiQmldGFMq4oG0zoxtKyJXi4CMmQBv9hswMvABuyF2I0k5K19KwqiiXwPmByBcn4_K3IFB5M0mK5Z1_Y2cxMnJqctFHP-YC8I8mKzO_3whIqZoACaUUOXl8pWH1VnEhpQpcMq3sln93ec8xBET3PexS2zFxewPh0ri65iY2DYOIl9RPIhcF0RZuD5RClh5ZQrDMgSbEl_nWV4aJ1OET-2gPJqamLj701TaxCdiXp3Sne1kkqQoNZbOPh8NqQ9xfJyZpZ036VUL317r2ylbX6vx_eUkp8yBcZKupKfRznbaX4m_y8iYSjTlritB3VwMHuNQcE-QoCwEhECU3Jou6j-MTzKfEydJO2k2cHufmQ1eo0-KkaB1cbnuBnRRPexY9bCL8kBLIZ_2EVp5daijaRvN5xY6NwoNtQTdpdmzci4cECmyChkSmzLPKkLiONpAuRxSV6GpBCahZzVj18pr0VABY52Ckum1dbheSCWoAzJdN9MQ6pDmuWqFXaytrpZK1-vLy5EecNMMWS6ln9pDTm0oM4cochZyqSE7gFx32YPyPGJaS4_pdQVneEAkVIVNhKBalYJIGQV66ys1FDzyhtjs6Gkm2rZmgo9kmYPjQTcLiNyvzV5tvrB5EEZ6FTZvZWZcZplLfb_MuRqCeNb9NmNdvN2KrquvkclYb_lxvf50OsbbP08bIGv5rjcPyze1VNVsFp88F-BENuCQUJGmqzUmST_9oNFbWyudJ-f7ACF2aCDLGh4rd6mQ6lSXqTWxOXOMqWF5rs-flpMe4MHjJL232CxZPS58qkAQv3PGXVyfQsPWmXbVWjKVpGvN2q34KD8gfgTPemZeRgMl9FFL0vuL-XRt7XBJ5foiyy0N5cfvQJkZVRowGz53ZwswNRdbqOFyPp-j-ZLLBYwJeg-LdxhM9loAk5a_vf-Xv7Llr_wP_L0XuuxTytxjw91Oi9hei9jOLcRe_fouYZnkQiu40WqVrB9d6MptYKaxhoPbDD6opY7TDxuHOL2_cYdAtCBQ_xduE_gWMpsty_ceGGRempiChvrexk28ONl8jT7K9vUVaTYynRxyqaoWpKoBafZPEPX_HqJ_D8-11b-DT3193YJA68FaAO6qfukDMbGwSQkdaV12W11MG3SIqt6gqiYmXmIl_Vmsn78A1fJWkQ=="
