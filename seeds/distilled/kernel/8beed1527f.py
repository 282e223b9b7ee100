import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n0_0": "constexpr", "x_0": "*bf16", "x_1": "*bf16", "x_2": "*bf16", "n0_3": "i32", "x_3": "*bf16"}
CONSTEXPRS = {"n0_0": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "n0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(n0_0, x_0, x_1, x_2, n0_3, x_3):
    offsets0 = (tl.arange(0, 1)) % n0_0
    v0 = tl.load(x_0 + offsets0, cache_modifier=".cg")
    v1 = v0 + v0
    v2 = tl.max(v1, 0).to(tl.bfloat16)
    v3 = tl.load(x_1 + tl.arange(0, 16), tl.arange(0, 16) < 129, 0.0)
    v4 = tl.load(x_2 + 16 + tl.program_id(1) * 16 + tl.arange(0, 16))
    limit1 = tl.abs(v4)
    v5 = tl.clamp(v3, tl.zeros_like(limit1), limit1).to(tl.bfloat16)
    v6 = v2 + v5
    tl.atomic_add(x_3 + tl.arange(0, 16), v6, tl.arange(0, 16) < n0_3, sem="relaxed", scope="gpu")


SPEC = "5b19eec7:eJyllMFuHEUQhntiJ4ec9o7gEdA6VpDghDjwBOGSS6t3pmam5enuoasnu-aEIy5ISOysgwVHsjO7XhMrgCJxHfVcg8QT5Bl4A1Ozu7ayEGKzaA5T6q7uqv7-qvr6wYNPP3v48G7ADsBqyBi7-_mfT787S2X-URKPPrzf_2ahC8WHwua4e9aZ6EQC2PwMWgwy4HHO4wKl0f4XFFo6-QVw8whsnJmhryMYFEnzbCgeAfIcLIeieaGEs3LEpUZnuTb6IJKq-VVkdILHWYEpj0Abq5pzDFOICoqSSu2an4ZJzsOCKxNB82J5vFCgnXAUfrX6W5xTFjw1ij6bpzLkoUCHzXGwE_z-yavj8fcnVWZEVE7YpBrEex-UwfgVe3c-tNI50L62JoO9plb0BjxmjFViRMbFxcWie1UqdNJntbER2JLNMReh1Ekwz0UUkcFqTGXs2AxBI_SDmmBZx-YworsdlsGccpYRkEVbkC8jPLeFdlIBX3u1VwtrZ_9sSD9u4hjBoT8tdIcDIj8LUyND8FUknKhREcI6EzaBdlFokclEk9NcIBIm9M9dak2RpLw7nID1s_U1lTVD9DVECfSroRX5eWhUXtAWVwIPfNX5Td8Pk8eV7vP-kxmGgsIE7VTu35uOeP-H2aCIY7BLoIFfZdL6phmfTAlMOQkuWU8YO5rjIYl-qJovxydnlvQNgeKMysmtlde4DL46pQt4R94vDgByThWCnqSQyGZhgc4oT6fXSu6sb--Rku_9JyX_-HZrKV8e3URLf42WGwpWWmhcCei3F7CT7E0CNlUss8zXxqVgf-wfkXB7G8K9PPLLDNq2E27Ndvc1tu_8jW01EAhv5dtch7e3ibd3hbf3T7q96zulfQvd_9sfb2TaUby3QfHjjfKvw0yovJzcvsQ42dl9fJ5bk4tEOODE2y_wUCmgB4RdTa8a5s6V_63bmw0jqPZpqpHXuLzzWr23N6n33tblzraaXO3NJlfUxdym8E8xJfIZWf9e_FMENbeQEY2oxtDkME3yYjnK9i9HGbscZfubo6xdpbbsiPFf9bkyww=="
