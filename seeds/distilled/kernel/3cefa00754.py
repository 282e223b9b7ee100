import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*fp16", "x_1": "tensordesc<fp16[8, 8]>", "x_2": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4, "wgp_cu_mode": "cu"}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.full([64, 8], 3, tl.int32)
    v8 = v0
    address0 = x_0
    for i1 in tl.range(tl.program_id(0), 1, tl.num_programs(0), num_stages=2):
        v3 = tl.make_tensor_descriptor(address0, [256, 8], [8, 1], [64, 8]).load([tl.program_id(0) * 64 + tl.program_id(1) * 128, i1 * 8])
        v4 = x_1.load([i1 * 8, 0])
        v5 = tl.where((v3 > -128.0) & (v3 < 128.0), v3, 0.0).to(tl.int8)
        v6 = tl.where((v4 > -128.0) & (v4 < 128.0), v4, 0.0).to(tl.int8)
        v7 = tl.dot(v5, v6, v8, out_dtype=tl.int32)
        v8 = v7
    tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 256 + tl.program_id(1) * 512, [64, 4], [4, 1], [64, 8]).store([0, 0], v8)


SPEC = "3beed529:eJydk8Fu20YQhpeKEhN5ghZo30Gy0SLoyac-QXrJZbFeDsWFyV1id2kJOcnHokAhkY2BHBuJVhKrcBoEKHIKQV6rV8it176CO0tKbuL40AY8zGC4uzPz_TM_Pnz4_Q-PHt33yDFoCTEhX-u__n5yEYn0u1E4Ge5_M_j5hcwSOmY6Nf2XzjWWjcD0njufW2aqVyDZUQw0TGmYGaFk87thUljxGKg6AR3GalyXARxlo2o9ZidgaAqaQtZ_kzCrxYQKaaymUsnjQCRVeZwyfly9ZjFepGGcmYgGIJVOqt8MjyDIMFkkpK0uxqOU8owmKoBnPHvTvpMlIC2zWEcbr_4IUyyHRirBT6eR4JQzY01V9HreJn9XzIqz51zhVSbtPCf5Qhzs54f-7LQ8YXEGvx5MZ2eLUOl57u_-zclPpWZyBAXxvHPj0vH6JXZlhLGYvlnrTFqRANJSaf0ht9exUinNpFZxTEPGrdLV20CYrlvGOU2y2Ap6lIUh6HoVxszik_Wlk4CaFLhgMaKt1-6S4x4LntQrzrQWEJDpvMhzry10lvd2BT85uwzAcC1SzEdjxYJ5fidfhunwW9fqe_LVSjlGxtarsRZtxhJLhAFpzbAzB16ZoKTml8M_p8Rfsgm6hFx5L5zOEQIZVNfusFoZFFLIkbdKWRCgQ0oTidCScwPSwNDr7MArkY22ZAUTB8_kG4_4K5RSYM25735D6hIRcrnjuj3aXP4Luj1er8doqApDA9bU5zxSgkO9DJhlpUmQchkzPYLa9XvEDFyTa9YxMFcldW2RBda8fAxanS4mdPD0vNOjJbbxSd291TRVNbsFbX-L1ndov9yhbW6grTq0nTkgW7TY5Zbs1dUVuZWs99lk_b3buX7EaRkKCTcwNf8F0_AjTId1-1DTFJgW0yENhLV0yzfP7-bPxAO3SXem0-vgvTbo-_O-Cy4ChbG93QgXd-_1Ti9wQTJcEGbBNNPZfO_s1Qfwcdk0zOb-e_LFJ-PcdMyXrpmOe-e20AtE0DIvkPmtyPufjfywf428v0Ve4IBvep9Oc_2_pjlw-TqZbojitNjfaeHwbfqk6c43NU7s7B8nCI92"
