import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import gfx1250

TARGET = "hip:gfx1250"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "*fp8e4nv", "n0_3": "i32", "x_3": "*fp8e4nv", "x_4": "*fp32", "stride0_5": "i32", "x_5": "*fp32"}
ATTRS = {"stop_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "n0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "schedule_hint": "attention"}


@gluon.jit
def kernel(stop_0, stop_1, x_2, n0_3, x_3, x_4, stride0_5, x_5):
    layout0: gl.constexpr = gl.DistributedLinearLayout([[8, 0], [0, 2], [0, 1], [1, 0]], [[0, 4], [4, 0], [32, 0], [0, 0], [16, 0]], [[64, 0], [2, 0]], [], [128, 8])
    shared1: gl.constexpr = gl.SwizzledSharedLayout(1, 1, 1, [1, 0])
    layout4: gl.constexpr = gl.BlockedLayout([1, 4], [4, 8], [4, 1], [1, 0])
    layout5: gl.constexpr = gl.BlockedLayout([1, 1], [4, 8], [4, 1], [1, 0])
    layout8: gl.constexpr = gl.BlockedLayout([1, 4], [16, 2], [4, 1], [1, 0])
    layout9: gl.constexpr = gl.DotOperandLayout(0, layout8, 0)
    shared10: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[64, 4]], [128, 32], [1, 0])
    layout13: gl.constexpr = gl.DotOperandLayout(1, layout8, 0)
    layout15: gl.constexpr = gl.DistributedLinearLayout([], [[0], [2], [0], [4], [1]], [[0], [0]], [], [8])
    layout17: gl.constexpr = gl.BlockedLayout([1, 4], [4, 8], [2, 2], [1, 0])
    layout19: gl.constexpr = gl.DistributedLinearLayout([[16, 0], [32, 0], [64, 0]], [[0, 1], [0, 2], [0, 4], [1, 0], [2, 0]], [[4, 0], [8, 0]], [], [128, 8])
    for i0 in range(gl.program_id(0), stop_0, gl.num_programs(0)):
        v1 = gl.full([128, 8], 0.0, gl.float32, layout0)
        v9 = v1
        descriptor3 = gfx1250.tdm.make_tensor_descriptor(x_2 + gl.program_id(1) * 32768 + i0 * 65536, [256, 128], [128, 1], [128, 32], shared1)
        for i2 in range(3, stop_1, -1):
            buffer2 = gl.allocate_shared_memory(gl.float8e4nv, [128, 32], shared1)
            gfx1250.tdm.async_load(descriptor3, [gl.program_id(0) * 128, i2 * 32], buffer2)
            gfx1250.tdm.async_wait(0)
            v4 = buffer2.load(layout4)
            offsets6 = gl.program_id(1) * 32 + i0 * 64 + i2 * 256 + gl.arange(0, 32, gl.SliceLayout(1, layout5))
            offsets7 = gl.program_id(0) * 8 + gl.arange(0, 8, gl.SliceLayout(0, layout5))
            v5 = gl.load(x_3 + offsets6[:, None] * 16 + offsets7[None, :], offsets6[:, None] < n0_3, -1.0)
            v6 = v4.to(gl.float32)
            v7 = v5.to(gl.float32)
            buffer11 = gl.allocate_shared_memory(gl.float32, [128, 32], shared10, v6)
            operand12 = buffer11.load(layout9)
            operand14 = gl.convert_layout(v7, layout13)
            v8 = gl.dot_fma(operand12, operand14, gl.convert_layout(v9, layout8))
            v9 = gl.convert_layout(v8, v9.type.layout)
        offsets16 = (gl.arange(0, 8, layout15)) % 8
        v10 = gl.load(x_4 + gl.program_id(1) * 8 + offsets16)
        v11 = gl.expand_dims(gl.convert_layout(v10, gl.SliceLayout(0, layout17)), 0)
        moved18 = gl.convert_layout(v11, v9.type.layout)
        v12 = v9 + moved18
        moved20 = gl.convert_layout(v12, layout19)
        offsets21 = gl.program_id(0) * 8 + gl.arange(0, 8, gl.SliceLayout(0, layout19))
        gl.store(x_5 + gl.program_id(1) * 2048 + i0 * 4096 + gl.arange(0, 128, gl.SliceLayout(1, layout19))[:, None] * stride0_5 + offsets21[None, :], moved20)


