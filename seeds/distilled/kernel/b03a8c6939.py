import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"step_0": "i32", "stop_0": "i32", "x_1": "*fp16", "n0_2": "i32", "x_2": "*fp16", "n0_3": "constexpr", "x_3": "*fp16"}
CONSTEXPRS = {"n0_3": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(step_0, stop_0, x_1, n0_2, x_2, n0_3, x_3):
    descriptor0 = tl.make_tensor_descriptor(x_1, [127, 1021], [1024, 1], [128, 64])
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), flatten=True):
        v1 = tl.full([128, 8], 1.0, tl.float16)
        v8 = v1
        address1 = x_2
        for i2 in tl.range(0, stop_0 + i0, step_0, num_stages=4, flatten=True, warp_specialize=True):
            v4 = descriptor0.load([0, i0 * 64 + i2 * 256])
            v5 = tl.make_tensor_descriptor(address1, [n0_2, 448], [448, 1], [8, 64]).load([i0 * 8, i2 * 64])
            v6 = tl.permute(v5, (1, 0))
            v7 = tl.dot(v4, v6, v8, out_dtype=tl.float16)
            v8 = v7
        tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 8 + i0 * 16, [n0_3, 8], [8, 1], [128, 8]).store([0, 0], v8)


SPEC = "bcf037b6:eJytlU1v2zYYx8nabY2ddtht26FfYLCTYkB3ymmfoMOAXghGemQTk0iBpJI0lya5FTtMkt0APftFSZYtXTFg2E2grvM-Qj_APsOGjJQdy0a27gWFD6Qp8eHz__2fh3r--PHnXzx58h5GX4HkECL02wf9718UXuLTzx51vz7nSUT2qYxV-8JNlaZ9UOWZm3uaqrKI6AGX0C9fAae7IZAgJkGimODmB0U50-wQiNgDGYRi30x92E365bnyBuA_dNteL7dJCELwNAn0Yfkj40rLJAKuqbaRSCR8KH8KYhuQDERkfzIeMI94VGlVDu9gPP8SDdPsdBwImabPp5LyPgxRG1_EIBVT2oaqLmXCNYvAihCxWZfzOhQiJgmXIgxJQD0tZPmzzxQNbdKEeh6JklAzspsEAUhTBCHVNmR15cgQFYPHaGiFmku3yckJmReZo2yY5Sgfs-2tdHh65gkri3Kd5TifBHHv0_yXo056PN2jYQLj3ifdo7QWkOWd5nmGv7lR08Iz5YB45kJLZteSkMpqTaH5rlFIpTZrgiGuzhI-YFyDvwmiWgPRflcgqk0QhUelZOCjk5lLhXRHM-VRmz02Ds7M5dEsturFbJjndxbs8lbDY3R65YPyJIttbiQU1M_y9urxTvoGfVQIVyVKm2JfMpeemVo90C3rYRvXw0M8jWxZqhcIoZ05RhN6YP9cX19jfO7KdWD5dptpb95qFSqmHuN9XMTU9-0ETdWABRrNFHAFPbwYu3ha40cFHDhXVP5s3vqjsBXNbOb5vI3cCxDXRyN0dWPG8m1z1bhT7zCX-3YgIggUaFXNvIFgHpiJTzWdBIzD1DLrQ-Vk71IFK9rmMgTq8iROGxrbrCeHIMXx-ID0Xs4WHtbkfkX4d2TqYJUpy_QvGN9dMu44xB__A2J0C3FnZwUYrQG-bgCX_xvvgzkuG7y4fCve6u14TdMlG6DPYqHsXba3hG1uwa7-BvbJhHfJ1k1pP6hL2_Lf2uA_f1Sa1QlV5RwobFtHiYYsv7ckv9PJ7p5MhfRB5hgV6ikX_GlUukvDF_ZSud80ybB9r3X8rW3XxLYr1aCqozS7f_pqzVXbchLSrPMGfXjLzGph5sQJXBi6mNZujhzV2syRNbMxsPvsXXiJOysnO0sfRx2E3v-PNjaXndmw0X5_7LH_smFq67ZXV1W1tG57w7qdahGz7ps0_RPXrTJo"
