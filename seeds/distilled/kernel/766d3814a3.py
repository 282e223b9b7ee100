import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "n1_1": "i32", "x_1": "*u8", "x_2": "*u8", "x_3": "*fp16", "x_4": "*u8", "stride0_5": "i32", "x_5": "*fp32"}
ATTRS = {"n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(stop_0, n1_1, x_1, x_2, x_3, x_4, stride0_5, x_5):
    v0 = tl.full([32, 16], 0.0, tl.float32)
    v10 = v0
    address2 = x_4 + 64 + tl.arange(0, 16)[:, None] * 4 + tl.arange(0, 4)[None, :]
    for i1 in range(1, stop_0, 1):
        offsets0 = (tl.arange(0, 64)) % n1_1
        v3 = tl.load((x_1 + tl.program_id(0) * 2048 + tl.program_id(2) * 4096 + i1 * 8192 + tl.arange(0, 32)[:, None] * 64 + offsets0[None, :]).to(tl.int64).to(tl.pointer_type(tl.uint8)))
        offsets1 = i1 * 64 + tl.arange(0, 64)
        v4 = tl.load(x_2 + 1 + offsets1[:, None] * 0 + tl.arange(0, 16)[None, :])
        v5 = tl.load((x_3 + tl.program_id(0) * 128 + i1 * 256 + tl.arange(0, 32)[:, None] * 4 + tl.arange(0, 4)[None, :]).to(tl.int64).to(tl.pointer_type(tl.float16)))
        v6 = tl.load(address2)
        v7 = tl.where((v5 > -1.0) & (v5 < 128.0), v5, 0.0).to(tl.uint8)
        v8 = tl.dot_scaled(v3, v7, "e2m1", v4, v6, "e2m1", None)
        v9 = tl.add(v10, v8, sanitize_overflow=False)
        v10 = v9
        address2 = address2 + 64
    tl.store(x_5 + tl.program_id(0) * 192 + tl.program_id(2) * 384 + tl.arange(0, 32)[:, None] * stride0_5 + tl.arange(0, 16)[None, :], v10, (tl.arange(0, 32)[:, None] < 16) & (tl.arange(0, 16)[None, :] < 12))


SPEC = "8f96f3c5:eJzFlstu20YUhoc2k9iGF0KfwEX3hS5JUXTlVZ8g3WQzGJNDkTA5Q8wMIyfoQu6uaIBKlOui2-pCKXXqNChQdEcMt9Yr9An6Du0ZyrrYVSqkDlBqwUPM_f_-M0dfP378-RdPnuxZ6JgKRkOEdj_488vvxk7iks9q9eqLCUsi3CIilvZLE0pFmlTmYxM7isg8i8gJE7SZv6aMHIUUezH2EhlwVvwiCQtU8Jxi_pQKL-StfOjSo6SZ953QySfS8an70Ix9cz1WUC-kjsKeep7_GjCpRBJRpoiC6XDEXZr_5sUwK_Z5BD8R-4GDHSKVzHtb1tb02597nd752OEwlDDVTVE68OJGPT2odE6HT0mY0H7142q7c973uOime4vmLnoxFIQ1ac-yrVciYSqIqDmtUPpi-Unj1S8eF-OE-QFT1NWr8rwJOY9xwgQPQ-wRR3GR_-4GkoQgAiaOg6MkVAE-SjyPCp15IVGKMn1plMYypk5AQhBOX5hBRpkwcCKdOUSIgLrodGQWx9WzkXRISIRd9INGvdtLUys1USfdWpzs-_NByInbTbfTH5NP04PDzh_oo6wlgnLFIWyRVgdHRNIyrC_DxiyMAJ48Q_AMyAlEf8EzMUB9kKuaL8IaGnLhUpEiK5MxcQLWtLKYuC4EaCj9wFNoJCmTtGbN3lVrWAqMMnoCe1ESNpcB88ClMj00jTSWZ9MdhKYVND1Al3Plr7sXl0sU5SB90YIX5p4nqZJ6yWbk-DxwqB64RBHwICw-BNmaVE8SBko3GXTKwGPmxMVcZp0RKcGAUl8qX_Ck6WMzXZOKYnQ98UDwltRD6jZpbdASJH7l8ChOoAlHRB7rgemXfzVgNVybwzosYfVPcO2H0cwAwGXaRnq2saLI886cmV0yO6wAsw9vMctnvGavBlpyOlxwQms55Rs5Wbc4oRkna8FpaqHKghSakzIeeVdG70RGbyajb5JZi-MUtK-val-x1ml_z6RQ7ZP0wF6j_krG5P8pWzZT2Jwt9oKBPWdw1YZssf6BQb8TBhnBRfU-E-StGBpzDKXUUxuSoFz8Boj7ZRJU1mHI_2cElTUITAreKQ0m9CTmzAybMSj-LRWKO6fCw9VUsJBeLl_okoIpsN30wax82N17baifL12usLnPKADaWRSbs237wf1vIJli5V-1-6EvB7Qe1V5DgEHiYwnFT3ApdV_Mm8TtponpXE5dXCxCTNTWRCwbxErD9k9QUROoqESBDBMPtgtnVL42dR54dtPdxQbTrZ3TTD5jnD2Lxl7CHPPXot3p7p4DPS5op7u34rLiLeWxtFhv7rDeDYNVlgaz34PB9hcG2782WO8qhxRvb0zx4m7VcKOtxtIH24ABZvWvOjC-ui6FJlxfCiez3VXxo3k93J_Xw0crl0GjPt1Gxcqt3PkbPSO0nA=="
