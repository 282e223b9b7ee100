import triton
import triton.language as tl

TARGET = "hip:gfx1200"
SIGNATURE = {"stride0_0": "i32", "stride1_0": "i32", "stride2_0": "i32", "x_0": "*fp64", "x_1": "*i1", "n1_2": "i32", "n2_2": "i32", "x_2": "*i32", "x_3": "tensordesc<i32[32]>"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "stride1_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stride0_0, stride1_0, stride2_0, x_0, x_1, n1_2, n2_2, x_2, x_3):
    v0 = tl.make_tensor_descriptor(x_0 + 2 + tl.program_id(0) * 3216, [4, 1, 32, 8], [stride0_0, stride1_0, stride2_0, 1], [4, 1, 32, 8]).load([0, 0, 0, 0])
    v1 = tl.where((v0 > -32768.0) & (v0 < 32768.0), v0, 0.0).to(tl.int16)
    v2 = v1.to(tl.int32)
    v3 = tl.reshape(v2, [1024])
    v4 = tl.reshape(v3, [1, 1024])
    v5 = tl.reshape(v4, [1024])
    v6 = v5 % tl.where((v5 == 0) | (v5 == -1), 3, v5)
    v7 = tl.reshape(v6, [1024, 1])
    v8 = tl.sum(v7, 1)
    v9 = tl.load(x_1 + tl.arange(0, 1024))
    tl.make_tensor_descriptor(x_2, [12, n1_2, n2_2, 8], [264, 264, 8, 1], [4, 1, 32, 8]).atomic_add([tl.program_id(0) * 4, 0, 0, 0], v2)
    v10 = tl.histogram(v8 & 31, 32, v9)
    x_3.store([tl.program_id(0) * 32], v10)


SPEC = "94837328:eJyllc2O2zYQxynbmziLPSx6ClAUcA69294ihz5AnyC95MLlSpREWKIEUoq9OWXbXArkYMnbAD0UKGrZipMNNgkK5CpQZ79AD_sq25ElfyibjxaFDZAezpDD__w4_uXBgx9-fPhwX0MDKjh1EOqc_vH3r69s5n9vmaNev9t9tuChi4dE-LL1spjKgFhUNt5QTk4cik0fm6FkHldvJeEsYI8p9h5RYTreUM0MehJa2cWQPKIS-1RgGmZ_uSQQbIQZl4HA3OMDg7nZbOATfZC9Iw4EYtMJpY0Nyj3hZq-lblMjhMNsxoPs1dDysR5i1zNo9t704Vhsey58hG8zHetEBjKbNDVt-f5qMv79-aVBpS6YH3gCOx4xohjFienf_-68pXXa4yv0TeoVW8hApUPBgoByNROeQ7vJCZF05sJ95AQhlJARTK6vrxfFDW3CrW62mfbQZtrfWo-yVMLFGLe01CeGAZPDmbSZGWhzSbmkR9XYr8ZeNXa1GSgtgkZKR5BQIFfJpiAZg-ucL5udZfPwbuFEfTlZHowRuhQhD5hLcRWhNoYqKr8YwoA905QUll-EvBCUGmqu2x7TqUoMEpCEEy5nDhEWVRcOJUXOuLg5msINksdUeE8X5Y5d3D2fS52AMySUT9lRv1rp7a4c7q70tyt3V_bpCHd_m5-EpknFqizLb9-pVRJ5nmXj50lR0CjW4inr3V-pEKEnTzb2RlxsUtq1wp4KKm3i0yhurpaiZQtFjbNUngJrp25Wc2mtXGKt8Gl-wmdvu02r5jIFBKP41mY53ts7ewFV4wbA3aztcbs8B5y06FZtk5cC2NahRqEbxe3tUbefLgaU-hgeh1RAHpPaXA9l4LlqNzwpib4T_8l6RRzg_PUHFGefJ3jmCYOKCN0AFZWgojqQaA1kcdqax2gNIrqJYf4hhqqOYR0-k3FawpcvQk4cZnEANCUS9IHQy8AWXmjZuADXokLNK4QT4Q2leq17rh_Cb-wSOVDJqmGcAWG9NWEgE-StVufkquDr7U57KGsxjhrQFJIB48YUpLjRHfJSV1Tp2lrrir7cGa4_1xnqgn-pM2wKcX6g3dvpDFobvu3_UZBNX8j_ZV_4OeE93F-_ak0VDCe8vzXdU9VD76_LUPxeHhznO-98YTOg2xIE3sF--Q46cfvOT_OilJDMohwxCTTg_s1O1SBMQNH2r9BX61rln6hV5-O1-s_sH3-M_Jpc8N8HkRXKdb0KII92lTjOS-9cTaLjSIs62Xj8Dz6GSMw="
