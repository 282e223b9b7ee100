import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*fp32", "stride0_2": "i32", "n1_2": "i32", "stride1_2": "i32", "x_2": "*fp32", "n0_3": "i32", "stride0_3": "i32", "x_3": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, stride0_1, x_1, stride0_2, n1_2, stride1_2, x_2, n0_3, stride0_3, x_3):
    v0 = tl.full([32, 64], 0.0, tl.float32)
    for i1 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=3):
        offsets0 = i1 * 16 + tl.arange(0, 16)
        offsets1 = (tl.arange(0, 32)) % 31
        v2 = tl.load(x_1 + offsets0[:, None] * stride0_1 + offsets1[None, :])
        v3 = tl.permute(v2, (1, 0))
        offsets2 = i1 * 16 + tl.arange(0, 16)
        offsets3 = (tl.arange(0, 64)) % n1_2
        v4 = tl.load(x_2 + 4 + offsets2[:, None] * stride0_2 + offsets3[None, :] * stride1_2)
        v5 = tl.dot(v3, v4, v0, input_precision="bf16x3")
        v6 = tl.full([32, 64], 0.0, tl.float32)
        v7 = tl.maximum(v5, v6, tl.PropagateNan.ALL)
        tl.store(x_3 + tl.program_id(1) * 2112 + i1 * 6336 + tl.arange(0, 32)[:, None] * stride0_3 + tl.arange(0, 64)[None, :], v7, tl.arange(0, 32)[:, None] < n0_3)


SPEC = "07f75c23:eJzFlc-P20QUx-3dbAuc9sht2164ofxASHBpTpw5lEsvo4k9tkexZ0Yz400WpIpduICE5DjtIs6x4812V1uqSoibZZ_zL_CvLM9O4qRVQUgUoRzmaWb85s33-5mXHx49-uKrx48_MI0hkYz4hqFP4pNnlx4Vn7vO-LNPuj8tWBigEZZCtS6rUGnsEmW-IAwPfIIcgZxQUc6KXxVmVNOvCeLHRDo-HxWpTQahm1-N8DFRSBCJSJi_CrCWdIwoU1oixtnQpkGeDgW2hvlL7MOHyPFD5SGbMC6D_FpZHrFDOMyjTOfPR65AVogCbpP8VZ0lDAjTWEMVq9nfHAHFII8H8JPCoxaysNIqn5r75jJaTqP4_MLi8ClmehIbceKIXje-149O02Psh2TW_rj9bXQ-c7iMoh9TiZlLpsaBeQl3UFRpOK68kiHTNCCgCBflRciq6ohd7Ki0_9LnXKCQSe77yMGW5jL_3aZqdUtsWSgIfU3RIHQcIovM8bGG5MVNJThSglgU-yBpcVV9VOntUysoTufVmaj9dK4s7GN5UM5orzuZTmIzrqLo5_PE59iexHvrqx3ei_4wHmQjSev8KRREOnk99Iw0AMfUU8MwDhM8huj29tZYVC56cPF23oQdM-XSJjI2zEyBX5S5ZiawbUNgpMqjjjbmijBFOuZqbJspSCG1kZFxpZqKvzzKwDFqExUfVYtE1CcbNxs51xuLm62-9fbyagQD4o6jCCw3gpdzy-PUIkViY40vBFdA4TFJQReXFIuQgYIuA2MywGOAFSkyC0tJqxmsFLADZ2lP8tD1UJXRBSfmazMTyUeqSIntkk4yklhcWzwQISyhAKthkdRIni1WNbZRZ2PJUVEZMRujzi_zlbu1Ecv3XxRNiWWZ59F5BkwFkHES7284PJzsna2VNo1MncAjOQlyAHLtamvjav8_cnXvDVdbb3e1tXX1YePqk72_cbX8p64W_7-r3zeudjeuPqkfWsI626mH9dR66878XrkGoPs6AB_ZbwIwszk0oYOmCU33W8bZQkh4_FVjnQ-czqfj3nPoFiF0C6xBNEBhp3_d-av-lQV4TIMwmMR3my3xwZ3TayG5wC6kQgyzKhtYxiWJJnd3eCpXPCWVuiumVmHDldFwdbvlahsCif-6W9zvN1z1m26xfK9vLD_M3xFb8CcFR78bsC6UB1b7ENVwtZMKp7fC9V3C2qi3geX-LkQ78_0NRL3XIfomL1dl1wRF0Z-3mGzC"
