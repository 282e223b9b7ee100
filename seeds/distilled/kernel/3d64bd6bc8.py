import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stride0_0": "i32", "n1_0": "i32", "x_0": "*fp32", "start_1": "i32", "stop_1": "i32", "n0_2": "constexpr", "x_2": "*i32", "x_3": "tensordesc<fp16[1, 32]>", "n0_4": "i32", "x_4": "*fp16", "n1_5": "i32", "x_5": "*fp32"}
CONSTEXPRS = {"n0_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "start_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "clc": True, "instrumentation_mode": "consan"}


@triton.jit
def kernel(stride0_0, n1_0, x_0, start_1, stop_1, n0_2, x_2, x_3, n0_4, x_4, n1_5, x_5):
    offsets0 = tl.program_id(2) * 16 + tl.arange(0, 16)
    v0 = tl.load(x_0 + offsets0[:, None] * stride0_0 + tl.arange(0, 8)[None, :], tl.arange(0, 8)[None, :] < n1_0, -2.5)
    v7 = v0
    for i1 in range(start_1, stop_1, 1):
        v3 = tl.load(x_2 + tl.program_id(2) + tl.arange(0, 16), tl.arange(0, 16) < n0_2, 0)
        v4 = x_3.gather((v3 & 15), tl.program_id(0) * 32 + i1 * 64)
        offsets1 = tl.program_id(2) * 32 + i1 * 64 + tl.arange(0, 32)
        v5 = tl.load(x_4 + offsets1[:, None] * 8 + tl.arange(0, 8)[None, :], offsets1[:, None] < n0_4, -0.0)
        v6 = tl.dot(v4, v5, v7)
        v7 = v6
    tl.make_tensor_descriptor(x_5 + tl.program_id(0) * 192, [16, n1_5], [12, 1], [1, 8]).scatter(v7, tl.arange(0, 16), tl.program_id(2) * 8)


SPEC = "6f6d2bc7:eJy9VU1v2zYYplK3NYYA87m7GBt2bCHbSQ879bRf0F16IRiJkohKokBSTZDLmqyXARtgyVmAHYfIVtKlyBoMGHYTqGty2j2_YL9hHilZtvNRdEuH2YD0ip8vn-d5H3779OmXXz179pEBnmMWYh-AVw_--OuHQyu20Rc90_zuKIwDuIlYxFuvdcgFcjEvDnVsCcSLPEBbIcNu8QsO0YaPoRNBJ-aEhuVbjkIiyDaG9AVmjk83i7GNN2K3OLB8qzziloftNT33dDaXYcfHloCO2C5-JSEXLA5wKJBQy8GA2nhi0VCt-psTqSf0aKD-LPKIBS3EBS9GK8bK-Z-D0XC0n_kU2UkK0syJBv200x5egE_zTUaEwKEcM-pjs6hefTAOVIZ8BEAnQ1sqmE7Bkc7ZQ6FrFvOwB8aU2ZilwMh5hCwSukYeIdtWARhzjzgCTDgOOe4Z9ds0xgoxJkCOt9S2gqfddq6ORWzM07buxJHeF5ywOBQkwHA2rpw3zEaXx5vqBanjcCy4PIxDj4QC23JieZRYWGY2EugwolxB_gKPfcRcLI_iEPnEDdW4HHGu0OTyRHiMxq4H9XwXMzmZrZQxusnlGNsu7mUB4s_fWDSIYtUF9ZfM9Lgic4jvyzEVHmbZw_6j9W-O6hRNaO5NuIXUzu3ygAz6Wdi72nSwBc0fJxux46jJmpdzA8h50mVZFMP9A4eyJL0_5y0B34-ZQh-PQMt4HWHGCdcYyTcLiBTE5QKS40UHjpa_aFQuq_jUpzSCcahE4EMHWYKy4nebcOQrrUJkWTCIfUFgna_MHR9V4jnRBQF5hC2i0N3G8lhP0gL2iRXI3EKMEWyD3bzKDPYaEEAFwkQnsmhsVY3JKE2NVEfDdGV-9r1GxneqrqSjRPzZzSLONhDHVTgoaj3vKV2BStB7U_VbKPrjWsYJeI-Kr6k3MRrxJjPtqj2M_0q8yhzUpjcoVxW_PlzZAPvvtGz-My3_ZO5moQn7DS1GI9h-I1j9vSLrLGupvlVnsxiJlHCgi_QqSdrS5PUep51ucucCfKKT9ygX5RXWjJq1mryBMWOsC8CTmjFjOjVu9KDbW0_nbDr3HlV3CwYBuMwDD1QFzHi4Dv6xj5HeFuo8QQV0mesnRAIcqJyybczojkJusFTqvcfnHSDrpctypJOpkkiNrgJypvK7M-y62qw_f5dZV4iBuca7TxqNgyXX_nqBWPHhrn22c922K-DeK315G98u_3f1Zw_NR3UBrDUFcLbTVMDaZR5b7SXLlpVl21Qk6b25bY1ad1d2flYGGisDRUIZwMthcm__dKlc1B6KWzZM7l-AB02RyIbysqZ84Wl9Y35Ht5s7-ub6aN2-PlbnHK82V_NZ8QEcl--2t8tFdMg9ha-vmNvVl-Z6Q8GqnDGwfuXSfFku2dDwb2fnRD0="
