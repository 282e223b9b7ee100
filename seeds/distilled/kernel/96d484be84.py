import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i64", "start_1": "i32", "stop_1": "i32", "n0_2": "constexpr", "n1_2": "constexpr", "x_2": "*i64", "x_3": "*i1", "x_4": "*i64", "x_5": "*i64"}
CONSTEXPRS = {"n0_2": 1, "n1_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "start_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_xor(a, b):
    return a ^ b


@triton.jit
def kernel(x_0, start_1, stop_1, n0_2, n1_2, x_2, x_3, x_4, x_5):
    v0 = tl.load(x_0 + tl.program_id(0))
    index0 = (tl.program_id(0) * 8 + tl.arange(0, 8)) // 2
    v1 = tl.broadcast_to(index0[None, :].to(tl.int64), [16, 8])
    v2 = tl.maximum(v0, v1)
    v6 = v2
    for i3 in tl.range(start_1, stop_1, 1, disable_licm=True):
        index1 = (tl.arange(0, 8)) // 4
        v5 = tl.broadcast_to(index1[None, :].to(tl.int64), [16, 8])
        v6 = v5
    v7 = tl.atomic_and(x_2 + 4 + tl.program_id(0) + tl.arange(0, 16)[:, None] + tl.arange(0, 8)[None, :], v6, (tl.arange(0, 16)[:, None] < n0_2) & (tl.arange(0, 8)[None, :] < n1_2), sem="acq_rel", scope="cta")
    v8 = tl.reduce(tl.reshape(v7, [8, 16], can_reorder=True), None, combine_xor)
    v9 = tl.load(x_3)
    tl.atomic_max(x_4 + tl.program_id(0), v8, v9, scope="gpu")
    v10 = tl.load(x_5, cache_modifier=".cg")
    tl.device_print("value", v10, hex=True)


SPEC = "29e1083b:eJy9lUFv2zYUx6XEbdJcttu2Yy_DToOddjvsA-wTdJdeCJp6kolKpEZSjbdT2mHodhggy12A7jhblhO4SLbbbgJ1HvYN8lWyJ8uKnWIpmg3LweATST1Sv___Pf_46NGXXz1-vOc6T0AJCB3n1V8ff_LznCUe_aLX7b44FklEDqiK9e5JHWpDA9DlvI6ZobosIjoUCoLyDATth0D8mPiJ5lLY3zQV3PBvgcinoPxQHtjcg34SlONt1_3zhw_H6S9H01BSb5Q52YR__jBNz50PigPFjQFhcyVD6E77VEMeYQo9dhxnSocYXFxc5FJ5oNJCx5RxEbhFTD0PAyfXA-4bHAxVxilgiLmMxo1GcQ90igsQ67HrOKcqEYZHQFZ7qsuJ1d5qcYADkb6vwWg7YwPJGdipRw3Fg4FxGuYhVQHY40TQkAcCPFtQrZMItD01AyWTYEC4MBCAsq-ZjOLEgEciqp_Y6QAXymeTIem-mvUT3wdVU9i2be6qKsv0KOfCg-Eoc5eMsvd30--RAtfurLmYc9L_hsRKBopGVaEgBmr01qxOjrc5TI9qjXiURKNsq02ROe4hrkx8qUbZ3XZ2tPVTrqgIYOx03JMYlOa6JmNfr8Eg1GqeiFX2xXoB4s0nGVebhvk9lDImiUBJQ-JTZqQq__C4piHaglDGSJSEhpOGgi38kC49cFp7j6xwoJXson6p9lnIGX4to0px8JznxfJmpPdyphlFSZxqwh_sz-qLrCc7y8nROMu2szpKs87lp19ivvMOmG2LubPGPLpzdEKNjDgjVKCldy5T3z137reurt7u6uO6VAYoQfe9y7C303gdNbvO7Z2ZBqGh5zZj123c32ndn7lu638Mb1AB9moFrIW_Ugu5jlDIm1RCi22uB6h4iFEOXoBc6sJYhr1l-EbFTDREBWVfEwVhrpmMYYJd6Lup6JL9VmR3KfJU9N6cwjrb36yznaq5d1NlZwq8hAFmXsIGVHC3aUqjnedzvEafC3xvKNWCScEo8sKfrutr1cPuZb_y3j-1sPJ_aF_OzcW7VrLqvzWvBy1U_HzXrpjammlbD9h_0mz33rnz0TuWwW0097fRmfoo9r_v7NXZlUdCjVs7t1xZNoiTmtvDK02_Wp7ZeHFlqL1r_xRvyVH2Fpk1hpp8yoKazWebbFy7wWbhwVM8Ezsxbk9He88mAxhWh2n6N3jl54I="
