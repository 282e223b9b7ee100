import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "*i32", "stride0_3": "i32", "x_3": "*i32", "x_4": "tensordesc<i32[32]>", "x_5": "tensordesc<i32[32]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_min(a, b):
    return tl.minimum(a, b).to(a.dtype)


@triton.jit
def kernel(stop_0, stop_1, x_2, stride0_3, x_3, x_4, x_5):
    v0 = tl.full([32], -3, tl.int32)
    v1 = tl.full([32], -16, tl.int32)
    v15, v16 = v0, v1
    for i2 in tl.range(4, stop_0, -2, flatten=True, disable_licm=True):
        v10 = v15
        descriptor0 = tl.make_tensor_descriptor(x_2 + i2 * 4096, [32, 128], [128, 1], [32, 128])
        for i5 in tl.range(1, stop_1, 3, num_stages=2, warp_specialize=True):
            v7 = descriptor0.load([0, 0])
            v8 = tl.reduce(v7, 1, combine_min)
            v9 = tl.add(v10, v8, sanitize_overflow=False)
            v10 = v9
        v11 = tl.minimum(v15, v10)
        v12 = tl.make_tensor_descriptor(x_3 + i2 * 4096, [32, 128], [stride0_3, 1], [32, 128]).load([0, 0])
        v13 = tl.min(v12, 1)
        v14 = tl.add(v16, v13, sanitize_overflow=False)
        v15, v16 = v11, v14
    x_4.store([0], v15)
    x_5.store([0], v16)


SPEC = "fc02e67d:eJy9lc1u20YQx8k4jR3nyzn3ohcIIEVuD32Angs0ueSyWC-H0iLkkthd2o4PhZyeiraASNkCcq0-KBkunAYBgtyI5dV-hRxz6EPU3aVI2bIdpC7QUgcOwZ3Z-f9_O9RPT558-_TZs1Xbeg6cgWdZw-9_-HN_QiIHf9Oo13-ZsshHW5iHYuXAhELiFohsYmIischSH28zDq3sNTC84QFyQ-RGggZM_SEwo5LuAAo2gbtesKVGDmxErWxAPJJNBWmDs25y35S5HFwPiESu3MneUiYkj3xgEktdDvmBA9k7N9RVUTvw9Y-HbUoQwUKKrGfb9smrj73ufn9CAp2KmYwTKxnQ5uO41t0dbWIvgt8eNTvd8wvsCwsGjxpf6xUDN-BJ8qB8maxVgWX_POKYtaB38_Sv33nEJPXBmMKlOjx7DMJ8ErE2ZRIcdd63N14QhChiPPA85GIiA569d6jAnnYHYUKQH3mSoo3IdYGr1PWwlMDyI4MAiRAIxZ52VB2aJGOZR4mfpwRzTsGxd8dmc1TfGwuCPcxP86LxXi-5UUjoJkuVlJtlsF-IjZPV8jle-rWUaC8vHUhOdRzpUurTciH8J-Jv_Evx6qL4fEG8qsRbpfhGJX65FJ8kX5Tib5Uae_0jBwThNNQ9IC_ATpwsF--S2nGn-8H6Mg3MIRNSpVucFl2MdNvQHG5gAUW4no18fa7FvmWuId7W4am5pua0t7Vr9WweNrJUhJhQ1rLTEDuODqyRaFNXWmMBTEDDnt3r9qiw10phW-8qhWko1YNAdcPJcce8hrDY9GTNso4q28vV6uiMQ5GiDrf0DQWuK0C_HpN2QAmooYMlnoSB0PO5CSNtVgtyo9nImzuqDj3Apldk1FkD3flwB3iwO9hGj1-NZ5yMayffWWpeLVdZ1u0fcHAiAsinLE5WqrO1_OP0OUCIHOoLpT2jwh6TSGPzczN12pk4uV2d0Fsru6l4wQL2wp-4ESPmK9Dpxrf7qS5K_ciPkzvV2qXVji5wmerda1AtcO7Nae79XzD3ZjA_yzJfZHk2ZAtUhy5l1yb6cjrbo46a1fQcd4rx0aibF1EXW1yB-V6F-e4nMas55vvzD9G9qzAnd-73X5_DqZM5dOMHH6yHFcW8opjP0PUqcr1FcJ-hdYlSXKsYxSUhU3nBZP0_pjNLlxc9NcOxft6xWj5bnauetsaOa9q2K5StXV-Z9R8rU5eVfXWlsnyurPs3qRioag=="
