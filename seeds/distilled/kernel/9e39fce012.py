import triton
import triton.language as tl
from triton.language.extra import libdevice

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "n1_1": "i32", "x_1": "*fp16", "n1_2": "constexpr", "x_2": "*fp16", "n0_3": "i32", "n2_3": "i32", "x_3": "*fp32"}
CONSTEXPRS = {"n1_2": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def function3(stop_0, n0_1, n1_1, x_1, n1_2, x_2):
    offsets0 = tl.program_id(0) * 16 + tl.arange(0, 16)
    address1 = x_1 + tl.program_id(0) * 158 + offsets0[:, None] * 2 + tl.arange(0, 1)[None, :] * 158
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), flatten=True):
        offsets2 = i0 * 16 + tl.arange(0, 16)
        v1 = tl.load(address1, (offsets2[:, None] < n0_1) & (tl.arange(0, 1)[None, :] < n1_1), 0.0)
        tl.store(x_2 + tl.program_id(0) * 16 + i0 * 32 + tl.arange(0, 16)[:, None] + tl.arange(0, 1)[None, :], v1, tl.arange(0, 1)[None, :] < n1_2)
        address1 = address1 + tl.num_programs(0) * 16 * 2
    return


@triton.jit
def kernel(stop_0, n0_1, n1_1, x_1, n1_2, x_2, n0_3, n2_3, x_3):
    function3(stop_0, n0_1, n1_1, x_1, n1_2, x_2)
    v2 = tl.full([], 1.0, tl.float32)
    v3 = v2 * v2
    offsets4 = (tl.arange(0, 1)) % n0_3
    v4 = tl.load(x_3 + 6 + tl.program_id(0) * 6 + offsets4[:, None, None, None] + tl.arange(0, 1)[None, :, None, None] * 6 + tl.arange(0, 8)[None, None, :, None] * -1 + tl.arange(0, 1)[None, None, None, :] * 6, tl.arange(0, 8)[None, None, :, None] < n2_3, 1.0)
    v5 = libdevice.tanh(v4)
    v6 = tl.softmax(v5, 3, keep_dims=True)
    v7 = v3 * v6
    tl.device_print("value", v7, hex=False)


SPEC = "6e5d9536:eJytlc-P20QUx2eSblohIe2fUCHBEcWJxAFx5tpLufRiTexxPKozY83Ym8BpA0IILthOGsGlAsWOs9WiBW7crPF1-y_0XwnPdn52CwXEyd-M38y89z7vG3_7-PGnnz158g5GT6nk1EPo62fq-2drK7TJx0av-80VD0fmmEhfPXhRSRWQIVXFutJWQFSRj8iESzosfqWcDDxqOr7phIoJXv6mCGcB-4Ka4oJKxxNjndl0EA6LWQvjl-2Hs-iHRWoRz4ui6ZoLxj3Gqb6MZ1G8WDpCRtF3mSR8SGfoDL_wqVRMBZQH5bUMecBGFNIRfrkOuct4QO3yOMXfPSF8M-RSeJ7pECsQsvjDZgquE2OTWJY5Cr2AmYPQcajUueORAA4vb6pqTeVTixEPktfX1aaqMo9ZIz1dVXea3flKQeZEnukl6_fiWZygpFJRskg9Qew4wUnq-MZHyTmOXqH387Fk1fk6g4RoNx0QRWvZR9kI-qPmCKHzlExAbTYbdFX1zIXiu3gvDZQJaVOZYJQrn1iMD1u5T2wbBMqUy5wArRTlinZx8zRwBu2QAcrppOqcSh7hXAWS2VQlrdvn8Jb6an77HC6_2TV1G1reHLpcb9DXY3iYwnEUDZQ-tH1luYJZVKc2CcjaFwqoX9AMujOk5VXIoY9DTm2dC25WdevcIlIy2JkTpcIRHH0TuFKEQ9esThwCj1Vztk6lGCudUXsITRsR9bSWRi1_scTIDyHKrH7ptNpSpA7zPJ2JwKXy5-5XKe-axg7WoxpWyo3DEq6XlhPT-HHVjEJN7SX-RO8rKXVRRAvolZA0ivEr9N6OZnmHZiP3RNGe6OZAtLhLFOEdUfxmogbekX2d6PmBKMZboOcIPfzPPPUJT7AsXNvA1H8HU78d5lq50GIP1NsofllB6u0hlVtIvRNItz-VTXZlCYCiaLG2BIfu8CBOWpX7wI7RNLsgXkiXxofdS4ioTe97n8dJexuRtFqX8Gbr2nvN6hzjB5VvP3ijb2u8sx3d2Qncg3ONA-deay_7RYN8jtst9FfQ8amNe5vm2X_N1p3dEEC6nf0YzHFn02kGYdb533ydqRH8dd4x9b-18FgSv5a9f2hho7Zw_9SvKe8dljo7C_ePpqPfe1c3KevavVceG9j0AsqJk7MjxvG96doJuRXAFyuF0XFhFHIlnAC-a3HSOY48mwJuptqnY3T_KCRpd6pRum4uMn0J1UTx_enSpRN9GUV_AqL4P3c="
