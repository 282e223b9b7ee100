import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "stride0_1": "i32", "x_1": "*fp32", "stride0_2": "i32", "n1_2": "i32", "x_2": "*fp32"}
ATTRS = {"stop_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": False}


@triton.jit
def kernel(stop_0, n0_1, stride0_1, x_1, stride0_2, n1_2, x_2):
    v0 = tl.full([32, 128], 0.0, tl.float32)
    v5 = v0
    for i1 in tl.range(3, stop_0, -1, flatten=True, disallow_acc_multi_buffer=True):
        offsets0 = (tl.program_id(0) * 128 + i1 * 256 + tl.arange(0, 128)) % n0_1
        v3 = tl.load(x_1 + 4 + offsets0[:, None] * stride0_1 + tl.arange(0, 128)[None, :])
        v4 = tl.dot(v5, v3, v5, input_precision="tf32")
        v5 = v4
    tl.make_tensor_descriptor(x_2 + tl.program_id(1) * 8192, [32, n1_2], [stride0_2, 1], [32, 128]).store([0, tl.program_id(0) * 128], v5)


SPEC = "7b7e0065:eJytlDGP2zYUxymfDyj6Dbod0L2wfVnSqVM_QbpkIXjSk0RYIgWSOhudnGZqu9hSekDnk6w49eGSoEs3QVrPHTvmg3RxHyWfnTZrtfCRFPne-__-0o_Pnn373fPnnztkCkpARMj0r7_rX96EPPk68OdPn0x-2og0pjOmEv3ZGxtqwwLQZ29BsKsIqJ9QP9VciuadZoIb_j1QeQ3Kj-SsLj24SoN6O2PXoGkCikJa_x4zo_iccqGNokKKqcfjupwmzJ3W71mEB6kfpTqkHgip4vpOuyF4KSYLuTB1Phg4u3OdL_Ob167ES5gwq4xkhZ9cTrKLh8XyRXnNohRuR1-NFsubW1-qVXZ-2l-Rn0vFRAD5GdnfqVQYHoPtS5lme5rKpH2dCpsSvOaj1uv3kZQJTYWSUUR95hqp6j88rvvSmevSOI0Mp1ep74NqKz9ixoBo762KVCfgchahTs3WHrIiRtyNm8plSnHwyIu1TU5Hr9baZRFTpL3ll5NVnmVOZqNlNjg1k90UkWTeKjs7rD0sUIEP5MtqprhN25RYJ4xIN4zrbrgkZYyQ9KuHBSE7hxRsjhOy35ONZReiOKNTiIek8kBlxKk0UuIicKqEeZ4NSh1y3wzXGoSGsdOPmK2Tc1jBHEswOtsNycOiQuDcA40X4T4kmBKf-0fJD--29ycG3evtdoYDlb6vwejmCKVdu6HkLjSFxwwrfC6gRLkCaDapQIUDgeAqKegV09A-yttUTOs0Bt3cm1DJNAipvS0A1awPsAslZ7opwQtgVMwUS-5cGScpbtGY6WlTdD58WYgRHT9CwgYbC2fTF_3RTr9-O6fjX9e9JTpQf5LB8Lzpqm7bukafehJ9PDyhzQdngx82iUK_2A-sMP7l5De0V4r2YgZ1WSxXw5u3qJCreIIutKZVsFydfyBf2L5DqU3z6IO294HT-6CwmvQmyK0JOgfkzn5_MkB9MgD5hDvpuZP_cHd67uTI_QLddcSO8QF8TnYX_xt5_Mtg7gP6bQTMFkhtQ-TlEcfkCMrpgRRi_OkiUpr8i9LuG9L293eQlv8AEmNDMw=="
