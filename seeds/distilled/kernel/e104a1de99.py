import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"start_0": "i32", "stop_0": "constexpr", "x_1": "*u8", "n0_2": "i32", "stride0_2": "i32", "n1_2": "i32", "x_2": "*u8", "x_3": "*u8", "stride0_4": "i32", "x_4": "*fp16"}
CONSTEXPRS = {"stop_0": 1}
ATTRS = {"start_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n1_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4}


@triton.jit
def kernel(start_0, stop_0, x_1, n0_2, stride0_2, n1_2, x_2, x_3, stride0_4, x_4):
    v0 = tl.full([128, 64], 0.0, tl.float32)
    v8 = v0
    offsets0 = start_0 * 64 + tl.arange(0, 64)
    address1 = x_1 + 16 + tl.program_id(0) * 4096 + tl.arange(0, 128)[:, None] * 64 + offsets0[None, :]
    for i1 in tl.range(start_0, stop_0, 1, disallow_acc_multi_buffer=True):
        v3 = tl.load(address1, tl.arange(0, 128)[:, None] < 64, 0, eviction_policy="evict_last")
        offsets2 = tl.minimum(tl.program_id(0) * 64 + i1 * 192 + tl.arange(0, 64), n1_2 - 1)
        v4 = tl.load(x_2 + tl.arange(0, 64)[:, None] * stride0_2 + offsets2[None, :], tl.arange(0, 64)[:, None] < n0_2, 0, cache_modifier=".ca")
        v5 = tl.load(x_3 + i1 * 256 + tl.arange(0, 64)[:, None] * 4 + tl.arange(0, 4)[None, :])
        v6 = tl.dot_scaled(v3, None, "e2m1", v4, v5, "e2m1", None)
        v7 = v8 + v6
        v8 = v7
        address1 = address1 + 64
    v9 = v8.to(tl.float16)
    tl.make_tensor_descriptor(x_4, [384, 64], [stride0_4, 1], [128, 64]).store([tl.program_id(0) * 128, 0], v9)


SPEC = "bdbb3105:eJy1lTFz2zYUx0FbTpxOHjv2rpc1ley013aJpn6CdMmCwiQo4kwCPAC0dJ2UXJd0aCXK8V3HRqRkufLZzXXpxoBbT_oK-SouQJqi7Dptk14nPuLxEe_9f-8Bzx8__urrJ08-sMAB5hT7AGyd3__xxalHwi87bu-LT5vPZzQKYBfxUGyfGlNI1MFi6wJTtO9j6IbQjQRhNP9VIEok-RZDdoi567OuSh28H3WyeRcdYgFDzCGOGr8FSHLSg4QKySFl9MAhQfYK-ToCun4kPOhgyniQnQnbw06kd_EIldlo07KWf7wcDY6OT2ymoxGVwxjEiRvu7caLfnvwND1EfoTHzQfN_uB47DI-jLdr_xD8kHJEO3gELGui4yWx1alOSxAhMZXqjEdUkgCbIrnMTyJqNsaOmtcOHK6_sTBfUyV75TMWwohy5vvQRbZkPPvdIaIsDtk2DCJfErgfuS7m-dT1kdQ7q3MjMBQhtgnytYRqboKMvj6xAzW1EecEO-DZtMgMNo8mwkY-4iAfk73diUmkXrSKxeEojq3YWIN4oxbhxXHiM-QM4834ZfR5Idsb8PG0y0mRSapTx81kHwlcmHtWGmie4ggA0E5QT1uXl5fWzDD2tJbN9spsZSnjDuYxsKYiRDahHWsaIsfRBkiFR1y5MxGYCtyyymfTSot6dqa4ZwCIuN3WFXLiYG0aJw7F0XJH7w3OK9GvPlXnNYUiQM27-gGZ6wqs3RPbY8TGKnGQRLoR9Xap1qaD1SyiWuQO1VynjEJT6krhfIqEiAL9t3PpcRZ1PGg6oIO5mlz1QsJZV6gUOx2tU4DEwZnNgjDSLmjeVGK-O8WHxJbQR0ImLvF9lTLpYf5z8-m4B1s_TcoG0ACWzR1VZpfnWTao4DQKOG3D5v4NNtZ1Lm0AFlkJxroGpjZb4O1grBIMuB0MWIF5tMhWZBavKzS3gclvgsmvg6mn6p0Q5RUi9R6ICrOV2j4KwttwjR_Y6Dqn7xLahLvVRD0qJmpWFrS2vnhdOBLaWlvLijXNeXed8yf92zhvlZwbmvNHNzhnJedyFFczCFYzeFmjzt5lBv8RdbuxIt1YA720_tsMznAvZNSElZDzv5vDfw35NpqZGbK9dfEtoOrtc2UAnDpMQkMMawx36vNxtNnY-l6TCqW36I99TyR4N2hdaANqPQ-EPsU5E0KNeeXiN10z83HxazXjlZnPVyZEcuMXfRlE-jJAUtc4c_U5oQuQnjL3lsY1jO_WKcUbd_r9wfDucWLr74bxPeNqfVZcadtPT7Q81PDNdOyFhmBzEuqLx9xOHA-G996AD42-HhNSVT2Wlz0GysYaLfpXjTUCb-ur926npdX_66E--n8OjnzuY2SSg6YY8Gw1sQ-r6WxXw_mw6o9Cy-U3IL8aT9Mdgz8BoBQGXg=="
