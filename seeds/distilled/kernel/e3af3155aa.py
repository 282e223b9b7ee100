import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "step_1": "constexpr", "x_2": "*bf16", "n1_3": "i32", "x_3": "*bf16", "x_4": "*fp32", "stop_5": "i32", "x_6": "*fp32", "x_7": "*i1", "x_8": "*fp32", "n0_9": "i32", "x_9": "*fp32", "x_10": "tensordesc<fp32[128, 16]>"}
CONSTEXPRS = {"step_1": 1}
ATTRS = {"x_2": {"tt.divisibility": 16}, "n1_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, step_1, x_2, n1_3, x_3, x_4, stop_5, x_6, x_7, x_8, n0_9, x_9, x_10):
    descriptor0 = tl.make_tensor_descriptor(x_2 + tl.program_id(2) * 131072, [1024, 128], [128, 1], [128, 32])
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=2, flatten=True):
        v1 = tl.full([128, 16], 0.0, tl.float32)
        v8 = v1
        address1 = x_3
        for i2 in range(1, 4, step_1):
            v4 = descriptor0.load([tl.program_id(0) * 128 + i0 * 256, i2 * 32])
            v5 = tl.make_tensor_descriptor(address1, [16, n1_3], [128, 1], [16, 32]).load([0, i2 * 32])
            v6 = tl.permute(v5, (1, 0))
            v7 = tl.dot(v4, v6, v8)
            v8 = v7
        offsets2 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 16 + tl.program_id(2) * 32 + i0 * 64 + tl.arange(0, 16), 16), 16)
        v9 = tl.load(x_4 + offsets2)
        limit3 = tl.abs(v9)
        v10 = tl.clamp(v9, -limit3, limit3)
        v11 = tl.full([], 0, tl.int1)
        i12, v19, v20 = 0, v10, v11
        while (i12 < stop_5) & ((i12 == 0) | v20):
            offsets4 = i0 * 16 + i12 * 64 + tl.arange(0, 16)
            v15 = tl.load(x_6 + offsets4)
            v16 = tl.load(x_7 + tl.program_id(0) + tl.program_id(2) * 2 + i12 * 4)
            index5 = tl.program_id(0) * 1 + tl.arange(0, 1) + 1
            v17 = tl.broadcast_to(index5[None, :, None], [16, 1, 16])
            v18 = v17 + 31
            tl.store(x_8 + v18, (v18 & 127).to(tl.float32), (v18 >= 0) & (v18 < 1024))
            v19, v20 = v15, v16
            i12 += 1
        v25 = v19
        address6 = x_9 + tl.program_id(2) * 320
        for i21 in tl.range(0, 5, 1, num_stages=2):
            v23 = tl.make_tensor_descriptor(address6, [n0_9], [1], [16], padding_option="nan").load([i0 * 16 + i21 * 64])
            v24 = v25 + v23
            v25 = v24
        v26 = tl.expand_dims(v25, 0)
        v27 = v8 + v26
        x_10.store([tl.program_id(0) * 128 + tl.program_id(2) * 256 + i0 * 512, 0], v27)


