import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n0_0": "i32", "x_0": "*i32", "x_1": "*fp32", "x_2": "*fp8e4b8"}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(n0_0, x_0, x_1, x_2):
    tl.assume(n0_0 > 0)
    tl.assume(tl.program_id(0) >= 0)
    v0 = tl.load((x_0 + tl.arange(0, 128)).to(tl.int64).to(tl.pointer_type(tl.int32)), tl.arange(0, 128) < n0_0, 1)
    offsets0 = tl.program_id(0) * 128 + (v0 & 127)
    v1 = tl.load(x_1 + offsets0)
    v2 = v1.to(tl.bfloat16)
    v3 = v2.to(tl.float8e4b8)
    tl.make_tensor_descriptor(x_2, [256], [1], [128]).store([tl.program_id(0) * 128], v3)


SPEC = "2d9aa464:eJzF079u1DAYAHCnZWLqwobExJ6WPypMN_EEZamQLF_yObGa2JHt9E4MqGXrdrlSJEbU5NJWrSiIB4ictX2Fbn0JlsO-3lW9QgUDEktix5_9ff7Z2Vlbe_V6ff2-hzZAckgQevPu8vHeUcyylxHtv3jm7xzyPMU9IjN178g1lSYRqOYUOOkmgGmGaa6Y4O1XRTjT7C1gsQmSJqJnqhC6edQc98gmKJyBxJA331OiJetjxpWWmAu-EbJ06RtJ7AxMk1zFOAQuZNqcqCCGMLdZYsZ1s7vgeeeXP3YHex_LRJCwGKLhPnuyUpxtDS7Qo7onmdbATSVFAn5TpbYOtYsQKknfNsbj8aGrLCY88juVkCHIAtUqIwHjkVdnJAxtA1UqZlSjkQKuwPcqu2GpUQ19u7ZWRae2ZbMQVOGGIJtk-CJzrlkKeBrVXn-YBpvjnn1hQakCrcxBzt2WIDSjIBYsAFOGRBPrZXNWCZERmMOck4RF3AbVRKk8BbusjqXIoxi7yRHIdjRdppSip0wFYQR-mRK1cRKINMvtEHY9U04ES8qSxFRCxyA_L78vuY_9DyMVEJux0zrL_T72P426OaUgXb9jrmpq26YZzNi9YUmziXuBLtDDW_BoCn-2NZNHN-WbO-WX_iB_7qF_YT8vrlJ78e4WN7fFzZx4W7snJhr91nvbci7POCdm596Suco5FQ2I0sVwYVh26fJzJ-ptH9iE3IE0W9cBi8OaZqvwtLvqYhbmY07tJgPJMi2k3bOQMCgWL9CDWnAcC6XN7IDavzugXw7G-x8Hc-NXaI8TIK4Q7KpFTnVlpjpjsbDt9KoaCzv4CeLhKGQ="
