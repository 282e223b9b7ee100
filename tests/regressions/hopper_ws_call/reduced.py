import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32", "stop_1": "i32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit(noinline=True)
def function0(x_0):
    v0 = tl.load(x_0)
    return v0


@triton.jit
def kernel(x_0, stop_1, x_2):
    v1 = function0(x_0)
    v5 = v1
    for i2 in tl.range(0, stop_1, 1, warp_specialize=True):
        v4 = tl.full([], 0.0, tl.float32)
        v5 = v4
    tl.store(x_2, v5)


SPEC = "74276fa4:eJytk71u1EAQx9chaXgAHgMdSQVdGp4gNKFYbdZj3yrr3dV-5E6pEhpEg_wBJ1Hf-XyJLgrQ0VnrmlfgIXiBsL7kLqFBQkrlWc_4v_Of-fnDwcHrN4eHTyN0DFoAR-j3z_23nxvqYvLq5eD9hXAZHhGtzPZlHxpLUjDtoo-pJaZtMjIWGtL2KwhyxAEnCifOMCm6b4YIZtkpYHkCOuFy5OsYjlzaVlEUoSqvJjNKOC_KqJwlam83z981lGjNIEYLIZngTEB3VlR5MZlxSeKiROvKX-hZM9LMWhC-zsIFpkIIzcg4BDc3N7XUMei8MYpQJtKoUSSO-6A2Q5ZYVAcj2qIGxkHAmlBoNYvB5CEBaqV1rZ2wLAN8V-M3L-5qu-UoPLBMEgMhPadDySj4WUwsWShpgvcTqDnRKfgLJwhnqYDYN8QYl0HQs0MtXTrETFhIQfsrKjPlLMQ4I-bYz4Yh0Z5Px3jwZX7kkgT0ynzkN-pd17Z5gSbTROqi3LkbThF9rDURKVRoK5oHp5ZRf6lAG2Z6K_7q3kmYgl_eH0E9PEnVLZzo2wh9P9z_dy6lwk5oyTlOCLVStz9iZsI25QgTSnHmuGX4tmvfJJysNnXdo4SNAsrCOE6hW_Yf9dhwRjO_2f75vL8cv_g0N4EQore6KdvbLaqy3Cr7KC-frL1OFlSK0JawRbm9puO8PiHcwXTwfHCWF9uTsFWpIS92HmDT_Qc26BGx8f_AJvwfwjwOM7t_M9PdSq-Ayf8ARb_F4g=="
