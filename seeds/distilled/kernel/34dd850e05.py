import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "i32", "x_1": "*bf16", "x_2": "*i8", "start_3": "i32", "stride0_4": "i32", "x_4": "*u8"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "start_3": {"tt.divisibility": 16}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "waves_per_eu": 2, "kpack": 2}


@triton.jit
def kernel(stop_0, x_1, x_2, start_3, stride0_4, x_4):
    v0 = tl.full([64, 64], 0.0, tl.float16)
    v25 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1, [32, 128], [128, 1], [16, 64])
    offsets1 = tl.program_id(0) * 16 + tl.arange(0, 16)
    address2 = x_2 + tl.arange(0, 16)[:, None, None] * 992 + tl.arange(0, 8)[None, :, None] * 32 + offsets1[None, None, :]
    for i1 in tl.range(0, stop_0, 1, flatten=True):
        v3 = descriptor0.load([i1 * 16, tl.program_id(0) * 64])
        v4 = tl.permute(v3, (1, 0))
        offsets3 = i1 * 8 + tl.arange(0, 8)
        v5 = tl.load(address2, offsets3[None, :, None] < 31, 0)
        v6 = tl.sum(v5, 1).to(tl.int8)
        index4 = (tl.arange(0, 16)) // 4
        v7 = tl.broadcast_to(index4[:, None].to(tl.int8), [16, 64])
        index5 = (tl.program_id(0) * 64 + tl.arange(0, 64)) // 4 + -32
        v8 = tl.broadcast_to(index5[None, :], [16, 64])
        v9 = tl.dot(v6, v7, v8, out_dtype=tl.int32)
        v10 = v9.to(tl.float16)
        v18 = v10
        for i11 in tl.range(start_3, 5, 1, num_stages=3, warp_specialize=True):
            v13 = tl.where((v18 > -32768.0) & (v18 < 32768.0), v18, 0.0).to(tl.int32)
            v14 = tl.reshape(v4, [16, 64])
            v15 = tl.where((v14 > -2147483648.0) & (v14 < 2147483648.0), v14, 0.0).to(tl.int32)
            v16 = v13 + v15
            v17 = v16.to(tl.float16)
            v18 = v17
        v19 = tl.where((v18 > -32768.0) & (v18 < 32768.0), v18, 0.0).to(tl.int32)
        v20 = v19.to(tl.bfloat16)
        v21 = v4.to(tl.float16)
        v22 = v20.to(tl.float16)
        v23 = tl.dot(v21, v22, out_dtype=tl.float16)
        v24 = v25 + v23
        v25 = v24
        address2 = address2 + 8 * 32
    v26 = tl.where((v25 > -1.0) & (v25 < 128.0), v25, 0.0).to(tl.uint8)
    tl.make_tensor_descriptor(x_4 + tl.program_id(0) * 3072, [64, 48], [stride0_4, 1], [64, 64]).store([0, 0], v26)


SPEC = "31821e92:eJydVk1v1EYYHm8SCDSA-Q700Fx6RbsBVaiHak_9BfTCZTRrj9ej2B5rxmYDpwS1qipV1dobIvVUlewHCUGhqBLqzbKv5C8grj32F2zfsdfeDaShIjl4PJ73Y57nfZ93f7p379vv7t8_q6E1KjzqIDT8-8fXT57bzP-6ba03GvX6z7te6OIOEb5c3FNLGZA2lQsvqUdaDsWWj61QMu5lf0jisYA9opg_oMJyeCcZmLQVtpP9DnlAJfapwDSs_emSQLB1zDwZCOxxb81kbjJY84mxVntFHDDElhNKG5vU48JNXkjDpmYIwWzmBcnzTtvHRohdbtLkteVDWGxzF_6FbzMDG0QGMunVNO3w9EGvu7X9zOAQinhBFKO4b_mNr-Jms7s5eECckO7Ub9U3uts7FhdRfKP6HKFfBoJ4bdpDNW0I1gEz0j24gWQyoF6QvhChFzCXKjxEkO5PX6k_-8b97FnoqcSpmc4AmLxyOPdx6AnuONgiRsBF8pfJZAEAMQzshk7AcCu0LCrSkeWQACJnB4oLLH1qMOIA2um-MlJUOMxw05FBhGDURJtDFRzXt4bSIA4RtWyH3V6NenGsxWrVjWvVbX_bPjCpNATzIQvscGJG8Vzcb1nwVW9236LPR1yBLIN01BFM5ZEOIHFa1_LHbTRwgXS51URI75N1WGnjMdpVhWADivWkWjaSkQSmmdfWRj4xTViggbSZFaChpJ6kDa14guscWjSi6wpxGa-82RhByTBINX6zoT5TX24h-Dso8Z4czQ6mBOTn0_0OPDC3LEkDmQ4NmzODpn2TBKRvMY8OAKE2zdQ1W0TSCsZ036FEJYnVrdAOpNx_RAXf3FnHjV-HBTk5UIc6SnNXWZok3e0R1IobBjSK5ydANvVo7vGAC5OKWEMj-RBK_6GbQPH1C8QX4qfsbk9f1AHwL9_DuVbgrE1w1hFaLHCujcfasTj_Uy1XkyJqD2m1j4C_qn2EhJ7-xUpJQu9w7t3KSTSkn0hDuht6UNttD_D_gJFsRKQMXXB2ENiCh20bq-ZqQ48MJ23WF7wj0wE127TRd4lce2Fw1wcyTKze0n6uIxDQcdIBD2wqfq8rQldLQoGHw29KOjNF554ABTLgIqEbxacUUbGuRwvf765R6mMQMJkCH0xqQyOEvoM-nOF3wDyTrkfx6cKu2f0hP4uGBRBor_UQ-4K3BQE7QX1KAjlfXmbGfjFv3KkDbeLg3YyD7DgHOyYH8TtTmvdOnV7cfA4SE4LEkIDKTBWh0s0oPjsRBb0ZndmohPHSdPdsJYwL2h7QCmtwIk4QxxkBPEEmZ8Vx7hPFMX1fHLP_EsdRnhm-XaojqtTxs4k6LlVXflJic64EMFpS0ADS0iY-tPj5Siuj-c0jnV0YXqgMz-eYQutFsV5uxucuHGd0cYq5DlbRxfLD5crbpY3p8SvTHC7PbF8tRV6P5me2r02dX9moKuR6NRHiq9eOVEhapb08PVO7Ppt3tFw6vxk_De-qIXpDuX45M1qAaEG70c23aPmDiZIVStdX3V7IXA80JVe53ng8Plbk9E8eJs16NUvqEw3rHS79HxHLjorYtLiPyBn89IG4k7FydIg83i081fGdsvzqefmBBN2pJCi8e7iMssJNPlK6_wI66DVD"
