import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"n0_0": "i32", "stride0_0": "i32", "x_0": "*i32", "x_1": "tensordesc<i32[1, 32]>", "n0_2": "i32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "gsan"}


@triton.jit
def kernel(n0_0, stride0_0, x_0, x_1, n0_2, x_2):
    v0 = tl.full([32, 32], 0.0, tl.float32)
    v6 = v0
    for i1 in range(0, 4, 1):
        v3 = tl.load(x_0 + i1 * 94 + tl.arange(0, 32) * stride0_0, tl.arange(0, 32) < n0_0, 0)
        v4 = x_1.gather(tl.program_id(0) * 32 + i1 * 64 + (v3 & 31), 0)
        v5 = v4.to(tl.float32)
        v6 = v5
    tl.make_tensor_descriptor(x_2, [n0_2, 64], [68, 1], [32, 32]).store([tl.program_id(1) * 32, tl.program_id(0) * 32], v6)


SPEC = "d42ed19f:eJyVlM-P3DQUx52daQ-cyhFxaCTuVWYWLpz2APwF7aUHLK_jJFaTOLKdzmg5sAsnpB7yo4zEEU0y2am22raqhLhFzpX9D9D-K4ud-U2FgIwU2_Hz83uf73vz0-PH3zx5-vQjCzwjPCYhAN_VT774-RKnLvpyNHZeLOM0ghPEEzF8ZaZCIp-I9tLMsUSibSI0jTnx2zckRqchgV4CvVRQFndvBYqppGcEsueEeyGbqNolp6nfznGI26XAAXE_N2ffrc9y4oUES-jJs_Y9jYXkaURiiaR2ByPmksrXPn_zEv2GAYv0jycBxRAjIUVbHh1ZN39-XWbl7BIzfRzFMi9AUXnJ8biw7eyifo7ClMydR855Npt7jOfF_e12Dl7UHMU-KcHQepUQLqiQ-nr1mqexpBEx2XOprnZLkuyvWKL2Ib0LGUtgGnMWhtBDWDLe_u5SgUKNAiKMYZSGksLT1PMIV40XIqnvU9eGNxQJwRSFGp-6MocMn5DiSDUYcU6JC87zsiisYk6Px1lxtE2jnFUhQ25eDPqt3M5uwWfNhNPeea2jIU7bD6PVcFydIkHqSKskXgL9VGiqZ3f6WRrlAs3EsWrGXcJz0IgEYRr7gyZBrqsnVi0C6kmwECQWRBv2lEBDpgaeyB82WkfqEpEPakOsv-Pb6w22tVl3vePYW3dXEz1A5nmCSKEu0zigsSSuWuCAUUxU5SKJdEHpS-sQcZ-oZRprYH6sjRpdMCarLS3VICF0NQl1LQPOUj-Axp2vwS_WjivOJkLVxPWJU0VIPHuNWZSkegualaqMXVt5NAxVzWRA-K_Oj1XsQOflQmCkY3jYGeLLVQZ73wf99_kUOr8sVmqb9Y01Vav4u65ts9lbnTXmNNF1An1k_OfFsNfQFOfgFnxqsgqYkN3f5AQHcoK1lDYAJyspwd0d2En5_XY62qppbdQEB2qOrH9Qtfjjwt7oWtjWTlhwKI-IdLWv5flQk6uQIHMpNFGCnn_XmDdEEsx1RNUZ4exCgxsdgHtgq5XnritNJDqCwrI1wsr8EeTFvV1PD8_Ps_ze7M0eW92onGT5_VvwyQao2gDtVkCtFdA1ydK2Vz1RWmCvJXZIR-0HHK3_yPHkZIvxqzXGUlP81_ZQ_789Dmn_YCp3vKnQk02Fjjege4I3Hw-7vRLN_gJCbK_6"
