import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp8e4nv[64, 16]>", "x_2": "*fp8e4nv", "stop_3": "i32", "stop_4": "i32", "x_5": "tensordesc<fp8e5[16, 16]>", "n0_6": "i32", "x_6": "*fp16", "stride0_7": "i64", "x_7": "*i32"}
ATTRS = {"x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16}, "stride0_7": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "allow_flush_denorm": True}


@triton.jit
def kernel(stop_0, x_1, x_2, stop_3, stop_4, x_5, n0_6, x_6, stride0_7, x_7):
    v0 = tl.full([64, 16], 0.0, tl.float16)
    v18 = v0
    descriptor0 = tl.make_tensor_descriptor(x_2, [16, 64], [64, 1], [16, 16])
    for i1 in tl.range(0, stop_0, 1, num_stages=1, disallow_acc_multi_buffer=True):
        v3 = x_1.load([0, i1 * 16])
        v4 = descriptor0.load([0, i1 * 16])
        v5 = tl.trans(v4, (1, 0))
        address1 = x_6 + tl.program_id(0) * 8176
        for i6 in tl.range(tl.program_id(0), stop_3, tl.num_programs(0), flatten=True, warp_specialize=True):
            v7 = tl.full([128, 16], 0.0, tl.float16)
            v16 = v7
            for i8 in tl.range(0, stop_4, 1, flatten=True):
                v10 = v7.to(tl.bfloat16)
                v11 = x_5.load([i6 * 16, 0])
                v12 = v11.to(tl.bfloat16)
                v13 = v10.to(tl.float16)
                v14 = v12.to(tl.float16)
                v15 = tl.dot(v13, v14, v16, out_dtype=tl.float16)
                v16 = v15
            tl.make_tensor_descriptor(address1, [n0_6, 16], [16, 1], [128, 16]).store([i1 * 128, 0], v16)
            address1 = address1 + tl.num_programs(0) * 8176
        v17 = tl.dot(v3, v5, v18, out_dtype=tl.float16)
        v18 = v17
    v19 = v18.to(tl.float8e5, fp_downcast_rounding="rtz")
    v20 = v19.to(tl.float32)
    v21 = tl.where((v20 > -2147483648.0) & (v20 < 2147483648.0), v20, 0.0).to(tl.int32)
    tl.make_tensor_descriptor(x_7, [64, 16], [stride0_7, 1], [64, 16]).atomic_xor([0, 0], v21)


SPEC = "439eb1e9:eJzFlstu20YUhoeJ0jTOjbmht0XfoJCvaYsuvOoTpJtspmNyKBHmDTOkpXhTObsiLSBSsYCuJZq248BJEKDojiC30Sv4GfoG6hleJEa2cgEcFFpwNJyZc-b75z-c3x88-PmXhw8XJLRJmUUNhH49HD_ZPWzqzo8Nrf3Dav2PA8szcYswh9cORZO7pEG59IJaZMOgWHOw5nHdttKXnFi6q29TbG9Rphl2KwlVuuE14qMW2aIcO5Rh6sWvTeIyvY11i7sMW7a1qepm_IoYMANrhsebWKWWzcz0OVeaVPUgSlO33PhZq-FgxcOmrdL4dTbdM6nlEhfC571_aw5kgZu2CT_mNHUFK4S7PO5JkjT6adTr9vv7ig1TieX6AQqGmrO4FqzL3Z1wixgeHdS_q3e6_YFmMz-4PXntoz9DRqwG7aGadAgb4Tp3IXTynHmWq5tUYGFucjT9S53qP9tJ9z1LbIOqSZXjK8O2HexZzDYMrBHFtVn8j6rzHAdRFGx6hqvjDU_TKEsjzSAuRE6OhSSYO1TRiQHQkyMxSShi6IqZRAphTKcq2tkTwXH96R5XiEFYLR3oy0t-LwikQLS6wYXJLnf7xyrlCtMdyAIbNlH94GIQac73dMXaEpRO0BeRLfhyN41aTM9SCSF3uiyFJujOnyKE5CFpQ2s8HksH4iw0gVw9njQX44g7RNGthhQ5RFWhgULe1DUX7XFqcboo5c-6FGZYUUTbgjYP1tcjUF2HLIN18ZI6WUC0pzRtXaHJUCUuCbkJ9ELYbIMmIt0NwumESHpkUCJiYpEkGkAGw23K7J1BGy_-tZdzLvc8klGSL5emPYgOUQFD3D0DVG0KShagvi5BJf8HKHkOqOPySBYD0-PpGc2GJ0cteGBb0zh1efI2WFUEmwGblmCTd4BdOgW2hpJ8uTSNgWcEnjI9l_rBpSpHv_Y4tJlKWSChiD-CYvHIDF1wIi9M2u0-qRgTtgBtDxJMKiZN5_gwrfgw_jgfJqUP01kfpm_7sLDf8sR-SW4_P_gst1-vWo8uF1Z80zm7IMnT9_7lc6xIn4TEeyrSyiySIPi8qEhXptvs94eigPvBQjDc0MqtdzpnOfBqEIqTs5r776t5hSrOHisoe6zGuRv7whwyyvzYBz-O0fi8S5c8caRcODILOlO8ogLgvPL1Lpetli7LOQiPlctl5UuGyAAH7FZAvVZABaNdFUyL7uuVY7ZQ6b9R9MPwa6J7oNrQe3M6unf9xpWdZ3BEPDgixKU87XT9m_0XFalAe0a7vnyCvjlVINNcoFyZlaHYd67OLlB608nV2Z0RRzoPcUbS-LQ8Iioaffvvx9bMqa3mVs_0fZ-lx0OrjtdKi0B6mUlA47VS4wz66Lc4LcpoAmW0lOTW5JPeu3jpwilFbpWC3ikdAzec2zv7zPYskcKAudtT1e-KxZaXxJg7lcNwLzOr6L0rel9WNGZwaVNA5Hsn6Mvhpm6pg7bNzlA707YHkDNheyDsp_dc70M-gulbglZubvPvGTPyHeQr1fH9UkMZLl5rK6Dg_VJBwQ88mpYXDCHgf1CkCQs="
