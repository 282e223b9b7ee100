import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import gfx1250

TARGET = "hip:gfx1250"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp16", "x_1": "*i32", "n0_2": "i32", "x_2": "*fp8e5b16", "x_3": "*fp8e5b16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(n0_0, x_0, x_1, n0_2, x_2, x_3):
    layout0: gl.constexpr = gl.SliceLayout(0, gl.BlockedLayout([2, 2], [4, 8], [1, 2], [1, 0]))
    layout2: gl.constexpr = gl.SliceLayout(0, gl.BlockedLayout([1, 1], [32, 1], [2, 1], [1, 0]))
    layout4: gl.constexpr = gl.BlockedLayout([1], [32], [2], [0])
    layout8: gl.constexpr = gl.SliceLayout(1, gl.BlockedLayout([2, 2], [2, 16], [2, 1], [0, 1]))
    offsets1 = gl.program_id(0) + gl.program_id(2) * 2 + gl.arange(0, 1, layout0)
    v0 = gl.load(x_0 + offsets1, offsets1 < n0_0, float("inf"))
    v1 = v0.to(gl.float8e5b16, fp_downcast_rounding="rtne")
    v6 = v1
    address6 = x_2 + gl.program_id(0) * 2
    for i2 in range(0, 3, 1):
        offsets3 = ((gl.arange(0, 1, layout2)) % 1).to(gl.int64)
        v4 = gl.load(x_1 + offsets3)
        moved5 = gl.convert_layout(v4, layout4)
        offsets7 = gl.program_id(2) + (moved5 & 0)
        v5 = gl.load(address6 + offsets7, offsets7 < n0_2, 0.0)
        v6 = gl.convert_layout(v5, v6.type.layout)
    moved9 = gl.convert_layout(v6, layout8)
    gfx1250.buffer_store(moved9, x_3, gl.program_id(0) * 2 + gl.program_id(2) * 4 + gl.arange(0, 1, layout8), cache=".wt")


SPEC = "fc9272b6:eJytls9vG0UUx2ddt0L8EZADSI0UVWuHVhVHQJy4US6tqtV49-0PZT2zmpmNA4eq9IJaLl47isQRZdd2SEIBIXFdzZ77B3AJEn9HpfLGa6exExJHqi3tm1-et_O-n_fGzx88-PKbhw_ft8gWCAYxIT--_uf13mEYJZ8G_k6rfdd-ccDSrtOjIpGN34DRTgyOnzh-KiPOqt8lZZGKvgOHb4PwY97ThQedNCiPenQbpJOAcCAt_6Axzjl-nMrQ8YBx0S2PpRuCl-J-YcRUedgLEsdNnS73oPwzYlKJtAtMUYWO6tG__AT9OSHv4lckYeQ6LpVKlsOG1XhVfTDs7-7lMadeNiCD3E9a9zKrf0I-GvdEpBQwXQgeg02mpk2KLr60HFqkkdMdbJA35MAcI6QswEVceCAyMpYJdSMWWOOEeh42SCHDyFdkJIFJsK1CKioUGcMOulAya47x1SMPZGamIMGNCXkpUqaiLjizVdXpwGyxPuqhcbjvS1BST1JmogJeNXJDHrmgc48qOkm4xHhvQxFTEYA-SBmNo4CBp8dUSgyY1C9VKHgahI75fQBCj-qddC54T-oCvADsvEvl1rHLu0mKU47p6XyqQ-5HcawLrkIQ-xHzRzH9lqdqJGN8C-_XuudsUxFRpl5ZTw5nIwpP9vfnQXzna7Pwq-ngbXtjDUc-i7m7Bd5s7FF7Y639eGPt0Scba_eNbc36aO3H6-sjdApC6mc5sx17dyRdiodt6v1os72_49g_jTqpjyumAjf1aUiqqiz7e7khIhtYg4mf3Ie7HcNARp5NMCTMqJcLxWDu4ml_b9_nIhvcWlhu_VAIZACG5IY1koZAV_-CJMtIGvH08VvtUHl99LYLydkeT_TYpUJE4JGn2XAwaAzMIfqDG2fdDebMNqezFyJb1sjWZrOsyd1FrsgU3d03-HkX7FrL7E59LMOrl-GtFuBdRBbrAbq6gFfM6g6VcBqi6xLcEzS5kOBLiSULvH6xCq_IZcvwudmeNeZ2Cdjvkc7WnE4jpaXrw8_IrFW-uYBa84TcXtI6N1GZl6glva1Tvck70btxTu_GKsWqWqlYFbKLZf-c8tU55asVla_G5ulQRa5TxH62Z0CMO7WuS0R8uEDExxfoX4s_Vd48UPOFGtWe16jGvEa15xScSt3UdTS0QSG7uXdUz5siIaCf3TohayO84_A2HM8u3jkV1Tkq6mZ9ec0rwHChAJT_C4R13QIwbJDmlfm_dHmtlv9Xaj6RIQYpxtaSxoVL8a_D_p2euuJy-vfSZG9ddjmZHL93NtltY9fXTZJvnpP3vepMpveLIE45-w8-NP4n"
