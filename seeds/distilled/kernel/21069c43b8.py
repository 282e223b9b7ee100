import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stride0_0": "i64", "x_0": "*fp8e5", "n0_1": "i32", "x_1": "*fp8e5", "x_2": "*fp8e5", "x_3": "*fp16", "x_4": "*u8", "x_5": "*fp32", "x_6": "*fp16"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stride0_0, x_0, n0_1, x_1, x_2, x_3, x_4, x_5, x_6):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v14 = v0
    descriptor0 = tl.make_tensor_descriptor(x_0 + tl.program_id(0) * 4096, [64, 64], [stride0_0, 1], [64, 64])
    address1 = x_2
    for i1 in tl.range(0, 3, 1, num_stages=3, flatten=True, warp_specialize=True):
        v3 = descriptor0.load([0, 0])
        v4 = tl.load(x_1 + 16 + tl.program_id(0) * 4064 + i1 * 8128 + tl.arange(0, 64)[:, None] * 32 + tl.arange(0, 32)[None, :], tl.arange(0, 64)[:, None] < n0_1, 1.0)
        offsets2 = tl.minimum(tl.max_contiguous(tl.multiple_of(tl.program_id(1) * 2 + tl.arange(0, 2), 2), 2), 4 - 1)
        v5 = tl.load(address1 + offsets2)
        v6 = v5.to(tl.float16)
        offsets3 = tl.program_id(0) * 64 + tl.arange(0, 64)
        v7 = tl.load(x_3 + 1 + offsets3[:, None] * 3 + tl.arange(0, 2)[None, :] * 3, tl.arange(0, 2)[None, :] < 1, 1.0, cache_modifier=".cg")
        v8 = tl.reshape(v6, [1, 2])
        v9 = v8 * v7
        v10 = tl.where((v9 > -1.0) & (v9 < 128.0), v9, 0.0).to(tl.uint8)
        v11 = tl.load(x_4 + i1 * 64 + tl.arange(0, 32)[:, None] * 2 + tl.arange(0, 2)[None, :])
        v12 = tl.dot_scaled(v3, v10, "e5m2", v4, v11, "e5m2", None)
        v13 = v14 + v12
        v14 = v13
        address1 = address1 + 4
    v15 = tl.load(x_5 + tl.arange(0, 32))
    v16 = tl.expand_dims(v15, 0)
    v17 = v14 + v16
    v18 = v17.to(tl.float16)
    offsets4 = tl.program_id(0) * 64 + tl.program_id(1) * 128 + tl.arange(0, 64)
    tl.store(x_6 + offsets4[:, None] * 32 + tl.arange(0, 32)[None, :], v18)


SPEC = "b5a9a28c:eJzNlz1v20YYx4-SkziOEzsZOvWFBdo1kOzYCDpp6twhXbIQZ_IoEuEb7kjbzdDIWYoMQUXKdVF0aiVakuPAbbcOBdjjagH9BEG_SfqcKNGSLEV20gLVwuMdj_fc__f8H56ePXjw-ZcPHy5J6BGhDrEQev31e39811EDDX9WLpW-6TqBrexg6rHFI9FkPq4SttARbdXHLGnbeNehpJr8Qhy8ZRFF9xQ9YKbr8F8ZdkzffEwUd5tQ3XJ3eKyRraCaNAoFqfft80b9-4OO6jrwUscPIxS1dG99LarI9b14G1sBaZbulmr1g6bu0jC6lQ-H6HlMsVMlDVSUDmG2b6r8yCOUmcwnjs9f0sDxTZuIcKnPj89uiTd653p8ZFfF3yzX9ZTAoa5lKTpWfZcmv2smwxbErmBVVezA8k1lK9B1Qnlbt7AP66UnQiCFeUQ1sQX7TY_FJCGGZao2b6uYUpNoqBY2okiKmub6Wj0q5Nv58eBEI0ylpgcLKpaLtTAqRrHu3ScbUaVSf4U-aLuOYrjM5-0daoo1eQxBklJrCzPSb5aT_mU9iW1Qm-0j-LXwLrRew68rCBggWSnJm-WkzTysmk5VantY06CBYmaYuo8OGXEYKUvZtSTFfR1Rm-wKeRkE1WY-NSHqqCIGicf2e6tiyZOhuINH05MztfsT0uMduCiurjMCw53AMUzHJxo_VA3XVAlvadjHHc9lkDrbJLYwrRIu9i-2mmvJjy2CRciK2CNqwgZajwl1n3azdUpKaf-QqRimV9KmuXmvuauUfjjMyGXS9mTE83XSNEnqB61M_IVcfBnE_3Su5lnPm3X_688R4WOXaoRGSJpFYHU6gdWcwBM5JyDnBFb-Rqj3UTKXAR9jwHMG6RsZdAMHsrvqgPjncbQxY4ENrz7xDeoGVUMRb6yCSw4HfFvU3WE8JloVJLQxe_RSdW0vgCFF3PGWeC5p6aZl8dj1DUJ_Kj9tOSWlPAT5hAvnAMjyBEjlixkgrwxAhgXgKE9wzOCV0RSGhZwhGmWIMm4hmmOcc4YJF4a0wiEsSJOFSVB8DqgxPKCUcxE06Vw06SiaWLWw7U1lswfSr41Lv8z7YQxEVzGDMn5VFLbyZlgIr9RqOYprWW9UESg-mUCBppawSm4lNKuESeecVJxAIk13kpQ76bQm5VYqFs_onCtll6ITMxu-Gv-6c8ozndO8q1bHzSNwrQ9x9cXvSXs8CywD1qaEGdgjYbQ4oCMVwqsCWqf_ofOsr8Loeg4uWrzWB5phXop-Du5Db3h9hPKNfqcsGH883W6XKJnJZSrm3G-WXMgxF0ZMWPmfYZ7pvHtDlKDwaTLG8UhzfUXUSAIIlvNzxX5xYenGMzhyeb5RaVoGa5ENe61JB40u9GSz0uO8qWC_0KVnA3RkoPgCjkABZAb2YR9dHdIAgvQNLo5oACOMbuZrR4VlSIvw5jAxVrKRUHxQ35-VGf10aAyzoTGeDG9de-XJ2tu4yDnlotTTUervynhjxK7ra_IQMheQX5BdDzuaopk2C6PVgdKSHK7sgVwmQzmF22cUbq2OOPbO0MlyeHuvAwE6Qr4EHgBdXErq4Z1X6MMhnHSsNKMBnMppbUAH_ir8V1btSej88ebdqWlitbeh1mEGUAF3zSa3OV5oZZRmy_XZ1f8BBKfqLA=="
