import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "x_2": "*fp32", "x_3": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "num_ctas": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit(noinline=True)
def function0(x_2, x_3):
    v2 = tl.load(x_2 + 16 + tl.program_id(0))
    tl.assume(tl.program_id(0) >= 0)
    tl.store(x_3 + tl.program_id(0), v2, eviction_policy="evict_first")
    return


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    i0 = 0
    while i0 < stop_0:
        v1 = i0 >> 5
        tl.store(x_1 + tl.program_id(0) + i0 * 3, v1)
        i0 += 1
    function0(x_2, x_3)


SPEC = "e1059607:eJyl0j9z0zAUAHA5oQNMvWPgDj4CS2gm-AAwsZWli06xn21dbcknyU3K1HTh2GQn5I65dpzyr_ANctbMV-hXATlOeulAW0CL3z3Jz88_vff7-y_fHBw8cNAhCAYRQsev4MmHyk098uJ57905S2M8JCKR9z41oVQkALmzaGJXEdmpYjJiAoLld2BkEAH2E-ynknJmfkjCqKJvAfMjEH7Eh3XpwSANlpOu4_x8_XSi81k5DGkEWp8WUvGku0hZSJkCrx7PmwTuTefSJRERXXNG-3vZJMtR3kT23W8ypL7CggahwoPjLHfanQydVhFVIEi0s-A-FoQFUJ_oWWlLCtCZc4keV0NBlQJmSsEj6BUDImEV9tswtk3LKbKrICMb_bKr5MIDoSuZEJeywKkS4nlNUK46QbY-EQpVMLKFlbQHlaAeSG03IJFTB6HuhUiZojHg9SFzlVgfrr8M7QNz35egZD13Q05dqAuPKGL9mO3NcgRgzlNGIhowi1VxhpuuTeUSIWiTIVKmsa12oULB0yDEDWsAov7q8jhJLTGOiTysi8Z7OT4b4Wcf54PU90E0iPdN-y1TL5dazwp7B5HW4wXjlEWUgTnJmusrIk68LO_khZ9YeX2JHm1g623YleZkgzm5wRK1lrut5e6fLCfW8lZKcxOljO0vtZT1NuXfw-1t4FYID-u2tDFW7mrkOlsy5r9kbpuyO8n805CtZcydZD7DEXUV9qmQqkHqX0PqXhsv_RuREghP"
