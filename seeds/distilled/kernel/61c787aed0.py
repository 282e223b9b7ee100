import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*bf16", "x_1": "*bf16", "n0_2": "constexpr", "n1_2": "constexpr", "x_2": "*bf16", "x_3": "*i1", "x_4": "*i64", "x_5": "*i64"}
CONSTEXPRS = {"n0_2": 1, "n1_2": 1}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 1, "matrix_instr_nonkdim": 16}


@triton.jit(noinline=True)
def function0(x_0, x_1, n0_2, n1_2, x_2, x_3):
    v0 = tl.load(x_0 + tl.program_id(0))
    v1 = tl.load(x_1)
    v2 = tl.maximum(v0, v1, tl.PropagateNan.ALL).to(tl.bfloat16)
    v3 = tl.load(x_2 + tl.program_id(0) * 33 + tl.arange(0, 1)[:, None] * -17 + tl.arange(0, 2)[None, :], (tl.arange(0, 1)[:, None] < n0_2) & (tl.arange(0, 2)[None, :] < n1_2), 3.0)
    v4 = v2 + v3
    v5 = tl.reshape(v4, [2])
    v7, v6 = tl.split(v5)
    v8 = tl.load(x_3 + 4, eviction_policy="evict_first")
    v9 = v8.to(tl.float16)
    v10 = v9.to(tl.float8e4nv)
    return v6, v10


@triton.jit
def kernel(x_0, x_1, n0_2, n1_2, x_2, x_3, x_4, x_5):
    v11, v12 = function0(x_0, x_1, n0_2, n1_2, x_2, x_3)
    tl.device_print("value", v11, hex=False)
    tl.assume(tl.program_id(0) >= 0)
    v13 = tl.load(x_4)
    v14 = v13 == 1
    if v14:
        tl.device_print("value", v11, hex=False)
    index1 = tl.arange(0, 1)
    v15 = index1.to(tl.int64)
    offsets2 = tl.program_id(0) + tl.arange(0, 1)
    tl.atomic_or(x_5 + offsets2, v15, sem="relaxed")


SPEC = "38fe65e5:eJy1ls9u2zYYwEU76dp0_XPbZZftBWYnabEN6HVP0F16IWjpk0REIgWSip2d4hY7DBgGSdkydLfFsuWkCbINBXY1pPNeoQ-wyx4hoywrib0Gc9MWPugDTfKTf7-PH_3d48dfff3kyRoytkAw8AzDe_7DZz8duTT40rF7XzxofX_IQh93iQjkylEZSkUckKu_ASMdD7AdYDuUlLPid0kYVfQbwHwbhO3xbj60oBM6k-Mu2QaJAxAYQvTSJ0rQHqZMKoEZZ1sW9e__QTy9AtteKF1sAePCn5xI0wUr1FlcytTkRdcJsBlin1sweTldHvrAFFE6fTX6px3ot8Au9_VHBC41sUmkkpO9JkJ__X26F_28n5o6VZLcTtKO3X4YJR8mmR18DptsO4qeZiYRgoKFxoxT5lEGxW68F_2yn3qcWHFizFZFr4yPsq6gSgHLh4J70Eo7RMLQ1z9e7hmGkZKeDs7OzoZcWCCiTAbEpMxBWUAsSwfGULrUVvqhiFBGBj29l5J6osZjgYz0FxDIPWQYpyJkivqAZ3OK84HZ3Py4qx-Y27YEJfOR6XJqQp5aRBEtgekX84hwoDgMGfGow8AqMiKl5ifzU-UKHjquNqLAAZGfmNwPQgUW9oncytMp_f6gh1vPR53QtkFMITTzaus8n0yiGhC6GtDk_-E0ajj3l4RjvC0c6etqqODkF3Dya8Bpz8Fp5NXWRVHCyXzSo37ox0mjLjsD9U8CwQPiEAWYEVbsnkNsVpMS1NAYP12yzg7LY-cS5rSM87CNKsA623_qr0Y8kqXENqqerbMF5AlCNfTkHzTD_smbYx-HrESl2b6lgNFsm1TwrsyHYDmaSeliGran4WslpTb1vHzIlQvi141nKWvh9R9HUrcDIlAxoBvrKWsvDmmx63NizTmxA80yTlbOfSWNZj-TO7qr7fgTLTQTIF0SQJysVnPiRrwyN2MoA4-qJLlRF8YHsyBe7R9LMDmzsE2FVJfq42ZyQNvXPGKL_Wel8r3yJkcsX3RdzLkuruw_1z9iL2CbmqoiUZ62jVqKJrE6a0SVkrTs-HFyK0ntoMR4c3f3fHDtotfHt_pjnZaVKLSH5Mba_rFVJgEcCJ0wim_3By708gvsd5IBfbj5jri_k9ZWLNn3X8e9WL61bdawy9-P5mgfl2uIANylyo2Tu9PKjO88GwvwphfzwaNHmS5wEMRDY25jodsSlLV8QO0ovvt0yEA3q3zsEonB07dJed_GV7rQB4YyC3pxcm9qI0bRtxo5lcaoomAcdXb0Ku4I4uf6-AVAlER109B5D4nivv5jwEUU33tlfFyrLCqVxkwlqlUal1vrpLIaG1dqnbVRtKA3btZ-Y_Qe7q7lLvaawli6WqenowXlAwl-VprrgTWUJg9g6v_BZf_Noko8vfajfwFKhJZH"
