import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*fp32", "x_1": "tensordesc<fp32[1, 8]>"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16, "allow_flush_denorm": True, "instrumentation_mode": "consan"}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.load(x_0 + tl.program_id(1), eviction_policy="evict_first")
    v1 = tl.full([8, 8], -0.25, tl.float32)
    v2 = tl.add(v0, v1, sanitize_overflow=False)
    x_1.scatter(v2, tl.program_id(1) * 8 + (tl.arange(0, 8) * 7 & 7), 0)


SPEC = "da6b9b26:eJxlkstu00AUhsctEhFiwQp4ALagpKgbHgB4gLKphEYT-9gexZ6x5oyTlBVdskGOC5VYN45T2gqoKiGxsux1X6GvEo6bi1SQJc-vmTPn8v3zaW_v9bv9_QcOG4BREDFWvnn75-tZKJNXgT_u7ex2P5-qNOYjYRLsfG8lWhEA3pu32rUCq5-gRD8C7ifcT1Fq1fxCoaSVH4DrIRg_0qO68KCfBtX5SAwBeQKGQ1pdxcIaOeZSoTVcaTXwZPyoGCTCHVSXIqKL3I9SDLkHSpu4uUA3BC-lYqFUtjobBQl3Ux5rD6qr2yxpDMoKS13c7s5craiZ335Cfx7qmD6ThNLlrkCL1ZGz7Vy_L46yL8fTSAtvkrN86icvd7Lshj0pR0ZaC6oujI6gN-0LhCKmmfCIMTYVYxKLxaLQxgOTlUh9SxU4ZSI8jwQrMJS-pcUKY1kJY8plkQJpag8wowNIKJfDfphUWRkDX8XUm41VbH0-ooVr30eg45kbaulCPfWEFfNEI-EeQhEJE0B9mioRyUCBV5cCkZBQPhsanQYhsbYQgKkvXB0nqQWPxwIH9bQFegZD6VruS4P28GTMu99m_dT3wdwi2a43hZqmqrLjeQvXCmUnubOklnc62WExFFEKxfPui53dj9nxCcGY5FubgJw5hyUekNsH8dxPlduaRXGXNKVrZGK14egK4m6yydYNe1zq1jm0zdqOZmkHW1vRWVvBFqftgwuFCrrVRvaq_5xxVs7MEBRCz1muXecfp_KnnbVX-UNn7RZjd-jTy6a7K_TnEYi2AG8bYnMMCV8EXlOu1P0Wa-8O1mvnWbPM0TRHVJEq5U6nyrK_WSSQ3g=="
