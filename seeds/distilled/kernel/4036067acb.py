import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "x_1": "*i64"}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit(noinline=True)
def function2(start_0, stop_0, x_1):
    index0 = tl.program_id(0) * 1 + tl.arange(0, 1) + -1
    v0 = index0[:, None, None].to(tl.int8)
    v1 = v0 << (v0 & 7)
    v2 = tl.full([1, 1], -16, tl.int64)
    v6 = v2
    for i3 in tl.range(start_0, stop_0, 1, num_stages=4, flatten=True, warp_specialize=True):
        index1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 1), 1), 1) + 16
        v5 = index1[None, :].to(tl.int64)
        v6 = v5
    v7 = tl.expand_dims(v6, 2)
    v8 = tl.trans(v7, (1, 0, 2))
    tl.atomic_add(x_1 + 128 + v1, v8, sem="relaxed")
    return


@triton.jit
def kernel(start_0, stop_0, x_1):
    function2(start_0, stop_0, x_1)


SPEC = "dbb72ea7:eJxdkk9v0zAYxpOu2ypOfBGkDaYJ-AAcOY3LLpYbv26tOnZkO1s7cWgnIYEmpCSFIq60abqywZiQELcouY4LX4CPAk67dRPKxXn_PO_r5-c3e3vPXuzv33OdDigB3HFeP__9533mhQQ_fbJ1cipCHx1iFej6vDpqg1ug12bV2TNY55mPu0JBK78AgZscEA0QDTWTovymsWCGHQGSB6Aol4dFSqAZtvJT7bWB7FRtl9dtCigHzyBqjvLvTGijQh-EwcYqIV8SyH_QwAqitvTtp4I285CHtdH5sOa6v16uDaN4NPEw51E0mAnJBGcCyn48jD6MUiYIdOPEST6xx0PXdaNXE9xl2plKSjWYv_NmDwVKthT2y0xBANhod9pmwgAp-tFortuMGsSBmjhxb1QSx-nb5MyTdmEsbKqWjNnuTmIHDNIDzEMYP9jetSVjKlWcbNxk49rbVGHRgqHTcOcBKM20sdctzlUoDPOhMlqZchaK5Q7l2W0CguLOnwzKO2Tql1zKAIVCSc4RxZ6RKv9JmLa-yEOEPQ_5ITcMNUNKQRUZ5djYyeXXCjLSAXgMc8usPKuaKjKceX6ReVgpBsQ5zhaboa13U23NxsopxuzRw2m1yG2wsQjGwyRZS6pTlNRXV1_BWF95tYThXsO4fwdG8T-Msh_F66PP0A2wIIgwX8fJ5kKoAhJvHC-kapnuCSl6fm69z6y_fmggThq3hZvHqVQE1NB1VsWpsUy07fiy2BAICgOCDUSJ2ziZdGxwjAlJiekFUAlNfaw79n2c29fsdTRqylAQXVzYIr0EiChT2pQTq4JT7VsIqXWnBcVpKKzNLWG700XlVX-ire1Xg2yhYuODcRdtf5wuQVXjrgblUqMs8zyKon8J_6Cw"
