import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n1_0": "i32", "x_0": "*bf16", "stride0_1": "i32", "x_1": "*bf16", "n2_2": "i32", "x_2": "*fp32", "stop_3": "i32", "x_4": "*bf16", "stride0_5": "i32", "x_5": "*bf16", "n0_6": "i32", "n1_6": "i32", "x_6": "*fp32", "x_7": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "waves_per_eu": 2, "wgp_cu_mode": "cu"}


@triton.jit
def kernel(n1_0, x_0, stride0_1, x_1, n2_2, x_2, stop_3, x_4, stride0_5, x_5, n0_6, n1_6, x_6, x_7):
    v0 = tl.load(x_0 + tl.arange(0, 16)[:, None] + tl.arange(0, 64)[None, :] * 16, tl.arange(0, 64)[None, :] < n1_0, 0.0)
    v1 = -v0
    v2 = tl.load(x_1 + tl.arange(0, 64)[:, None] * stride0_1 + tl.arange(0, 16)[None, :])
    v3 = tl.dot(v1, v2)
    v4 = tl.load(x_2 + 1936 + tl.arange(0, 16)[:, None, None] * -128 + tl.arange(0, 16)[None, :, None] * 8 + tl.arange(0, 16)[None, None, :], tl.arange(0, 16)[None, None, :] < n2_2, float("nan"))
    v5 = tl.sqrt_rn(tl.abs(v4))
    v6 = tl.max(v5, 0)
    v7 = tl.minimum(v3, v6)
    v16 = v7
    address1 = x_5 + tl.arange(0, 64)[:, None] * stride0_5 + tl.arange(0, 16)[None, :]
    for i8 in tl.range(0, stop_3, 1, disable_licm=True):
        offsets0 = tl.minimum(i8 * 64 + tl.arange(0, 64), 176 - 1)
        v10 = tl.load(x_4 + tl.arange(0, 16)[:, None] * 176 + offsets0[None, :])
        v11 = tl.load(address1)
        v12 = tl.dot(v10, v11, v16)
        v13 = i8 == 0
        offsets2 = tl.minimum(i8 * 16 + tl.arange(0, 16), n0_6 - 1)
        v14 = tl.load(x_6 + offsets2[:, None] * 17 + tl.arange(0, 16)[None, :], tl.arange(0, 16)[None, :] < n1_6, 0.0)
        v15 = tl.where(v13, v12, v14)
        v16 = v15
        address1 = address1 + 64 * stride0_5
    tl.store(x_7 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :], v16)


SPEC = "a8b8aa0c:eJy9lstu20YUhod2LsqtYfdtURR9AEluUrRAAK_6BCkKZDMYk0NxYHKGnSEjI6s4XhUtCpFKDbS7xrrYjo2kQYCiO2K4jYE-Qd6kcA9FkbIcqbGcttBCQ4qcc3S-859_vrt796uv7927aqB1Kjn1EPqr_tHWT_suC75sORtf3Kr_sMcjH7eJDFRtP1-qkLSouviccrLmUewE2IkUEzz7TRHOQvaAYnGfSscT7bRv07WolR60yX2qcEAlptHSS5-Ekm1gxlUoMRd83WZ--oJ48AZ2vEi52KZcSD89VJZL7QiiuIyH6dN2K8BWhH1h0ydW9HK0QeRTHpIQEhjdT393AsgDu8KHjwxcZmGLqFClXcMwjr7_ptv5ZbvnCWLHCUp6a07jdmKudl6jj4dtycKQct33IX_VRQj1yAYsjo-P9_J_5BLeqqfVsrHaF9KmMjHQUAXEYrxlDANi27BAfeUyJ0QDRbmidaP4bhh9KJ4M0ZBuQKBQJSa8CrWwqUoME36kwSjuMxnxkPkUj5_Lqhvjp_VBG76wcBxFQ6V3I54XiNrZwHIFs6ju2SQkPYdx2veIbFG9F3HisRanth4SpaBqSj8LXSmilovzd1tU6kGxi-5J0Va6T-0WbfR8otYPLeEHEfyE8yvdG-GA7T1P90XoUvlr_VGPN3D98UBZBCIivcNWmjsbuP7zYC1yHCpHpTb1KKcsS9PO9oDTFglpnBgVhxg9fNgp8SyNb6-agOfDhfGkYzzIeAuehlFiOo1n1azwmMYCeLI5ePQUnt1AKNDL_TGi7ByIZnJ5tFekUceNEoeZjXE0pnAcXUC6yiLTOZQdW4Rxspz0nGClmZhmYixtPiWWFfmRB7CUnvC5UDzUNc0c0CeLA6qWzVrBqouMpXmwzAJS0zgF7biAdnS5U2KDhGolt-6fD2uLkJsnrGlyMNYg9Dsqq3k2Ze1wwkFbTdwsYdZKmM0KZs7hqGbqIrFCXkP1rQyx5HFycQIqvpALbF_CVLUohNyIk0sV6_ji1t46pQGGeaw0wGMKDaxIhcLPsQ99xpkf-XFyedIey5c2DwMpApJLGUOu-ZM7jpBxYk42vvxjXwJn2kXLwC0f15beBztQTOUc9OEEA7DUB5NLGpy8EkE2mXUn3Ch94QkR4IhL4XnYIVYoZPqHzVRhKtC_GPo3ZLiolx460Mx5rz7LjQ2rgFoMID6g-iB_Kfc1j1l-NrSIlIzaaHOQB8crJYPl0XyLu0lSS_JVJ7lS_dvtUiBX5_gLJElXjEImj6ErV0c6eQw6MWYKxXz3SWa-el6NslfPx4rIY78hCf0WSUw7DABXM8YXmPEaUVSX9VvQc_qWR_xgpjQ2oe8_mx5i15Ae5VEMsHHtr500j9O1R7Nqj_4rF3mVvmkjM0t_Zh_JzjaNTlPI_iVbuVXZSunyt6aJXEdTk6jwlOuVQLpXr12ZMpUMZsZBHpNIitssdOPkRvKENTpxbWtXUm90vHty587QYyGVxEO7wsGjgXLCjt6r9gfin84nbs4iPlk2bs4nbp6ReN2ogL-_EPCFz3WzVJedT3X1QnWLnfq2eryOb5f9UB_1Q34QrG4ZZYvcnjar5dXxUXAk2n4bdoOT4M1Jj9y4_h5YVXxzG-onJO3E5mv0QUk1-x8PgeY5D4H_NDfPf4DYVS5U0YPV3PH4-XSlDZSdEGPnb16uHhM="
