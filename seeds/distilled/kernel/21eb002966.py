import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stride1_0": "i32", "x_0": "*fp8e5b16", "stride0_1": "i32", "x_1": "*bf16"}
ATTRS = {"stride1_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(stride1_0, x_0, stride0_1, x_1):
    offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 256), 256), 256)
    offsets1 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 32 + tl.arange(0, 32), 32), 32)
    v0 = tl.load(x_0 + offsets0[:, None] + offsets1[None, :] * stride1_0, eviction_policy="evict_last")
    v1 = v0.to(tl.bfloat16)
    tl.make_tensor_descriptor(x_1 + tl.program_id(0) * 8160, [255, 32], [stride0_1, 1], [256, 32]).store([0, 0], v1)


SPEC = "a6bf437a:eJydkbFu1EAQhncRFU9ABfcIZ1AQpCEVTxCaNKs9e2yvYu9aO-vciSqiS-fzQSREGfucixIlIB7AslvuFSIkOl7iWOfOpwgKJKqdtWdn_v__Tvb337w9OHhEySFoCREhu9nnXx8vQpHsBv7k1c7wZCHTmI25TvDhRVei4QFgfQOSjyJgfsL8FIWS7RfkUhjxDpg6Au1HalyXHozSoL4c8yNAloBmkNbfYm60mDAh0WgmlTz0RFx_5ZF9wfwoxZB5IJWO6yt0Q_BSuyUU0tSzB5Qud3_OstlpESnuTXOSn_vJS9gZOS_yJSWD7JY8qcZaGAOyKbWKYEjL2MrB2YCQgk9sQVerRScw5DIY1tvSqUulPdA5JRUm3BUyoFXCPc8WpMRQ-IbMESTakevToaXNQhtSwcTuM9hJ2KusKeEB5tTebAMkOCOEXOtUGhED2_S22w-b_vZybA-mfB_BYHOeys4zeM3cDZVwoSk8bniJsc2pjLgOoFmkkkcikLap4ohpDNhcm1CrNAhZ9zgA3czXY9pCqzE2V66Kk9TeWczxsCm6nxdwJFzDIo7m_WKtxmHDD3N0ud1jXbRn4vmzswkbfpqPUt8HvQ19uUeataS2revstHDtkGlO82Lkb5BMyfFxdnpjHbpaJEZpa1hpyKb0ljyulGShQtP00No1tGLEETbgSA9udR8cvQfuH7wc2nP7k9f31WCLa0A3sJZPf_yNq_lPXF63eIPrMgLeqWOdG9JHPWROH_WgD9rpg76Lcfm6bteD7kLOfgMaJp59"
