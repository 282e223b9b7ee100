import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i1", "x_1": "*fp16", "y_1": "*fp16", "start_2": "i32", "stop_2": "constexpr", "x_3": "*fp16", "x_4": "*fp16"}
CONSTEXPRS = {"stop_2": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "y_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "consan"}


@triton.jit
def kernel(x_0, x_1, y_1, start_2, stop_2, x_3, x_4):
    v0 = tl.load(x_0)
    if v0:
        address0 = x_1
    else:
        address0 = y_1
    v1 = tl.load(address0 + tl.arange(0, 1))
    v7 = v1
    descriptor1 = tl.make_tensor_descriptor(x_3, [1, 512], [512, 1], [1, 128])
    for i2 in tl.range(start_2, stop_2, 1, num_stages=2, warp_specialize=True):
        v4 = descriptor1.load([0, i2 * 128])
        v5 = tl.sum(v4, 1, False, dtype=tl.float16)
        v6 = v7 + v5
        v7 = v6
    tl.store(x_4 + tl.arange(0, 1), v7)


SPEC = "17ae8071:eJzVlc9v2zYUx8W4aYedhg3YYaf9CXZT7LA_YH9BdumFYKgni4hECiRVxzmlxS4DerDkLMCu8w_ZXQq3xYBhN4G6tufd-q9kT7JlJ-3SALsNBqwnPfLp8fP9kvr58PCHHx8__px4x6AlRJ731Zf2718WPPXZ971u9_lSpjEdMJ2Yz17UobGsD2Z_UcfcMlMWMTuRGvrlK5DsKAIaJDRIjVDSvTZMCitOgaonoINIDdzMh6O0X054xMul4SH4j-q5bzZzNQQRcEsDe1r-IaSxOo1BWmaxHI2VD3OuJFb9M0jwn4Yqxp9OQsEpZ8aackwIeacOx6Pzi2mkmJ_lXv6b6I1G772vi4EW1oJ0sxj7MWPP86bsBIOrq6uZ0j7oUWESxoXsd4qE-T4GX8xMKALrzXDd2noFnGABa3Cg1cIHM8IEJE2tlU6lFTHQzZhq-2Aztroc4IWqIDCA6TkPleDgpj6zbJEog6iewCxiug9umUoWib4EvyqYMUjBuJUNtUr7IRXSQh-0e8lVnKQWfBozc-ymISbKp5MT2v11fpQGAWhcesdta7uqLEctF5JPg6T3XUYy77337afYLGv1Qib73XKNKfNaTqTl5G04zQ1IA13yAa-MtMAycjsx9yExd4OY2xCrlusrZda7A56b13k6nEomTdFk6dD9vs3jzQqLYdP0aEgHIWhwBVrtiBn4BPh5TRqrT7UamH-X4RnK0GtlaEiTnRAVCjEZfpRvuqwakSaB0ln-YKsReT7TqACMO4S83FFCxtUilZt2LncJSK7fqaS6tnn33kRKJTSVWkURDRi3Spd_-cKwCLcoZZzTOI2soOvmXBFErPHGqj4HqEmAC-R3CtVlPanet5HgsSs401qA7z0rms7ow_O54Qypd6qJOHg4rxvZPSTNw2yc53t5HY3yTrvc8cUK1edaJNgaXfv13jqZk7dnuJm_qVVC4azbOReXAwdkbeBztNfbs8bC52hhcs3D27BX3mHjHrnFzjl5t-e1js4x3pi6fut_dfX6HJgGQrY23hlxA9ZdRsDqNmm9Lm-CTU9PQat6yx_c8BK25JpSaze90OCnuGHQzlm-vzXVvZ-WxwAJ9UVsHLIShsx5iiqhlmYolRzGM98OEzhDQyKgLL_fzs07-0_bMeXZKLt_gQSUhlH2oBZno0n1PzhN1tzxu4Rv-vj8uPsMWJgQuUcY3XocP7q5z6v1yxppRv8AsKlUGQ=="
