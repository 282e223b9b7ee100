import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx1250"
SIGNATURE = {"stop_0": "i32", "x_1": "*u32", "n0_2": "i32", "x_2": "*u32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False}


@gluon.jit(noinline=True)
def function5(stop_0, x_1, n0_2, x_2):
    layout0: gl.constexpr = gl.SliceLayout(1, gl.DistributedLinearLayout([], [[0, 0, 1], [0, 0, 2], [0, 0, 0], [0, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0]], [], [1, 1, 4]))
    layout2: gl.constexpr = gl.BlockedLayout([1, 1], [8, 4], [4, 1], [1, 0])
    for i0 in range(0, stop_0, 1):
        offsets1 = gl.program_id(1) + gl.arange(0, 1, gl.SliceLayout(1, layout0))
        v1 = gl.load(x_1 + i0 * 9 + offsets1[:, None] * 3 + gl.arange(0, 4, gl.SliceLayout(0, layout0))[None, :], gl.arange(0, 4, gl.SliceLayout(0, layout0))[None, :] < 3, 0)
        moved3 = gl.convert_layout(v1, layout2)
        offsets4 = i0 + gl.arange(0, 1, gl.SliceLayout(1, layout2))
        gl.atomic_or(x_2 + gl.program_id(1) * 32 + offsets4[:, None] * 4 + gl.arange(0, 4, gl.SliceLayout(0, layout2))[None, :], moved3, offsets4[:, None] < n0_2, sem="relaxed")
    return


@gluon.jit
def kernel(stop_0, x_1, n0_2, x_2):
    function5(stop_0, x_1, n0_2, x_2)


SPEC = "6ed01f56:eJy1lM9v2zYUxykkh2x_RU5dAwSD5LTAsNMwFMUOva27NChYWnqSiFCkQFJxttOyQ4H2ZDtFih4L60fSJOs2DNhVkM_9A3bpX7G792g7cbJu2GGYJYPf90j58X35kZ89fHj_m0ePPvbIHmgJgpDtP77Ijs9Snn-exAdB767__FQWGR0wnZv1n0CyvgAa5zQuDFey-9kwyS3_DqjaBx0LNWirCPpF0p4P2D4YmoOmULS_MIFzNBaFSWkEUumsvTBhClGBv5dyaduzQZLTsKCZiqD9lUtjdZGBtMxioUX2tzjHejRVGV46T3lIQ2asaY-8Ne_d7ZdHw9FxGWKp4fDwRCouBZcw_X7k8pNY6eHwaaWZTOCIbHhvcGuGG4slugtdSMszoMYybbvzVQj59Ujl05NCuu1C1B3WLkH9F7XBmkxvTCd8pzc6Go3J2Knh-LgUikWjsTeeFDu9sbc-fE8-aQaaW6zaVVoJCMh82Cn7zECVoYvmBfEIKdkBqhmZzU6dsynu2m-vZOBVSkegx8RrTM5CLhOvyVkUoSCVSXlsSW1AGgi8xeh71bw30sCBa9mM19YatJhHgNJNQo6VCfno7WW7y4Xd21X_8-Xd-QAHquLYAE7XYap4CF0ZMctOcmWQh32o0JAEpqeFZIInEu1q8BRdk10TMq25yzBj8Iixgk21KpKUOmMT0F29tLjUamC6CqIEgjJjZu8iVFle4BR1UVfOySljLkRXKZuCfu3Xgn2rClsbgbuKflxEdJ9pzqR95708W2Ys9vf7KBGffu0WPpgnbwfbm5i5x12rfVfnARLE9HJ29_H25u6uv72Jd-D0QvZW0v8Hee3BD_Lui3XxvvN4a6vmMkYwu8PJAQ1e1f0ixtDh81V3Ze60a9vh8SmzKsNXALkeee_JrUuwpguwFkTN4SKXYBHiLcGazcgKrJUM2v8O1sb6FVjrV2BtEvJXsKb_AtbqTfs_ETsxKVosUM0x8_8Os4mBrNEg0LqoMqHKoV1S1vSFCvc-wIzcgMxHpL5crLsEKVgC9Jk7dBzvLOPAQbH1Qyl92rv5v4I49K7j8GR6Ewf8VIkolPwTxNlv_g=="
