import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "tensordesc<fp64[32, 8]>", "stop_1": "i32", "x_2": "*fp16", "n0_3": "i32", "x_3": "*fp64", "x_4": "tensordesc<fp64[32, 8]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_ctas": 2, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, stop_1, x_2, n0_3, x_3, x_4):
    v0 = x_0.load([0, 0])
    v7 = v0
    descriptor0 = tl.make_tensor_descriptor(x_2, [224, 8], [8, 1], [32, 8])
    address1 = x_3 + 992
    for i1 in tl.range(1, stop_1, 3, num_stages=3, flatten=True, disallow_acc_multi_buffer=True):
        v3 = descriptor0.load([i1 * 32, 0])
        v4 = v3.to(tl.float64)
        v5 = tl.make_tensor_descriptor(address1, [n0_3, 32], [32, 1], [32, 32], padding_option="nan").load([0, 0])
        v6 = tl.dot(v5, v4, v7, out_dtype=tl.float64)
        v7 = v6
        address1 = address1 + 3 * 992
    x_4.store([0, 0], v7)


SPEC = "2e0c36fa:eNqtlL9v00AUx89NSyKmVjDRofkTkqaqBH8Af0FZynC62OfkhHO27s4kqoSUsiAkhsQOlVhY4sQtBKWwsVm-tfkXqo78CWzlLml-0VI6dPKz7u79-Hzfe-_39p6_2N9_aIBXmFHsAPBy49ebj7HpW-jZ08K7E-rXYB0xj-e-aJMLVME8Oda2KRBfiWuoQRmuJKeYorKDoe1B2-fEpfI7R5QIcoCh-xoz23HrSc_CZb-ShIZhjD5vhK3waGhhbjLiCZdBx0VWOwBBZHu7O0E-1zoHj2OXwqrLhYzrjAiBadqrKXc8BABEqKGMy8vLEx2gimilYMzMYhJzD5mEVozYQ5alDNDjVWIL0OeYclw0Jt-C0VNVMQFi3FD-BQ-2cjEXjKjMgpw-xN44XN-susTEaWQhgSKbUNxzEKtgOXAw0v6hzgd0VbToADP3sNuAhU_9sm_bmI1rOvudjt_JNFRBlHNVZNI66touawfZWd1t8KHHVAk4NLKZb8yngtQwHCeZDua_2Fv8cz157NMqoQJbckGrzA_HdT3oU-Y6DrSRqUgnPy3CkaMUgcg0Yc13BIGTPGVsO0hzlkMtO-QeNglylIrpQD_SEjvErKWxiRgj2AKHfR0cFjt9biIFJJt2SWm7HQaBEWirFazMKuvcoHdGnxZ3J3o_meqdzvVWieMSmMjeUTrkx7p3lO5gLnxyH8KfXVxXXkcEwynnq5vpcA5-fD0d1NUHurbNsTpeapUerynWk15JdX1lxPGMX3pL92wvdE9xd5QF6cSXlIlqm8hEXLSD1XnfZJrN1g2E16Y38orw5r8IRzqtOWUwo3zv45WfQc4vQB5lLv7GLP-DedbwdwAup8BvGNcuRfRtRAuwNG3iLalbV0lQWhrg0WZ-SYKu5SoFHswUCNdWVw6_qpny1UwhgblsttoPjk4XJFHDwnCrnT0Hj67tNnnrblu_D_jrd9htakurt1f8lmnprtxZ3mlNObkvZai8T5da6w-pIrxi"
