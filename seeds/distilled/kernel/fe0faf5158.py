import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "stop_1": "i32", "x_2": "*i32"}
ATTRS = {"start_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, stop_0, stop_1, x_2):
    for i0 in tl.range(start_0, stop_0, 1, loop_unroll_factor=2, flatten=True):
        index0 = tl.arange(0, 8)
        v1 = index0
        v2 = tl.arange(8, 16)
        v3 = v2 + i0
        v4 = v1 + v3
        v13 = v4
        for i5 in range(0, 4, 1):
            v11 = v3
            for i7 in tl.range(0, stop_1, 1, disallow_acc_multi_buffer=True):
                v9 = i7 * v11
                v10 = v9 << 5
                v11 = v10
            v12 = v11 % tl.where((v3 == 0) | (v3 == -1), 3, v3)
            v13 = v12
        offsets1 = (tl.program_id(0) * 8 + tl.arange(0, 8)).to(tl.int64)
        tl.store(x_2 + i0 * 16 + offsets1, v13)


SPEC = "e9276abc:eJytVMFu20YQXUpyozgJkC8IeugHqAl6aD-gX5BeclmsyCG5MLlL7C4juacoQA8F2oKkEgE5yyRlxYbbIECRG0Ge8wsF-g39AHdIibZzSdqiECAOd5Yz8-a9mR8fP_72uydPDi1yBEpAQMif89dfvNz6PPrGc-dffzX56VTEIZ0xFenRtjW1YR7o0a8g2DQA6kbUjTWXov5NM8EN_x6ofArKDeSszh2Yxl51NmNPQdMIFIW4ehsyo_iccqGNokKKI4eH1RsW4BfUDWLtUweEVGF1rm0fnBiz-FyY6vXMi6gd01A6UL3tPo9DEIYZTL87_d2NsArqyxB_KvK5TW2mja6WA8t6P_prmaSrtStVkvycKyY8WJKBVeg2hF1vsUDNtcGQ9bmKheEhtHCVaTaxaEsApz67dkB0801GzY3-VG8CKSMaCyWDgLrMNlIN3jlc72Ay26ZhHBhOp7HrgqpLN2AGMzcXbaupjsDmLMBm1mftR22nA26H9fOyK4hOXhTaZgFTpFnzRw-LNv_14aA7TJdpRrLWSlarnAsH5mlmdQfpOPnhhM25JoV0XQ2GbKfHNFLSUyysSwURMKOtYg_6WbIqWNevNBv0ARZ5V8oYnWvmOGk23HuyAVmU-hiZPQ6rK--o91rDD71IR5rd23vT0RUxI2uLOkE7RkQfIedjlNSfoKT6B5TUn6CktJlSHBzyLF1m2cGu4dlnPdw9wDs9wOEvPcCD_wHgDWX-d6jNv4a62Anuy15wB3vBZdmtPf7xFf5NlyoKjtPsdn94a_yBBs61z11DA8C_Kd477Jt1-3kZcAOKBQcb6dKucajG9HC1xnlPs7t9wDvDxQaxCwfXyhAv3F2hOqWCJL33B3lQzhTvpivHhsCEdI9HJ1OmIQ9xW-kXY0IIDgRa5PLy8rTdYD4mm1S5VA6olJQ6YjYXnlVGKGc0SN4VTQoNQsPE2k0DKWHeUqjT-zipijug09YFEUYm5P5FT97-Wn1xzWZ3uz6b4YPuplI3he1LbkN94jDDcJ1iqhz7jV04jQVS5AlkvsT112K54qcumda4GzG88ZWMPZ-2GvFQ1f1Ib7SP3AdondsyjGI8oyHTR_VJt2sX6zl9-KrY6aPt8efNLnvTVFWSJH8DAFO8tg=="
