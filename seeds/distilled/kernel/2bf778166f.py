import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stride0_0": "i32", "x_0": "*bf16", "stride0_1": "i32", "x_1": "*i8", "x_2": "*fp32", "stride0_3": "i32", "x_3": "*fp16"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "num_ctas": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stride0_0, x_0, stride0_1, x_1, x_2, stride0_3, x_3):
    address4 = x_2 + tl.program_id(1) * 32 + tl.arange(0, 32)
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), flatten=True):
        v1 = tl.full([64, 32], 0.0, tl.float32)
        v9 = v1
        offsets1 = i0 * 32 + tl.arange(0, 32)
        address2 = x_1 + tl.arange(0, 64)[:, None] * stride0_1 + offsets1[None, :]
        for i2 in tl.range(0, 17, 1, flatten=True):
            tl.assume(stride0_0 > 0)
            tl.assume(tl.program_id(0) >= 0)
            offsets0 = i0 * 64 + i2 * 256 + tl.arange(0, 64)
            v4 = tl.load(x_0 + tl.program_id(1) * 278528 + tl.arange(0, 64)[:, None] * stride0_0 + offsets0[None, :])
            offsets3 = i2 * 64 + tl.arange(0, 64)
            v5 = tl.load(address2, offsets3[:, None] < 1072, 0)
            v6 = v5.to(tl.bfloat16)
            v7 = tl.dot(v4, v6)
            v8 = v9 + v7
            v9 = v8
            address2 = address2 + 64 * stride0_1
        v10 = tl.load(address4)
        v11 = tl.expand_dims(v10, 0)
        v12 = v9 + v11
        v13 = v12.to(tl.float16)
        tl.store(x_3 + tl.program_id(1) * 4064 + i0 * 12192 + tl.arange(0, 64)[:, None] * stride0_3 + tl.arange(0, 32)[None, :], v13, (tl.arange(0, 64)[:, None] < 127) & (tl.arange(0, 32)[None, :] < 32))


SPEC = "fed0b223:eJy9lb9v20YUx4-28stxkGbrVAgturaUXQRFJk1Zu6RLFvZEHiUi5B1xR9pClsrtEGQoQNI_im5tTVqy48Bttw4t2ONqGf0LjP4n7jtRpOQ4jocanfjE-_He-37el3r55MnjL58-XdLQM8IpcRH64tv7f2yPzNDCj1q6_mKfhp6xjrkvGgcqFAHuErEwUrEZYLEw9HCfctLNfyEUd1xi2L5hh8JhtPhVYOoEznNisDXCbZety8winbCbb2qL2jh9tBnFO7s241H0MuOYdskmamgHPuHCEQGhQXHIQxo4HoG0zJdzBeS_uYz5Rkg5c13DxmbAeP675QjsQhoDm6bhhW7gGJ3QtgmXQ9vFAVxZHKleDOET08EulCYP1SFVt-uYnhzEm3GCkl1ndSX6fmdkMgr5aBAnWpLa_upK0m5GG9kadkOyq3-iD6JJ_XFyp16Ote-qXh5oBwF3IA5dzOVcX_L1rC_MAznXJvHl_9700MScO8RC0H2SLJTdJ4t1S9s7qcuwFSeNJO3YrYdJux2dog-H69xR18sM6iGttIMFmYSr2uTxmZZ5AF5sI4TaYw2luA8_zs7ONG1fDUQPlNHzOmzlGeMW4QnShsLHpkO72tDHlgUBykTPsQO0JwgVpKWVT13LJvqhIekrWUXSHj9AQwGiW0QkEKsNxIcKTlCjDWWgo0rb6Ql5NBN7cqo4XIeHwWxbEFgehbTn0IBYcs_sMcckMrVwgDPhgeYZYO0SuR9SULVLYdOQUUPJUFSSyiEWIvTg3qOgx1nY7Rnqui7Q2ZtenHK2LuRrk3l-CL8ND4tnMlWL-Tf7ZVW6oW_tCRNDPmiqUHx2-4b-w14JegLlBC3nSJaFFUWeRxW0G8nPzudqbk_Rx28gy8_hQjNczfYMFprBeu9aYY0b-vGgpnU8qGFdI6jUdii5nFM9-kXFSV7BKSNWl-ipgvRWZJDQdWXGgh7hP-kzgK0K4PGg4teq-AGfE7TwPpKTaqfwTCzgs3OzclwzvjFQXxuLwdtbtTWTxs2NV2D8EIyPAyhf7QEMcXJ7tmfxFhyNb1cDsVSuxGoiPrjcxHk5DluKxmQatmAazuacW05AjK4YgAvg42YFPZ4i30LNi8SLN4nL88TPcR75TMBfzdq1sn4r4A0gt1I7Twn5layzl-xekb6PqWVYjifi5O4UhNaMlzZASEegGtLyDNKdu4rvFPs99b7Evrwxghqp0jWHDSAY4ySK752ijyp2xQV2Zfhufn__NXMz-u9u_rqmmjRrrOP7_6Dxpz9e11fXUqlLwsW7CMurCY9EDwi6EM05ehK2Ljf3zM6rlZ2blZtX52ai9XD856Aoyy0kjEQU_QtgtCOq"
