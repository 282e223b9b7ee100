import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp16", "x_1": "tensordesc<fp16[1, 16]>", "n1_2": "constexpr", "x_2": "*fp16", "stride1_3": "i32", "stride2_3": "i32", "stride3_3": "i32", "x_3": "*fp16", "x_4": "*fp16"}
CONSTEXPRS = {"n1_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride1_3": {"tt.divisibility": 16}, "stride2_3": {"tt.divisibility": 16}, "stride3_3": {"tt.divisibility": 16}, "x_3": {"tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 32, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(n0_0, x_0, x_1, n1_2, x_2, stride1_3, stride2_3, stride3_3, x_3, x_4):
    offsets0 = tl.minimum(tl.arange(0, 16), n0_0 - 1)
    v0 = tl.load(x_0 + offsets0[:, None, None, None] * 512 + tl.arange(0, 16)[None, :, None, None] * 0 + tl.arange(0, 2)[None, None, :, None] * 16 + tl.arange(0, 16)[None, None, None, :])
    v1 = tl.sum(v0, 2).to(tl.float16)
    v2 = tl.sum(v1, 2).to(tl.float16)
    x_1.scatter(v2, tl.program_id(2) * 16 + (tl.arange(0, 16) * 5 & 15), tl.program_id(0) * 16)
    offsets1 = tl.program_id(0) * 8 + tl.arange(0, 8)
    v3 = tl.load(x_2 + tl.program_id(2) * 64 + offsets1[:, None, None, None] * 4 + tl.arange(0, 1)[None, :, None, None] * 4 + tl.arange(0, 2)[None, None, :, None] * 2 + tl.arange(0, 2)[None, None, None, :], tl.arange(0, 1)[None, :, None, None] < n1_2, 0.0)
    v5, v4 = tl.split(v3)
    tl.assume(stride1_3 > 0)
    tl.assume(stride2_3 > 0)
    tl.assume(stride3_3 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets2 = (tl.arange(0, 8)) % 6
    v6 = tl.load(x_3 + 4 + tl.program_id(2) * 9776 + tl.arange(0, 32)[:, None, None, None] + offsets2[None, :, None, None] * stride1_3 + tl.arange(0, 16)[None, None, :, None] * stride2_3 + tl.arange(0, 2)[None, None, None, :] * stride3_3, eviction_policy="evict_last")
    v7 = tl.max(v6, 0).to(tl.float16)
    limit3 = tl.abs(v7)
    v8 = tl.clamp(v4, tl.zeros_like(limit3), limit3, tl.PropagateNan.ALL).to(tl.float16)
    v10, v9 = tl.split(v8)
    offsets4 = tl.program_id(2) * 16 + tl.arange(0, 16)
    tl.store(x_4 + 4 + tl.program_id(0) * 256 + tl.arange(0, 8)[:, None] + offsets4[None, :] * 8, v9, cache_modifier=".cs")


SPEC = "bde79d94:eJytlb9v20YUx4-0kiiZCGToVmgoMraUVHRolw5Fp47pkuVwJo_kQSSPuCMtO5PzYynQQaLVAEWnwqJkOTbSBgW6EuRa_Qv-V9wn8Yd-WG7dIpAAPpB8vHfv-_m---Hp02-_f_bskYJ6VPjURej5N0r201uHBV_a1mG7res_zvzIw30iAtk6X4QyJDaVym_UJ_suxVaArUgy7ue_S-KzkD2nmB9QYbm8nyUm3Y_s9KJPDqjEARWYRukfHgkFO8TMl6HAPvd7JvNaSS8gRi99T1xIxJYbSQeb1OfCSy-l4VAzgsUc5ofp274dYCPCHjdp-qcVwLLY4R78ROAwAxtEhjI9URV1_tlXJ4Nf3oxdTsxhjOKxFbS_GGmaqg2u0CfTvmBhSP0sEdylerq8dNLEg_LlCUJoTA4huL6-ni025BDf1pt12E7rsLMKu2nChUnFCCnq3lTClphvK9OAmCYEKJEOs0I0kdSXtKsU1055bZf3dSWBHosQTekhlBfKURMqnkKzmEnlaK4ipC1eocGyynci8kPmUVy-ndc3yozsog8XzC1L0lBmZ5G_aCM184nhcGbQbGySkCTSg9YnLhE2zWaRT1xm-9TMpkTKyIOvvAsdwSPbwYtkm4psUnwmGwvel1lCTZvqieESL7g0uBdE8Ax7RPay8VK2l2Nfx_poIg0CizSzU9btnB5i_efJfmRZVCzFmWsoKyrJ8zQdvDkXILwBW4m8YawUAp5omjZEr2c9SgMM6MgMhGJSnRiRDLmXTeURQHXkpcdb-WqRH0O6crf099A-Q7Ag5AJD3UCLGAzVK_TRlC-Yk2FeQZQXECkFRKiESENaAZFyjVYQpWsQ_QsjbeUWJuJWqyIibq3RsKmpucgtNb1wKVksgBcFoTPpQNddoGBaRvdegBrtTTUaKC--kecnsCKsFCsayFI6aq90VFNRVXDUky1HoaIZ430CRRQNaVauQuuuWmsI-uCuuq2DIw2qrl3VaKirLn79vz2VfXhPtccLE-201NhirpslPHSo-FUHg7VxpzKYkpcG62xI-tfxhr8SGbgsjONGaS1QMr63iod7Ly4kNbhvYosJwP241v5-qX0LhtPt03Rd-90TdU179R-131MVdEN7rdC-UWm8qXnFQLfUvlFr37qvrbRX9Dn8H2u1_vMn-jYB2TYB-Z0IOAu4hDPxgN6AIK8gyO8GQV-QnXP1nB4wI8QuHHqvZ0VtbdytKNCXFJT3O6v7sOH1J921J4-1ipzu5jD4zszq7WQb09kjh8P4QYWNpg7vv9oer6gar0BQcUgM4-YqI248eHkZCB4Qm4QU-8TPZ_LI8yiUZyxzSlAfljO8qcWP6nDYvIkpiMkFHQwfXqGPt4Z0AeWST6VmU6vYVHYP6oLCeAeD6BYGt5iLm6uJrTRL1ubKjhP8Bmtb0-b2Gf-fZkx9BGS7uDr91JCLE-HzTQjURn0iAAGDvwHVEGZI"
