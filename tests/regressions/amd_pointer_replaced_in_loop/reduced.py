import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "*u64", "stop_1": "i32", "x_2": "*u64", "x_3": "*u64"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stop_1, x_2, x_3):
    v0 = x_0
    v4 = v0
    for i1 in range(0, stop_1, 1):
        v3 = x_2
        v4 = v3
    v5 = tl.load(v4)
    tl.store(x_3, v5)


SPEC = "4788ebb8:eJx1Uktu1EAQtfPZcAAOwSofxIIDcIKwyabVaZft1tjdVn8yo6wIYgML5PGEkdghzXicz0QDERt2VhuJFVfgKqF6JlFGQay6WlX1quq99_7g4NXrw8MnYdADJSALgp_lr_6nq5QXL5N4sLu7s_PhQtic9Kkq9NalD7WhCej2Kwh6lAGJCxJbzaXovmkquOEnQOQxqDiTfVdHcGSTdt6nx6BJAYqAbb_n1Cg-IFxoo4iQohfxvK17BWW99oZm2EjizOqURCCkyttrzVKILA5LuTDtKAzDYFSejZtC4h_UsAqq6TP74nlZvrs0igpdSA2Rm0bU0FrnCFlnVCXgLqygGU8EJk8nA7LzeXZk4xjUBJt_fwndqrjr2rYcT2KJyFt3yMPgY43ICYyCjXCGHBjO3CVepLk2IIy7VlYYnoPnRxk3f_hCsf6TRXduhT8El1gn9CaTsiBWKJllJKbMSNX-iLheEUIZI7nNDCerjV0TZ9TgZLfw2hBdAON42wm4uW_y0mSc5a5hVCkOUXA688PJ7tlMM4p0bHQTvr83HFVVWPmorDbub11jdvP_zE5jLmBFbPeI2L3HxC5rO4e8DjfHVxEowCQIBsNqu5osh269nUVcATNullPdQ6Q35bjGnRWUw-0_wdOmr7i_uKtzNJgeBUEwpQMMbm9va6kQtGw0moiLJGwKGkUYBLVOeWzw8aoEDQy8WBoL0YIR6LL2-iyxFvca3dW4xYNoy1o37-NDZBxrwPSMpZIzuHMZWlXDvy5rqNY2x96FSZW0SUo8rwnqd81kXlg0AfHXuunS2p67_XXuwm6FvLRk-ReYvqiT"
