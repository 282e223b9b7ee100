import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "tensordesc<fp16[16, 16]>", "x_1": "tensordesc<fp16[16, 8]>", "x_2": "*fp16"}
ATTRS = {"x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = x_0.load([0, tl.program_id(0) * 16])
    v1 = tl.expand_dims(v0, 2)
    v2 = x_1.load([0, tl.program_id(0) * 8])
    v3 = tl.expand_dims(v2, 0)
    v4 = tl.broadcast_to(v1, [16, 16, 8])
    v5 = tl.broadcast_to(v3, [16, 16, 8])
    v6 = v4 * v5
    v7 = tl.sum(v6, 1).to(tl.float16)
    tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 128, [16, 8], [8, 1], [16, 8]).store([0, 0], v7)


SPEC = "7f1f8c17:eNqtk71u2zAUhUnnT-hSLUVXP4LdoUC7t0-QokAWgZaubCISqZJU7GZy0KHoJslogMyxLTsJkPQNBGltXiFAn6ODS_lHjVMPHTzxgofkufc74LfDw_cfjo6eYXQMgoGH0Mff7rvvqR065O2bxtcpC32rS0QgjauylIq0QWaTsrYVkVnqkx4T0M7ugJGWB5YbWG4oKWfFD0kYVfQULH4CwvV4Nx850Arb2aCG8f2nX4Po4vzWAWkLGiguLI8TJ05QMnSD5uvENKMH9CLlzOpwqYq0K6hSwPKR4B408MjXr8qBidCQ9HSBZ7Np6dMhrN14XpXNLJUBsSlr4zQgjqMLNJId6io0lsAkNPFi1S_q4YRCKfS0jZIJrqdSCaobTOqlCIEcIITGdodTG_KhQxSZBFzqGU9g5BHRhvzGA1J6WGVP6FI7Dk9B8LPLntW4GLdC1wUxH6-eV1eLYqC9tIceOYvOr6EXEOZYDvVlnOAFjYFp4hid6VGprPWjDdhqK2zG_2AzNmLLtoHNNCts5hawNdew3WO0Ds40tYse-h9wO0tw2DTi2gIc0uCmLaFx2USqONmt2Box7j8R9x6JO6U48UNP0cD7HCf7f7Vkd68UrwQ4oQ2WDP04OaiiiPe_TI8BgnlP-bwJPLZDqbif61t3j1LUewKi-OABvVyFl6_CKxbhDVtEwjJAtApwtv0AjSpAYxXgzz5CtyJkivpgLQ_m1cbyeH7T1YvFXVeCltcS1z9fm22Mu0z51dOUi8WFosiyKPoDGNn20Q=="
