import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"n0_0": "i32", "x_0": "*bf16", "x_1": "*fp8e5"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "kpack": 2}


@triton.jit
def kernel(n0_0, x_0, x_1):
    offsets0 = (tl.minimum(tl.program_id(2) * 32 + tl.arange(0, 32), n0_0 - 1)).to(tl.int64)
    v0 = tl.load(x_0 + 16 + tl.program_id(0) + offsets0 * 0)
    v1 = v0.to(tl.float8e5)
    tl.assume(tl.program_id(0) >= 0)
    offsets1 = tl.program_id(0) * 32 + tl.program_id(2) * 64 + (tl.arange(0, 32) * 7 & 31)
    tl.store(x_1 + offsets1 * 2, v1)


SPEC = "62c18a44:eJyVkUFr1EAUxyeLIHgq3pX9CGmlIl7Ui5-gXnoZZpOXZNhkJsyb6S6C0HrzIptdLXhustnalqoUvIbkar9C8ZvUyWZbbKkHySH_mTcz7__-vw9bW6_fbG8_cMgQlICYkHfnrvl8FPH0eRiM1zc23Y-HwiR0xFSK9762EjULAZ1Fqz3NsPoGgg1ioEFKA4NciuY7MsE1fwtU7oAKYjmqCh8GJqyOR2wHkKagKJjqLGFa8THlArWiQoqhz5OqGKbMG_Z-sNhepEFsMKI-CKmS6gS9CHxjm0Vc6OpoFKbUMzSRPlRny1dMAkIzbV10uz-D1JqhkUzsp9KIe9RjqLGa9Zze-e9Xs8lsP48l87MpmeaDYP1p1p9ckMflSHGtQdSFkjG4-YAhLOUGKRI7Fc4I6edsbMXlJTls54yYCN0XhVQ-qIyUaKfgInTKlPm-FaTAiAd6bY4gEFy71EzptRLGto3GzCmtfe4DZm0JUpw5hJwqIzRPgK5ONdcbq8P18cj-qAwCBFteGNEmA34z9yLJPahzn2lWYGLTLGKmQmgOjWAxDwX4dckQbWJYn-pISRNGtL0cgqrn3TN1ruQI6wL8ENzCi1mSnngySY2t0YThsM6XJN7nwqXupzl6zDZx6gP-ZONgTN0v84EJAlDLZB_WnY-mrqrJft5yyKbOtAjSZ7CZ9TOyt7AmRBtWtTvZtylIBZPMuSCPrnA0HQ5yE0WfvOxQkL9RVLdR9G6hICsUToeCXKP4tXvNordiQf6bRX2TgN-26gjUdxBo_klggZGNMLZIy5W6fyeCPZv3-lXeXabnDmm6xk1jI5_8AZJMuqw="
