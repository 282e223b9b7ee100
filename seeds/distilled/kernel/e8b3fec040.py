import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<i8[64, 32]>", "x_2": "*i8", "n1_3": "i32", "x_3": "*i32"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "n1_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "maxnreg": 128, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, n1_3, x_3):
    v0 = tl.full([64, 64], 0, tl.int32)
    v7 = v0
    address0 = x_2
    for i1 in tl.range(3, stop_0, -1, num_stages=4, warp_specialize=True, disallow_acc_multi_buffer=True):
        v3 = x_1.load([0, tl.program_id(0) * 32 + i1 * 96])
        v4 = tl.make_tensor_descriptor(address0, [1, 128], [128, 1], [64, 32]).load([0, i1 * 32])
        v5 = tl.permute(v4, (1, 0))
        v6 = tl.dot(v3, v5, v7, out_dtype=tl.int32)
        v7 = v6
    v8 = tl.full([64, 64], 0, tl.int32)
    v9 = tl.maximum(v7, v8)
    tl.make_tensor_descriptor(x_3, [64, n1_3], [176, 1], [64, 64]).store([0, tl.program_id(0) * 64], v9)


SPEC = "c8196243:eJytlL1uG0cQx_dM-StAAJcB0ugBUpBWY7gJKz-B0zjFenU3Ry5yt3vY3bMEV2SaIEhzH7IAl4l0PDlRICZdOuK2pV7BL-JCmT3qRNIQbCAIm53DLnf-8_vP7M_Pnz_77sWLLzzyAygBESFffp88enPmpwF7Ouj3f3on0pgeMJXond9dqA0bge6dudg3TC_qmB0KBaPlZA6C7UdAw4SGqeZSNH9pJrjhr4HKV6DCSB40VQD76WhR9jzv0v9QZm-Oz3wp8FZh8oIUJ3zvcTEcZtPqFYtS-LU_yY5PQqny4n63l5NfKsXECMoeufpTpcLwGJwuZZrz9adM7FkqxlwYCOyG9J2_IykTmgolo4iGzDdSLf4JuGYR6qPM92mcRobT_TQMQdk6jJgxIJoLR4HqBHzOIqzJnrs_uYIj7sdN7TOlOARkOnPJaf9opn0WMUUaJzwvi8JrS8iKO10pR8cXAWhf8QRF0EiyIC96xW_8STHczd6Tr2op6FhqY-sDxVsRFaqGvtcue14VI1d9tEvIy1N2iJF3deW9c6zHCKi_uAkHi1onzOdi5NUJCwIMSKXHPDRkpkFoGHirFa9uSZIaDjGf0cXw0pvU2iiOSguM3QFI9BHB38wfS-5DcxowwyodI8IKKx5B45TvMw22w9KcR8BcXuqEkhNUcfoalJyeHNLB29kKNlZ--ZI0q5usLdvkbVIEsshuobWzpvV1R6v5iNZimxbq3l3Rutqi9e3_QctbrmEtt1hddK15fbS5WPdqe745P8CFyjDUgNtbbOvrtlvRtR3dm6azn6D7eIPuctJ0V9lmgUTrBFScGsiLuy3J3WG-M62kCkAVHnHDF0gczHtdx5a9u3emf-CQpDgkzIC2kyy_tznDD26dYfdK8DiN8-Jht1_cfzDBnfmGpzg4CrL84Ubr35hpu9ZvXSyHhLQmltjyt3b8o__e8cv52sP5tYflLRbaz1h48_5sm4lPIOa9HpRt4348FQO6170cy7l1rNDDvc5D9335DbGrO6xFD7N_AW_bgTI="
