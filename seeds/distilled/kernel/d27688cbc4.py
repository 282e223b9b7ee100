import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import gfx1250

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*u16", "x_1": "*i16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "fpsan"}


@gluon.jit
def kernel(x_0, x_1):
    layout0: gl.constexpr = gl.DistributedLinearLayout([], [[1], [4], [2], [0], [0]], [[0], [0], [0]], [], [8])
    layout1: gl.constexpr = gl.BlockedLayout([8], [32], [8], [0])
    shared2: gl.constexpr = gl.SwizzledSharedLayout(8, 1, 1, [0])
    layout5: gl.constexpr = gl.BlockedLayout([1], [32], [8], [0])
    shared6: gl.constexpr = gl.SwizzledSharedLayout(1, 1, 1, [0])
    v0 = gl.full([8], 0, gl.uint16, layout0)
    v4 = v0
    for i1 in range(1, 4, 1):
        buffer3 = gl.allocate_shared_memory(gl.uint16, [8], shared2)
        offsets4 = i1 * 8 + gl.arange(0, 8, layout1)
        gfx1250.async_copy.global_to_shared(buffer3, x_0 + gl.program_id(0) * 32 + offsets4)
        gfx1250.async_copy.commit_group()
        gfx1250.async_copy.wait_group(0)
        v3 = buffer3.load(layout5)
        v4 = gl.convert_layout(v3, v4.type.layout)
    v5 = v4.to(gl.int16, bitcast=True)
    buffer7 = gl.allocate_shared_memory(gl.int16, [8], shared6, v5)
    gfx1250.tdm.async_store(gfx1250.tdm.make_tensor_descriptor(x_1 + gl.program_id(0) * 24, [8], [1], [8], shared6), [0], buffer7)
    gfx1250.tdm.async_wait(0)


SPEC = "7c329330:eJyNlD1v20YYx6nEAYxO7dZuXgrUQFBIclsYnYqi6OTN6RIjOBzJh-TVpzvi7ijZnpIhQzqJkiEgQJbCIhlHfusL0FUg53yALPkiHdznKMlWZfQFkk587uW55_7_3_HFo0ff__D48QcNZx-UAO44H_3527vRJGLx12Fw0Gp_2fzpVCQd0qMq1utXIKjLgQQxCRLNpCh_0VQww46AyC6ogMtemfngJuH0rEe7oEkMikAy_ZVyHCMBT3REfBBSdabn2ovATzBfxISZTnphTLyEdKQP09-Z0EYlHRCGGtyo7s2CGLf7o25JJDv4UXHEPOJRbfR0eK_RePvKDPvHo9eexPVUmHTgDE6S1lfpev951qU8gZ-bOaeHMjE5ZwKouphFpEsVwwU_TuaxgQPzbjfkn3_HsBLmJgb8nXrFTj3hs70nDzf29lq2_cI2bds0Z0091FzpsL_tJ5s5EwEoXT7tj04CqdLB2rzC1HmeKSpCGDbWGucqEYZ1gOAxlCnPbkOIlyMZl4VHlWLgO0_T4WDQGJywrXZ_cG-RdfSG6kPhES6pnw7uL-R472zmKCrKX8ydfh0kwrNiX4VcupQTI4mOqAI_74JnpFoveooZA6LMlOTQHLtUQ_245WQdBEAfO46zPqYH-HR9fe2cWigiPFJzmknlg0qdQsfUYyJsFDH1fXxwMh2xwDi5BqGh2cjqAzsFyo_m63SjsPL7oFM7BLE-3sBNLhcKzKeVl7eS1LPLsx7-ERkEGnA49yLJPCjHPjV0HKCPGacqhOo0EZSzUIBfFoiZPdGNoGVBtUYGMbuJlEzCiCCoEIIqc4sszhgr2dPluSc7sQWEdKjeL1eQettw_wbVpwjVt1x6-wjUHKVty8ZWe0ZIDczmxUz62yTtybznJslujx0dcfB36_55ru2HG636a5PkCnTCTeHOtruYhYuczmQe_1NZrbtlvXEPUSQrjyoL1FRbFZ6dHJDmy9xNAiTb8vVNWWtcldNpP70_Klxm7B1NBw-QzprKtWdL9-AKDfMUi5Exi7SCfvrgvfNJzjQxfqeyxkRSm3LBX7XMXw3eEJmouRsid0vY3cHtw__AbX0Vt-HHd2mrVmmr_oU2fB_iTjPcyjMO1JZBbK3OZUQ1XjGpDBEUOatWTN_5f5a3li23XrRuvECxm9WsgqpCM_pZyBMp_gJTQ4Jd"
