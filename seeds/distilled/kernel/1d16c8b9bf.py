import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"start_0": "i32", "step_0": "i32", "stop_0": "i32", "n0_1": "i32", "stride0_1": "i64", "x_1": "*fp16", "x_2": "*fp8e5", "n1_3": "i32", "x_3": "*fp16", "n1_4": "i32", "x_4": "*fp16", "stop_5": "i32", "x_6": "*fp8e5", "n0_7": "i32", "x_7": "*fp16"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n1_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_7": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 4}


@triton.jit
def kernel(start_0, step_0, stop_0, n0_1, stride0_1, x_1, x_2, n1_3, x_3, n1_4, x_4, stop_5, x_6, n0_7, x_7):
    v0 = tl.full([64, 16], 0.0, tl.float32)
    v16 = v0
    descriptor2 = tl.make_tensor_descriptor(x_3, [32, n1_3], [16, 1], [16, 16], padding_option="nan")
    for i1 in tl.range(start_0, stop_0, step_0, num_stages=3, flatten=True, warp_specialize=True):
        offsets0 = (i1 * 64 + tl.arange(0, 64)).to(tl.int64)
        offsets1 = (tl.arange(0, 16)).to(tl.int64)
        v3 = tl.load(x_1 + offsets0[:, None] * stride0_1 + offsets1[None, :], offsets0[:, None] < n0_1, -2.5)
        v4 = tl.load(x_2 + i1 * 528 + tl.arange(0, 16)[:, None] * 32 + tl.arange(0, 16)[None, :])
        v5 = descriptor2.load([tl.program_id(0) * 16, 0])
        v6 = v5.to(tl.float8e5, fp_downcast_rounding="rtne")
        offsets3 = i1 * 16 + tl.arange(0, 16)
        offsets4 = tl.minimum(tl.arange(0, 16), n1_4 - 1)
        v7 = tl.load((x_4 + offsets3[:, None] * 16 + offsets4[None, :]).to(tl.int64).to(tl.pointer_type(tl.float16)))
        v8 = tl.dot(v6, v4, v7, out_dtype=tl.float16)
        v14 = v8
        for i9 in tl.range(0, stop_5 + i1, 1, warp_specialize=True):
            v11 = tl.load(x_6 + i1 * 528 + tl.arange(0, 16)[:, None] * 32 + tl.arange(0, 16)[None, :])
            v12 = v11.to(tl.float16)
            v13 = v14 + v12
            v14 = v13
        v15 = tl.dot(v3, v14, v16)
        v16 = v15
    v17 = v16.to(tl.float16)
    tl.store(x_7 + tl.program_id(0) * 16 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v17, tl.arange(0, 64)[:, None] < n0_7)


SPEC = "d56f1d74:eJzFlk1v2zYYx-nEbbP0Jep9wLKX6wo7bx12ymmfoLv0QjASZQmRSIGU4mCnpD1twDBLToIN2M2SnaQJshW77CZQ1-Yr9DPsuJtHWpZsZ06TpsF2EvVQIvn8f88Lv3_27Jtvnz-fr4BNzAh2APgV_t3af2XZ3tcNc7ter9V-OCKBC5uIebx6rIbcRw3MZ3_DBG04GJoeNANuUyJ-54jYvv0dhnQLM9OhTZEYeCNopCdNtIU59DCDOKj-4SKf2dvQJtxnkFCyadhummx6SN9MXyNH_ghNJ-AWNDChzE1PuW5hI5CbWTbx0_ZMpXKeft5u7R0c6lQugogfRiCKTW95KVrXWrvJFnIC3Kk9qe20DjomZWGkldMh-DFhiDRwG1Qrx_JM3OY-Jr44ZQHxbRcrD5mfHQZEbYeN7GQ0gb3xN-pl45K8dij1YEAYdRxoIt2nLP3TsHnuEtJ16AaOb8ONwDQxEz3TQb7cOTtT6kLuYd1GjtQvO1E_KXEdW3dFT0eM2dgAL3uDk8HaXpfryEEMiI69vNRVxxoZK4WRjhmrA2PYjqJKpEataKYU5OeD2KHICKNZZaqvKQnfgi96TWar44lE-oNr6eCxDBJX0uV7AID1GG3LUb_fB0eKuCVFrVXKYT1NKDMwi0ClxyVbmzQqPQ8ZhhyAhFu26YMux4TjeiV_1irJwEHQw9uKCI_e9DXpM7MNzCNNzWJvsDU4KyAMv8zORlQGn2cnTfmA1DQ5ltMlTNHVLWrrWMQG8pGMT7lvIgVq4OwoIFL-BpEf9SiBG4jjUnvRQ5wHLubizLcYDRoWVMs1JMbucOGY0SYXCTYauBa7iG-e6tT1AjkF1ZuIB8Ebm7bjiIT6Fmbxl0tPVl_GpAbrBac3_UzhOcq9GJvQpH1tpbMN67908_gZsDpf-EvkTmQiTVsFyWqUmN5XeDXSFMrF6Shj5eEIJyhx9kc402vh1K6JUxvRXByjeT6jXclTTPC8QJG7MsVyiuJWKE5FtyvVXyrUz_U9n1sX-e5ZpuQ_kyfVme3JzIc5iTvDnBqA-FidyKLcFxeIgJxIOqShlTTAZTTAjXNq8aYpdQHBJSl16FEuu8DWMKumQDhxMFIHhspD0JHH7xBEXsSkDpfHw315SQq-PBnuM0CUG-SSxzrisvzfHUV8eGf3UMIlao-Y-QTvlHlxb5zGZ1dWOG1ahRuH8OEVbv22aWTvlRrZ1amRTSlw9UR3kOtNTZMByJUSpBiCXJkEWQUTidMxqIQ4V-Jp363e230lW2YgWybyZT0vO_mj8qNw7qeik89KgX3k27o4lvJIm_yLZZd3dzHR08VkTx9F9lh3T2_Y3cV1u_tu3rJXC-Vms6JlfzRs2fMjeYqAvj9R6D99V6FXw5VhhdkHZcHf7__HFX8_r_jvHeH_V8lfe3fJH9afB6OovL-jYlXqFEYPS2s0_0Caw4fDSF8ob1_t2UczFyM9XCiWfVxeyUJtVNVSuYEUkzLcCh-_BZ8U2LMc-1hjbxeY2xOQ12_1lgb-XcPa2q01lPE72gTqK8EeckuCc-ToqlvZC3UJe1peq4vm83SiZi1mw5uW4t76B212y6o="
