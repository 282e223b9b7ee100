import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stride0_0": "i32", "stride1_0": "i32", "x_0": "*fp8e5", "x_1": "*bf16"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "fpsan"}


@triton.jit
def combine_min(a, b):
    return tl.minimum(a, b).to(a.dtype)


@triton.jit
def kernel(stride0_0, stride1_0, x_0, x_1):
    v0 = tl.full([2, 16], 0.5, tl.bfloat16)
    v1 = v0.to(tl.float8e5)
    offsets0 = tl.program_id(0) * 2 + tl.arange(0, 2)
    tl.store(x_0 + 1 + tl.program_id(2) * 192 + offsets0[:, None] * stride0_0 + tl.arange(0, 16)[None, :] * stride1_0, v1, tl.arange(0, 16)[None, :] < 16)
    v2 = tl.full([], 1.0, tl.bfloat16)
    v3 = tl.full([16, 2, 16], 2.0, tl.bfloat16)
    v4 = tl.reduce(v3, 2, combine_min)
    v5 = v2 - v4
    v6 = tl.permute(v5, (1, 0))
    tl.device_print("value", v6, hex=False)
    v7 = tl.abs(v6)
    tl.store(x_1 + tl.program_id(0) * 49 + tl.program_id(2) * 98 + tl.arange(0, 2)[:, None] + tl.arange(0, 16)[None, :] * 3, v7)


SPEC = "3d1a9a9a:eJyVks-O2zYQxinZ2QA9bV-g6BME0rYpijxAnyC95ELQ1EgiVqIEktp1clo3pwA9WNomQJCjLcsOUiQtAuQqSL01ufQB8iQFNiNL9jr9gzYQII7Ib76hZn6P7t797vt79z6zyCkoCREhsz__-Pzxmmceu-M6zo8bmcX0nKlUj593oTYsAD1edzE3TNdVzKZSQVC_AskmEVA_pX6mRSLbXzSTwogHQJMzUH6UnDelB5MsqBc84vVG8xC8r7vcX4dcBX4E3FDfPKhfC6mNymKQhhm0o3HiQemnaPpm-6ZhEuOj0lBwypk2ur60Lfvd78Xl_NmTNU8wn0mTF6RYTnz3m8I-ns_KMxZlsHBu3b6YP1l2WXlhFWj7LdxGQU5ma5Vk0hMyqFFRapMomOfWe_Jlda6EMSDbUiUROGS7nCwnTEMZ4x_qS5uQJZtiQK6uNt0_h0wGTr0PXVImygNVEKvSKeNYZFSlzOuqkVKHwjfWSoPU4A6rY-ENmDJWBVMsbXQxPq6wLcIDXTgjPIQUy5G39UuVSSNioIOw2W8M8vbFOS408X0NeLzOZCikAa9Z8TARHJqlxwzDAWHZMmIqgHaTSRaJQKKoYlrjLNDWhNigIKRdcgCqWQ02ax1mPo7Pa0rwAnCXMdOnP_MkTjM8pt1Xs-y09cNNfyWHOj-tNGdYzGkX4quTYd-93h9t9xdT6jxdTdAeVD-qd9as7a_aNnU9P5y23U97vp-1e8u5-Egx6hWXxwdAnGxFzxV4GQcaC5kX4wGbYzsfPdycAqTUE7FucMRC2yueIRtx21nrbGIU42h9Y59T2ONZpe_LRN6PO5KqFFSMnciLoz2O-Y0fBiAscqh94cEZToSmCts1z49mixCmDR4s2ETnxc1rg6OLA0hvvidf_AXSns6_gUp2oF79C6j1wb16UK0dqFYPKtkBugO2B5XsQbWvQbV2oLpk8p-cNh9z-n_obD-Fzn9EcoaIuTvEtt19-9sAWNMBNv8AeklBrg=="
