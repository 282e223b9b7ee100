import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"step_0": "constexpr", "x_1": "*i32", "stride0_2": "i32", "x_2": "*u8", "x_3": "*u8", "x_4": "*u8", "stride1_5": "i32", "x_5": "*fp8e4nv", "x_6": "*fp32"}
CONSTEXPRS = {"step_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "stride1_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 2, "matrix_instr_nonkdim": 16, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(step_0, x_1, stride0_2, x_2, x_3, x_4, stride1_5, x_5, x_6):
    v0 = tl.full([16, 16], 0.0, tl.float32)
    v13 = v0
    address2 = x_3 + 4 + tl.program_id(0) * 32
    address3 = x_4
    address4 = x_5 + tl.arange(0, 64)[:, None] + tl.arange(0, 16)[None, :] * stride1_5
    for i1 in tl.range(0, 5, step_0, num_stages=2):
        tl.assume(tl.program_id(0) >= 0)
        offsets0 = tl.program_id(0) * 16 + tl.arange(0, 16)
        v3 = tl.load(x_1 + offsets0)
        offsets1 = (v3 & 15)
        v4 = tl.load(x_2 + i1 * 32 + offsets1[:, None] * stride0_2 + tl.arange(0, 2)[None, :])
        v5 = tl.load(address2 + tl.arange(0, 16)[:, None] + tl.arange(0, 2)[None, :] * 16)
        v6 = tl.load(address3 + tl.arange(0, 16)[:, None] + tl.arange(0, 32)[None, :] * 0, tl.arange(0, 16)[:, None] < 15, 1)
        v7 = tl.load(address4, volatile=True)
        v8 = tl.dot_scaled(v6, v4, "e2m1", v7, v5, "e4m3", None)
        v9 = v13.to(tl.float16)
        v10 = v8.to(tl.float16)
        v11 = tl.add(v9, v10, sanitize_overflow=False)
        v12 = v11.to(tl.float32)
        v13 = v12
        address2 = address2 + step_0 * 96
    tl.make_tensor_descriptor(x_6 + tl.program_id(0) * 256, [16, 16], [16, 1], [16, 16]).store([0, 0], v13)


SPEC = "70f36cee:eJytls9v2zYUxykn_ZW2mG-7Ddl2HDDYSVsUO-W0v6C79MIxEmURkUSNpOK0p2a3DdtgyVmA7bTNVhw3KdoVBYbdNOq6_As57f_IHmXLdtykTX_YgESJFPn4_bz3-L67d-_Lr-7fX7LQBhUh9RHiP3zzz88HHou-aLlbzZXbjZ-GYRzgNhGRXHxsmlKRFpX5vmnbisj8GQ3Juk-xG2E3loyH-k9JQqbYQ4r5JhWuz9s6c-h63MoP22STShxRgWlcexEQJdgWZqFUAoc83HBYUM82ImJv5M-JDx9i14-lhx0achHkT6TtUSeGxTwWqvyg3YqwHeOAOzR_Uc4SBzRURIEV5dvMjcCWv8or9ngAfxF5zMY2kUrm3QXLOvrsuNvp7u7bHL4noUpSlPbdaHUlrdc729km8WPaa3zeeNTZ7blcJOnNSXeCfswECVu0iy5Zj2FTkkkF6-snIg4VC6gRSyh9OH2kUbEfh8Z66sy-55GeUbf23Oc8wnEouO9jl9iKi_xvh8mRJsS2cRD7iuH12HWp0APXJwpW1k8NKCwjajPiAwB9aD4ydHxmB3pgEyEYddD2njEFN3b2pE18Iqyix1ZXkm6aWqlpddLaZJe_7vZ9TpwkXSi7knrnGH00aAtWrpiBibSByttqngVAXO7UEUJ9sgUtdHJyMjRe4IFOjTzjwqEiQQMJjFnYsgYRcRxooEx6zFVoT9JQ0oaVlcqhAd0ygsqkMQC4zKEyMV00gpnh97QScDyseDpVtBytD9tww9x1JVVS79keZzbVfYcoAi4JS2Ww-xbVwzgEwVohUBmA76wTSSdq6QGREhwLplee4HHLw4ZfC4TfG5PsC96W-onNgyiGZxwQuaH7pZNu97Zw85e9ESkjYEOPVi6KPO9U2i6mf8R303otWThGn8yJm4_E7RujxgKjicAnpwWeNJtjrVNkvUbspnWO6GBOpXpam5F9eV52PS97cVr2qcefAjCkWxEPzQTnQyhegqBfDaEYmCsmCp1J49vhyMQGXql8v1b6PlBaqSgBin9_01PzTpG6NCYFUbA8B2pE6F1gWedGxmIFqYI2grV4FiyrPoa1jNDX7xQj84iKVyEqLojo_DhZnSFwZP03i0DPILg8QrAMCD49O1by10hvXUh6ay4pjaVH83HywfJUevSK9PRSnFw0Pb0f2TPqtMBJjeZnEui7zPd1xpVHxe9Nw-PWLI-aVSWuWRZX0oEb3aW3ws10zZwMH78dkDeKhXkgLyWutfoUyNqbnBcXS1yZDOAgvsDJ8U4Rsb_J4VRnPq1yVhPfrnLWWpWzbleEKgpHi0iP7BtlrccOV9h8RAHW1cmhvnP5yuKl74FnpLy1nu_JPl0Jms-ggU31BQnUFlxK3ROm61awOjRd5TzF4aQJabY2FNMOMdOxcABlSgxlClGw_6ELBRdsTnkaCqm-Kb-S9Joxp3nHVFK17X3QJzSQ8-mApemAq6cH9MAhkvT6pD-9trQ9kA-ghnwQ7LtxaJsScDrRjWnNdv3Ro05yY_cZ0LYFi6CyMuWXoJ3k5jH60CD0uFS6cuNiNrWXPtytXLh7rge__Yk7ddz6-MTtHlnvtdI59CkxJmGzBWSi_E7lQ6VGRwuomClQOv8Dc8ZZvA=="
