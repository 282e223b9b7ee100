import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp32", "step_1": "constexpr", "stop_1": "i32", "x_2": "*i32", "n0_3": "i32", "n1_3": "i32", "x_3": "*fp16", "stride0_4": "i32", "x_4": "*fp16", "stride0_5": "i32", "x_5": "*fp32"}
CONSTEXPRS = {"step_1": 1}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "n0_3": {"tt.divisibility": 16}, "n1_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 1}


@triton.jit
def kernel(n0_0, x_0, step_1, stop_1, x_2, n0_3, n1_3, x_3, stride0_4, x_4, stride0_5, x_5):
    v0 = tl.full([64, 64], 0.0, tl.float32)
    tl.make_tensor_descriptor(x_0 + tl.program_id(0) * 4096, [n0_0, 64], [64, 1], [64, 64]).store([0, 0], v0)
    v7 = v0
    descriptor0 = tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 5120, [n0_3, n1_3], [160, 1], [1, 32])
    address1 = x_4
    for i1 in tl.range(0, stop_1, step_1, num_stages=1, flatten=True):
        tl.assume(tl.program_id(0) >= 0)
        v3 = tl.load(x_2 + tl.arange(0, 64))
        v4 = descriptor0.gather((v3 & 63), i1 * 32)
        v5 = tl.make_tensor_descriptor(address1, [160, 64], [stride0_4, 1], [32, 64]).load([i1 * 32, 0])
        v6 = tl.dot(v4, v5, v7)
        v7 = v6
    tl.make_tensor_descriptor(x_5, [33, 128], [stride0_5, 1], [1, 64]).scatter(v7, tl.arange(0, 64), tl.program_id(0) * 64)


SPEC = "d001ad1c:eJytVb9u3DYYpxw7ATpl6NACRXtFl07FnR1n6HRTX6BJhiwELVESa4kUSMpnZDq7U4cWJ51roJuB-yM7tuHECFB0E6TVfgU_QIE-g0tKJ51s5-AgCA44UaTI7-Pvz_f99uzZT89fvvzMAJuYU-wB8N3Pv7z489glwY-Ovd1ZXW__cURDH_YQD8Tyaz0UEjlYpId6bEok0jeYog0PQzuAdigIo9lbgSiR5BWGbAtz22O9bGLhjdBJT3poCwsYYA5xaLzzkeRkGxIqJIeU0U2L-OlkM0DmZnqOPLUR2l4oXGhhyrifngrTxVaogrmEyvS45wTQDKHPLJy-K04JfUwlkiqLcvZvO1DJQJf56scDl5jQREKKdLhkGJf__jcc7O0fmkxtRVRGMYjHdrC2Gne7g53JFvJCPGr_0O4P9t9YWJicBJJxhQDjeBCBK_BFwvTZQmZJjxMpMc0nnHm4Pd5AAk98dX0xBACM0bYaXF9fH2lAXESdNqiHnTQR6saEOkYSIMtSAzARLrElmApMBe4Y5bNtTFSaXIIEb6tQUqg0E3VnonKLu3oRB2J4-VgFPOMhlcTHcPZlXk_Mvs9OeuoBmW0LLEV2GFKNKLayqekyYuJsbCGJFGsq7sRD3MH5iYeRTg7qy4DdMW3D9t5UmEgtd_MRWVsdbcP2X9ON0LYxL3C8bIG8PCPP0nSwP7IZj-JHNcgR-H3CFQR4CFaM10oVggidb3Y6T1ddODuZv-IgnyfbmGdB3pCnce4xFsCQKjY8aCNTUZb-YxFRigqZJvRDTxJYJpsltocK-s600qEIsEmQpxScnehNWt4eMf0sMRHnBFtgd6pTgZ0KAKMAYKrzmE-uFJPRMI6NWI8G8VJ99b39sceQFcUPiqWoO7gCX1cqykoVpcVjLS2FtAcqJe1d35BSOmHcwjwC9-jojn6iWj7RTD1FjHvFk98Uz2LJHIVUoehQRZV2ijZFDWGWICGUXdXx0uUsdFyoSXUUG9MZvWPOeiI7NZkfhOod-khsZuPC-jtKa6uV1jSA3awptLcNuzpIugqdeFlj33kad1vRA431betmTesWwBtz4Fs18MYc-Nbcw_dhv9jDrYuD2sQXBxUPl59_EBMfaGPhK92XnNRE5DURN41dgJ4n-h8iCUbqOuNXmLNfteHXKmm3CmmPaWc-dXFQFYG1RhHoPL38HmRlBnmuuTlrcFNaYGXGTEub4KtFxMzcAN5HCmi44VMU1ouDu5X1o7yxgJFkVmEWcXKr2NYk7B6VYdrwyZ3S--QO6lWUEveRxVSHe1hXoOHyytLOsSqFoSqFSKrU-4Po4f55s9OZuiryQfToCny5qNfNXDLsVn3OaBanbz4FHd9e9Oce6Ved7j10ZB9HR7No3bLDoXAVqJ7aMcd-vZZ8vwJ__Wbfe9yv-p6GfvA_lYwiKw=="
