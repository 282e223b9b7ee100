import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*i1", "x_1": "*fp32", "x_2": "*fp32", "y_2": "*fp32", "x_3": "*fp32", "x_4": "*bf16", "x_5": "*fp32", "n0_6": "i32", "x_6": "*fp32", "x_7": "*fp32", "x_8": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "y_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "n0_6": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_min(a, b):
    return tl.minimum(a, b).to(a.dtype)


@triton.jit
def kernel(x_0, x_1, x_2, y_2, x_3, x_4, x_5, n0_6, x_6, x_7, x_8):
    v0 = tl.load(x_0 + 4 + tl.program_id(1))
    v1 = tl.load(x_1 + tl.program_id(1), v0, 1.0)
    tl.store(x_2 + tl.program_id(0) + tl.program_id(1) * 2, v1)
    tl.debug_barrier()
    v2 = tl.load(y_2 + tl.program_id(0) + tl.program_id(1) * 2)
    v3 = tl.load(x_3 + tl.program_id(0) * 48 + tl.arange(0, 32), cache_modifier=".cv")
    v4 = tl.load(x_4 + tl.program_id(1) * 2 + tl.arange(0, 2))
    v5 = tl.flip(v4, 0)
    v7, v6 = tl.split(v5)
    v8 = tl.full([32], 3.0, tl.float32)
    v9 = v6 - v8
    v10 = tl.reduce(tl.cat(v3, v9, can_reorder=True), None, combine_min)
    limit0 = tl.abs(v10)
    v11 = tl.clamp(v2, tl.zeros_like(limit0), limit0, tl.PropagateNan.ALL)
    offsets1 = tl.program_id(0) * 32 + tl.arange(0, 32)
    offsets2 = tl.program_id(1) * 32 + tl.arange(0, 32)
    v12 = tl.load(x_5 + offsets1[:, None] * 3 + offsets2[None, :] * 192)
    v13 = tl.associative_scan(v12, 1, combine_min, reverse=True)
    v14 = tl.associative_scan(v13, 0, combine_min)
    v15 = tl.exp(v14)
    v16 = tl.permute(v15, (1, 0))
    v17 = v11 - v16
    index3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32)
    v18 = tl.broadcast_to(index3[None, :], [32, 32])
    v19 = v18 != -1
    tl.store(x_6 + tl.program_id(0) * 64 + tl.program_id(1) * 128 + tl.arange(0, 32)[:, None] * 48 + tl.arange(0, 32)[None, :], v17, (tl.arange(0, 32)[:, None] < n0_6) & v19)
    offsets4 = tl.program_id(1) * 32 + tl.arange(0, 32)
    v20 = tl.load(x_7 + tl.program_id(0) * 64 + offsets4[:, None] + tl.arange(0, 32)[None, :], tl.arange(0, 32)[None, :] < 0, 1.0)
    tl.store(x_8 + tl.program_id(0) * 1024 + tl.program_id(1) * 2048 + tl.arange(0, 32)[:, None] * 32 + tl.arange(0, 32)[None, :], v20)


SPEC = "be201812:eJytlstu20YUQIeykjhv59GiKIpC2XXTQIpbtwhQwKt-QbrJhh2RlxQRvjBD2kpXtoOi6E4ctwG6dCRKcuog6R8I5DZed1P4V9xL8SHJsiDL9kLgSDPDGZ177p35_dmzH396_vyGRF4As8Ek5KsNvfNnX_FV-rT2pPrbvu1b8iZlLl9-mzS5R3Xgg37SVjzKBz2LNm0G-uAD2LRugqy5suZzw7Gjfzi1Dc_4BWRnA5hmOptRqELd1we7pZJ0-O_T3dZ_5NPXHdOhaiCIeGPUWq0j8llvkxmeB3YUMseE6mD4qHXqlENo4av4LiGkQ5vYOD4-Dh2mAmv1uEsVw9alnktVNWmEvGFoXjnELTOv3IMmvtLjONBjhgq8hR3g4rsk8p75tmdYIGdjouKHbGx0sIkP2dE0DtjdVRqOoUDUUalHO5phQ2hSpkO079vUNHQb1KhHOfctnPreazDH1xuyYXugA4veKY7l-h6oskX5i6jTwI7BdrspV__q1n1NA4YgrkbD98bxYNDKCUmio7mrT1oBOSKfXw4kkkIiKSSyCKR4EUght6hpppTic1CKP0x8lalHUm6h4zWA7dUSfrWc3xBTKUoXjaMEYR-aSoPaOgSilGOUjsgnOcY4xZjyu4hvc1FKpYVRTiGcFM00cKdq_DcDqnJZMxj3oh3k8WSCRznOeKBS7ZezO_eahXBLKamggln5xQnhxkgNTqG0n6R8AhzNHAILyBSxlYxYl4PNoSqdIBdUcnSBlLGrkovl6gwN49kadhPLkHKHOZv81NRtP1Y2EvtWJ4D-nNkXRWMJXBadulZbC0qn8JyTwGfhSebwLE3xJNMunrf2nS2r5-McVsJvCpYJr3JWC1OUmmm4gbiSowzK2wjJ4GSr9Trkrml4QlxNO1viWtYIrmwfcFAcW03TI8bBffyKgGwvEMuF59vhBjV9aK8-ribvs4wmYNyu5_3i6vJ2l7-06o659zUO-MBA9RWQGQxjkoy9kVUXsXR9B5ew6rhz1rYM-wDXUygyxg9PNhAqJrXwr9zMZ5Ru7LxzmeNSHYfINrXjfVzLAoyDEm0VFt1Kx4tKkpZfntCIpBpJmUKVSqYQkcYVKpq1zCYhFTotzdIpfdZOaiXW13OvxNLHQW7WRTNVTRZb5Fg9o1rfTqTpYZVE6VLpSdvnCrVljFYgbheYg1uvhopJPQbIDcd2FZ97jjXUaDTjzmjG7XQGyWdE2YwkjG1oYtTvjgbf2cJfey4wCzcciJVRz93tIjzDpfy6x6iCxt4rxoibK8n00LBVaAbivmgbqRu_pnvupnjJ2_pLGeXSGbUi3JUL1MPOlFnyPw4SYJSBvGl4jUA8SG5jyRbuv-ozMKmHF7o3j37oYX4Bo-Zx39FklpynQ5PxrzFoiXsPjsijxU_UkZiVaTGJNOfcqEkz6p0gxQEiqnnFW_-4tfDx2_ftzK1LUrTPG6igia0QVB0ZJY7Ou_BIqcM7Hbsqr_3RRe1wZRIn4Uat1ya1lkg8rnVWOR6OV45Hsw90kgcprx7H5PTqUZkdJHLGIK2TIkhSEaRLPObPUzyGUamdEpWsjuBxhCf7-NXzuwn8H7ei0V2rSI_g4Vi5Pk92nFK2LwC-MsqOSg7-sEwOl6fhL3bVv4S0mFm9v5_UfGVC89b_BrGRhQ=="
