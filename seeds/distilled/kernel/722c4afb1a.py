import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"step_0": "constexpr", "stride0_1": "i32", "n1_1": "i32", "x_1": "*u8", "x_2": "*i1", "x_3": "*fp8e4nv", "stride1_4": "i32", "x_4": "*fp8e4nv", "x_5": "*fp8e4nv", "x_6": "*fp32", "stride0_7": "i64", "n1_7": "i32", "x_7": "*fp16"}
CONSTEXPRS = {"step_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(step_0, stride0_1, n1_1, x_1, x_2, x_3, stride1_4, x_4, x_5, x_6, stride0_7, n1_7, x_7):
    v0 = tl.full([32, 32], 0.0, tl.float32)
    v13 = v0
    address3 = x_5 + tl.arange(0, 64)[:, None] * 96 + tl.arange(0, 32)[None, :]
    for i1 in range(0, 3, step_0):
        offsets0 = (tl.arange(0, 32)) % n1_1
        v3 = tl.load(x_1 + 1058 + i1 * 1089 + tl.arange(0, 32)[:, None] * stride0_1 + offsets0[None, :])
        v4 = tl.load(x_2 + tl.arange(0, 64)[:, None] * 31 + tl.arange(0, 32)[None, :], (tl.arange(0, 64)[:, None] < 33) & (tl.arange(0, 32)[None, :] < 31), 0)
        offsets1 = i1 * 16 + tl.arange(0, 16)
        v5 = tl.load(x_3 + tl.program_id(0) * 4112 + tl.arange(0, 64)[:, None] * 64 + offsets1[None, :])
        offsets2 = tl.program_id(0) * 64 + tl.arange(0, 64)
        v6 = tl.load(x_4 + offsets2[:, None] + tl.arange(0, 16)[None, :] * stride1_4)
        v7 = tl.interleave(v5, v6)
        v8 = tl.load(address3)
        v9 = tl.where(v4, v7, v8)
        v10 = tl.dot_scaled(v3, None, "e2m1", v9, None, "e4m3", None)
        tl.assume(tl.program_id(0) >= 0)
        offsets4 = i1 * 32 + tl.arange(0, 32)
        v11 = tl.load(x_6 + tl.program_id(0) * 3072 + tl.arange(0, 32)[:, None] + offsets4[None, :] * 32)
        v12 = v11 + v10
        v13 = v12
        address3 = address3 + step_0 * 32
    v14 = v13.to(tl.float16)
    offsets5 = (tl.arange(0, 32)).to(tl.int64)
    offsets6 = (tl.program_id(0) * 32 + tl.arange(0, 32)).to(tl.int64)
    tl.store(x_7 + 4 + offsets5[:, None] * stride0_7 + offsets6[None, :], v14, offsets6[None, :] < n1_7)


SPEC = "1fe38a0a:eJy1lk1v2zYYx6XGbdM0LTygh93iFDsPdpKm2U7eZegH6C69sIxEWUL0BlKK057i7bIBw2DLXYANu6yW7ThNkK4oMOwmUIdd6qGfIJ9kQPZQtmTHcV76MucghhRF8v97_g-fHx4-_PqbR4_mZGmDUJuYkvTPnX_pz3u64X5Z0ba-uFf8sWf7Fqpi6rLcnmgyD1cIi14SG6-bBGku0nxmOHb8B8O24RlPCXI2CdVMp8rbKln3K9F-FW8ShlxCEfGj1xb2qLGFDJt5FNmOvaEaVv4VNmEG0kyf6UgltkOt6IApOlF9WEU3bC96Ua24SPGR5agkep1M9y1ie9iD5Qe9f2ou7ALpjgV_1NUNBSmYeSxqXpHl_m9XmvVnO7uKA1Ox7TUCKQg1d3kpKBTqtfYmNn3SKn5e3K7vtDSHNoJb2XBD-qlNsV0hTWlG7jCxpML34EDMYB5sgR9Q3_YMiwh5qMf3R_8SN971bXEAoo73Oy4f1_OV6Tgu8m3qmCbSsOI5NPpLNdhAFqwoyPJNz0DrvqYRyruaiT1YmR8KNIi5RDGwCeLzfTFJkDENxeJdBVNqEFWqdcRWUPFZhynYxFSOW8byUqMZBHIgWvXgSnbaX3dC08FqI5gJnvtrQp0j6W63So1kxTZskRSj5LEcrmNG2hYQZ88k-IV4C1rH8OuJKNBBs2KUNUvHbYeqhAaS3GUuVgy7InddrKqi0Wa6oXm5DiM2IyV58CwetxNF-7m7XbIlpGZBYbEL6A2VsODtEUyDcyWL93NfHab6Dt-ND0eCJzPi_So8kKNpjHiMj8h0FN0xFMJDFXsY4hbWboNMFcJ7vg3KVmx4qQtxJg6cycq7mDEIQsYPPZ06fkVH4nMVINQZfjikTpXxNlErpBRWKXYPFMdyfRhCFmYbPExi-7veYINFVEoJvT1KEIV2adS3mHS1tlDpl84gEgBQf_5vPthxHEdRPYWXC54bpaAs4H02HV50AbiFETj5bHDSAJw0AU4egJMybIsLGbaFMWrSJDM-yYyfZHaSFLPAIQNS8ccjVQwFmyE00ZwKLdQM0-Rtx9MJ_b1YAyxLGRaj1J855oPtxXwMy9Wgq7lrZMXeDMp5YFOYYDNwVMJHHvHJZ3zkqcaKzuaTvySfcjHjU0759PP5KYROueo8Qruuw-Ba2CQfE9JUHALAcgogFblfKPBsCydAXJsAsTgBQjppknJmEums7JZCkKWzspuUip_CmITwZjufUZDf1M6xyfumto9umKksvh3msxJaSXPXm1qavFZOQZr95IRV9sT3qUmgbGgE18c4FYKr17a3M4Sz40NTvBSd8lHh_X102TxXfpwRfHxenvsQF517KcUf7KJ7pwB9Ko25KLll2lXIeoDnxjiDZu76rOCzpzoeEtgJUJrLCotg5sb3cFO5nl5umToLyZJVegkNBFJvMKhyqMMYb1ExtGIt98RQ8hXeo1nzBRRDPhRD2IMT9jQo72D7ns5HYXFzVNZdNr9eNi6mWFu6pLULo7iQC2l-nf8fIyNOIyM-5en4fSNjNY2MROETYcGTsGiBKI1gfoT85lyty55Amf_EirbrjfmdUFTkjeC2eKW0KorrW7Vd2IwtxIRXdkAbh5J64_aRtJDCiwfwhsSahWEubspnpOLZC-_DyUJzyCs34rWW8Xow9HHz3fNw_K4l5oXe3WU6EABn8Yvqk1FReT9Nwg8gB6-uiJoy61pL0_L9Mbal1f6NO_FYVVn_D6clRA0="
