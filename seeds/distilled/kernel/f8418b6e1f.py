import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import hopper

TARGET = "cuda:100"
SIGNATURE = {"n0_0": "i32", "x_0": "*u64"}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@gluon.jit(noinline=True)
def function11(n0_0, x_0):
    layout0: gl.constexpr = gl.BlockedLayout([1, 1, 1, 1], [1, 4, 2, 4], [2, 2, 1, 1], [3, 2, 1, 0])
    layout3: gl.constexpr = gl.BlockedLayout([1, 1, 1], [1, 1, 32], [2, 2, 1], [2, 1, 0])
    layout4: gl.constexpr = gl.DistributedLinearLayout([[2, 0, 0], [0, 0, 4]], [[0, 0, 1], [0, 0, 0], [0, 0, 16], [0, 1, 0], [1, 0, 0]], [[0, 0, 2], [0, 0, 8]], [], [4, 2, 32])
    layout6: gl.constexpr = gl.BlockedLayout([2, 1, 4], [2, 2, 8], [4, 1, 1], [2, 1, 0])
    shared7: gl.constexpr = gl.SharedLinearLayout([[1, 0, 0], [2, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 2], [1, 0, 4], [0, 0, 8], [0, 0, 16]])
    shared9: gl.constexpr = gl.NVMMASharedLayout(0, 64, 1)
    index1 = gl.program_id(0) * 4 + gl.arange(0, 4, gl.SliceLayout(0, gl.SliceLayout(1, gl.SliceLayout(2, layout0)))) + -1
    v0 = gl.broadcast(index1[None, None, None, :].to(gl.uint64), gl.full([4, 8, 2, 4], 0, gl.int1, layout0))[0]
    moved2 = gl.convert_layout(v0, gl.AutoLayout())
    v1 = gl.reshape(moved2, [4, 2, 32])
    v1 = gl.set_auto_layout(v1, layout3)
    index5 = gl.arange(0, 4, gl.SliceLayout(1, gl.SliceLayout(2, layout4))) + 4
    v2 = gl.broadcast(index5[:, None, None].to(gl.uint64), gl.full([4, 2, 32], 0, gl.int1, layout4))[0]
    v3 = v2 * 48
    v4 = gl.convert_layout(v3, layout6)
    v5 = gl.full([], 0, gl.int1)
    buffer8 = gl.allocate_shared_memory(gl.uint64, [2, 4, 2, 32], shared7)
    buffer8.index(1).store(v1)
    buffer8.index(0).store(v4)
    v6 = buffer8.index(v5.to(gl.int32) * 1).load(layout3)
    v7 = gl.max(v6, 2)
    v8 = gl.max(v7, 1)
    buffer10 = gl.allocate_shared_memory(gl.uint64, [4], shared9, v8)
    hopper.fence_async_shared()
    hopper.tma.async_store(hopper.tma.make_tensor_descriptor(x_0 + 8, [n0_0], [1], [4], shared9), [gl.program_id(0) * 4 + gl.program_id(1) * 8], buffer10)
    hopper.tma.store_wait(0)
    return


@gluon.jit
def kernel(n0_0, x_0):
    function11(n0_0, x_0)


SPEC = "9a2fa22e:eJy9VUFv3EQU9m7cdsWpRyQuORIpQvZmFVWoHIoQ4tDAgcKhKBrN2s-7o9gz1sw42ZQDhQih3OzdKAhOQLLeTVs1BSFxQyv7Sn8AF_5KefZ6s05Ke0Tr9bz3_N74m_e993x4796Hn92__0bD2AHJwTeMne9_-up46kQufde2rMMzHgVkj8pQmZOADriE3uwZcNr1gXgh8SLFBM9-VZQzzR4AEbsgPV_sZWMXulFvdqacPridIuy3KkyC54OjiacfzH5nXGkZBcA11bgTCYQLsz-8EDckfRHgT4Z95hCHKq1mo2az8fw2HcXJ8alDfT-Ov55ywbjPOOQPk1H84_GYcRcGydAYnkSbnSOz1TTjw1M6YGolFZ6nQL941N0noRQ9SYN8IiEEqlUj7TOuwc1Sn-6LSE-6vnB2wH06V8kulYxy_eXjStcw0H9_1PPfeX_ud7c0v_2Fvb5aXdvrq4XWWV9t473Q2qW4eLax0KzttZRxD6TKHsbHCEj1aQjJsFGeYGQ2VxPj28ojn5arBPcc330n0qJ68drrcRuXcL_3StwVaLw22jXIlTgHiyAXSW5eQKxybFQ5Nms5zl6V47SgjcorULcuQT1CqB8wrBHWjTD0bhmxAF1gsgpMCM8qxc52IVeKvbTXXOzNSrYrs1151CLbS_dbpb34z5nEvNTpehxEvmahv0-6-8lwZUlZ82DiMw2S-tZUeERS3oO8FvjUERx7RZP5aZOhuYxdOXg9m88bn1xK0u2X-ZyzVSu7W9UR7P-gc4pYlMaNk-G14S_MxrYa71I_gp-t4ohYj1hwRDLeS4bXL2COGua178bKF1o107nPgtEq4gJusNijhBsi3E9L_Qqd9pKry8zalxlciu0lgZ06Z3W2t__f3niE54ocIDgtk-GNMltDs5lcPzjbAQiJywKVlb3STJ1IaRFkV4NaZVBiJjdeimnUYp65oBzJQi0kQZuEOGn9Y7yVMkW0i10nigmqdDbZk0xr4PlYCh8so1xsYxzgrFYjs2XgzigYxouzYnr3sVItY6JC6iDhjUlIXRcFY6z6zNNmqoArsBpjLBipWxPMGQ5vldycFE2KkJLiEYTFhsa5jLhmAZDKK78wVM7Zkz1cyHxoqGwa8cWIcPqCOZCdulRT_JbgO8c-ldhDT3ygBSBSoDbO-1QR1RfYSJwGoPIrtfdXXi-9P5Hcjz_f2rpTld-cYCyTzaIz1r455RaxjlKF3xYqb-YnbKN9MiDWD2k38rBxC1rezOdo8mw2i-N43PMjwf8Fcw3DmA=="
