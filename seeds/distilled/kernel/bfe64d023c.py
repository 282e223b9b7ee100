import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp16", "x_1": "*fp8e5b16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 2, "matrix_instr_nonkdim": 32, "kpack": 2}


@triton.jit
def kernel(n0_0, x_0, x_1):
    offsets0 = tl.program_id(0) * 8 + tl.arange(0, 8)
    v0 = tl.load(x_0 + offsets0, offsets0 < n0_0, 0.0, cache_modifier=".cv")
    v1 = v0.to(tl.float8e5b16, fp_downcast_rounding="rtne")
    tl.store(x_1 + tl.program_id(0) * 9 + tl.arange(0, 8), v1)


SPEC = "df9575cd:eJyVkj9v1DAYxp2KoTCyMhyfAKXlPx-AT1CWLpYveZ1Yl9iRX_vuhIRE2WC63EElRtTk7lq1KiAmpsiZmdk68A34BMWh1woECHXy6_j1-zx-fnm5tfX4yfb2tYAMQEvICOH3P399c5CK4lHCxw_vbL7alzanI6YLvHLQlWhYAti8B8n6GVBeUG5RKOk-IJPCiKdA1RA0z9TI1TH0bdIcjtgQkBagKdi1TzkzWoypkGg0lUoOYpHfrAcFiwZrH1nmL1KeWUxpDFLpvDnCKIXYerFUSNPM1oLgy7dns8lst8oUi8spmVa82LhXrk9OSG8x0sIYkK7WKoOQ1Lm3g7N1Qio29gU5Pd3vDKZMJuH3WukYdEkW6OWFTIJFweLYF6TGVHBD5ggSIQxq_25tyALGfrbBsrfw7kUMWHZHUPjBhBxrK43Iga662osPq2Z3OPILVZwjGHRLK7snQezmUapEBK6KmWHLQqFPcgh1xnQCbt9KlolE-r4FQ7S5H3RsUq1sktLufgLazVeTKq1G6GqIEwirnOHgKFJ5Yf0R7Xau6vr2bkXDiossc7UyKeh34YtKhjR8PceIedFeuydub-6Nafh23recg_6ZcM9dWGvbppnsVhFDU06D6ZIXD-Buv4NQkp2ltya7FCttJDyf7PqIlIZJGZyQG-eA2jNAVZ8hrCCRc0inv0Jq_gkp-A-k9T8gXb08pN_Q-D_aK51xaS_FZYmpDzLz1d-ANDs-7I3zsC_SvN6eCbbOpz35AdL1n2s="
