import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i32", "stop_1": "constexpr", "x_2": "*i32", "x_3": "*i32", "stop_4": "i32", "stride0_5": "i32", "x_5": "*fp8e5", "x_6": "*bf16", "stride0_7": "i32", "x_7": "*bf16", "x_8": "*fp8e5", "n0_9": "i32", "x_9": "*i32"}
CONSTEXPRS = {"stop_1": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stop_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "n0_9": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stop_1, x_2, x_3, stop_4, stride0_5, x_5, x_6, stride0_7, x_7, x_8, n0_9, x_9):
    v0 = tl.load(x_0 + 16)
    i1, v4 = 0, v0
    while i1 < stop_1:
        v3 = tl.load(x_2)
        v4 = v3
        i1 += 1
    v5 = tl.load(x_3)
    v6 = v4 >= v5
    if v6:
        v7 = tl.full([128, 32], 1.0, tl.float32)
        v17 = v7
        descriptor0 = tl.make_tensor_descriptor(x_5 + tl.program_id(0) * 32768, [256, 128], [stride0_5, 1], [128, 32])
        offsets1 = (tl.arange(0, 32)).to(tl.int64)
        offsets2 = (3 * 16 + tl.arange(0, 16)).to(tl.int64)
        address3 = x_6 + 4 + offsets1[:, None] * 80 + offsets2[None, :]
        offsets5 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 32 + tl.arange(0, 32), 32), 32)
        offsets6 = tl.max_contiguous(tl.multiple_of(tl.program_id(1) * 16 + tl.arange(0, 16), 16), 16)
        address7 = x_8 + 3 * 2048 + offsets5[:, None] * 32 + offsets6[None, :]
        for i8 in tl.range(3, stop_4, -1, num_stages=4, warp_specialize=True):
            v10 = descriptor0.load([tl.program_id(1) * 128, i8 * 32])
            v11 = tl.load(address3)
            offsets4 = tl.program_id(0) * 16 + tl.program_id(1) * 32 + tl.arange(0, 16)
            v12 = tl.load(x_7 + tl.arange(0, 32)[:, None] * stride0_7 + offsets4[None, :], offsets4[None, :] < 127, v11)
            v13 = v12.to(tl.float8e5)
            v14 = tl.load(address7, cache_modifier=".cv")
            v15 = tl.interleave(v13, v14)
            v16 = tl.dot(v10, v15, v17, max_num_imprecise_acc=32)
            v17 = v16
            address3 = address3 + -1 * 16
            address7 = address7 + -1 * 2048
        v18 = tl.where((v17 > -2147483648.0) & (v17 < 2147483648.0), v17, 0.0).to(tl.int32)
        v19 = tl.abs(v18)
        tl.make_tensor_descriptor(x_9, [n0_9, 32], [48, 1], [128, 32]).atomic_max([0, 0], v19)


SPEC = "45f50efe:eJy1V8tP3EYYHwfyIiQsSQ9Vq0rbQ6_RLpQ8KrXi1HMP6SUXa7DHuxZe25mxWcqFBbWqql5sQ6h6ZW12SYhoeuvNta9sVKl31P9k-836xS4skKS94Fk_vpn5vb7hpydPvv726dMpAS0TqhMNoeMfpp4970q2jL-oVio_7ut2Q2xiarLJF3zILFwjLOzysWRhFnYaeFWnpBb-RnS8pBFRMUXFZqqhx68Z1lVLXSOisUKoohnNKJDJkl0Lt65cEXp_v9lynu_4moFl10NeW52fc5xj9GGnSVXLInoUUEMjlXBwqYZBA6qwLYSQj1dh0O_3A4PKhDodZmJJ1WtCx8SyDAMUsLqqWKUAVkutUoesQjmLwYsWVWXCHHhAzEGtQ2rrltogYvpOlN9I340OmnARDUVhBB7vSXVDlUjky9jCXdNgsMEVEmiY1ki8b-tYU2s6kaMOZsxuwOeHVp0adq0uqrpFaoRGrySjYdoWkcUGZsuRX4cH4UZ7Vaz8urdkKwqhHInZKC8eR2Ho7ATNuqoR15tMgHLR9z6zDFPo2jqvAFO-5L-ZSDDVvos6EqZUJTLa2OO3xer2HpMwLFOI-ffulucJSSXvSloxo2Iip-LjcVTwy3zKyDbKKNnuX8wJSjhB4zgZVBslJR4lJT6HlIA1sKYljEQFI3HH0MUlzEgOzbtwNHeSIyFK5opiIMidyPC7-j9I-SLY_mspR-8n5flhmAopc6R2OvwzTEHM17xdtep4k1c3upRo2ILU2P3qy5azs6sqjnttM9AJJEfUrWPQtQbctVyeGV3J0AEP3XK9656vmPNz3lGr7GwEK1izSbt6vwIl2opBXW-2eO5e_zmgWK-RrQnUf1VgA7hGB8VPw4wLT53IvMnfNQOMZOvAoSYqWLIMGv4hqwwUYDRFLEliw9YsVUx2HnUU2BDn_pDHp8hMIqkA6RqJD_hHPCo1VWqccurnmVNR7tQbqVNvFpv5ZecQGJWoasIyxER4U16gmI_IwgCMY_QJV3zdYFY0IkOf2yCRIkqsLGRWPmqhcupl1Bf2eW7XAbJKmA-r4ViN7jGiM1IVkmtFGNGs1xOgfiZcWKSQWr7XehfT5yTFQ0LupECnOj7t-gONYL5qkW8TtWEP_hqhxuZ-Mk1FXMgIOGpFHHfQ80Km5wTgN0hAKMpmSkSdmv-W5y8p1QdeuQQMfHpufgpFfpby_ByDeRIPHhJOgV9KwJ88G_zJHPzyYo78N8LbZO1wasSXydrTqMfjQ2QvtZpPjSYbHykPMgoG-PamPkjDdwj96Rx999Yx-mwEfiGBXxhuX6Vy1r4Eod8_E_6__hyP_2XFX17P8V8_D_9TqT1O9sP57SuqftYxJCUivkTTGyYiIHKNVH3OwpmcwIQAfof_FbGFCvs8zOyzHqfueThM3cw_0WC1ybnGlzCDHL-dZRdQNw3dwLB1jm7Yyrm9U7xxhrXQELdJwiX8lksZv2gcv-fY67L0LpZzessn6O3deL-2fOnDzMUGi8cbrH1fWuEeezQcc70yOnnC2XnB61CIzxVo3TM5HWXv9p0Wb7iyAUSWih61NTVzc3NfbZgUcpKR8kvokTb0SGyBqluOW8rIvzvob4MePTuohJeY690r7t7ld1-faHiUyLZEHPfeMfrIX1Z1uQ3_hpzqd_GFx65CDovndbjS26ugIow_mV2QsZfw-EgX2_T1ivg4M95iZrzHJ49hvelSnPiOk-k4_wKX2TMi"
