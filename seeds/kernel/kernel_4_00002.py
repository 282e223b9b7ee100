import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*bf16", "x_1": "*bf16", "x_2": "*bf16", "x_3": "*bf16", "x_4": "*bf16", "x_5": "*i32", "x_6": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "num_stages": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, x_2, x_3, x_4, x_5, x_6):
    v0 = tl.full([], 1.0, tl.bfloat16)
    v1 = tl.load(x_0 + 4 + tl.program_id(0))
    v11, v12 = v1, v1
    for i2 in tl.range(0, 4, 1, num_stages=2, flatten=True):
        v5 = tl.full([], 1, tl.int1)
        if v5:
            v6 = tl.load(x_1 + 16 + i2)
            v7 = tl.load(x_2 + tl.program_id(2) + i2 * 2)
            tl.store(x_3 + tl.program_id(0) + tl.program_id(2) * 2 + i2 * 4, v7)
            v9 = v6
        else:
            v8 = tl.load(x_4 + 4)
            v9 = v8
        v10 = v9 + v11
        tl.store(x_5 + tl.program_id(0) + tl.program_id(2) * 2 + i2 * 4, i2)
        v11, v12 = v10, v12
    v13 = v0 * v11
    tl.atomic_add(x_6, v13, scope="sys")


SPEC = "5452c5e7:eNq1lM9u0zAYwJ2s-8-kgngO1G4wIR6AJxiXcYi8xKmsJXZkO_vDqRMnhIQSZytn1mbdxqYhbtwmW-LGK-wxOJO0ydqibYUOTrYT-_u-n3-2362tvXy1vr5ggE3ECPIAeJ_-_HzQtUMHvnhee3tCQt_ahizg5mne5QI2EK98QQRueMhyA8sNOaZEJ6Zh_vj-OokOWsc2Jdk8ImIJZGfDra9G0V66Bb0QtetPas2o1fEodGJplH-vQDWlzEEs6vIA2pg0jG4AHSfrgCMuUMBrut8uqzQLzUSli3YEIoJnKwTDDuJR2puQGAB0HChgyn3oeSchgR5uEOSo1IOsgdTZdjbboq7LkeD6goVEYB9ZRbjBhyKsOrepH4QCOZYP-abaa-9YtY9HG6HrItYrf0b1U2kdtdouZVIuFlzyQdkxjPcpg6SBElAxzgcpMhJ1NhjSYHiEAjW05-ZXj9LACgmjnme50BaUXX5zMM9S020L2rblh57AVr801XU9KDImfZHrs3iAbJxtxZtsB_JFuT0P277q2pAxjByjGSeJNGUbryxHcqqsvFJ09oe1TstDXL-W-qmeKT3Ebizni8nx9F4ZFjRlEiWl8ZmB8YfjjKvSeL9d0X3z1dvM7wMAjJ76bgH7X-TXR-Q_VmWyXH9BOTsBpR6lBHdQGmaP8jigHAu8hcZgqokwl0cw59R1tpwzK4UyFMWzH27Dq47DMIBZ6d9TBxE-xKD_HcPKCENV91MpHcUzSRSXtubucSbHvUb5mQR_cyYnA306Ajo9fCbjuVY7Y4jlQnmj56eazYFC81aFYGKFBZm-m0z9TqZvIHtWkuXPUmlQq0guVFrHvfcu8HZjuVTCgcUc7hQK6mPbykCieOkKPPpjr2OYk1Jnx8Xk_hdPtznyL1Nu0wC1-S6_YQNWR9Qaupc48xr9Av5Sam4="
