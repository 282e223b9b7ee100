import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "tensordesc<fp32[32, 16]>", "x_3": "*bf16", "x_4": "*fp32"}
ATTRS = {"x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, stop_1, x_2, x_3, x_4):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), loop_unroll_factor=3):
        v1 = tl.full([16, 8], 0.0, tl.float32)
        v9 = v1
        address0 = x_3
        for i2 in tl.range(0, stop_1, 1, num_stages=4, loop_unroll_factor=3, flatten=True):
            v4 = x_2.load([tl.program_id(0) * 32 + i2 * 64, i0 * 16])
            v5 = tl.permute(v4, (1, 0))
            v6 = tl.make_tensor_descriptor(address0, [640, 8], [8, 1], [32, 8], padding_option="nan").load([i0 * 32 + i2 * 128, 0])
            v7 = v6.to(tl.float32)
            v8 = tl.dot(v5, v7, v9, input_precision="tf32x3")
            v9 = v8
        tl.make_tensor_descriptor(x_4 + i0 * 256, [32, 8], [8, 1], [16, 8]).store([tl.program_id(0) * 16, 0], v9)


SPEC = "4d11cc9c:eJytlDFv20YUx4-2nDCZDLRLiwz6BIVsBUXRKVOHzumShT2Rj9Ih1B1xR8ZClsodCrRDQVK2gGwFJIqx68Jpt2zKcY2AfoJ8FfUdaclShSJtUC33wKPee__f_z3--PjxV988eXLfIk9BcggIadkfDc4LN_bol1-0frjgcd85oTJU9qUJVUS7oOZFnw64hO78FXDaCcDxQ8ePFRO8_F1RziL2HBzxDKQfiBOde9CJu_PRnmUtvv52lKTjiS9kkvyUS8q7MCIN6zIEqZiKgEfllYx5xPqAxURYvox5j_EIPL3ZwB-BEKETcymCwPGpGwm5_9pjigZY0KGu6_TjIGJOJ_Z9kLrwAxphcn1ttDgqBJfRAJvUV-ZPRkHA3L4-nZmaTutsplwaUNkoJ6x9nI7SjGQmSkbjl67g2ASP0szKpn7YPs4O7eQ0f0aDGCatz1rDpJKXZvfW16n180rqgXUZSYZxjOn1hmz9261sKiO9QQFC_S-YND6QSfkeJoVLpWTgkRs4Rys4BzdwsmyvhpPtrxWfj689UK5kIXbhBIJ6ada4uW0eJu_IJ4XgTk-oqCxOJKu8ybFxaJHqaFvV8ZDkfRwjdd4k5PDRlA4wJMulRS7McPUQY-s2PPrzTaFC6jLetYqQeh4GJFc95kdkpoArOLLqs2XlFWRSwMCwV9nCevRdodAZ7Dp7OzT3EGIt85u5PcFc0FOPRjRXfeSZo_wulEZDhypYM9JXAVBT1zGtkgl2MX0OUpxOBs7xi1lNvqKw-IXoOlepR1V5UxbZzJNxgVPRjyNIs4MV0GbaOM2F9EBmFsEJ26V7J5t2_KPPs6aNdB-s6Oq_0Z3XdMk2XRTZfDus8S6XS7KBd36Ld_7hdPeG9pquvQX3ejXYN-_q69tJr97XVyd4OML3FeD1lhlTn3H4Jy_KXS8mnHJjRXtthUG2-JjoKlOp50h_6lKFy313Na12emdodtoT-NReT_jo4O7-9xehxK0x371Z5LePB-1fcc1iXDMagSqHSWqPX204hfsjIUnvvSOf7hhUbo3_1Eip3Tk7REyVN2c4-sv_2ZrmrjFnWG9h7ThT_hdn8JOP5Wpr9PvWxFjycHs7GqSsU5QlepIkfwGe3Nrx"
