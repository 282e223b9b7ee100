import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "x_1": "*i32", "x_2": "tensordesc<fp32[1, 16]>", "x_3": "*fp32", "x_4": "tensordesc<fp32[1, 128]>"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": False, "sanitize_overflow": False, "debug": True, "waves_per_eu": 4}


@triton.jit
def kernel(start_0, stop_0, x_1, x_2, x_3, x_4):
    v0 = tl.full([32, 128], 0.0, tl.float32)
    v7 = v0
    for i1 in tl.range(start_0, stop_0, 1, loop_unroll_factor=3, flatten=True, disable_licm=True):
        offsets0 = tl.minimum(tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32), 129 - 1)
        v3 = tl.load(x_1 + tl.program_id(2) * 403 + offsets0 * 3)
        v4 = x_2.gather(tl.program_id(0) * 32 + (v3 & 31), i1 * 16)
        offsets1 = i1 * 16 + tl.arange(0, 16)
        v5 = tl.load(x_3 + offsets1[:, None] * 96 + tl.arange(0, 128)[None, :], tl.arange(0, 128)[None, :] < 96, 0.0)
        v6 = tl.dot(v4, v5, v7, input_precision="bf16x6")
        v7 = v6
    x_4.scatter(v7, tl.program_id(0) * 32 + tl.program_id(2) * 64 + tl.arange(0, 32), 0)


SPEC = "a0282567:eJyllU1v40QYx8dN9kVcyAkhcSBIiCNK29VKIA498QkWIe1ldmqP7VHtGWvGbqI9pXsDhBTbpRInhBInbWlVtuLCzRpfW4lP0K9SnnFenLJbhBYfkonHyfPM7_efyXfPnn39zfPn71loj0pOA4Te_9a9_enUZ9GXnjv44snW9yc8CXGfyEi1T81QxcSjauN3ysluQLEbYTdRTHD9WhHOYvaSYrFPpRuIvi4cupt41Vmf7FOFIyoxTdp_hCSWbIAZV7HEXPA9h4VlsRcRe6-8JAF8EbtBonzsUC5kWJ4r26dOAsV8xuMy37A2rgc_5KP86NgW8COEx2mGsokbbW9l3avh6KDYJ0FCx73Pe8PR0dgVMs0eNfMp-rGQhHs0R23rFLpSTMWUx_pcJjxmITVrlHF1nHBTkDrVWTNBI732SUTVGpTyMhAiwgmXIgiwS-xYyNafDlPzRRHbxmESxAzvJq5LpZ65AYmhcnVh-GIVUZuRAAjqM_MlgzdgdljNbCIlow56Nas7w73DqbJJQCTSY7a9NTWNNDfb9c00zzIrM6NRttEs_vBoEgjipFmrnku7oxvUnfUlM43oAjqnvbJ-25rsEkXr4XZZhCBVHSK4JmQAo1u4ToxoH0j2_vqlENKhMkUzBR4Z91qziDgODDqF8pkbo6miXNGeVdRLQDM6MMxVenUAi5LMoSptFYavqXJt5ehiiXnxpL5ouNfP67M-vGHhuorC9NT2BbOpnjgkJpA8qFYADY_qk4QDVo9TR88Ex2ZZK6Z6RpRKQvi1i9iXIvF8bJx7oGe6sD-Roq90QR2P9go7IGF0boswSmAOh0Tt6Umdy4PxAG_-PJ27NWyvW5_peR9VVZajo9fQsy1ZBKnAHol9wJW1l2Y6aesGfWTa84WKq38YQXMjczHb1sJGF6HO3Aa6vbUaGx-vhpvl0oe19IHu-Ni07vGSfbKz9JLtWCsxCN2P-U22ZwElpiY2TaKaYzUzr5jEaAwNTV5SKQy4rSW4Gsf1450VuRw6gQ4yqwMIF9l9sKDWgc1-gz59e3wXsFAT3c4quqiBVTawuvMQZ8h6Z2o7L1bUXqxT-39hViGcIPeHWf_3MOu1MG9OTHrfmuWJy4JAF8KE9NeeEbR9V9CHSM-7mkd77Ag4gx82x0zefrDx6iSScKKZP4fprrv5dPD0NzgCEzgCSUxVNRylD48u1_YEnF5gUY7SRzfogzd2QnVnJyys5l20U0vN0brTx41T9M4qB1fDlcur4UJm_q874G7ej5UPxAKAbgA-uQvwK1Q1CYdSpkRmXQ3L0ehvf7tQHA=="
