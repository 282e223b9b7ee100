import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stride0_0": "i32", "x_0": "*fp16", "stop_1": "i32", "x_2": "*fp16", "x_3": "*fp32", "n1_4": "i32", "x_4": "*fp16", "x_5": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 2, "kpack": 2}


@triton.jit
def kernel(stride0_0, x_0, stop_1, x_2, x_3, n1_4, x_4, x_5):
    v0 = tl.load(x_0 + tl.program_id(0) * 512 + tl.arange(0, 32)[:, None] * stride0_0 + tl.arange(0, 32)[None, :], tl.arange(0, 32)[None, :] < 16, 1.0)
    v1 = tl.full([32, 32], 1.3, tl.float32)
    v2 = tl.full([32], 3.0, tl.float32)
    v3 = tl.full([32], 1.0, tl.float32)
    v29, v30, v31 = v1, v2, v3
    address1 = x_4
    for i4 in tl.range(0, stop_1, 1, warp_specialize=True):
        offsets0 = tl.program_id(0) * 32 + i4 * 96 + tl.arange(0, 32)
        v8 = tl.load(x_2 + offsets0[:, None] * 32 + tl.arange(0, 32)[None, :])
        tl.atomic_max(x_3 + i4 * 96 + tl.arange(0, 32) * 3, v30, sem="relaxed", scope="gpu")
        v9 = tl.trans(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v30, v11, tl.PropagateNan.ALL)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 - v13
        v15 = tl.exp2(v14)
        v16 = tl.where((v30 > -1.0) & (v30 < 32768.0), v30, 0.0).to(tl.uint16)
        v17 = tl.where((v12 > -1.0) & (v12 < 32768.0), v12, 0.0).to(tl.uint16)
        v18 = v16 - v17
        v19 = v18.to(tl.float32)
        v20 = tl.exp2(v19)
        v21 = v31 * v20
        v22 = tl.sum(v15, 1)
        v23 = v21 + v22
        tl.assume(n1_4 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets2 = tl.program_id(0) * 32 + i4 * 96 + tl.arange(0, 32)
        offsets3 = (tl.arange(0, 32)) % n1_4
        v24 = tl.load(address1 + offsets2[:, None] * 31 + offsets3[None, :])
        v25 = tl.expand_dims(v20, 1)
        v26 = v29 * v25
        v27 = v15.to(tl.float16)
        v28 = tl.dot(v27, v24, v26)
        v29, v30, v31 = v28, v12, v23
    v32 = tl.expand_dims(v31, 1)
    v33 = v29 / v32
    v34 = v33.to(tl.float16)
    tl.store(x_5 + tl.program_id(0) * 1024 + tl.arange(0, 32)[:, None] * 32 + tl.arange(0, 32)[None, :], v34)


SPEC = "c0a6c131:eJytVs1u20YQXtqxmzhO4vz_10oeIJCsNECDnvsE6SWXzZpcioRJLrFLWkpOlttLDwFEyg2QYyFRsh0baYMARW8EeerBb1AEfYze3KFokqKtpM4PdNByOTsz-8183_DnR4--_-Hx4zkJrVBuUQMhNtTO_rKt6fbDhtr69v7S8y3LNXGTcFuc3E6WwiENKmZ-oxZZNihWbay6QmdW9Lsglu7ozyhmq5SrBmtGgUKX3Ua40ySrVGCbckzdqbcmcbjewrolHI4tZq0ouhkGKzaRV6beEAMOYtVwhYYVajFuhrtC1qjiQjBNt5zwVbNhY9nFJlNo-HbkxTWp5RAHskh3_1BtSAZrzIQftzVdxjIRjgi705K09-9f3c7LF32DEcXzkd9X7doDv1LpvEN3hk2uOw61ooAzg1b7y0TQwIT7iC5CqE9asNjf399KbqgRq1EN82VtIWBcodxH0lDAXXSrIQ1toiiwQIHQdNVBA0EtQWtS-l-VAgCTO2hIWxDTEX5lYQi30RUq_IXkJbVFd28KIr_mruXoJsUHllG-cWAf7zThDzNVFRReb7pWghVV4oGsMV2mUV8hDgmECfgGBuENGm25FjH0hkWVaEiEAAzBraNx5jY0nBxuUB4NUjdRn7OmiAKqNGitbxKxsisz03bhFU6eov6oNH1VN4woYI5G-a-19a00uSqubgyETCDsQtTT60u9Fq6-HCy7qkr5CP29WRSlucVxGHZebMoMykosx_OlpD71paQ-7WCVGC7t1e7V10o2U6mNV5jU71XLJtNHTGojk57KeNe_nQfxv84M_cVs1ZWmpp8HHGpMu2hG2oY-FrpI6hDtFmWAQkY7xSO1x5-YHeclicZoFL4xGLOxa0G7GVglssN4-Keii5QGRJax6RqOjlOwoqFqkFF_vk4YiYVNZR2K-IzGO8mhhJCGLpvRUCac61SZag-S4LiWFWAmTgrgdTf8E36y6vgzxd1n87t_la3-RlcyppwcZ0rlEFPQ6K-OUrJsVBB6MmLLBtrfRxPpEn4-Xfakfyo5YSoHhNlAx-FLVOZLiSXQxRadQBJQl0QPcnCPTZuJXGkDC5bKLPgORaPYKQm2icNMUC6TtDre7Du0mEEep5CHKeRjGjW6egr7flmlUqw9lEE9PRnqIxB7Ob7edAHvk8Pwxh8D77gIxZ-J76bQAD8DVocw7glqDjk1AAwlEDKzaa9huwnm9THM60vQQvGB8kQJ6EMgtwluPP9U3u7eyfWDXpUAwKcwsZ6agQN6IBIBURjIy1xBInSq_Qp46wJviQO5g802h_El06SSnn86o5Y39-PWCqU2hvEnIiibLqSB7AJfzeTQEKx10zU9fz6n5ezp9q7NmU0a4BpbxIrB8BVt2cRSRm48_0yWieTNr6dOs5zDRBKFuwypy5Dz2SLnuTPtcaM-eFzy_HO5gXd2LdlOZqjnL_g9t_YA8p8d2zyfbc6vlaNcOHjhL5wvx0jPXczRuLBWRL6U714cuRtpoG089fzLhURdKvnLMBYJYlfy8-d-ei_G46d7wAbPv5o7v3ylnGyqgNfGFfDuZyug9EUUcDFXwMUPKeD_UfQ9XwybNhPwUbd6HD2MM77Gx_uMaHJiT5TG9b5Vw_ezkbWYfTPcL6vlw0qUZ5cqZpkJ1wsmXJrEhKKpbhRMmLk-qUtvFlpwrr0JV7OSIoU5_W_lDro3r90o8R8Y2r01f_VQbpUit8UJuQ0UfRWK4_l3isxuV8bodrdI6E45IWgBxmnHu_sO3T40MD7qa_YLjOfK0eHc3TvxCb1ZHh9KEm3C-Pj0YVEM5G_KLTaP4jTcaDh0_gPuYcLl"
