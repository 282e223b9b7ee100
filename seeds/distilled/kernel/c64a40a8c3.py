import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n0_0": "i32", "stride0_0": "i64", "x_0": "*fp32", "x_1": "tensordesc<fp32[32, 32]>", "x_2": "tensordesc<fp32[16, 32]>"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(n0_0, stride0_0, x_0, x_1, x_2):
    v0 = tl.make_tensor_descriptor(x_0, [n0_0, 32], [stride0_0, 1], [16, 32]).load([0, 0])
    v1 = tl.expand_dims(v0, 2)
    v2 = x_1.load([0, 0])
    v3 = tl.expand_dims(v2, 0)
    v4 = tl.broadcast_to(v1, [16, 32, 32])
    v5 = tl.broadcast_to(v3, [16, 32, 32])
    v6 = v4 * v5
    v7 = tl.sum(v6, 1)
    x_2.store([0, 0], v7)


SPEC = "246d5f8c:eJy9lM1u00AQx3fTL8SlkeDA0Y_gtIgDDwAvUC69WBt7nKxqr63ddRM4teoBcYsdqNRzkzgplVrewPKeyw2OFW9Sxkka-gXigDh5NP-dndn_b9cftrZevdnefkzJDkgBASHfvq-8_jR2E4-9bNj2-4lIQqfDZKwenVSh0qwFanlcxa5mqshD1hUSWsU5CNYMwPFjx08Uj4T5opjgmr8DJ9oF6QdRpxh60ExaRZ9SenH-td87OjzzQLmSxzqSThAxL81INvDjzY2sbvUuybM8Ek47UrrMO5JrDaIchrid6hNCBqyLwdXV1aRq0GaiZdNF2ChyFTOXixbNY-Z5GJChanNfk5ECoaBBZ1-bDvFUUpMcuri_Vtm6lSstOU6WWZUI8bTdmUyE5iE483VmkZivNqcd_DiR7ytAeZyINhcavHLktiPuQjnwmGYDnwsYBky2oDwNgFWTOdVJyDHOOXgHMjoYCNuxP46Uy3DdujnmmxuTWZMbeQvzL54fdx37aNRMfB_k1LgL-qOc9jCmKHqHn6EbM-E5Hg9VmtGZuf26RVOyjwZyVdvrPUChNqdgVRSeXlMwf0eh_i8o1B-mcMvLcRwpvGK7cz_Nb_zcR5Mat02qkXJRbMo-dsMueNp7ji3NHaOWldZmjhF0bNKU6JPLlE6z5YWpVkr37ogrN8SlShyHSaB5HLxNs9VfWra8UoknErzExRuVhGm2tngJ6erBZAcgns5UToegIzdROgpLrDq_gQ9zEnrp2iV5co-a-SM18r-o4V8Aax98AhWpjbukzKzAmGtMdcTU-wnYrQHV"
