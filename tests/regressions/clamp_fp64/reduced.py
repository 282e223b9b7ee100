import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp64"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([], 0.0, tl.float64)
    v1 = tl.full([], 0.0, tl.float64)
    limit0 = tl.abs(v1)
    v2 = tl.clamp(v0, -limit0, limit0)
    tl.store(x_0, v2)


SPEC = "ab2d700b:eJxtkD1uFEEQhXssIg7AMdAGCAkOQExgJ05atd3VPS1P_6h_vGsiTILIZncBQewdjxdh2STEo54D-Aa-ytJrVhYBUT3V--pVqT4dHr45Oj5-WpET9AYbQr79vnv7pWeJw-tXk48bkzSdgXfhyY-dDBEkhuFqp1mEMPQa5sajHG7RwLRBKhwVKShrxl8BjIrqHVJ7il40dpY7jtMkh1VVVWTVfv56xawpkSYulmS5Fu7li7Y9706hSXgxeT553_5LVP8nOtaAdovlwd5ekurDtfPWgYSI1IDJm3CmNUav2LgbCNF6bBcH9-RZP_MqRjRjp8uRYUUIWcO8iO1221nP0bd9cMCUkVXvgPMiSBdqJWIpEXwkPc5LQAwFLBs4hrYY6B6ybnwyUWmkeyY_NvZs_jkrhVohAhb7ktVWMcxrDhHKs0zArgEvMW-SgUZJgzz3EELSZfYm1t4mWVNlIkr0-ZpZ7VJETjWEk7yuizGcX8zp5PvlNAmB_uFF1fg3ehyHoW3_ADFq5Ks="
