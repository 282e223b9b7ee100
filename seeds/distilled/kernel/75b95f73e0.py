import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "n1_1": "i32", "x_1": "*u64", "n1_2": "i32", "x_2": "*i32", "x_3": "*u64", "x_4": "tensordesc<u64[64, 8]>"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(stop_0, n1_1, x_1, n1_2, x_2, x_3, x_4):
    v0 = tl.full([64, 8], 0.0, tl.float32)
    v1 = tl.full([64], 0.0, tl.float32)
    v2 = tl.full([64], 1.0, tl.float32)
    v29, v30, v31 = v0, v1, v2
    for i3 in tl.range(4, stop_0, -2, num_stages=4, warp_specialize=True):
        tl.assume(n1_1 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets0 = i3 * 8 + tl.arange(0, 8)
        v7 = tl.load(x_1 + offsets0[:, None] * 7 + tl.arange(0, 8)[None, :], tl.arange(0, 8)[None, :] < n1_1, 0)
        v8 = tl.trans(v7, (1, 0))
        tl.assume(n1_2 >= 0)
        tl.assume(tl.program_id(0) >= 0)
        v9 = tl.load(x_2 + i3 * 64 + tl.arange(0, 64)[:, None] + tl.arange(0, 8)[None, :], tl.arange(0, 8)[None, :] < n1_2, 0)
        v10 = v9.to(tl.float32)
        v11 = v8.to(tl.float32)
        v12 = tl.dot(v10, v11, input_precision="tf32")
        v13 = tl.max(v12, 1)
        v14 = tl.maximum(v30, v13)
        v15 = tl.expand_dims(v14, 1)
        v16 = v12 - v15
        v17 = tl.exp2(v16)
        v18 = v30 - v14
        v19 = tl.exp2(v18)
        v20 = tl.reduce(v17, 1, combine_sum)
        v21 = tl.add(v31, v20, sanitize_overflow=False)
        offsets1 = i3 * 8 + tl.arange(0, 8)
        v22 = tl.load(x_3 + offsets1[:, None] * 8 + tl.arange(0, 8)[None, :])
        v23 = tl.expand_dims(v19, 1)
        v24 = v29 * v23
        v25 = tl.where((v17 > -1.0) & (v17 < 4.611686018427388e+18), v17, 0.0).to(tl.uint64)
        v26 = v25.to(tl.float32)
        v27 = v22.to(tl.float32)
        v28 = tl.dot(v26, v27, v24, input_precision="bf16x6")
        v29, v30, v31 = v28, v14, v21
    v32 = tl.where((v29 > -1.0) & (v29 < 4.611686018427388e+18), v29, 0.0).to(tl.uint64)
    x_4.store([0, 0], v32)


SPEC = "bd062da0:eJy9Vk9r3EYUl1yn3jiJ89_53wR66al47RBoTz61XyC95DKMpdFqsDQSM6Pspodiuz20lMJK6xp6LCut7MQmaQiUQg9COucblHyGfoK6b3ZX0i62CSSlGLyj0Zv33rzfn90fHj784qtHj-Z1bZ1wRhxN2_z7my9_fmpT__OW1fns_vJPeyxwURtzX8w-VUshcYuImReE4TWHIMtHViCox4rfBGZU0q8J8h4TbjleO09Msha0sv02fkwE8glHJMheuVhy2kGUCckR89i6Sd17ybqPjfXsJXbgILKcQNjIJMzjbnYgDJuYARSzKZPZs3bLR0aAXM8k2athlsAlTGIJXYx2f7d8aAbZngt_3LepgQwspMh6uq6__vP7XndnZ9fw4ChmMoy0KLb8leVotdHdTB5jJyD9pU-XNrqTMfooJlw9OWTmSEhzGNK3PN6L7lRFoo_KwOhuuepp-syPCcesRXqzh_8c8IBJ6hI1bS7z_frR84vdgKlBELOYAGT2peN5PgoY9xwHWdiQHs_-MKkYDRQbBnIDR1K0FlgW4XlqOVhKwvLnClskfGJQ7AB6xb46pKB1qOHmqYE5p8Sc2Ryo4mhpeyAM7GB-mPcpdN7bjj6I1KobzdY3PFXd8MNy9Ze2uBM7HjbDaC7qBw_uR41G9432cdrmdNhIAp2TFS1xgT5iW9O0Row7sDo8PNT2FKVsmM5SVi2beuJxk_BI01MB5KGspac-Nk1YaImwqSW1gSBMkKY--lzSk-E8tZR0oKIU0SdzKdCHmkREc-ol8YeVteflwMeBxfMagWF4vt-GD-RZliBS5BUk-cCwPWqQPDaxxOl4rAnMq0XyvYDBiFsMwlKg6hoWpCjnm6dYCOAxlJI294KWjVTCFkA1GKeOudcWeULMFmnGLhbrB4bn-gG8Quopj4fyiC3qOHniSZvwX5e2YtZEzRKzuUIh1e-g5i-DEQ8UEK_163nZaVFkWXcnBam6kDiMGiVU4dzWeNy6loonINsnbiKBsAIYPsb19JAISkZHcY3VbWtstQrbw2Oxbbw_tqtaha0-ge3qO2NbTGGbCBekdTKy-f-B7HKJrJaPkV2ukIXn1_pqPupzhGusXDCM5iuhhqc3NqrtM-NtALuhtvumB7tna1XPn9na8znwRPl9LK2V5WfgKwH4CpYwNjjylINRGwS67oTRuVL64dlv99YJ8REYvcgBeSr0gRGAn7jqUArR1A3cMFqobOPUuc0Dn3s-bkFqxDBTgc9Ix8fMHKYJo_NlY3q4sDVKWhIzU8YsgjXgpwFXuFBf4ez5zcmgGDIuh9HFeiAXNqbPXqpbWjju6OXqkpc2JgYg1HWuVO8ufnfSAIrJnH1geBhdrc3zSlVy1wqYob7harktTtjo3Xe30ew_sNFGJbXG-9joewosf4vAjlXVJohmZdoOp0UzzbprNesuH8e64Zes7zwJo-s162avTVNnpLcbI_yAdBcnVHiz5uKNie1btTgXa3HeroJ7N29dn1DnYM1qPug8mNRnsdHt3V64Wia8V1W_o_K9ADQMTn342aB-ZXDSDe-90S6rYduekEXJr2JErF5p4b2THDx7d-M-yiZVbpocpjo7Jse-Q7AqgFRDmgL0_hSgM1oxii-KnoKjocP_rNv9Fyz-xcM="
