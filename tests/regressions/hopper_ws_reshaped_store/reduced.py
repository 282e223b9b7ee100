import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([128, 16], 0.0, tl.float32)
    v6 = v0
    descriptor0 = tl.make_tensor_descriptor(x_0, [128, 16], [16, 1], [128, 16])
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = descriptor0.load([0, 0])
        v4 = tl.full([16, 16], 0.0, tl.float16)
        v5 = tl.dot(v3, v4)
        v6 = v5
    tl.make_tensor_descriptor(x_1, [1, 1, 128, 16], [2048, 2048, 16, 1], [1, 1, 128, 16]).store([0, 0, 0, 0], tl.reshape(v6, [1, 1, 128, 16]))


SPEC = "1144b788:eJy9ks1uEzEQx739EuLUEwceAiWNhAQPwBOUSy-W451NLLz2yvY2US-kJ8QBabMLkTgnm-1HUAqcuK2cK7xCxRPwCmAnbRPUIxK-eKzxeP7z-_vt4eGLl0dHDwP0CpQAjtDPr79ef6hoGpLnzxpvzkUa4x5Rid658KE2pAO6PvMxNUTXVUz6QkGnvgJB2hxwlOAo1UyKxWdNBDPsBLA8BhVx2bNlCO20UxdBEKAiK0ZnVAr3pDDDHOWTKGkd5N8H-9lpeUx4CuPGk8YgG40jqYb53jo_RO9KRUQHCrQVTF29YdReJKA00waEsZ9UKgyLwctVxs7WR0g2TzKxm1N94VImOBVKco4jQo1U9beQacKddkwoxXHKDcPtNIpA2SrixLh-du4BYZ0AZYS7eRczX-RhcEZjW1GiFIMQDYZFngf5mLUOsnxrPU8xmoegqWKJ64i5JOEw3_bp5tMljmv0uJICd6U2tuoptmxaOpXQqsvYwdXvkVsT0nfRb7fOPfCuI9So78JmXemEUCY6QZWQMHQBKnWXRQZNNQgNzWC1N4JyiQ1V0Pc0tddQaaOYE5nv-ywkq47zW5Q3N-18zXZ53c56bsMyijS49JR2JaNgJyExpNSxA1tyojpg_XxtouEOlp1xIF4k9lOhsZM8OQElT8d93Pg4XVmwRPTjAbKrtxaLus42_9TODcT9e18qlC69u7Yg3945vXQOp85hYpzwQTbcHV1t2OJ-i4JsuHeNHt0zY7Fyobg1ofg_HhT_bEHom91Y8BfwLc-5ucG5deA4L1YFS87ZH3CG3IY="
