import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stride0_0": "i32", "x_0": "*i32", "n0_1": "constexpr", "x_1": "*i1", "n0_2": "i32", "x_2": "*i32"}
CONSTEXPRS = {"n0_1": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 2, "num_stages": 2, "enable_fp_fusion": True, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stride0_0, x_0, n0_1, x_1, n0_2, x_2):
    v0 = tl.load(x_0 + tl.program_id(0) * 6 + tl.arange(0, 2) * stride0_0)
    v1 = tl.load(x_1 + tl.program_id(0) * 19 + tl.program_id(2) * 38 + tl.arange(0, 2) * 3, tl.arange(0, 2) < n0_1, 1)
    v2 = tl.histogram(v0 & 1, 2, v1)
    tl.store(x_2 + tl.program_id(0) * 2 + tl.program_id(2) * 4 + tl.arange(0, 2), v2, tl.arange(0, 2) < n0_2)


SPEC = "aea0dcef:eJytk7tu1EAUhsdehBCiQKKhAaWi9i408ABUFBShiYRGs_axPVp7xpozzq6oUDoKpPVuiERBAbF3syERF0WiteyaV8irhPFeUBQIgQhNMWdu5_L9c16trz9-trFx3SI9UAIiQp7ffpe92Q958ijwBw8fdF7PRBrTPlMJ2vuNiZoFgPZnEKwbAfUT6qfIpai_IBNc8xdA5SYoP5L9svCgmwblQZ9tAtIEFIW0PIqZVnxAuUCtqJCi5_F4reglzO2VX1lkHlI_SjGkHgip4vIQ3RC81AQLudDlx36QUDelsfSgPJp7SWMQmmmTxWL3m5-YZGgoYzNUEnKXugw1lmPbsr-vPx0Pt3fySDIvG5HRLr_fyezhMbkz7SuuNYiqUDICJ-8yhLnZKYvYFIVjQkjOBsY4OTmZNWWGTAROWUjlgcrIFE0RXAStacI8zxikwJD7mkwQBIJjFYae0mQKAxNGY2ZPTfbcA8xa5ggSHF8l5JNKheYx0OWt6ufG8nJ90DcTlb6PYI73UtGAAa-auKHkLlS5xzQz8E3MImIqgGqWChbxQJhLU4ZogBm3OlQyDULaPA5AVZOlm1zJPlaHroyT1KxpzLBX5XP4W7NFDg51tifoMuO9VTcEdwfUeTvppr4PqlnfqBbx67oshyvY1ugDb89Zr53PemH-ibd1Lu-bF_C2fuF9i9w7y7s-y7v6O94Ym8-74F1fgncBXmBANLB_iz73eRRVhdQhqPftrVw4tL3SwFpp0F5pYEA_qRYp1VUjwSzkqGWgWJyN7OWnHxFra9KEAK-eLWbKtPVyuGPoSAXDzD4md1dS1ZeQipyVyvr31rCWUtnkyv-S6tKtsYehwRsZ6yK55gJ1VgLZK4E6p5vkWn2qSYY_AONedYE="
