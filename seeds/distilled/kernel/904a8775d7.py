import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*i32", "x_1": "tensordesc<fp32[1, 64]>", "x_2": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.full([32], 0.0, tl.float32)
    v8 = v0
    for i1 in tl.range(0, 8, 1, num_stages=4):
        v3 = tl.load(x_0 + 31 + tl.arange(0, 32) * -1, eviction_policy="evict_last")
        v4 = x_1.gather((v3 & 31), i1 * 64)
        v5 = tl.abs(v4)
        v6 = tl.reduce(v5, 1, combine_max)
        v7 = v8 + v6
        v8 = v7
    v9 = v8.to(tl.float16)
    tl.make_tensor_descriptor(x_2, [32], [1], [32]).store([0], v9)


SPEC = "47b7adce:eJyNlD9v20YUwEnbSZxOHbq0QBED3QvJRjN0KDz1E7hLlsOJfCQPIu_Yu6OlZLLRqUBRiFQioLNE0XZkOAkCFN2I4-yv4K-SvpNMS66HhgKko-7fu9_vvfv96OjnX168-MJ1-iA5xI7z3a_fHL15G7H0xzAYdvd_6Px5zrOEDKhM1c6FbSpNQ1DbZ7btaarqd8BpLwYSpCTIFBO8ea8oZ5q9AiKOQQaxGJjSh14W1osBPQZFUpAEsvpjQrVkQ8K40pJwwfs-S-qyn1KvX3-gMU4kQZypiPjAhUzqS-VF4Ge4WcS4rt8OwpR4GUmED_XH5SpZAlxTjVGs_v07SDEYEokEPzKNmEc8qrSqx67rXm-H49HryZkncCrlOi-cYhakB_v53ui0PKZxBtPO952T0WQaCJkXu21v7vxRSspDGDu77gWeRjGlcWNzKTOuWQKWktRmsX6FdPNNpGYD5s6HWIiUZFyKOCYB9bSQ9T8-UysE1PNIksWakV4WBCBNFcRU437mynohKgWP0Rh5m4WdZGXEzEtM5VEpGfjOST4uCreYsoP9UbHVnuLNZBYL6ufF9rIHD33jfFsNJFuuXWIwcFCXCTpUrx18ZnSIrU_4nFuvEQLo1KWQPsjcqRRaYzx0q5T6Pja-LFXEAu3MFXAFnU_lEsmzCoaWlMr3KtTFfFC57YJ0tcdVy-h2WHO1hrYcbRYD_CEiCBRoZeZeJJgHZuZTTTHJcKsypjIEc55xZBJy8E2F2dCjCu6AmIoqhamizJWOpMjCCHNQQ4hs5zazcMRMioEyl55I0gzfSUJV38xs5wUcM0-TGNPodDoknb_mKy2WYcesYmiauh5N3mO8nmQp6iQh1RFyKnZW9Iu9w3z7xvnahhYJpZv_cHfX3A_vuLtr7utmt36A3rmHvuveKnBXCpxWQfHsestpLRTYdjdE3AM7CxhvuT6EuYiB2m2JjdNZgmsq-02odqYY0-wVSGFZdVtWSwbXPzlmuXLTjJexLGMo3ENEN6U9lReP1rB2TrAMLyRWvwcoY5gXj--q8dFv532AlODtoQzSYsqdexlWWdLY2kUoefGkHV1sPT6t1Eu8bV4m9ckofzKZ2RshL57aEd3nuN7u6RkmBbdnwhGTdxsacVEJo_zpjfNVq8606pqVs3FbKuP7lfI_mh7o2aiQWzHjzymQ5nML5L42q2d_Q0_3-V6zkcujfwFTA7Kd"
