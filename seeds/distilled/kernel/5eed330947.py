import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "stop_1": "i32", "x_2": "*i32", "stop_3": "i32", "x_4": "*i32", "x_5": "*i32"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit(noinline=True)
def function0(start_0, stop_0, stop_1, x_2):
    for i0 in tl.range(start_0, stop_0, 1, warp_specialize=True):
        i1 = 0
        while i1 < stop_1:
            tl.store(x_2 + i0 + i1 * 3, i0)
            i1 += 1
    return


@triton.jit
def kernel(start_0, stop_0, stop_1, x_2, stop_3, x_4, x_5):
    function0(start_0, stop_0, stop_1, x_2)
    address2 = x_5
    for i2 in tl.range(0, stop_3, 1, warp_specialize=True, disallow_acc_multi_buffer=True):
        index1 = tl.program_id(0) * 8 + tl.arange(0, 8) + 8
        v3 = index1
        v4 = v3 % 64
        v5 = tl.atomic_cas(x_4 + tl.program_id(0) * 8 + tl.program_id(1) * 8 + tl.program_id(2) * 8 + i2 * 8 + tl.arange(0, 8), tl.full([8], 0, tl.int32), v4, sem="acquire")
        offsets3 = i2 * 8 + tl.arange(0, 8)
        tl.store(address2 + offsets3, v5, offsets3 < 4, cache_modifier=".wt")


SPEC = "6400ad6b:eJytVDGP2zYUls5OYOQndOjWNXByydKpU4Hu6ZKFoKknmYhEqiRV-zrlDiiCDgEk23dAZluS73DBpd26CWQy9i_kj2RISck6Hw5JERThoifqPfJ93_s-_fHkyY8_P316z_eegWAQe95P3707Pt2SLMDfPxiPX5yzLEEzLFJ5cOFCqXAEstm6mCgsmzrBcyYgat4Aw5MYUJiiMJOUM_OnxIwq-hsg_iuIMOYzXQYwyaJm6fv-Px_eLvPF2YbgOM7z4y3jlMWUgXleLPPibB1ykecvS4FZBEtv4Ff2akWJvkhBSCoVMKVfi4wpmoBrSyizzdiUMgWBudx_gFTfeOOpuYnjr5jzFGVM8DhGISaKi-bvgErbE58hTAhKslhRNMnCEISuwxgre7O-cpQgmQKhOLYIzaUrcvBjShJ9UrcNofGqkhYfFp5e08OHlbt_vzloN4tlsfAWLrKoy9mUxpDnJxuXenANSB93tQ_62gPT1_rXtTZDQF54771v6pmgrlFTWmRwuJlgCW34qAsTOxF56rm1wXMbfnSr5CIAkdcyxYSyyK9THAQ28Eo5paGyD4fKq2Hu2Jc2UQkagMxLR3N7nj-46sneZemrPftttr6c2QfiYSjBfq7IlFMCehNgha0-mG3PAozAnGfMkhsxC7_mDLnGdU2wENTtYCmzxJ52paaCZ9EUOaIiO6TXhCdpZklDCZbP9MYx2Byv5-jhq6qboyPsrunuMrppcrtuC87_AsHp_5LZXoz_X3DmSwW3k8dhLw__WloHnTxWZyVlAcyLxaDdKEb573byVHpVN4jRxeQIpYJHAiemFpACVtKvdvJ7np9VCQ_Q5KhYDHcHFIOTOqYKBI5_2PIQtcQZm3mBFU8oQQTLYnGnzx6-2MLc9m-P89YSkhqTXzIqoJSEp9B0ElqN7GqVUE0ow-Kok4LeS8G4ST66OcmR2eVqY0d5bYM7771vb9nA63S_sjodtbJfWdF75-7vNLXNj4edAQrvsw6opNPM2L_lhGLYW6Hwd0Cctb6aFfQnrGB6K5jPW6Ef31ZOLV2xjUoIIhhvnDM-5ZP1_ZlyBD--SfCwt4pprfIvdRTGBg=="
