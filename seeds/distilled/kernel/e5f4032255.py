import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "tensordesc<i16[8, 8, 64]>", "x_1": "*i16", "n1_2": "i32", "x_2": "*i16", "x_3": "*i16"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(x_0, x_1, n1_2, x_2, x_3):
    v0 = x_0.load([0, tl.program_id(0) * 8, 0])
    v1 = tl.sum(v0, 2).to(tl.int16)
    v2 = tl.sort(v1, descending=True)
    tl.make_tensor_descriptor(x_1 + tl.program_id(0) * 136, [8, 8], [16, 1], [8, 8]).store([0, 0], v2)
    v3 = tl.reshape(tl.make_tensor_descriptor(x_2, [1, 1, n1_2], [32, 32, 1], [1, 1, 16]).load([0, 0, tl.program_id(0) * 16]), [1, 16])
    v4 = tl.reshape(v3, [16])
    v5 = tl.full([], 3, tl.int16)
    v6 = v4 * v5
    tl.make_tensor_descriptor(x_3, [1, 32], [48, 1], [1, 16]).store([0, tl.program_id(0) * 16], tl.reshape(v6, [1, 16]))


SPEC = "31e644b0:eJydlM1O20AUhcchoKgrb1BViQWLPkASVKR2hbqoeAC6YTOa2NfxCHtszYxJygraDexsp0Wiuyp_ENFCqz6AZW_LK_AqdEx-mhAQbVdz5bnjc-c7xz7a2nrzdnv7iYZ2gDNwEPr2-vPyp4FN_Vd1q_nyRfnojAUubhDui8IgL4UkdRDJJTBScwBbPrYCQT2WfReEUUn3AHu7wC3Ha6RdE2pBPTlvkF0Q2AeOIUh-ukRy2sSUCckx89iOSV39B3HUCWw5gbCxCczjbvJVGDaYgVKxKZNJq6BpV-tHrfDk-MIEYXDqS49jxyNmFKO4TSvrrVJpI7xGT_sew7YnZNZvcColsLTLPQfKWtdVw4lWCaEOaapCu7k5y8e1CauXk0lZ-VNWk77wiUFZXev7xDTzoitsaknUE8AEVLXhWhmtSkQx4hL1oamUpVLTN_rqrlQN3boqHm7mDeCLFkKoZ9geNSDtmEQSJQQGJU7XIbwO6bkDJJfD-aSorcQ7e8C9g3YTl096tcCygOeXvnq-mY6PZlkrlxvK5DSS8HjAFUQDsAjcKNZuOcWlUoQ-nO0A-FjRF6miQUWhZwRCem66Hx53hMdlFBcm7drBIIcOLB8pUx2XUx6oUxzCqDCFPh2jz4boOzUiYIQfjfHfPIT_EeYPslaTjlHH-pjzr0OELnjAJHUBjxrTyYNRe3reUAv2LEuA2p4xRuVYid1rS-5GZcYNTc-G_VmWKPrzUV0YMtV0ldRnc7juJFV_LKnFOVToL1FpKxNUq1ORvEsqe4TUacDyzxPMO8yEqz7p-5hpkyi_77AKrn7sCYOovpWsTdeqimd1mudqOnzTkGafg7CJD1FcvKUY6dHCvgrjqeGp3wlhKrKLtxtheNDdJU4AX9bybTdwJPWdd1G8NDoXFxf370_x0jVafijF6K4taMaWOS_0GS_mPIhWxxZE_-JA9l9Z1fKsrk2zLU8nNfwNEcGbKQ=="
