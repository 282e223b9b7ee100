import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*i64", "x_1": "tensordesc<i64[2]>"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 32, "num_stages": 5, "num_ctas": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([], 16, tl.int64)
    v1 = tl.broadcast_to(v0, [2])
    v2 = tl.load(x_0 + v1, (v1 >= 0) & (v1 < 17), 1)
    x_1.store([tl.program_id(0) * 2 + tl.program_id(2) * 4], v2)


SPEC = "c3ff8a77:eJxNUk9r1EAUn4QKpbfiF_DocVtsD34A70K99DK8nXlJhk1mwrzJ7uKpPepBkl0teFGwzaZrW1il4NGwOfsVBD-JTrYtSA555L3fv_fy5ujoxavj452AjdBqTBn79Pnnnw9Xicqfx9F0b_9g8G6pi4xPwOb05GtfkoMY6dFlXwsHtLVCDcMUeZTzqCBldPeNQCunXiM3Y7RRaibrWuKwiNvrCYyReI6WY9HeZuCsmnKlyVmujR5JlbX1KAcxar9D6oE8SgtKuERtbNbekEhQFl4sUdq1V5M456LgmZHY3m5Yigy1A-dd3H39EeXeDE9M5h-bJ0pwAeSonYdB-Ovpy3n5_uxSGA8F7aoZm52rw2dleVqPIS3wy97hSXm2HFoDsodVs2AzUIUVO_Gda6UlTlHy1A9Us_ChGbxtlObWTGi9yIBGKNc33rkYER-aQkvqViAl9bu0jkfKkusuJDhoKEehIK1TsDGul4WGVMXa4-vNLLsgv9bdZsOCsjs9n_LBx8WwiCK0vfju-oGi69q2PFtJJGFV7oz1asZiWYW_2ePG9Dvxqs3EKudQd7U1KQ7Y5rXP6sxfjuYh27qAqS_YX7bsb5mAjgfMS4BQOg6a3Mfoi5oSFTm2INSEg-DebINTT-2o2m78aZS3UvUtzD0hYwuRGCVwvQnu_w-PvI99nSL0tLzXZn3Gvf8z7nR30103r7aroArbsvwHV500-w=="
