import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "x_0": "*fp64", "stop_1": "i32", "x_2": "*fp64", "x_3": "*fp64", "stride0_4": "i32", "x_4": "*fp64"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 2, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n0_0, n1_0, x_0, stop_1, x_2, x_3, stride0_4, x_4):
    address0 = x_0 + tl.program_id(0) * 1016
    descriptor1 = tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 20480, [160, 128], [128, 1], [32, 32], padding_option="nan")
    descriptor3 = tl.make_tensor_descriptor(x_4, [384, 16], [stride0_4, 1], [32, 16])
    for i0 in range(tl.program_id(0), 4, tl.num_programs(0)):
        v1 = tl.make_tensor_descriptor(address0, [n0_0, n1_0], [8, 1], [32, 16]).load([i0 * 32, 0])
        v8 = v1
        for i2 in tl.range(0, stop_1, 1, num_stages=2, warp_specialize=True):
            v4 = descriptor1.load([i2 * 32, i0 * 32])
            v5 = tl.permute(v4, (1, 0))
            offsets2 = i2 * 32 + tl.arange(0, 32)
            v6 = tl.load(x_3 + i0 * 2560 + offsets2[:, None] * 16 + tl.arange(0, 16)[None, :])
            v7 = tl.dot(v5, v6, v8, out_dtype=tl.float64)
            v8 = v7
        descriptor3.store([tl.program_id(0) * 32 + i0 * 96, 0], v8)


SPEC = "39e70067:eJytlT1v20YYx4-WnQjp4rFAW8DdOkqx0SEfoHOHdPFyPZNH8SDyjrg7WkKWyG2XZChISjbQrYBIKXZkKA26dCOOq_UFOmTp0rFjN_dI6tWOgcDNxAOpe17-_9_z6MXTp998d3j4yABtzCl2Afji8K8_T187xH_SsrvNZqPx8pwGHuwg7outi-IoJGphUXuDKTpyMbR9aAeCMJr_JhAlkjzDkB1jbruso1ILHwWtbNJBx1hAH3OIg-x3D0lOupBQITmkjLYt4mVp20dmO3uLXH0R2m4gHGhhyriXXQrTwVagkzmEyqxfM4zZT0_6YXQ2tBkPwxcpR7SF-2DbuNA5BBESU5lPeEAl8bCumPlqrfbsrcuYDwPKmetCG5mS8ewPi4gqNzJN6AWuJPAosG3M1dh2kdQh1bSQAQofmwS5ulE1KS4VKrjE9FQv6kcxiIdk_3HYP5taWJic-Do4dBmyotiIE9v_-iDe2w3fgc_HjEKHCanGHU7K8KmuBzeSIyRwedwHqaelFAMAwF6Cuvp0fX0Nzgt5Hd1xw1gem_Wx0PoR2jLGPrIsfQCpcIgtwUhgKnDTqJ4NI9UicAnGuFuoJOLn-qr2Q1cb14uP2BeDWe1fnXO6EHD-03y6UrS8oCYd_YDMtgWWQr0KaGEQttTIdBgxsUosJFEqPC1s6iLewqroumgwH5uIc4KtfOJiVNQLiwbBUFefPMOc_ZjQBmwMRsJE-ubzvFA1oc3Vq3r5atiFjV9GlVGlurNP_lZVxjzPsrBEJIrrS-kj4-cFLjvGhe5DnwMdTq2hoy5XjWqt1BpJ2FcbXOWrptcI2_pYhOWbhC1EAyejIjlsLsTYKcWI-nG8VfEX15YdD96D4vbi694HomiUj4M5kacFkRWSpxpJY43JbMVkdm8mr3696i2pvOrNsTydfQvAPbjcoPGVz4TeUse4AjJfALnUVt0GckgRPdGkPd4k7R-gltFyVcA21gx5gcRRvLMUONo-SRm3MI8N0AvPksqAB-u74MsbumeV5iv513UHK92v79B9ng8Y_8OA3aX-uwv5de7Zo48rvzoPqAa9RbXut1aDGiMhAk8HnEqHs6DlwGLSWnpgRvOZSzjrCHVpMs_XslvQQ6KtkvJvojBsf9Owr9YNq7aDxWQUP1ya0d95UDt5recz0POJJBZ5L4wenr1ZGyA9eByHUf0d-OzW3OSVf2Bzfe8B8H21vsFdloF7OzUzeretGrxvTNRNn_IPW99WkfjG-r5rWn44r2I34MFiNe0u9vTBphmfgrwKXToRhv8BSsC6qQ=="
