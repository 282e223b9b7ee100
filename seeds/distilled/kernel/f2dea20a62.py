import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n1_0": "constexpr", "x_0": "*i8", "n0_1": "i32", "x_1": "*i8", "n0_2": "i32", "x_2": "*i8"}
CONSTEXPRS = {"n1_0": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.pointer_range": 32}}
OPTIONS = {"num_warps": 16, "enable_fp_fusion": False, "sanitize_overflow": False, "debug": True, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(n1_0, x_0, n0_1, x_1, n0_2, x_2):
    tl.assume(n1_0 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = tl.program_id(0) * 128 + tl.arange(0, 128)
    v0 = tl.load(x_0 + offsets0[:, None] + tl.arange(0, 1)[None, :] * 384, tl.arange(0, 1)[None, :] < n1_0, 0)
    tl.device_assert((v0 | 1) != 0, "an odd number is zero")
    tl.assume(n0_1 > 0)
    tl.assume(tl.program_id(0) >= 0)
    v1 = tl.load(x_1 + tl.arange(0, 1), tl.arange(0, 1) < n0_1, 0)
    v2 = v1 >> 2
    offsets1 = tl.arange(0, 1)
    v3 = tl.load(x_2 + tl.program_id(0) + offsets1, (offsets1 < 1), 0.0)
    tl.debug_barrier()
    tl.store(x_2 + tl.program_id(0) + offsets1, v2, (offsets1 < 1))
    tl.device_assert((v3 | 1) != 0, "an odd number is zero")


SPEC = "0faac2b3:eJy9kk1u1DAUgO3OjhU7lsABkDJFSMABOEHZdIHlGb8kVhM7sp1OQEIaddfdJIVKLFjQJpO2tPyJA0TOtr1CT8G-OJ3pqBQEQlSs_Jw8-733fd5cWXnydHX1BkZroARECL39du_Z64OQJ48DP3v0wNvcF2lMRlQl-uZBF2pDA9DNJxB0EAHxE-KnmkthP2squOEvgMh1UH4kR7ZiMEiD9nBE10GTBBSBtPkaU6N4RrjQRhEhxRrj8Z0vNHIniB-lOiQMhFRxc6SHIbDUVQm5MM1WD-OT7OXWZHu7jCRleYGKHf6wOB7jySm6W48UNwaErZSMwENV7PrQW8djhEqauQidne13rYVUBF6zCPuokoqBKjCqdUKHXAS4TihjLkCVDrlv0FSD0ODh2drHlaOgDKohcwWNLk7wGNduHM5AF9jtXAIkriRCH1UqDI-BzHPbxYd5vj0cuYVI39dgtN1LRTctMDsdhpIPwZaMGlrp2BGqIqoCsPupoBEPhEuqqdZpDO5aEyqZBiHpDgeg7HR-TankSNsKWAD9MqZ67Wgo4yR1v0i3s-U53NLnUWQraUJQ77yNUvSJ92qqh9RVxO0uv7-8mxHvzXSQ-j4oh90NaWdNtW3TTLaPGKy7bonrB5SZ5Gg8nlx4wp2nvLN0-4qlZm4JXUg6uyxpbib_s5grQvKFjRxfg4r2-lV4f6HCI_2FCjtX0b-kAv8g4sM5GaJ4EBoyeJ4XSzP6Od6oI25A0WhpT_pEOcJgnaQ9yIYdbsiL3jx16RTdujDVzkyVA6rhv9nC_2Lrd5ba2gVuEmbfK6BME58rbdpzyss_UV6-RLnXzq60v3zuPffcJ98BLmZYpA=="
