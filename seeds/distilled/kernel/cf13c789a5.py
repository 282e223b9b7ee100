import triton
import triton.language as tl
from triton.language.extra import libdevice

TARGET = "cuda:100"
SIGNATURE = {"stride0_0": "i32", "x_0": "*u16", "never_1": "i32", "x_2": "*u16", "arg_3": "i32", "x_4": "tensordesc<u16[16]>", "x_5": "*i32", "x_6": "*i32"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 1, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_product(a, b):
    return a * b


@triton.jit
def kernel(stride0_0, x_0, never_1, x_2, arg_3, x_4, x_5, x_6):
    index0 = tl.arange(0, 16)
    v0 = index0.to(tl.uint16)
    index1 = (tl.arange(0, 16)) // 8 + 1
    v1 = index1.to(tl.uint16)
    v2 = tl.reduce(tl.cat(v0, v1, can_reorder=True), None, combine_product)
    v3 = tl.load(x_0 + tl.program_id(1) * 512 + tl.arange(0, 32)[:, None] * stride0_0 + tl.arange(0, 32)[None, :], tl.arange(0, 32)[None, :] < 16, 0)
    v4 = v2 + v3
    tl.device_print("value", v4, hex=False)
    if never_1 > 0:
        index2 = tl.program_id(0) * 16 + tl.arange(0, 16) + -1
        v5 = index2
        v6 = libdevice.brev(v5)
        v7 = tl.load(x_2 + tl.program_id(1) * 17 + tl.arange(0, 16), cache_modifier=".cg")
        v8 = arg_3
        v9 = v8.to(tl.uint16)
        index3 = tl.arange(0, 1) + 1
        v10 = index3.to(tl.uint16)
        v11 = v9 >> v10
        v12 = v7 % v11
        x_4.store([tl.program_id(0) * 16 + tl.program_id(1) * 32], v12)
        v14 = v6
    else:
        offsets4 = (tl.arange(0, 16)) % 12
        v13 = tl.load(x_5 + 1 + tl.program_id(0) * 12 + tl.program_id(1) * 24 + offsets4)
        v14 = v13
    v15 = libdevice.popc(v14)
    offsets5 = tl.program_id(0) * 16 + tl.arange(0, 16)
    tl.atomic_add(x_6 + 4 + offsets5, v15, sem="release")


SPEC = "b2142d12:eJy1lDFv20YUx4-OkjiOk6joUqAN4AToWkhJm6FTps4d0iULcSIfyUNIHnF3tNROloui6EbSbYBMRStRlF0Xdb-BQM4uunT1V3EfRVGhbBWJA3TiSXfvvbv___feD8-effHV8-dbGnkBwgeXkPt_ffjzT1MjNOnn3U7n-0M_9PQ-FYHcPCqXUlEbpDYt14aicpZ5dOALsGcn4NOeC7oV6FYoGffzPyX1mWLfgM53QVgu7-epCb3Qnh1sbGinf_9zEL16mTLfhEGckGQUdp_E7ei7MR0wSSbcsiQoctT7Wg8EtwX18kxAAFRJbeIwX4GZ70XLeG19vLYufrMRfyLADA3QBXBhAv6Ik415qigh2v7U4F6P-SAyzIHn1LHBfYMqfKsCWWD82OUUY67NY5KdneiMPMz6gik8k6eCu9CZzT_dcY9KSD3UQh4QQvCauDg_Pz8s1XGob3dmy2W3nc6vg3fIZEAN5ttaFlDTxAVJpcMsRSYSfAldrfp2tBS9EYpkMMDSSiY77UwqwUyQSbvchADrnm4Q8ocIfcU80Bcn8-Ufi_PFcR8_eqWgzKehv9BrYjicGZCPTaroNOAS7d2F1KXChvww9KnLbB_PZVTK0APMrBzBQ9vRy3gbRF4rPxa8L_MUTBuF8ah88TsqHYS4pZe_8nF5bja2mOvmKVcOiF86-4fV_Tp658eJNCiWbRcj9vjRaKB3Xk16oWWBKG04bZF8ebuimM2ilyPULk5atUvJxrU9NO_YhF18DwKC1aK4NRw5MCip-JVZcXI3KZMjUt-mPqAxxVKIIjOoEAxMMszmW3q3vhHJy6Ckifb1Os8qmucNNIt1aB-6rFddME5uLHLE14dTK_QNhQ027gnYfY3gzboDzshH70xghV1MLlGnrVB3ibZ4CVu8ZO29K5O2wlcqPeq67w7XOqJGnxj2EHF51MTlYV6VqkiZYj1M76s42ZyLHkX76S51Q3jw2v9hiqf0x7XpD-amoxMGlRh3qxog8eZeY0BtVfZobzOgmhT8NtddF8x2MPXtRZbk1tYQNbFDin6Z5SAaeRwh2F5AkNy8fWH_BOU2BAsUF6g-FxDF22fk_Yz7usOlKmpkigoZUiFDFri0dxa4ENLE5RIm7Tdg8vQyJoSs2m6WkQvbj12gZVq9rE1K5z5tOvdlUZ0uioP4aazF7VkU3ziI4rol7tSdd0buX2iJqhfesi1a_9kWi2F8YQhry_duX3rv9gdvbov8f2yL-cztjPuCBmtnbinyZ0uRUb5usz3iOytj6V49lu42xlLAAwOBO6KKe8zQUagovtdwYJWwWU1YrTy50kBqrSrfWiq_s460i8oXV1EerwAGowvtiytpP5UOCuri6oLoIwketj1yjgxKgwcwd-BJ04GPi7p0kaMH0b-bW0cw"
