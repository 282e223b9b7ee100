import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "stride0_2": "i32", "n1_2": "i32", "x_2": "*fp64"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_ctas": 2, "enable_fp_fusion": False}


@triton.jit
def kernel(stop_0, x_1, stride0_2, n1_2, x_2):
    address0 = x_2 + tl.program_id(0) * 128
    for i0 in tl.range(0, stop_0, 1, num_stages=4):
        tl.atomic_xor(x_1 + tl.program_id(0) * 2, i0, sem="relaxed", scope="sys")
        v1 = tl.full([16, 16], 0.0, tl.float64)
        v2 = tl.sort(v1, descending=True)
        tl.make_tensor_descriptor(address0, [16, n1_2], [stride0_2, 1], [16, 16]).store([0, 0], v2)
        address0 = address0 + 256


SPEC = "92d370fd:eJx1k81u3DYQxyUhh0VPBnos-grFrhP00AfovUB6yYWgqZFEhCIFDhWvc4rbU4EW0K5dAz3vauU1bDgNAgS9CdS1foU-Re_tcD_ixGmlg0b8mOH__xv-9PTpt98_e_ZZHD0Hq0FF0d_Jdze_Xoo65d9MDsc_r3VdsmNuKxxdhRAdzwH7yxALxzHpSj7VFvL-NWh-pIBlFctqlEb735Fr6eRLYOYF2EyZ475N4ajO-4VQol-jKCB9Eva-2e21kCkQjmXuZf9WanS2LkE77igdK00K_busoqysMCW9tiqkYIKjw_4sieO7Lz8_a2YXi8zYpvmltVzncBYl8QpDCuGvKrAo0VFKf2Nr7WQJQZF1_vr-F6oP_0w1XNa6kNpBOnxgwaM3ypiK1doapVjGhTO2_yOVyBUJZVwIVtbKSXZUZxlY32WKO6rsb4ObDCsQkisyx1-HTUG9kqL0p6tQk43PVyi44jbxC_n4cHY2m0fzEDXnF1fcmZKET0nmLPor-qI7tjLkHlo6DIyXRxxhEz7u25K8x_OIniWfUvQPPa2xKdimw4oLqfOkq3iaUhC3WMjMRe3Gk6iDabAKaaGzMgVs2uAOnieU7XZv0W6Rv733bLPYXx_Th5ksQ6DplSiMFOCXKXe8xZJsakleDn5dazIi15D6jjCHw_tOcGtlGOGI1AOU3hXW1HnBAomcDL0RpqxqosJKjs_9AqHsLCgSmbYoTAULPMHTxZRNflttGQT7Hg3b2sPQ983FpTDUZFy72TyeL7Pq6yfzg4PmtH3BVQ2L8VfjV83FEo2l-eT9_Cz-4Yr0CdDBs6HDE230SdnT2tdh3MqKeiG0joVmlgQ-JnQsOv__oLbhf8Fah8tTUCuP-_fhZLRnF-_ZRTt2KwSNMIm333H8gOX8YLSnOR_FO55_voqiu_gTpMNDpMPHSO_vxcdw01B5B_cTosO1Ah4OzILC6Mf1NveYHe47frTp-KWePBwilod7lhsYd0k0bKttcDbNv9L2IBU="
