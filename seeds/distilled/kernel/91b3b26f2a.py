import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"start_0": "constexpr", "stop_0": "i32", "n0_1": "i32", "x_1": "*i32", "x_2": "tensordesc<i32[4]>"}
CONSTEXPRS = {"start_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, stop_0, n0_1, x_1, x_2):
    for i0 in range(3, 0, -1):
        for i1 in tl.range(start_0, stop_0, 3, num_stages=3):
            tl.assume(n0_1 > 0)
            tl.assume(tl.program_id(0) >= 0)
            offsets0 = tl.program_id(0) * 2 + tl.arange(0, 2)
            v2 = tl.load(x_1 + i1 * 34 + offsets0, offsets0 < n0_1, 1)
            v3 = tl.histogram(v2 & 3, 4)
            x_2.store([tl.program_id(0) * 4 + tl.program_id(2) * 8 + i0 * 16 + i1 * 64], v3)


SPEC = "f257a91c:eJy1kj9v1DAYxp27k4qYGJCYi_gA1z8LTEx8grJ0sXzJm8RqYke2w52Y2goJVWK49OAkRtTk0quuaoGJLXJW-hW6sPMVin1_elcBYsLLazuOn-d5fz7a2Xnxcnf3voP2QDCIEGrufH3zoXRTjzx72n47ZmmMu0QksnVmp1KRAGR1aueuIrJRxqTHBATVJTDSiQD7CfZTSTmrP0vCqKKvAfNXIPyId3XhQScNqkHDaVw9rAf9bHjic9HvHxWCsAAGTXRzLlKmaAxWSig9WS55olc9fIk4T3DKBI8i7BNXcVF986gkkVHCxHVxnEaK4k7q-yB06UdEKWD6wsbBMgGXksi40xP7k7UeUTfW-9kgO0bHJ3Rr89beu7k9Z615pgQ18zQiQt-1Wp-mLKRMgbdqGpK7EeqVCM3_FOGwnBrC7fcj6RLj1KltnJHVX26uTTdtWmeWdjDMI0687LgxXWeN_jV6UnYFnWoWxiS00bRsVtOyNSvbeYdIKGJDWX5oIDNy0jNTdGPG2LIPTcfaPwouPBAZKmVCXMoCp0yI59lJIUPqKzSSwCS0zdLaRyX0jLCS2brJI6gHMrOfIDFXm_H4YtHX-bn6Ytno6XE96ZqCue9LUFIv-YzckFMXdO4RRcybNKqF6UgA9ThlpqMBM4dKzrANpkuXCEHtDpEyjcEIqVDwNAixvS4wZEbzi3PBu1IX4AXQzmMi985dHiep-YTtSuf2XJX7NIp0wVUI4tPGYc7aeGNBZX1K5aSHNz6OZtjt-vtPPbNZ66rqD8chNSwDQeLsuDmD1coaByOrYVzs94eXJr4raGJelH12AvpZ8xo9splCLlW9wFrfwTorW7OyjeZIW-jeg-cLpKbxS6TVbyjRP1BeOdUfYaK_I1lwqG85TCIgVgxbT-jANGtztVlGo150a2AVMydrVX0zfgH1Lyr-"
