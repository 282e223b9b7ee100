import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*fp16", "x_1": "tensordesc<fp16[64, 16]>", "x_2": "*u8", "x_3": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3):
    v0 = tl.load(x_0 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :])
    v1 = x_1.load([0, 0])
    v2 = tl.load(x_2 + tl.arange(0, 64)[:, None] * 2 + tl.arange(0, 2)[None, :])
    v3 = tl.dot_scaled(v0, v2, "fp16", v1, None, "fp16", None)
    tl.store(x_3 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v3)


SPEC = "642beabb:eJzFlLtuE0EUhmedVFQuKCnyCHYiEFC54glCk2Y02T27O8ruzGousZUqdNAgx1Yi0WKvzYZEAQQ1q3GbvAKvEs76FiMUKUIBqjlz2_-c7z87b7a3X7zc2XngkT1QAhJCvr-9_HZ8GvPseRR2nj1uvCmETWmbqUyvn1ahNiwCXX4CwXYToGFGQ6u5FJPPmglu-AFQuQ8qTGTb5QHs2qg8a7N90DQDRcGWX1NmFO9QLrRRVEixF_C0_MISvEHDxOqYBiCkSstz7ccQWFSJuTBl3_M80u8enwwTyYKjHukNw6z5pNdqdX-QR-O24saAcHmK-rpPCBmyDgbX19dFlVHMRNQol2GzzKUKQPWIN9YZ87mIvHHGggADkuuYh4aMNAgNTW82Nrwci1eGjKGDQkaj8hhr4AFgWG1CNtW9UFYYngKdn3PLhflpd9bGgcow1IDbIz-W3Ac3DJhhuU4RRZ4wFYErrGAJjwQEbsy0tinevTCxkjaKEaCBCJQbVXTwxFDJtnbnvkwzi3OaMr3nhlN0rwYd2ng32rVhCGpK7apO3ExqMinL7skFpuUrnhmp6Ayvt8BbR7wPx1LQWGozuRvnjRXOv-Gt3xHvRn2Jd2MF7624JmcJsEqAVgmRAcoND0DJqvrmr9Wv1xfVuz7q4PexTsQwb61a77192mvV_ltj1ZaV1-6rsQroZFJU1_5Cc20u8CK3y0N3ozXrrtNAGqp9lgDCXasaa2sTgfeJV3uNj0Rm4tYgifXUm4GaBwWuzC6hsYuQMlMr1GLmPjLft6lNmMHki5Bpg5mZ2B12TxCbVNA9WlvxcPIvPbzp3vq9PQ5BpfUn_n3QMfqD_G_3cGvlF9navFonk5nc1MLuT4Qfthk="
