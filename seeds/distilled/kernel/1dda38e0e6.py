import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"step_0": "constexpr", "stop_0": "i32", "x_1": "*fp32", "y_1": "*fp32", "x_2": "*fp32", "stop_3": "i32", "x_4": "*i1", "n1_5": "i32", "x_5": "*fp32", "y_5": "*fp32", "x_6": "*fp32", "n0_7": "i32", "n1_7": "i32", "x_7": "*fp32", "n1_8": "i32", "x_8": "*fp32", "n1_9": "i32", "x_9": "*fp32", "n0_10": "i32", "x_10": "*fp32"}
CONSTEXPRS = {"step_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "y_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "y_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "n1_7": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}, "x_10": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "maxnreg": 168, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_min_sum(a, a2, b, b2):
    return tl.minimum(a, b).to(a.dtype), a2 + b2


@triton.jit
def kernel(step_0, stop_0, x_1, y_1, x_2, stop_3, x_4, n1_5, x_5, y_5, x_6, n0_7, n1_7, x_7, n1_8, x_8, n1_9, x_9, n0_10, x_10):
    v0 = tl.full([1], 0.5, tl.float32)
    v25 = v0
    for i1 in tl.range(0, stop_0, step_0, num_stages=3, flatten=True, disallow_acc_multi_buffer=True):
        v3 = tl.program_id(2)
        v4 = tl.minimum(i1, v3)
        v5 = i1 > v4
        if v5:
            address0 = x_1
        else:
            address0 = y_1
        v6 = tl.load(address0)
        offsets1 = tl.program_id(1) + i1 * 2 + tl.arange(0, 1)
        v7 = tl.load(x_2 + 15 + offsets1 * -3)
        v24 = v7
        address2 = x_4 + 16 + tl.program_id(1) * 2 + i1 * 4
        address7 = x_9 + 16 + tl.program_id(0) * 992 + tl.program_id(1) * 1984 + i1 * 3968 + tl.arange(0, 32)[:, None] * 31 + tl.arange(0, 32)[None, :]
        for i8 in tl.range(0, stop_3, 1, num_stages=2, loop_unroll_factor=1):
            v10 = tl.load(address2)
            if v10:
                address3 = tl.make_tensor_descriptor(x_5 + tl.program_id(1) * 88, [1, 1, 1, n1_5], [176, 176, 88, 1], [1, 1, 1, 32])
            else:
                address3 = tl.make_tensor_descriptor(y_5 + tl.program_id(1) * 88, [1, 1, 1, n1_5], [176, 176, 88, 1], [1, 1, 1, 32])
            v11 = tl.reshape(address3.load([0, 0, 0, i1 * 32]), [1, 32])
            v12 = i1.to(tl.float32)
            v13 = v6 == v12
            if v13:
                offsets4 = tl.program_id(1) * 32 + tl.arange(0, 32)
                v14 = tl.load(x_6 + 4 + i1 * 66 + i8 * 198 + tl.arange(0, 1)[:, None] * 65 + offsets4[None, :])
                tl.assume(n0_7 > 0)
                tl.assume(n1_7 > 0)
                tl.assume(tl.program_id(0) >= 0)
                v15 = tl.load(x_7 + 16 + tl.program_id(0) * 496 + tl.program_id(1) * 992 + i8 * 1984 + tl.arange(0, 32)[:, None] + tl.arange(0, 32)[None, :] * 31, (tl.arange(0, 32)[:, None] < n0_7) & (tl.arange(0, 32)[None, :] < n1_7), 0.0)
                v18, v19 = v14, v15
            else:
                offsets5 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 1), 1), 1)
                offsets6 = (tl.max_contiguous(tl.multiple_of(i1 * 32 + tl.arange(0, 32), 32), 32)) % n1_8
                v16 = tl.load(x_8 + tl.program_id(1) * 96 + offsets5[:, None] + offsets6[None, :])
                v17 = tl.load(address7, tl.arange(0, 32)[None, :] < n1_9, 0.0)
                v18, v19 = v16, v17
            v20, v21 = tl.reduce((v11, v18), 1, combine_min_sum)
            v22 = tl.maximum(v25, v20)
            v23 = v24 + v22
            v24 = v23
            address2 = address2 + 12
        v25 = v24
    offsets8 = tl.program_id(0) + tl.program_id(1) * 2 + tl.arange(0, 1)
    tl.store(x_10 + offsets8, v25, offsets8 < n0_10)


