import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp32", "x_1": "*fp32", "programs_2": "constexpr"}
CONSTEXPRS = {"programs_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n0_0, x_0, x_1, programs_2):
    v0 = tl.load(x_0 + tl.arange(0, 16), tl.arange(0, 16) < n0_0, 1.0)
    v1 = tl.log(v0)
    v2 = tl.full([16], 3.0, tl.float32)
    v3 = v1 / v2
    v4 = tl.ceil(v3)
    offsets0 = tl.program_id(1) * 16 + tl.arange(0, 16)
    tl.store(x_1 + offsets0, v4)
    if tl.program_id(0) >= programs_2:
        return


SPEC = "ed121811:eJytkj9v00AYxs9NJpZ0Z2BhRk6z8QH4BEVIXayL_do-9Xxn3Z8kYmphQGy2C0UsSCj-k1SgwjewzjNfoR-EJZybJqISC4jJr--ee9675_e-PT5-9vzk5IGDTkEwoAiFn6oX71e-DvDTseu-WTOdeHMsUjm86kupcASyXfW1r7BsmwQvmICo_QYMTyl4YeqFWhLOuu8SM6LIS_D4DERI-dxUAUx11F44A-fH458X2YfLknIc5AUqyjCdHOWH2Q161MwFUQqYqQSnMG6rxBrIC4RQiRe22Gw2694yxixynYqLAESOGplin7DIaVIcBLZAlYxJqFAtgUmwQnt5oVADC-utZD5qpBIkAJn3W5DedrgWmimSgHen6vYLd2LzZW4_Hg9DCUqalWYxYQqCrvZjTnwwZYAVXqVc2rfPoKJYRNCtNcOURAwC02ApdWKNrlUsuI5irz8fgTD11smUgs-lqSCIwC0TLE-_-jxJtd3y-j9T9rq2DAmlpuIqBvF5_Kpkrue-q6WPbceRWZLJ0XLhuR_rqQ5DELfxjsz-Xp1p2-xySXmUF84u_BydnWWXK58zGxVTeXGwx3JezTDVsJw8ca2kDsjMppAXg52gcA76s6UPhObFcO846FdtvFxAlg9v0MMd3G4LF-3gHu7got_gtv8M1_0fcO8htbNrO215mr_iuZKxZUBt9UeQ55bT-B4nt9s267oeUi1AacGy7LVNiEjUUMCzPoL97Jnzq1TwSOBEeke7GXC6fgay7BeAObc5"
