import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n1_0": "i32", "x_0": "*bf16", "stop_1": "i32", "n1_2": "i32", "x_2": "*bf16", "x_3": "*bf16", "stride0_4": "i32", "x_4": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "waves_per_eu": 1, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(n1_0, x_0, stop_1, n1_2, x_2, x_3, stride0_4, x_4):
    v0 = tl.make_tensor_descriptor(x_0, [128, n1_0], [32, 1], [128, 32]).load([0, 0])
    v1 = tl.full([128, 32], 0.0, tl.float32)
    v2 = tl.full([128], 0.0, tl.float32)
    v3 = tl.full([128], 1.0, tl.float32)
    v26, v27, v28 = v1, v2, v3
    address0 = x_2
    descriptor1 = tl.make_tensor_descriptor(x_3, [1, 32], [32, 1], [16, 32])
    for i4 in range(1, stop_1, 1):
        v8 = tl.make_tensor_descriptor(address0, [64, n1_2], [32, 1], [16, 32]).load([i4 * 16, 0])
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v27, v11)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 - v13
        v15 = tl.exp2(v14)
        v16 = v27 - v12
        v17 = tl.exp2(v16)
        v18 = v28 * v17
        v19 = tl.sum(v15, 1)
        v20 = v18 + v19
        v21 = descriptor1.load([i4 * 16, 0])
        v22 = tl.expand_dims(v17, 1)
        v23 = v26 * v22
        v24 = v15.to(tl.bfloat16)
        v25 = tl.dot(v24, v21, v23)
        v26, v27, v28 = v25, v12, v20
    v29 = tl.expand_dims(v28, 1)
    v30 = v26 / v29
    v31 = v30.to(tl.bfloat16)
    tl.make_tensor_descriptor(x_4, [96, 32], [stride0_4, 1], [128, 32]).store([0, 0], v31)


SPEC = "7df47738:eJytlktz2zYQx0lHSRzHiWXnYcd5WJ-gI8lpZ9pLe-oH6KSXXFCIBCWMSYADkJaSk5SeMtODCLnp5KyX7cjjNNNLbxzymlx76uSruABli1Rlu24mJ0Li7uK_i98u8fLJk-9_fPp0Qde2ECPI1rTuD3_lf92vYfebqtX4-sviyz3iO6AOmctz-2rJPVhFPPcWEVixEbBcYPkcUxL_ziHBHn6OAN1GzLJpPeybqOJXw1EdbiMOXMQA8vU_HOgx3ACYcI8BQsmWiZ38O2hLD2DZPq8BExHKnPCAGzVk-nKXGiZe2NF1_cP-b53261eHJuIGw65HGbApNAOhiV7FKn0l3jcL7Y_a2pASUKPci4Z1hj0PkajvSFm8o2laDzbk4ujoaE8JrUFSLYaTZUkfchcamFT1oQtNUy60Pq9hy9MGHBGOSvr4WdT7shTM04aoIeN7XG69MZQpYalNFNRb5Cb7HTKfeNhB4NgwnvxxbB2N6vIBqGVx5PFo1ycqX2RGA6NGsYGingk92OeOrFHfhqyKopGNoNIGVC5aVyrtPUeMvuiREijuDLgBpd1G3MWb5W4DFF8PKr5lIZbU6ENei8bB4jgM2692DSqPAhIvELroWe5mOaliq78NbR91i18Um1NGc2Oj4H3zbJtLszalxKZrUdYR6-k-4v7EVDyYLDv63KVf-kweCOroOf0grZgseTRKfyI3-4u6cVq9DK7hO5tSF_iEUdsGFjQkOOGfJuZj6qBhAMe3PQzGZYqGlg0Tag4V-YC7yMDQlmxHI-WkwLex4URDAzKGkTnXGqjNQemk9Lmk9EFnR-SEWrXF5UzKV9KUr06Wf2srp3A9f8x1XmF9_xSsZUZoUxvTvSNpyyd470i8tc_M93ezeKsN_y_f8UX4VolWIEfxSYXj84gvzxBfniZ-fpr4oRxFju-hQFw7Lm8hH8y3-pSZiAldU5yaVGK8MDm0vNCutd5IUHwJCvRkUtJon8nxZCDgwEYgrk9OMlj4eW8LIRfIwcYjeR6Y6wPDl4Q4ymsozbHjO4FYTDm4cr114DLqwqoMDggkyvINariQmEmcQNyYiNGDxdY4rOo67lc8JpEOxM2M3IUbTfmyJyOUA7GUvghuNqed8hkRixmf5TSffOKSdIhrPwvESobf5WamEFxldSt1XDq3EF3JXyBup8FWbqlgs01wJ9sE65_aBN-mTRB-chPohYs1QfQfTXAm-vEM-mcN-5bkfHOK88IJ5ZGifJqeuxl6ljP0pKe6mplQl-8mJBiQS0LWJt_WfLDU2mXUJ0pOOGmTe6lnZ-3O6lSfxM12597i7X-peZhR8yBVMzDxtqxSIB5ltKw_zGjZSL_zwaNpLW8z3EjEGGoHGx-11Rlc4nOvAoXPQclPs5ScdhOYgSS-2E3AVLueehN4sTeOVASPT2Zi4WQmPp6eiYtaPA6UzMT2P3XDYTI="
