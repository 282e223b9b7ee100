import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*i32", "x_1": "*fp16", "n0_2": "i32", "x_2": "*fp8e5b16", "stride0_3": "i32", "x_3": "*fp64"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(x_0, x_1, n0_2, x_2, stride0_3, x_3):
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    v0 = tl.load(x_0 + tl.program_id(0) * 33 + offsets0, offsets0 < 33, 3)
    offsets1 = (v0 & 7)
    v1 = tl.load(x_1 + offsets1[:, None] * 7 + tl.arange(0, 8)[None, :], tl.arange(0, 8)[None, :] < 7, 0.0)
    v2 = v1.to(tl.float8e4nv)
    v3 = v2.to(tl.float8e5b16, bitcast=True)
    tl.store(x_2 + tl.program_id(0) * 32 + tl.arange(0, 8)[:, None] * 8 + tl.arange(0, 8)[None, :], v3, tl.arange(0, 8)[:, None] < n0_2)
    v4 = tl.load(x_3 + tl.program_id(0) * 208 + tl.arange(0, 8)[:, None] * stride0_3 + tl.arange(0, 8)[None, :], cache_modifier=".cg")
    tl.device_print("value", v4, hex=False)


SPEC = "8862c8f1:eJyllD1v1DAYx532JE5MjB0Q0C-A7tpSFSbEwMQIQupi-ZIniXWJE9lO78TUssF0yfEiNlCTS1u1vImFLXJWkPgEXfkYxWmaFlFKD1iSJ7ET__375cmT-_fvPlhdvWigPnAGHkLevctvn--4NLzl2MObSwtPt1nk4wHhoWjtVKWQxAFRvAdGeh5gO8R2JGjAyg-CMCrpI8DBGnDbCwYqs6AXOcXugKyBwCFwDFHxySeS0yGmTEiOWcD6FvUvZf2QmP3iI_H0g9j2IuFiC1jA_WJPmC5YkV7MpUwW4xnD-Pr54Xj08kXqBcSKE5Rs0sWFuD3aR1fyAadSAlMZDzzopD0iIPN1IjFGCKVkqIuDg4PtKqNLmNP5ngXcAh6jXOgElDlGHhLL0gXKhEttiSYCmICOkemtc4lyGOr3SxHP53oD1AIRV0MQivE8Qu94xCT1AR_NUsc3jiar3YE-4cC2BejhiekG1ASVWkQSzUuvlHmEO6C2I0Y86jCwVE6EiHwQ5Tvp8iByXA1PggNcTSokYJUpDwZCZWA5es8-Ef09M_DDSA_h6kqlh-hSm3qeygLpAn-zuLE5xJ1Xk15k28ArgndUHaAsi2LUwDWS1A67y0m7HaN9NP8L3-KPbIvjsmvUmBNknMO5a5zBO2lfaIAnFxri6H-JC19_caeIlw1xdRZxdUi8zKsjJhIdou9Oib5Toe826A_5rqg6iqrZm0TIOJlJcjtcgSW2VuE3NrZ0FFYhK9ZHL_IelfW02WSrmnajV2uaWdejmk_AYRTP7qOrjbNy2p5onXgr_t9bq33srd14u3baW3mOt62IHaH_q5452-CWcDV_T1fn9c3jlHXwwrOJMIlep1VWzaINLjQGj_HfLn_TQa2qg5aXtJp_-kEVU8m4NG0TnciYa2R8-TaFjXIqGzoXmJSc7qgpfNT_sN8J2LxuOo-36yAdvNiImGtELP7USstLX43XqslRi9i1YE1HxCHXLxvFrY1NF4ZqfTT6ATJ9FzU="
