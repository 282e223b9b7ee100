import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import hopper, blackwell

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i1", "n1_1": "i32", "x_1": "*i32", "y_1": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "y_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "gsan"}


@gluon.jit
def function6(x_0, n1_1, x_1, y_1):
    layout0: gl.constexpr = gl.BlockedLayout([4, 4], [4, 8], [2, 2], [0, 1])
    shared2: gl.constexpr = gl.NVMMASharedLayout(32, 32, 2)
    layout4: gl.constexpr = gl.SliceLayout(0, gl.BlockedLayout([1, 4], [32, 1], [1, gl.num_warps()], [1, 0]))
    index1 = gl.arange(0, 8, gl.SliceLayout(1, layout0)) + -64
    v0 = gl.broadcast(index1[:, None], gl.full([8, 8], 0, gl.int1, layout0))[0]
    v1 = v0 * 3
    v2 = gl.load(x_0)
    if v2:
        address3 = hopper.tma.make_tensor_descriptor(x_1 + 16 + gl.program_id(0) * 64, [8, n1_1], [8, 1], [1, 8], shared2)
    else:
        address3 = hopper.tma.make_tensor_descriptor(y_1 + 16 + gl.program_id(0) * 64, [8, n1_1], [8, 1], [1, 8], shared2)
    buffer5 = gl.allocate_shared_memory(gl.int32, [8, 8], shared2, v1)
    hopper.fence_async_shared()
    blackwell.tma.async_scatter(address3, (gl.arange(0, 8, layout4) * 7 & 7), 0, buffer5)
    hopper.tma.store_wait(0)
    return


@gluon.jit(noinline=True)
def function7(x_0, n1_1, x_1, y_1):
    function6(x_0, n1_1, x_1, y_1)
    return


@gluon.jit
def kernel(x_0, n1_1, x_1, y_1):
    function7(x_0, n1_1, x_1, y_1)


SPEC = "79830252:eJyVk7GP2zYUxqVrgB46dct6QJcEOBT25YaiUxIEnZouSTqkCAhaepKIo0iBpGI70wWZbpN9gYGuPVmye2kuDQp0rECtCdC1S4D8JddHSw46JENlyI_8RBKPv--9k_v3v3vw8OEXvncESgD3vGN4f2exCvKQfjscDE7WIk_JmKpMX6lTOhEK4uYVCDriQKKMRLlmUtjfNRXMsCdA5GNQEZdjuwxhlMfNWgcJhIdu2-t-m4KIQ2BIZJ40fzChjcpTEIYaPImkMoQyxuP-jDL8J4lM8aeyhAUkoNro5nTH998-iE-L2aIMKOdF8XQlJBOcCWiPZx_VrdOfL5ZMhDCZzb35GbtxMN_dLU5KOmHaq2QUaTB_N7-OpiRTMlY0tbWCDKjRfpUwYSC0FadTmZt6xGVwBOHLbkoeU8WoMHfO-7mBiflnEPOvb3frvt_I13463N87fLS_5-I3Lh7s7x24ONjfGz66XjERgdL2uFicpzk3LONTMprO5v422Zn3rObMgKL8s5WMiKIihvY_-0ouaTib78x_YcOieOddrceKGQPCLpXkMGiWKdqjTz3Pw2vj4PLycilVCKqodUYDJmK_zmgY4sBb6oRFBoOhyng13gk90rjQKBaCLvADZJuzLlQuDEuB9GvaD0K_1r4YYyAdY22rIJEsAFuG1NAyQnuWnKoY7DoXlLNYIOqaao1Voe2FSZTM44Q4C2JQ9rdAplmOdpCU6iNbOm-ap2cTMvi5GuURssDb-3Zzbts2TbF4jSkEimVGKqIDikBUMfd33nlfVUwTE6LT0hWaNnYLrO2AlSOq4SPQ1q7KE8Q_aD4Mh96nGF6pNAgNQ7-LA79j-uWWKVq7pTrf9XuuN_8_11UutoXaEW7XXSTU-BvY2JOYQE-7cgqZdlq90ci0vcAtmCZWHhknoGDDxmGwLzhQdyviKHgrnSBsDmFb96PPLxKqiU6kMkRQ9K59qROq0Ki-Qd76_LxXXIv8hR3yw4937966t9H6LrmBXeHeg-vPSjEkw-cVWobJ7bauC9Dm4dZmN39TtF3-zumz6ac-WiwDfJYxz6X4F9xTKS0="
