import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stride0_0": "i32", "x_0": "*i32", "n0_1": "constexpr", "x_1": "*i1", "n0_2": "i32", "x_2": "*i32"}
CONSTEXPRS = {"n0_1": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "num_stages": 2, "enable_fp_fusion": True}


@triton.jit
def kernel(stride0_0, x_0, n0_1, x_1, n0_2, x_2):
    v0 = tl.load(x_0 + tl.program_id(0) * 6 + tl.arange(0, 2) * stride0_0)
    v1 = tl.load(x_1 + tl.program_id(0) * 19 + tl.program_id(2) * 38 + tl.arange(0, 2) * 3, tl.arange(0, 2) < n0_1, 1)
    v2 = tl.histogram(v0 & 1, 2, v1)
    tl.store(x_2 + tl.program_id(0) * 2 + tl.program_id(2) * 4 + tl.arange(0, 2), v2, tl.arange(0, 2) < n0_2)


SPEC = "da853bab:eJytk01r1EAYxyepiIgHwbPiyXN29eQH8OShh3rpZZhNniRDk5kwz8RdepLeBJF9qQWPuslmI4ovCF5DcvYLCPar1El3I6Vaq0VymP-8PC_8_nmebm09eLS9fdUiO6AERIR8e775_cXSTT12v-c4z0qRxnTIVIL2m1aiZgGgvWy1qxlWRcxGQkFQfQDBBhFQP6F-ilyK5iMywTXfBSofg_IjOaxyDwZpUM3dyK1KdEPw7rWxn9axCvwIXE19vVt95gK1SmMQmmmTjsbSg-qLn5isNJSx-VQScpe6DDVWM9uyv25tzsb7B1kkmTeZkumc3-1P7PEhuVkMFdcaRJ0rGYGTDRjCsexXeWy6wxkhJGMjI46Ojsq235CJwKlyqTxQE1Jgwlwugo0iYZ5nBMkx5L4mCwSB4Fi5IaM0KWBkymic2IXpnnuAkw1zBQnOLhPyXqVC8xjo-lX982D9uHk7NAuVvo9grpepCLnQ4NULN5TchTrzmGaGoqmZR0wFUJepYBEPhHlUMEQDzKTVoZJpENI2OABVL9ZpMiWHWL9zZZykZk9jhjt11l5We-WqB4c6-wt0mcm-0bQE5yPqvFwMUt8H1e6v1av6TVNV4w62NX3Ne8esb5_NeiX_xNs6k_f1c3hbv_C-Qe6c5t2c5l3_HW-MWRSteDcX4J2DFxgQLezfos98HkV1LnUI6lVvLxMO7XUeWJ0Hvc4DA_phvWqpqVsLypCjloFi8WRqr3_6KbH2Fm0J8JpytVKmrSfjA0NHKhhP7ENyq7OquYBV5LRV1r-PhrW2yiaX_pdVFx6NJYYGb2TUeXYdG9TvDLI7g_onh-RKc2JIxj8AKnll_g=="
