import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*fp64", "x_1": "*fp64", "x_2": "*fp64", "x_3": "*fp64", "y_3": "*fp64", "x_4": "*fp64"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(x_0, x_1, x_2, x_3, y_3, x_4):
    v0 = tl.load(x_0)
    v1 = tl.exp(v0)
    v2 = tl.load(x_1, cache_modifier=".cv")
    v3 = tl.add(v1, v2, sanitize_overflow=False)
    v4 = tl.load(x_2 + 4 + tl.program_id(0))
    tl.store(x_3 + tl.program_id(0), v4)
    tl.debug_barrier()
    v5 = tl.load(y_3 + tl.program_id(0))
    v6 = v3 / v5
    tl.store(x_4 + tl.program_id(0), v6)


SPEC = "b86fc8f1:eJzN1L9v00AUB3A7TSvExIDEyl-A2lIY-AMQf0BZupwuvnf2KfaddXdOXAbUsrEgJxUtjChx09JWUFSJ1bJn_oX-G4zl5Rc0lApBEaAMfvJdnt999LWfr64-fLy2dt11mqAlhI7z9PjRzsuDQMQPfJ4uLd9bfLEvk4i0qY7NtbfD0ljqgyn2hrVnqSneg6SNEAiPCU-MULI6NlQKK54AUS3QPFTtMmfQSPzisE1bYEgMmkBSnETUapESIY3VRCrZZCK6nTdj6jWLDzTEPxIeJiYgDKTSUXFkvABYgg8LhLTFQduPiZeQSDEoTkZdkgikpRanGN_9yGMchgQqwp-OA-ERjxpriq2a6376TLayV9v9UFHW6TrdPo_vr2TZqXNr0NbCWpBlrlUIi0Ue4UnMluM4fZpicXZ2livNQGcDg9MK6buDmDKGhZObQHCLF0u1dQaQYh9rcCOelYHJcAHiUa93OpFWREAme8qvNyZ7y8M2Xoji3AAu73qBEh6UfUYtzU2EQnlItQ_VfiJpKHwJrBxQY1ABm9lAq8QPkNeCD7o88lQUJxYYiahplv2R4WYvJYuvdxsJ56BHAG45bl2VRZFt9yCNO113YtNxNjayKVjtz4Dd-EtgfS4kXNWrd8drDcmWviMbNZ-I4bE63bkJTtetbQ7MOoZ7PdrjifSG2fxmWL_csN-gBn49ePWxY_1SR_eiY_WPgrc8o7gwE7w9SL2ASh863flp-uqnzs2pUnUlpZ-m7TeUxjr4qTIXY1YNsMBJWXWggTJDuNDGls8Q4e4MQq0adygRobd--eKbNNveZaKFA3S6C9Owzc0P3088gtKQdRbOher_45oN1Tm28mqhWvkhWVVhqLIv49sgzw=="