SPEC = "eddceb51:eJytls9vE0cUx2fBgPlxyJ_gQ4ugomjXNlXUE6ranlBVCXoBRaPx7qx3xf7SzG4ccmmC4EB78W5C1F4b_0hIIG1VqZV6sdaHXmLuvdBT_4oe0jf7w2vHJECEEmnG82PfzJvP97335M6dL7-5e_eChO5T5lALoT__-eOvjR3D9D5t6ktK9Yb83bYT2LhFmMdLP1OHNCyKdQ_rATddJ_6FE8f0zWWK3UXKdMttxV2NNoLmYLdFFinHHmWYBoNfiQVzWLcCbmCNOi6zB8-5alAtgO8ZpuNvE9-njg8f3Wk1PawG2HY1OvjNdLjPAhumiJhMR3_XPTCMDdeGP-YZpopVwn0-WDt1Shr998NaO9zY1F3Wbj_qMuI06RoqSc_gLNzkwspwlwVgy6aY-6433AoccQSqDVd7YgDL6z2uEouwUrxp1qrhWhihSPTaGxtbqgtHIo4fRlLU0b1aNdpfKbcfdxeJFdBN-brcs8gDN_B7lulQwl6kv_AiYSbs2v93Jxvw6ZL_95Omdf1zOBQzGwEc4Fay5Vay4Mq9e_PXKvLCtco9-VqlmrWKaBUxLjpipC469WxlrVpsSVrlk_HaT_JF1XwoWVAFK_MLV3umo4OD4pV24rowOl_cLpQeZ348jQ6eF74jzI-PcGXcVwljJtVQ5lMl9ykapj6NolOpT6PThaWnG3sa5SozPd9l2HKJFkalqK9787TuLMKKSvsVutwzOfY1e9h3BQTcj_stZgp-4i5zLSqjpFE6DcJp0q0V3brUtQFW_nR_BSFU6ZAl6KODgwNpWzBswDXlwbirDPrcI6rpNKW-RzQNOqjLDVP3UY9Th1NFSltZ6ib-QH14VkCMRyMJ7a_0xdPCjeDkYgH1wNYIDL9EEljfy32X7RnuFc5MtsW7LWiwq-uc-jzuqYZrqjTuaMQnXW6Dqrrg0SZNPCGuOHZ7vGtRIo6LxQXRJhy-s0yZu2cQjrnhMh87xKZ8-IIbhFEt53Mkre1kIwmgVwDQ2y1zedmi2u1kPKMTGEz_UxqvZtT3G5ar3qfaIexHkjzFvQyf_SxdmdOuFCjPZ20B-9U-3JwLrp41HsBNxR1ZvLq5hKs_9hqBDujmkLxEJYTi1DvDeDBob3RSjs4UHFXKgNFHh6iRUmpSeGppU0cZLeUKugkvmuIioQOEClzQBC5dl2mURUg6OTclNDfGZm5MDToBL4UajyQn3g4cYplNR0h2BqI-4RyCL4_3fIO5QdPA4nNNcH0v-3CHuS0ed6nWpHLHJvz-c9W1PRHLsPgVd8S6QUc3LSvuur5B2U8fK8ezgt6CFOVoUvJA9rDjyLiWRx3wahJ3gJjaYWJGN8e8DBNeRDIJo7PjsFQJS6sT8TGbP5fNV8rhmcnpTc2F2XIR1NbOnjv9_Q5R1cAOLOKD6DoBpM1N3SYzMrk8dXnlaJmIwF6dvf2WHjiqyJTPYCscBIORLkDhGwigIk2qycN-KnC5J8ik2l72szjEzd18KDnFF_Cpr5OlkxHgesv0gQdNZG3_AYaccSXNMfWFcV6pVScUnJpXwEVhOdfkhdRLodDjB4f0OJiJ4oNUjOtCC4kS1yFuH0wIMVVfiN4gvhnRheVccWEmuHVUntVbfNL4_DqVDU-qshYj3mtVdmzhMZL4FFpfHVd5pLVFUiskxUTCWfKUC8VUUUNMlA8iJNdzgSVvOzelrR265BFHw5pp8zC6mIlEKocXHsGLmhwdHxu-fdcsUs1UkjIo1AlAhNGlQp3R-YuT6oXndxlth5deoQ9zIIdTCWKmrEihLI-hlKagHLzX7LC_Mpsc1tEIjI_m3pwfhm-XHzRh-_3khy1uAApQPMTvjux0Ilg9tlRO69zJCjgtd_MqWTlUR9fHUEwWxOM6ev51JfLD7dSNMr6Rp5W5PKncmGIeMsow9WJCfbvdbVqB6_wPvOJ_9g=="
