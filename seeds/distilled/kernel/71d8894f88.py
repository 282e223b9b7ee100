import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n1_0": "i32", "x_0": "*fp16", "stop_1": "i32", "n0_2": "i32", "n1_2": "i32", "x_2": "*i32", "n1_3": "i32", "x_3": "*i32", "n0_4": "i32", "x_4": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "n0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n1_0, x_0, stop_1, n0_2, n1_2, x_2, n1_3, x_3, n0_4, x_4):
    v0 = tl.make_tensor_descriptor(x_0, [64, n1_0], [16, 1], [64, 16], padding_option="nan").load([0, 0])
    v15 = v0
    for i1 in tl.range(0, stop_1, 1, num_stages=2, warp_specialize=True):
        v3 = tl.full([16, 8], 7, tl.int32)
        offsets0 = (tl.program_id(0) * 16 + tl.arange(0, 16)).to(tl.int64)
        offsets1 = (tl.arange(0, 8)).to(tl.int64)
        v4 = tl.load(x_2 + i1 * 264 + offsets0[:, None] + offsets1[None, :] * 33, (offsets0[:, None] < n0_2) & (offsets1[None, :] < n1_2), 0)
        v5 = tl.interleave(v3, v4)
        v6 = i1 - v5
        v10 = v6
        for i7 in range(0, 0, 1):
            offsets2 = tl.program_id(0) * 16 + tl.arange(0, 16)
            offsets3 = tl.minimum(tl.arange(0, 16), n1_3 - 1)
            v9 = tl.load(x_3 + i1 * 480 + offsets2[:, None] * 15 + offsets3[None, :])
            v10 = v9
        v11 = v10.to(tl.float16)
        v12 = tl.dot(v15, v11, out_dtype=tl.float16)
        v13 = -v12
        v14 = v15 + v13
        v15 = v14
    tl.atomic_add(x_4 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v15, tl.arange(0, 64)[:, None] < n0_4, sem="acq_rel", scope="gpu")


SPEC = "cc8f231d:eJy1lr9v20YUx4-OkjiOE2vtZqPoLtlGC3Ty1L8gXbIQ5-NRIkLesXdH28lkp1OBthAp20C2BhJF2XXgNChQdCOO6Oits9E_oP-D-44SacVwmtZNoYHvfr977_N9p28ePfriy8ePFyz0hApGfYRe__b7nwdjEjn483ar9e0RiwJ7G4tQNo6NKRXuUGmNjU0UlnkW4B0maCd_TRne9KnthrYbSY-z4ieJmae8Z9TmW1S4Pt_WqUM3o04-ID7JjyTpUmfdrH0zXSuo61OibFc9y3_2mFQiCihTWMF2dsAdmv_ihrCr3eUB_ETY9YhNsFQy789Z1hn_od_rH546VBLhhYoL2-fYiROUDN2w_Wmy0eydo48ybjaQSmfbwlOKMp0K7tNWngbgqOwjhIZ4B4yLi4sj43oXs04rr812I5MhJh7rWFmIHQcMlMqu5yo0kpRJ2rYm35aVQryEQhndgWOUTDYWM7iUBw4mTTNIw_K4UxEx5QXUns4r6o7pbH2yDR-bu66kSupxxLoeU9TRI9LlHqF66GCFxyGXEPAtmvpYdKg-8Sk23tnmNmgAvg4YZs-HrG239keSYJi2WAy8tdXBjt16MdqMXJeKMlRnDaTr7Yoiz3uHA5eLOFmqQxmj71IB4aB91LCOQyqkJ433-tWl83B5fXLZpOFsi4dFfZFihq65Nz7noR0xyIpvu5hAIvNfHU9iHxiyMSF2EPnKsyf-6sz1cZnGUwOqLUNKPOwDd8WJWWTA8j0S6IxgITzqoL2ROdxuVzFoaBODuJ8kVmKsXjJX3_LF4ZhwIBEzFSe3yuGkOd_bS7ewH9GXn-32DocTyBr14Dn65ApaqPysDTexpBPK9psVZvvoLc4uzTZKuXCoSCz0HuBaVgXeVeBW5mvgrJUJcPtw8Jk1_y-ZK97BXCoDSMsEuOIoYhD4DoNJRmTmtnXUdYalBDlLfaq6gkedrm2260ACR9ONh4JvS51Sp0NbwwDLJ6XZLs1XhAdhBLNs09JDsyQfup7v65SrLhUvW18PWcterZK6UoJtWK-75ivWVyvWTfussawntyi04fzYOCNAOls0Tm5Pk9pMbjV2IddjGW0qAUjGyZ16yLq9l8mnjLOnQb5bCWWhGo7vfF_pBEGeTDUj-hhiDH0ReKVvph09o5j8QylGv0Mxu0Ycd6fimK9vVqF_r-oB9D_-O_SNuT6tswdGARMJHBgJXF9rrakGkHXjoru8VGtgaVp0D0oN_PGhCi9wyKqie40GiptpoJ0SHwfhteSXRXytAnupAnvtLbDv7urSs7J-x_cOh-apjJP70-IGCVwwTA8cDr2LdclL5u7v_QjMRMAMVuAszBkx2gE7Th5c1v_FcjHkIk4ezix-MCuG-OHhMVY8gHcaJvbipXO0XAFS_JNnF12ikP93FDaa_-f7m02FdA0J7837WHYhcT5YM_XvSuoHkgYZJl_B_yQ_lYSHdNAJo-em7K1XKGxUKKxffc-Lyr0Sh95frAJcVg=="
