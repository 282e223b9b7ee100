import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    for i0 in tl.range(0, 2, 1, flatten=True, warp_specialize=True):
        v1 = tl.full([64, 16], 0.0, tl.float32)
        v7 = v1
        for i2 in range(0, 2, 1):
            v4 = tl.full([16, 16], 0.0, tl.float16)
            v5 = tl.full([64, 16], 0.0, tl.float16)
            v6 = tl.dot(v5, v4)
            v7 = v6
        v8 = tl.full([16, 16], 0.0, tl.float32)
        v9 = tl.dot(v7, v8, input_precision="tf32")
        tl.make_tensor_descriptor(x_0 + i0 * 1024, [64, 16], [16, 1], [64, 16]).store([0, 0], v9)


SPEC = "3789f69a:eJzFU81uEzEQ9pb0j1OvvATaNBIHTpx4gnLpxXK8s4mFY69sbxNxarkgEEK7G1qpN6Rks20JauHGbeWc-wo8BC8AdlLS0HLHF489szPf9_nbt3t7z1_s7z8M0EtQAjhCn-J3P4_PaBqRp80wfHMu0h7uE5XoxoUPtSEd0PWZj6khuq56ZCAUdOorEKTNAccJjlPNpJh91UQww14BlgegYi77toygnXbqYRAEaJjlJ6NYqix7XyoiOjBEa8HEDTCM2osElGbagDD2i0qFYT3ww5Wx09sjJKsnmdhVjN-4lAlOhZKc45hQI1X9PWKacIcEE0pxL-WG4XYax6BsFXNi3LzZpaeLdQKUEe7Qz6b-I0-NM9qzh_kwL1AxYq3d7PjkjErh5gmTF0ExjpPWbvFsJzsqDwhPYRQ-Dg-zOcm82Fym8-DDPwgbxdxdyon6j-TtXfL2b_IVJUoxiJBToSjWFioUD5bUhquCNPx180mxc1eQlZr1m5r7okXSpTeWnYv1xtFnhzt1uIkBbQ-zfGO109ZN6b1pi07bt502t16fJ8ox9C4dm7i1e6fxyVUEmiqWONW8tAqyfPsHelRJgbtSG1v1FZt7pXT6QmvcJhrKnnO5_ojcGpOBi365de6d33XvGtbLsFlXOiGUiU5QJSSKXIBK3WWxQRMNQkMzWOxhUM4fHVUw8F7QDnylnU8cumLHJyGZD7xuoMs_TrgptZe31ph_YKd9t2EZxxpcekK7klGw44gY4v5KN6501uuA9SQ9n-Vb2ykH4lFiTwsdjQY4PJ0sjDPX9HoLzRYtZrO6zrLsN4Nr5PE="
