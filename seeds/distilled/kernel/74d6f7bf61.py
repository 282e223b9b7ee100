import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "x_1": "*fp32", "stride0_2": "i64", "n1_2": "i32", "x_2": "*fp32", "n0_3": "i32", "x_3": "*fp32", "n1_4": "i32", "x_4": "*fp32"}
ATTRS = {"start_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": False, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(start_0, stop_0, x_1, stride0_2, n1_2, x_2, n0_3, x_3, n1_4, x_4):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v8 = v0
    offsets2 = (start_0 * 64 + tl.arange(0, 64)).to(tl.int64)
    offsets3 = (tl.arange(0, 32)).to(tl.int64)
    address4 = x_2 + offsets2[:, None] * stride0_2 + offsets3[None, :]
    for i1 in tl.range(start_0, stop_0, 1, num_stages=2):
        offsets0 = tl.max_contiguous(tl.multiple_of(i1 * 64 + tl.arange(0, 64), 64), 64)
        offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)
        v3 = tl.load(x_1 + offsets0[:, None] * 64 + offsets1[None, :])
        v4 = tl.permute(v3, (1, 0))
        v5 = tl.load(address4, offsets3[None, :] < n1_2, 0.0)
        v6 = tl.dot(v4, v5, input_precision="tf32")
        v7 = v8 + v6
        v8 = v7
        address4 = address4 + 64 * stride0_2
    v9 = tl.load(x_3 + tl.arange(0, 32), tl.arange(0, 32) < n0_3, 0.0)
    v10 = tl.expand_dims(v9, 0)
    v11 = tl.add(v8, v10, sanitize_overflow=False)
    tl.store(x_4 + tl.arange(0, 64)[:, None] * 24 + tl.arange(0, 32)[None, :], v11, tl.arange(0, 32)[None, :] < n1_4)


SPEC = "7727d1d4:eJytlU9v2zYYxqk0SdP0C-S0Fdh9cOxgGHbyaZ-gu_RCMBJlEZVIgaSStBiQxTutwABLbgPsWFiy7DZFtmLAsJtAnQPsE_SyL7HLkL2S_CdGuqUZCgMWRZEi-fye59UPDx9-_c2jR9sWekwlpz5C-K_J3y9yO3LIV1-2nk15FOBDIkO19apqKk16VG3kATnikvaKnykn-z7FbojdSDHBzS-KcKbZU4rFAZWuLw6LzKH7Ua-YKtujzl417e1smqSuT22NXf20-JVxpWUUUK6JhjfhQDg0c0N432_1P_ZEAD8ZeszGNlFaFUPLsi6-_XM4OD2d2ALmE67jBCWpG3baSffB4CQ7IH5ER63PW98NTkeukHGytXgcox8zSXiPDtG69SqkUjGlYX3zRkZcs4BW55W6nETcY1xTx5wtH9Dw6p0IyysCrb31hQhxxKXwfewSWwtZ_O4wRXwQBBPbxkHka4b3I9el0uSuTzSsbM4rrbEKqc2IDyKas2pSJZXP7MDkNpGSUQf183pnuPV8rGziE4nKEeu0x9VGlp3rdWc8TBIrqVqDZG1x9henqS-IEyd35l3dwTv0aX4oWb2TDLZOOygLAKN6jhDqpuQIWpeXl2haofVAuFaxaO4WmZAOlQmychUSm_GelYfEcaCBMuUxV6OxolzRXau5tqysPgTK6VGlukouLNSFg0nmUJV0q8c0rNdG53OlZ0PL86X09XBzdggXLFxXUa3M2PYEs6lJHaLJJBQKLHlAM9CkR8004iBujwPPHHy2TxQt58qanCgFJlTmXHtSRD0PV-R7AGnceKBMpThU5o0tgjCCexwQ9dik1cPiZHSEd38aN1RrWS-6yCzWL8uiGJzmYLQAZsbJ-kL6-E5_Jp-FcvWEC_4kKMCxM0YbS0e_Q5_9f0ZbH4XRzoLRzq0YlSuMlqkqb0trkYPyRlqmoZVRp0d30wrVe8GlLvN9kwntUfmy9f202XELt-dR2jEj9sVeyndXuzptIN5eJb5zjfjIEVCWNhcQk_WN_jSUEPKqZKba7bRfQ02IoCYQDYepShVQiZO7yylrmydXjBHfnVvjXjMkrpzxydIZtSWGQKV2xBAcsTTEHy8bG8ToBhdcox8fz9HHM_LD24M3y3K6Aj5TAZTHhnp5lfptGLc-lHE_5S3cmbM8LmcsOyssj02zqdJUGF_To5BwBzssUHGyPWNjPYjv9UFlplaS2wC8vwS4tb0AOHEjblffOBgHMgpJB_H9K_jK_8T3cfPcvZ7mD2Jq_oXpapjh0w-rvifJNzKdKA84-NC6Kbv9KpV711K5t5rKTVQ2m6kjOfgH4wbyzg=="
