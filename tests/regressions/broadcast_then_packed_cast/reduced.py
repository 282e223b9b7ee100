import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp8e4b15", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.load(x_0 + tl.arange(0, 1)[:, None] + tl.arange(0, 1)[None, :])
    v1 = tl.broadcast_to(v0, [4, 1])
    v2 = v1.to(tl.float32)
    tl.store(x_1 + tl.arange(0, 4)[:, None] + tl.arange(0, 1)[None, :], v2)


SPEC = "31e0e4d9:eJy9UbGO1DAQtU9bUSMqPmJzgIT4gPuCo7kmcuJxYl1iRx6HrKiOCtFls7ASNclmF4EO_iByPoGeX1mc3WN1DQ0SVPM8b8ZP8967y8uLl1dXDyi5BqMgI-THw4tHH7ZxydmL4Hz-dqfKPKyYKXD2eYJoWQI4bCccW4ZDn7OFMpAM30CxKINQFKEoUWo1fkempJWvIdSvwIhMV67jEJXJsKKUklX9ft1mmvFlQ5qtKJ7D0yh41lBa_ySP-8pIa0G5LvfLuCKEtGzhwX6_303fpUwl8-EEg6HThoNpCO2xYLFUCe0LxrkHpMNUCks2CAohoMc6p50_xljSw8ILWfTKPVojOUzQk1AcdG9NqazMIbybc6fG3bT7UvkSaiEQPL2JUy1jcC1nlnWYsyzrMmYScLtSsUwmCrjrGWKZ-91bmxpdJmkolYUEjNukE-KuNbpC9zXWeVH6d5gzvHbtRA5vPi3C-cdNVAoB5uQcdUexcRyGer2LjLc2ZmiXDb1n74wuyc1NvW6P1FnTiuLJ-dSmU9ufrQ3Uy7N7GYz_MYPZv8iAT1p_k8EWU-9x5tEfcwh-53DwcTYexQ4Z1L8A6m12ZA=="
