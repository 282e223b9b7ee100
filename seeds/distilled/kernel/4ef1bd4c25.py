import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*fp32", "stride0_1": "i32", "n1_1": "i32", "x_1": "*fp32", "n0_2": "i32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 1, "enable_fp_fusion": True, "matrix_instr_nonkdim": 32, "kpack": 2}


@triton.jit
def kernel(x_0, stride0_1, n1_1, x_1, n0_2, x_2):
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = tl.minimum(tl.arange(0, 1), 1 - 1)
    v0 = tl.load(x_0 + offsets0[:, None] * 2 + tl.arange(0, 1)[None, :])
    v1 = tl.rsqrt(v0)
    tl.assume(stride0_1 > 0)
    tl.assume(n1_1 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets1 = tl.program_id(0) + tl.arange(0, 1)
    tl.store(x_1 + offsets1[:, None] * stride0_1 + tl.arange(0, 1)[None, :], v1, tl.arange(0, 1)[None, :] < n1_1)
    offsets2 = (tl.program_id(0) + tl.arange(0, 1)).to(tl.int64)
    offsets3 = (tl.arange(0, 1)).to(tl.int64)
    tl.store(x_2 + 1 + offsets2[:, None] + offsets3[None, :] * 3, v0, offsets2[:, None] < n0_2)


SPEC = "c2a5bcdd:eJydkzFv00AUgO8IExNdGYCf4KQssCKxsJaly-lqP9un2Hfm3rmJmApMDEhJWiox106a0qqAKrFathj7A1j6V8olTtIGWtQiD_f07nzvve_TfVhbe_Fqff0eJW3QEiJCftLTl58OQpE8C_zu0yetj2OZxqzDdYL0YBKi4QFg8RUk34iA-QnzUxRKVt-QS2HEG2BqE7QfqU6Re7CRBsVhh28CsgQ0g7Q4ibnRosuERKOZVLLtifhx3k64277znUf2R-ZHKYbMA6l0XByhG4KX2mKhkKb40gkS5qYsVh4UJ9Nb0hik4cZ2UWd_-IlthoUqtp9OQuEyl6PBYrtB6emDX9u9nd0sUtzrD8gg85PV1oDS3hl5OOpoYQzIMtcqAqfIYzsLbhNCMt61wfn5-XgyXchl4JBF2CxypT3QA0JHaOcQMqCjhHveJMgxFL4hQwSJ0KT16ti04dqQEXRtPYO2gZGdRHiAgzuTTUimdY91Ko2Igc3OlYvE7HR52LELU76PYLeHbqiEC2XmccP3E4VWySbkEdcBlONU8kgEErxyxBEtNqyOTahVGoTWh4EAdDmcULYnMq06WObgBeDkbsTj5MhVcZLaPRZzbJfZVMfbvS5zPg83Ut8HPWXZKBd1q6ooeru5xtfa9Ad0wbpPtrZsHo3S0OvTM_JoTr6qyZMZeTonTy6TLy7Ik-vJ378h-cYF-ZV_kK_-JF8tk99PZU2uWnJg34Ct-j8C9jG0UCMbTSU0swn1Kx28H9ctOay5M0SX22Ir5Z5YbWWyeZGi05TV1VzS9byqW5y5mjkht3VyxWug5C8npHaycDF3UzuhVzmhjVs4WX4N1cJJeSsn5U2dONc7eZdJh7Xm7BvVjH1rif3dy-x7vwGnIGwu"
