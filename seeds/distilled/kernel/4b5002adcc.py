import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "stride0_1": "i32", "x_1": "*fp32", "stride0_2": "i32", "x_2": "*fp16"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, n0_1, stride0_1, x_1, stride0_2, x_2):
    offsets1 = tl.program_id(2) * 8 + tl.arange(0, 8)
    address2 = x_2 + tl.program_id(0) * 512 + tl.program_id(0) * 1024 + tl.arange(0, 32)[:, None] * stride0_2 + offsets1[None, :]
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=2, flatten=True, warp_specialize=True):
        v1 = tl.full([32, 8], 0.0, tl.float32)
        v9 = v1
        address0 = x_1 + tl.program_id(0) * 24 + i0 * 48
        for i2 in range(0, 3 + i0, 1):
            v4 = tl.make_tensor_descriptor(address0, [n0_1, 4], [stride0_1, 1], [8, 4], padding_option="nan").load([0, 0])
            v5 = tl.flip(v4, 1)
            v6 = tl.interleave(v5, v5)
            v7 = tl.dot(v9, v6, input_precision="bf16x3")
            v8 = v9 + v7
            v9 = v8
        v10 = v9.to(tl.float16)
        tl.store(address2, v10)
        address2 = address2 + tl.num_programs(0) * 1024


SPEC = "7f294284:eJyllL9v4zYUxyVHyfkyZexUHO4PKGSnyNA_oH_BdTkUIGiJsghLpEBSsdEpuU69oZBkx0BnW3acc5C7Q5dugrQ2e6db-l90SR_lH9E121ULH0g-vvf98kP98urV9z-8fn1sGgMiGAkM4-_sx3-u3vk0-q7vjTod2367YnGIhlhE0rrRoVS4T-TBe8JwLyDIi5AXS8pZ9UFiRhX9iSB-ToQX8GGZu6QX94v1EJ8TiSIiEImL30OsBB0hyqQSiHE2cGlY5IMIO4PiIw4gEXlBLH3kEsZFWNxKxyduDMV8ylQxbpmt-7-scZJOZx4XSfI2F5j1ydiwzBuoIalUhKlqLWKmaEigYx5V1zHT2cQtGypaHwPOIxQzwYMAedhRXBR_uFRuusCOg8I4UBT1Ys8jolx6AVZweHWnDUEyIg7FAUiu1jpJ-xFQJywvF7omsicL6eAAC6ua0dNuOk4zI9NRMpleOxz0Y6bSzMzmXnTazV60k8v8HAcxmdnf2BdJLS_Nnu-XU_PXndQDE0pgRZ3yBsyEuRjKVA355e2jfCxU2XCDROVn3jQdKb7QkfK_jpSfO7J0sBCUuMZFOs6y1saF7GAv7Wp65xLpCBpBQRRw7KaZtV1tW8kn4-slZ8jnUpXLoaB1yRx6JPa8hyWpw25RD6ePM98WeQgwyitDf3M8gvBBfyuNqA-22a192CmWEhikrG8uI-y6EBi59KmnjIUkTJKOuRltM689NZZkpK2W2ZG1BJYpKMgsvUgiefWVYdjG3c7n7c7q7tH4en-1HsKAuOdJomT5SOnC8Tl1SDl3scLwjqBuDlfcJ5U2Qivce1qtA4J1u0gLNGbQ_Ixh9vOc2aizQ_CoRnC1KduY36A5G6HOb4vNndam_1mUm6JVWRTJdO4FNEqzw_2NpNYl2EmlCZje6I4F9HBO0uxot6WdHR5eaIhdDow_2990dnD0ZhUJ4ET_NRY9r3M2On0HYMUAFlZEljoJ_E-zdiPpGZyVtqdzB0s47livdM70m3h-eS14zLT-AjLBfS5Ikh5_Ml7uSKmekGI2SakRmRhGe0PI5OHBbABSNADJuXCJyAzzi0l5cbIn5WRLyuS-BXDeW09gKf8_LOUqZvAc-ww2PeVmiaWMQ3D8TvngYd9H-rg-POvF9uBr6QMTAUS3Dg-jGOZQiOWgnNe_4jd7nro7nk52PHUbPHXO7k-MagtUBUAlyb_UodIU"
