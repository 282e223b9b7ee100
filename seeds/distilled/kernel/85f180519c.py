import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp8e5", "x_1": "*i1", "n0_2": "constexpr", "x_2": "*i32", "y_2": "*i32", "x_3": "*i1", "x_4": "*i1", "n0_5": "constexpr", "x_5": "*i32", "n0_6": "i32", "x_6": "*fp8e5", "x_7": "*fp8e5", "programs_8": "constexpr"}
CONSTEXPRS = {"n0_2": 1, "n0_5": 1, "programs_8": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "y_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_ctas": 2, "enable_fp_fusion": True, "waves_per_eu": 1, "kpack": 2, "wgp_cu_mode": "cu"}


@triton.jit
def combine_xor(a, b):
    return a ^ b


@triton.jit
def function3():
    v5 = tl.full([1], 4, tl.int32)
    v6 = v5.to(tl.int1)
    return v6


@triton.jit
def kernel(n0_0, x_0, x_1, n0_2, x_2, y_2, x_3, x_4, n0_5, x_5, n0_6, x_6, x_7, programs_8):
    v0 = tl.load(x_0 + tl.arange(0, 128), tl.arange(0, 128) < n0_0, 1.0)
    v1 = tl.load(x_1)
    if v1:
        offsets1 = (tl.arange(0, 1)) % n0_2
        address0 = x_2 + offsets1 * 3
    else:
        offsets2 = (tl.arange(0, 1)) % n0_2
        address0 = y_2 + offsets2 * 3
    v2 = tl.load(address0)
    v3 = v2 >= v2
    v4 = tl.reduce(v3, 0, combine_xor)
    if v4:
        v7 = function3()
        v8 = tl.load(x_3 + tl.arange(0, 1))
        v11, v12 = v7, v8
    else:
        tl.assume(tl.program_id(0) >= 0)
        v9 = tl.load(x_4 + tl.arange(0, 1))
        v10 = tl.full([1], 0, tl.int1)
        v11, v12 = v9, v10
    tl.assume(n0_5 > 0)
    tl.assume(tl.program_id(0) >= 0)
    v13 = tl.load(x_5 + 16 + tl.arange(0, 1), (tl.arange(0, 1) < n0_5) & v11, 0)
    v14 = tl.gather(v0, v13 & 127, 0)
    tl.store(x_6 + tl.arange(0, 1), v14, tl.arange(0, 1) < n0_6)
    tl.assume(tl.program_id(0) >= 0)
    tl.store(x_7 + tl.arange(0, 1), v14)
    if tl.program_id(1) >= programs_8:
        return


SPEC = "0ef5a017:eJzVlk1v3EQYx-1sX9KUVuWCRIVA4hNs0qZUSKCc-ATlUg6jif34RWuPrZlxdpfTbqseekG2UyIhTk3W603SKgVF4mqNOcJXyPfgFMb2Os0mWZJs4ID24Jl97Hke_57__D0vnzz55tunTxdUpQWUgKMo-7__9fGPu5btf2kancWl5eYP2yRwURtTn83vFEPGsQksGxVjjWM29w4IXnUAGT4yAmZ7JP-FYWJz-3tA3hpQw_HaWaLDamBmb9p4DRjygSII1H0Xc2p3kE0Yp4h4pKXbbpa0fKy15n7FjnwQGU7ALKQD8aibvWWaBXogk1k24dlu2_SRFiDX02FTC_bLdQIXCMdc1lH-n_1m-LIcZHmu_FHfsjWkYcZZtq6q6p_fvVoPf94YOB7Wo1iJE8N_DMvRH73wQPk0bVObcyAiceV7sHVFUQa4IweHh4fbxZtZmJjNlcSjOtBISZms2yammvpY1-VASZhlG1wZMiAMmmoi0VGupNCRi3IWraSyXFsHFhUh8MsMezQg3HYBje_Kj_4Y3yzetOUFeYbBgDMxCkjBAvR8qFmerYEY6JjjhLmSX-JgaoLYDgh2bJOALlLMmCTExB63qBeYFioeNoGKYbWMGFCvzUQCugnNgYtZ663muX4gQ6iYiUGJfmDYjiMSj1tAXy8-G5Amar4aMg3LjCtiy36wtNVBzZ-Gq4FhAK2wroiqqjzPsrBmrsab9mIocX_0T7grxmGNuHES8Qm0YU02nBnsVXGeSa0voSzWUOR7N84iMhcX-CI1Ug-Uzy-mQeWkBk8BmqZB9UiDjX9Bg2IMLd-urghzpeQn5ULgNL5hEUPdMpqWUdQVu0dxOdmTC8nS0WoXtaXUQKRyX69iBpdVcpti_8yePC-0u1RrV83H2l2q21TMG6IssWjTVndqKNxIiwSYQhQ3CllHajw31x9RcEo_2vz6q164sUOlg0k0HY9G8bVS_VHjxUiqABWNFdstAB9JI2RCdtpmylALGPdckbKutMium8lFNm0jjm-Pc3xQXaNrzxICUhIi1TClNuhqL14P442BfDMnim9Wt4X9Oqz0oiI80jzpm5jwKL4-ll7YT9awE8DrhzLXoLDLKL4xznK91wujG7VY58eLHij3LybVbGa7VC9il-IcqU7s6pHvMfmdWjtDmRdV19Rt_uDYNlfFUaZSJ_HN-bIvFcJb_2eE5xljPiu_hxP8jtvkMb0u1JIey7XZC-NbCzXYO7WR3j5QPpvRSE-ivTeJ9t7l0F7aSCvIshjQbDzGnM-AeernPH83MS0N-_QHvll-4JdPmeTycSf8UNR15qLo09DExcNRfLc-VqmxcqdfmZr0FYnJoxBGdw-UT-ru5FfrztWEP-tRSy9yTu_NdAsZMUvSc-TovONWyf_REf_6gPVo8oCl5lUtFf9jfO9fjO9_bCzn8Z1K9XLG8p7qVHP5Ygq30l-GFHhASRg-L6Wqpg7gtQLG-93Z3_GpZ1LsMvR4clOE4d_IqPL0"
