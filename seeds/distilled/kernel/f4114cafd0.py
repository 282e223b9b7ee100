import triton
import triton.language as tl

TARGET = "hip:gfx90a"
SIGNATURE = {"x_0": "*fp8e5b16", "stop_1": "i32", "x_2": "*fp8e5b16", "x_3": "tensordesc<i64[1, 1, 128]>", "x_4": "*u32", "x_5": "*fp8e5b16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 2, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4}


@triton.jit
def kernel(x_0, stop_1, x_2, x_3, x_4, x_5):
    offsets0 = tl.program_id(0) * 128 + tl.arange(0, 128)
    v0 = tl.load(x_0 + offsets0, offsets0 < 256, 0.0)
    v16 = v0
    for i1 in tl.range(0, 5, 2, loop_unroll_factor=3, disable_licm=True):
        v10 = v16
        address1 = x_2 + 4 + tl.program_id(2) * 64 + i1 * 128 + tl.arange(0, 64)
        for i3 in tl.range(0, stop_1 + i1, 1, disable_licm=True):
            v5 = tl.load(address1)
            v6 = tl.full([128], 16, tl.int64)
            v7 = tl.reshape(x_3.load([0, 0, i1 * 128]), [128])
            v8 = tl.gather(v6, v7 & 127, 0)
            v9 = tl.gather(v5, v8 & 63, 0)
            v10 = v9
        index2 = (tl.arange(0, 64)) // 64 + 64
        v11 = index2.to(tl.int64)
        v12 = tl.full([], 64, tl.int64)
        v13 = tl.minimum(v11, v12)
        v14 = tl.full([64], 4, tl.uint64)
        v15 = v14.to(tl.uint32)
        tl.atomic_min(x_4 + v13, v15, sem="relaxed")
        v16 = v10
    v17 = tl.full([128], 3, tl.int64)
    v18 = tl.gather(v16, v17 & 127, 0)
    tl.store(x_5 + tl.program_id(0) * 129 + tl.program_id(2) * 258 + tl.arange(0, 128), v18)


SPEC = "078f7704:eJytVctu20YUJRk7D-flZNVFgfYDunBix2i7Ujb9gnSTRQcj8pIciOQQM6TlZFMZSAsULgqRql106VqUbNdu0qBA0R1Bbu1tl_4V944oyZIftVGUWnCoedx7z7nnzHcvXnzx5cuXc7rWABGAp2nffrL-1caey8LPHXv1swX6_W4Q-6RJRSiNPTWUEXVAzryDgNY9IHZI7FgyHpS_SxqwiL0GwldA2B5vFpkF9djJ95t0BSQJQRCIZ_7waSTYKmGBjAQJeNCwmJ9njZCajfw99XAjsb1YusSCgAs_P5CmC1aMwVwWRPmvTSckZkx8bkH-px1iWOJyH38idJlJTCojmXcM3Th683envbHZ9Ti1klRLd-zwU3hWf7KcHLbax9pH_aZgUQRBkQnuwYI2eD3NMx8LkJ3DlqZ16SqOtJOTXVWTSwMHV3FhgUi0vsSMWeDo_ZBaFg7mM-kyO9J6EgIJC3qGUIlI68MqxohkcqTjHizdApmoSQjxaE17K-IgYj6Q4bpi_MdwcbnfxBfhti0Bp3umy5kJRdeiEd0JuUTQVyDzqHCg2I0D6jEnAKvoUyljH_C8yBU8dlxEPAIHRNFTOOKKruBNWWRgObDQ9alsHJjcD2OcIuqr6A7w7trM84qMRy6IrYW17VWy8HOvHts2iDGgR_p8MU6lLPO8vbltc5Gk81OgJ9p6JhBE6GizxsFpmQhTsX_6CeHkFw-LicbL33uchyQOkCuP2NSMuLjxl8Vk1TjUNIkfexEjVYZF3_bogOO3qoeJDMFkiNBrKPbVJtXCHjP9sm9SIRhYWivppKmebrPFp-3UmEr_p2FRc9NFGT-Mi9L3kDIcx8hGuYcNL5lUpBbXL7bciYMhP1eUnf-fZa_1VHDy5MeeNClmP1sqBBQWN4ZYzExVPZbV7MTfNVTVx2dUlVeq6taphMFw8XS4NNTahqaegdg2TtRzKrf8UrlpldxmpuU2M5Zb7azYMEoNRX1Wb-VZvRX_ojd0NAx2gdh4QFRZxQjQ8rryu1BzSmVPz6vMeFNUCVQS2zE5eigNoiS9iSQtLylfW8tWqBfDL0-WW-3Nt1iOKViI3UIqum6NFx5rH6isXS6j8mLOqteido4rRHFMljZB1pHx9WU0XeqK-gU04TOFOlpQMAL9HNLFvgdURSIqJWMb43Zfg-AKw8URhqpooxicU5adjq7rHcPQ8X3YQiB7DlXulqS3R-ikN2-tYYlMaq2J6TtTEkhnb4_XJHc2MxZYsJqkd6szau1vqsle1Ui1vforEgruCOoXfQEh0EjWRr3QmmLz3uCI9pjL5SWc7_ssYH7sJ-n9YYT07r3W9MYH6XY8iD3cuaU2dtWNmKQPcQ4VXUseqE2_DbLFrotDRBja6f2H690G_rmNYTIrehWCWt5TTYn5HeAVbDYkqfM4sGTxDrmVlZcRmwkZDdUhffSjc-ooh5x3JRrQ8_7gDDxTEbQ0JgiDPS-rAwrV3cncZGGPzvb31uIkMY-niZl_dEoexuYC2snjY-3DUZuXVZufGtHQnqqLf2RFnWsakX5Fhx-2zl37h2vakW5cefP_Jye60nd2pIuQewNWL_GeZxd4z0w54T3tfwBALYh0"
