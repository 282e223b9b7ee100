import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "tensordesc<bf16[1, 32, 32]>", "stride0_1": "i32", "x_1": "*bf16"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "num_ctas": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "consan"}


@triton.jit
def kernel(x_0, stride0_1, x_1):
    v0 = tl.full([16, 32, 32], -1.0, tl.bfloat16)
    v1 = tl.sum(v0, 0, False, dtype=tl.bfloat16)
    v2 = tl.reshape(x_0.load([0, 0, 0]), [32, 32])
    v3 = v1 + v2
    tl.make_tensor_descriptor(x_1 + 32 + tl.program_id(1) * 1024, [32, 32], [stride0_1, 1], [32, 32]).store([0, 0], v3)


SPEC = "e5d81709:eJyNkLFv1DAUxp22LIihC4gx3bqAEkAMSKwsrGXpYvnslzuriR3ZTu_aiSIWJIZcQisx3-VyV1VqQUisIZk7s_VP4F84nF57UKlIyJL9yX7v-55_H7a2Xr3Z3r7roB1QAkKEXj748fNwShNGXvie93Emkgj3iYr1-nErtSFd0NW01dQQvVZGZCAUdKszEKQTAg5iHCSaS9F80URww_cBy11QQSj7dcGgk3SrEQ1pNdO0B-xZ2_v1qldBEAI1ODD71TcutFFJBMIQY-1wJBlMqBTW9XsQ2x33ZGSXinucYkq00VXurDrnr3_l6eHRtC01RJhhhrJxJ_Cf5-uumx4UuyRMYPzIf-y9TY-OFbCEAtZJNMycRV3mukP0frYDEGPGI12PyYBrNKGJNjKqS70npNiLCmb2YrAepww0VTw2UuFQEjbMVpZG6QW6X8p2VG2asq-4MSDqQskQ_KqILBidI4RsghXz-XzWouoR0fWqpfTnpY4J5aLrlDFhzApU6B4PDJpoEBp8Z3F6TmF_rAwqYWBjjM7cjdJC5HbAbLN9hPgybkJ7klOox4wYUuiIhGEREtWF-iQE0gbgdiBnZOPG-6DkwWiAvc-TThIEoC7_dn4H1YvOpslzx93I7c2mY5VbpUcjO-YwW11iyJyVg2tulUV29hcyC1VBOly9QA-vSdXXpJoFqXGHaPhfWtW_aK3dTsv9Q8td0nKXtM7XEDpViTA8AnxVWS8vruqbk749sAwCDfZ5mogeFwZYfZM0a3NvI43ezRZOHvY_TTQltsZtRvzpEwvevwn-ntssjJqmqtL0N8W9ntE="