SPEC = "9b48658c:eJzFlstu20YUhoeKnDhJ0yhJm3sbP0Eh22nSZNOs-gTpJpvBmBxKRHjDDBnLWckuumiKFiTlGGh3rSXRjm04DQoU3RHk1s4j5FXcM7yIUmxZgVug9oKUKJ6Z8_3nnPl_ePz4m2-fPDknoaeUmVRH6MLPU_dfhrKrkIcP6j9umq6BFwmzefWVuOUOaVAebYh72SE8Cg3SMhltRK-pSRZ0ilUbqy7XLDP5gxNTc7TnFFvPKFN1azHuKXTBbUSbXG5S5a547U3-GqOqTmUHq87z6E_N5A5zDWo6xIFI2LAUGv2l2hAQNy0D_pnd1GQsE-7wqFORKvu7Dzuev7auWszzXvQYMRu0g6rSK5syrnEHQiXbzDUdzaCQhGUnG67Z1EyHKvFQYpU3umXZ2DWZpetYJbJjsehvReNEh-1jIsvYcHVHwwuuqlIWh6pOHAie7ApGmNtU1ogOKcfb4iWRmK7JRrzcF2vi-mqfy0QnrJqsa_NzfscPUCDuvF_XNmQLsiam4wdS0FXt-blgr13zlnvPiO7S9foX9baX5ucH0-VzX_opT1aCZB2mwb0LC8Q7ZbKEOfFQ7nQ49xEmwySiE5KIJ5AIZcKYRhUkkFAbzxZIpBxJEFQyJMGpMs3VtV2FcplpNmwD6xZR_KAadBfU2XvweMZ7hz4LLVEb3InDRaalO-nB1mkdpZe57gLhNL2dz765K_UMqEv-cq-N0L6EZrqkBZ_QwQGSNkXBNgFlPRrczkYht4msmQ0ptImiwA3q8aamOqjPqcnprJRd61IvZY5C2hJ1x4P9Ktprh1DSGiQB-xU_oDashd6iCoK_3UKF_I14t5QlfSneXoQLtlSVU3jcl5uWJtO4qxCH9LgBmvQAYYMmgoLIdMA53tYpEZvFIj20DlvvPqfMWl5v4blf-pl6Kci3qIpQnEVL4ijyjmA-lTOvCeSfj0MeZcizy3w0ilvkm7M-gL-jWaMTs66NIX0E5WQC5bJLxvKOD_FOxvBe6ZqzeL4o9r12Wu2gwfyIBvvTAwUSoUAI48twHeoHp3PyMzV_aqVnMYWyQAJMS6ZlLhmRmA2KBbPjTNk0nerpU8tb0KkudCpxKE_ann9mrZtJeTb7oV8DJe8c3TOo6JdUudUamnmUCreKDhAa0i3bjj9JtENi-fsig4y9n0u1ehKlRvTpqppJc3k2XROGUMMEXQqlkkFnhIRzOGSg25wms9xGEwu1GzDM-pnuSZdZizzekS3DBhEUbBD-NO6Kh5Hon7sD7QRJSCZO145T6XqyTgzbD84VnIOzZ1d2bGbZpAFiYJOY8SZfMgwKKckgzfAJcD74XZv1iuH_mxj9vcWmptMguDKI90n6o-Dc-e-6YnpXynrdEp85poTpS0l-9nxZ1F4lH7Sd4KN80F4YhPw4DfmyqJGLQzUyc2yT5zMVlU1eezRo8g8rFmlCsZSN7f-rth7fzGW1xCeolnhCtdwbqZa95ZFGz4HXMt3fodvv0S6Pr-GTLB-t2TfleEXleD3IcHtjab9H2SsYezliCU6o6sTzKTkOsSL0HN-Q8QcgHgv1fgEVuE3H2VJ5_2mmQlt-cCkt8k5NqnnfAxeNS_1sm9KrhSUM_dhgxEhCRm1KHHiYiwkdtwWkwLQ4lBHdDy4P4viXVsL86zsblopT_yUaeCddEjYJDceo519-0VOcJZumgvfFziHwDlhf-SnHC5ZrKjx-DYvwzKRhVWPcSY6DFudydTk4K7AVYRoFYAoWX42OoypKsihphQUXa7l7vFE0tX-l8I5oasQ7DpnmY33kePd4Uh_9we6xLYzip_n8ujqYX0dYlmtDM-z2BMdy2CROHmjSCU69r4-YZPvSo__PoqzDaQQOpY4fFKcEbLKwKA9G66rSHplc65C0H1wfSHD12vKQK_Gvr23Rlk1MBSuawf3gZu5PoI1urKT9OGpi0mi3ShMTTN8cjrf2ekjgvM1uvUPXC2GTQtjkOCcDlh9O6_0KOtLO_CeWfxrVBj60Nuxtxs_GSd59udvCs_VRMdplk3fSRWExgS3yPO8fDpnvvQ=="
