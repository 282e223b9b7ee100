import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "x_1": "*i8", "x_2": "tensordesc<i8[32, 128]>", "n0_3": "i32", "stride0_3": "i32", "x_3": "*i32"}
ATTRS = {"n0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, n0_1, x_1, x_2, n0_3, stride0_3, x_3):
    v0 = tl.full([64, 128], 0, tl.int32)
    v6 = v0
    address0 = x_1 + tl.program_id(1) * 3072
    for i1 in tl.range(0, stop_0, 1, num_stages=4):
        v3 = tl.make_tensor_descriptor(address0, [n0_1, 96], [96, 1], [64, 32]).load([0, i1 * 32])
        v4 = x_2.load([i1 * 32, 0])
        v5 = tl.dot(v3, v4, v6, out_dtype=tl.int32)
        v6 = v5
    tl.make_tensor_descriptor(x_3, [n0_3, 128], [stride0_3, 1], [64, 128]).store([tl.program_id(1) * 64, 0], v6)


SPEC = "0d01fe50:eJytlL-P2zYUx6n4EhRFtywdMnjoH2DnliJdbupfkCxZeDzpySJOIgWSOhuZfOkUoChkKT2gQJfWlp3LOb00CFB0iiCtvn8h_4rzKJ9_JLgAQVFp4CMo8vve532pZw8f_vjo8eOvHXIMSkBIyN0ffv_r14uAxw96_qDb7XR-PhdJRPtMxfqrlzbUhvVAl69BsKMQqB9TP9FcivpvzQQ3_AlQeQLKD2W_Kjw4SnrlvM9OQNMYFIWkfBsxo_iAcqGNokKKY49HZXEcM_e4fMNC3Ej9MNEB9UBIFZWvtBuAl6BYwIUpL_q9mLoJjaQH5T9-jLI0kBG-Kg64S12mjS5zp-Vclc_yND974UqUYsKMMpKN-f797GAxTE-LExYm8EdnmJ6NfalG2Z3N4oj8UigmepCTljPFvYa71UvMX3NtQJjqlUqE4RFYGspU8-0U4t2ZjOsXibBpg1ft4Nt7E0oZ00QoGYbUZ66RqvzX43pVPnNdGiWh4fQo8X1Q1cwPmUHl6tJ2guoYXM5CZF3N7SbbiJC7UTVzmVIcPHI6teK083yqXRYy1aptbaM8y5ymyjS7tak2P7v0QLuKx5gFDSXzRlkr-5N_nx200_fk3kxawNpUs77iTRYFpg3dyRHT0IT7ThFh0_VzQkh7wgYYLZdL59waIUCOnfYm7JYzjZ3moufMYuZ5GJBCB9w3ZKpBaOg6q7HjFA1cMoOBZa6z9uEMHcMx1-zQLkKMglffoOblmvj1p_XltgXNhmrex4FK39dgdLXtydQNJHehmnjMsInPBRRIqweVLdrWV6-R1vMQmE2X2vrIGJOfPAEln05Eh3bXnNsN5_GAdn-brnqHHK--I1Vzdl2XZXoD7b2Gdhtd-Z58u8Zdf4K7XKEmN6EmW9TlFjX5z6gPF8MN68VwAxufj4AVOkLDfkJsY8LqM8ROEc_9XTwdUq1OquvcSltJSwNZjT2J1_b21qutvVunF3g_ErwfzICuh-no9tnrHaRofAXp6M4Oyo1z6xXKa4Y5OSANwnxJlluCzv9h1sW7mxDmX2LW-ovMiv9WFL5m_zHpn6wl99eWXLxrPHm-On13Ybg26_66G3Z-RYf16vDGrukHwUm00A=="
