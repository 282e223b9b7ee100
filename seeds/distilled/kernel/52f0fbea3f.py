import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*i32", "stride0_1": "i32", "x_1": "*fp8e4b8", "stride0_2": "i32", "x_2": "*fp16"}
ATTRS = {"x_0": {"tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(x_0, stride0_1, x_1, stride0_2, x_2):
    tl.assume(tl.program_id(0) >= 0)
    v0 = tl.load(x_0 + tl.arange(0, 16))
    v1 = tl.make_tensor_descriptor(x_1, [16, 32], [stride0_1, 1], [1, 32]).gather((v0 & 15), 0)
    v2 = v1.to(tl.float16)
    v3 = v2.to(tl.float8e5b16, fp_downcast_rounding="rtne")
    v4 = v3.to(tl.float16)
    tl.make_tensor_descriptor(x_2, [1, 8, 32], [256, stride0_2, 1], [1, 16, 32]).atomic_add([0, 0, 0], tl.reshape(v4, [1, 16, 32]))


SPEC = "b1c88e73:eJyNlM9P2zAUxx3ggHbqcdqpf0LbMcSmnfcXsAuaZLnJS2I1sSPboRUn2G07NWFD4rJL06ZFIMa03SPnzF8wiX-FOf05xAZckhfbz9_nzzfPn3Z3373f23tmoQ4IBgFCH369_fb1zKfRG8_tvd5qfZ6wOMRdIiK5cVaFUhEPZPEdGGkHgN0Iu7GknJVXkjCq6AFgvg_CDXhXDx1ox15x3iX7IHEEAkNc_AyJErSHKZNKYMZZx6FhfdiJiN0pfpDAJGI3iKWPHWBchMWFtH1wYiPmU6aKY8uyrn9vH_dPTrKAEydJUTqgL1tJrX-DXuRdQZUCpoehKUMeI4Qy0jPB7e3tpCrMJ8xrFEMuHBAJyqWRpcyz8og4jglqQ-lTV6GRBCahYQ3NeYVCOfTMpkomtdxUTR2QSTUF0VThUsRM0RDwfJVeDswXl-dd88LcdSWY6ZHtc2qDzhyiiIFklIYBER7oScxIQD0GTpkTKePQ5F4qX_DY8w0xBR4IPao4gKMzwbtSX9g8jGLzjUMiOzqbQjoa9HDjdNSOXRdERaeuZzq6LIr-yZWpyRY0UlxgjyjfoEitNHejHdhq76S1eoIqlpxhn0ulnwh1GTaLe1zRHa5N6z98jfQCcFp_gHD5COFxzGaQyrusZWh-sDnr8wBIVRqujoKmMMu8emKi0MDUnR2A4B8nM4UGbn4ZSZuY3LquiBrCzQXhBbnrNaRnGuWUc2YTqZJ0Lc3cqLldcbUOD5fD6-m4ynvVnk2tHY2Nz6wqKROKwWrhxip_vcr_2z5hWsOGfrJxg55nHcqcgQF-z7nyQec2V87d74inOrf5NOce642lc3e7ZBxxaW6XffiXedbKpNbSpHJuUmth0pThtYXK5V5Tk_p_AHymMGE="
