import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"start_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, stop_0, x_1, x_2):
    v0 = tl.full([1], 0.0, tl.float32)
    v6 = v0
    address0 = x_1 + start_0 * 256
    for i1 in tl.range(start_0, stop_0, 1, num_stages=1, loop_unroll_factor=1):
        v3 = tl.load(address0 + tl.arange(0, 1)[:, None] * 256 + tl.arange(0, 256)[None, :])
        v4 = tl.min(v3, 1)
        v5 = tl.minimum(v6, v4)
        v6 = v5
        address0 = address0 + 256
    tl.assume(tl.program_id(0) >= 0)
    offsets1 = (tl.arange(0, 1)).to(tl.int64)
    tl.store(x_2 + tl.program_id(1) + offsets1, v6, offsets1 < 1)


SPEC = "28715740:eJyFk71y3DYQx0FL5yLPkCJPkLmTOj-An8Bu3GAgcklijgA4-NDduLKSyp7JzJF0bpJax6MkS6PY48YdByxSqXWpV3GWPJ0-xrGNBgtwF7v7_y1fP3v29PmLFz8FZApaQkbIv-WR-PNdyvMnSTyfTMbjN6fSCTpjOje7Z71pLEvAtP-AZAcZ0DinsTNcye69YZJb_hKoOgQdZ2rm6wgOXNKez9ghGJqDpuDaj4JZzeeUS2M1lUpOIy7aepqzcNp-YBkG0jhzJqURSKVFe2HCFCKHyVIubVsFO8HVX5-rRbU8CRU-wqQtSlKu4nx_rwgWR_Uhyxwcj38dv1osj2Oli_Lx9mtB_qg1kwlUZBScYUWGGwvS-gvtpOUC-v607U6c7JNB5M_vPkB-_6Ty7p4gwYdMqZw6qVWW0ZiFVungU8TNpiEWhlS4zHJ64OIYtG_ijFnM7C97banJIeQsQ_X8eR_US5vxUPgmZFpziMhvzVAZHb9dm5BlTJPumO_vrftC7i5Hw2VRlWVQ9taifLRtvVquMsWiotzZ3JTBVUAW1-SXZqb5UEqNtcOkHbb91QEzUAtkad4SXCs2R-sLrtOeb4oijttbE6OUjkCXJGgMkuQyCZqcRREapDYpjy1ZG5AGJsFmHwf10BBpYN4TMEM92KTmEZgS7d4B8iE7ni63yt-4d5d3KIYQfz7Djao4NmCNX4ep4iH4VcQsq41ADjUKlIA_dRKVTiTCbZSkfZ_dVuauYcY4ga9d2lQrl6S0H4MEia1vBmKl1cz4i1CJ3OGZCmamfjWM5tHxnE7-Xm8QDyJfjYjfJO-6tl0szzROcghUcFmUu7dTufP76RQgp_gnGI9KcxOsQ4dohccZbtCbCyeKcrSNKB_tHl3kWuUsYRaoZBIdi9ESJVMaFsXja_Lzlmu34XoPaLXlWT3ASTYMC_IDhF-hK4Itt-IGWkW-Jua_T6x7SCzqM_0PsRs-3Tf5nJgU9c_QqiFKYLzqAX0T194DXDvdJu8Aa_Efa_Q_yA=="