SPEC = "51310cc7:eJy1mMtu20YYhYeSEuduJU1zAYLaLYp2F0h20iQFUqRd9AlSwMiGGZMjiQhFEjOkL1nZadGim0KkYqNdJhIl23HgtIsC3Qkk0FX8CkH7Bt11Vbj_8C5ZiuWk1YYjcijO_N85Zzj6_u7dL7-6d--EgB4QqhEVoYm_v_1zbUOyZPxpuVT6blOz6uIipgYrbPEmM3GVsCMbvC2ZmPW6dbykUVJ9ufGCaHheJWLFECsWU3TN_5lhTTGVh0TUFwitqPqi58pk3qr2mrmcsPvrTLPRXN-QdA1-VTNtBzntijE7YwuNVXcBqxZpla5eX2mstyo6tZ3L8VUb_eBSrFVJE-WFDtxrKpK3ZRDKFGYSzfSeU0szlTrho6Wmt51-JYa_YWk1RTOJnD2vG35mevlfVF03REujuqqKFSyZOu39JisMqzAHEUuSWLdUUxHnrUqFUL9bUbEJT_Z3eKVEZhBJwSrM29vmN_GiqIpU97oSplQhMnrU4UMRS487TMIqpoLfUmZnOnwc6cl8cNJuOo7g8FbDycUVWF_fMqhepbguKrLt5MPrjdU2XlJYDirWrSuaUrfqtlOI7hXyK_y8pNcNTIntHHGeKmU4XVjdoASGD7yefAY92qqO4SePho9q2EdeoanuIlX4_DwXCkJKveBQDg-zPbcOdNljBB94PrT24OPqVCa00WUGlhStmu8aWJahgVxWUyomHDga1CVLnBiDjiZVZMIaLq9M-Gs7MZ-ok7-TAgs6e9uLcBD1SoURk3kdqaYrEvE3w6OITdSWsYk3DJ2BDBeIC1WtEm_T0oBOVQMJdPh1cbkbIesGHcRl71nSBb7swO8xoonzy-JijVDidXX4ghk0MGNWHQayY9aoblVrIldWlVDvOS-0BSoT65g98Npccr1HrSWx_FMnVE1Q37yXDM73e73W8r7r8dD45YTORGKUkXRQSAfFdASUi-igPbTJ_VgDC0HvAJSNRpLqwNQZKe2FxCZjYvbRGJn9z9sz8wJQ7YqiDYGUljvyz2vq3om83ab6IhtOYRUozPRV-ZwXPDkscRg2l5KwmUjCpiBswRygbcEQxw6cgZhJ4ycTOLkhgSOMDhwvDhxv3MBZDbNlNs6WQpItx6J8OB5P-MdYZCeChACFXRmusDZnEqosbV4Lm4Ho1lCSCWt7Q0IhF0utGEqtGEqsOCoU1lAOFU4dUmF-n8JcVoeSjiEx_5DW5qK6FosK6nbHCx8VamoHhiVRxQCsYljck2G5HWHaPvEKvc-fDyFjegeWWgjL3EtLPJ2WWNjLODtplo_FFReGm7ssRCYXBmLZEeZiBs6cEFOYO7zPU9n746Z0FM1hGZNgHp3F2yrBfGoiL0auBRNtPyRU_7qtlcXrse7nPK52YHW9LwBevtiXw_s6ZHm2JczgfeVUvEgK_Wvr6XBtPXoqXVuf3r4NXZ4qFcc5l6B33oma09P26UeuRha4tyMFCitOs-HEZjyT3ASG_GC4SoTXm3E6NaMAWhmqlGg5cJCwTzJCKJnCcMkUUsncSSTzeSIZhL54-fugZrzDrA0HOdf_7xaHT_rQ7-av9LMPgUwm6ADIxwNAUgRZ6_YOTsgUipBCKUZQBDTKx8UYRgxnIEmdqWICRZiKoOwKf-3m_0Bod6J32FU7XcQOs37vR-QfgMglchWqyfkEzXLQHAoOnq2qnqubkApPSuD6kngjdv1UsNrxIEhOFf0oCG70w54qZt4FnDOTGQsWsxb88H8JanQgaTScdCax76ekE_vdf4M3s32JvY-x_3bvaH6Gcbm9SLEx_KWZc7sZc7sfB_jN_nzuRdi8jEXPZi360VgWzWRn70CLZsAJo3Oz36KDuZladHoqATcVgwN_gjvR7uTKm-Prt-hr9kKHeQcaYtOxvRkAvdXvTQB6q9-IVxv9S3LDKZ5df0aJbME7g4EV6jjn41dW592kdfLcN5sPCOytZaXOvGA_LLgVhTKzBVtiqL2ka3ILZhVskuFysEm-kNyfO7_6HLbWBq5ik4ga1jz-_wOQtJ2LSafjF2C9ty_al9aBk05Jw778Cr0XC8wPBYbifVggo6aQC0XURCib8oPbr5F-H_C5nU-2X5FYmuN43B9LJK7MnznE5AfqYYPVgKEKrUx0D7e1CwldHvizow3741L_BtgPBxMYu_EvrJZEuw=="
