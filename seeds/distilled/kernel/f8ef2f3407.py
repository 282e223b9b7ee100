import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*u64", "x_1": "*u64", "n0_2": "i32", "x_2": "*u64", "x_3": "*u64"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": False}


@triton.jit
def kernel(x_0, x_1, n0_2, x_2, x_3):
    v0 = tl.load(x_0 + tl.program_id(1))
    index0 = tl.arange(0, 128) + 16
    v1 = index0.to(tl.uint64)
    v2 = v1 >> 5
    v3 = tl.max(v2, 0)
    v4 = v0 // tl.where(v3 == 0, 3, v3)
    v5 = -v4
    tl.store(x_1 + 4 + tl.program_id(1), v5)
    tl.assume(n0_2 > 0)
    tl.assume(tl.program_id(0) >= 0)
    v6 = tl.load(x_2 + tl.program_id(1) * 128 + tl.arange(0, 128), tl.arange(0, 128) < n0_2, 0)
    tl.atomic_max(x_3 + 4 + tl.arange(0, 128), v6, sem="relaxed", scope="gpu")


SPEC = "bad8899c:eJy1lMtu00AUhsckLYhVd2yQeAA2aYtY8AA8Qdl0Y03sY3tUe8aaGTcpq1AVIXZ2CpW6RLHjJAIK7NhZ4236Aiz6KmVcJ1XojfvKR3P5z5nvP8evNzaePtvcvGugLeAUfIS2v3z99nZkRTZ-stpqvRrTKDA7mIfizqQKhcQuiMaoii2JRZEHuEs5uMUnoLjtg-mEphMJwqj6LDAlkjwHk20Dd3zWKTIb2pFb7BsN4_hhth8fHqQ-w3bSR_1B9PhRHJ-ge3mHEymBqowzH1bTNhaQBVpC7COEUtzVwenpaca4DTzORYgtQl0jD7Ft62AlEx5xJMp0qVyiHLpaSwp9UHJig4j1BoRay0BHPKKSBGDOzpTnC7Oz5fuO_pjMcQRIoYaWx4gFKrWxxJkIsO9nPuYulOOIYp-4FGyVYyGiAIQ6kh5nkeuZhEpwgasPFgvCSIJtBlhsqdTTG8WLQddsHQ7bkeMArxg0VK1cqqKIDzJCbegmfeOMTzLtxS81ASLQsC5qZdLeMUPOXI4DlXMIAUthDCtpXUsvPvh4RsPkxPWk2d5J-rfmSomxm_tEAsf-0og5JsdUv0RfmXCwIwt0lTpxozYmubU30kWZFX013gIITZsEQs2KsSIhWVDlG2mftTNkO-k366t91OjpjSEFF0tI-kszxWa1qs1gHOJkacH48s-MR7Xxzdr45l8Zr24y3gaqC_sXxq8uGn-7rJVr42dzsXzu-wl68IuTMa7GzdNutlDNKkHXwUJDUaVsGRemRSecY0uMObdp77fBjSI6a8VrZ0ddgbC8hHDe0SlnHaEysF1opRXNK9mmDvF9lTHpAX_X2k1py1x7MxQW1hmnvXJA1tc0_bVF-sdGbz54ZcV_gnVDE6sagjhZPkH3L3RncSP44mfgmz-Cb94IHl3irv5vw85pj4SnAfk6uoB5ICDQfxtfv9zOhMVCGLhhVLX0-iLU6d5iT8ffAdrD5z4="
