import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32", "n1_1": "i32", "x_1": "*fp32", "stop_2": "i32", "x_3": "*i1", "x_4": "*i32", "y_4": "*i32", "x_5": "*bf16", "x_6": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "y_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit(noinline=True)
def function1(x_0, n1_1, x_1):
    offsets0 = tl.program_id(1) * 4 + tl.arange(0, 4)
    v0 = tl.load(x_0 + tl.arange(0, 4)[:, None, None] * 101 + tl.arange(0, 4)[None, :, None] * 25 + offsets0[None, None, :] * 2)
    v1 = tl.sqrt_rn(tl.abs(v0))
    v2 = v1 + v1
    tl.make_tensor_descriptor(x_1 + 16, [4, n1_1, 4], [40, 4, 1], [4, 4, 4]).store([0, tl.program_id(1) * 4, 0], v2)
    return


@triton.jit
def function2(i3):
    v4 = tl.full([4], 0, tl.int32)
    return v4


@triton.jit
def kernel(x_0, n1_1, x_1, stop_2, x_3, x_4, y_4, x_5, x_6):
    function1(x_0, n1_1, x_1)
    i3 = 0
    address3 = x_3 + 16
    while i3 < stop_2:
        v5 = function2(i3)
        v6 = i3 * v5
        v7 = tl.load(address3)
        if v7:
            address4 = tl.make_tensor_descriptor(x_4 + i3 * 12, [1, 1, 12], [48, 48, 1], [1, 1, 4])
        else:
            address4 = tl.make_tensor_descriptor(y_4 + i3 * 12, [1, 1, 12], [48, 48, 1], [1, 1, 4])
        address4.store([0, 0, tl.program_id(1) * 4], tl.reshape(v6, [1, 1, 4]))
        i3 += 1
    offsets5 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 4), 4), 4)
    v8 = tl.load(x_5 + tl.program_id(1) * 4 + offsets5, eviction_policy="evict_last")
    tl.store(x_6 + tl.program_id(1) * 4 + tl.arange(0, 4), v8)


SPEC = "b3d732c1:eJzVlT1v4zYYxylF94Igw3Vsb-ja0XauB7QfoJ_gutxC0BJlESdRKknFcackS9FNknMGOraRLeeQIuncRZDWu68Q4D5CgS43uaQl-SWuWjRFh2rho4cUSf3-z5_8_sWLr75--XJfA68wo9gF4NcPv__2OjNDC335Ree7Sxp6cIhYwI03KuQCDTA35io2BeJ55qFjyvAgv8EU9V0M7QDaISc-LX7hiBJBvsXQP8LMdv1hMbVwPxzkY21Pe3f1fhydT1ITuW4Unc6pT6hLKC5P4mXe9ZEVJyBJ7eCwNzYMI7oFn2ZDRoTAtJgy38VdferJqfkYGCBFxzJY6ItLtZiD6KCTr8LuOuzlU59ZmI2Bpmc8QCahAz0LkGXJQJtyh9gCzDimHPe0qu3WbUd2C8QEyPCx3IPgclcHGReMWHJp_LEuu3EgdwPANQupIB6G9chylaiHF1dD2UDftjkWvJiZjk9MXKQWEkhCkqtNXcQGuLgMKXLJgGKryBDnoSe_vRYO88OBAwkVeIBZMXNUZBUp84e8-Nn0vSCU79BD_FWRqs789OIYdn6Y9UPbxmzJ9J32uqiWKss8jyYZ_4YJyGicaGvoMTg5iSYXEk-c6Ot0omkqfyP_xGQkED6TP-YzHMX6Lfgk8yl0fC6KRq6ykkvbkUv7c7n0DbkakbRGJFCJZPy1SE_WIu0bK5E-M7T7izQPac25Xa4rFyO1Saj-D5yltAu75zMuixyx_fKCHPakDt0tHd7elBsyRJPp0CEujqKzVCINjPWqpzOVgL1mPmM5XzyOk71ERY2b4uTB8j02otPMRIwRbAHlqngyN30q8VARJ8ZqzPQIuSH-sXMSxcZk7oWuIIE7ipOH9Yhk74ESu3bko-Qn0o0iJfO2GfNlc5hXIp9LwJXK5wv5VKaLdsSsHffkjmhRo1hUybWc7d-ZinsSzY6pSlWrfSThN6TKdpu1GuuwEVSi-aioliqWptp1SPLw0S142mYRUEFM1ZYakMYKJFhs-qXNGaDluIpXh1WsrbEe3BNreVm1EAlt1wczlYGjKpctc3BUXMtP5N5gfwSHDma4aOhv-0Y_k0yfNUxVEXY2LHIxau-LVmX6OEn7dvd5rK6Np3cqdYPuuKnS8WKLbVWvMfjHjI27jNVp919U7t9fB2X7dfAGHxFTQBdxoer389WBpJgd1BVcXQvT-mB_vMGx_F9yvPe1OueOpOPKqPUEeL5NcKsk_wC25yZo"
