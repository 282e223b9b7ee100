import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "n1_1": "i32", "x_1": "*fp16", "x_2": "*fp8e5", "x_3": "*fp32"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, stride0_1, n1_1, x_1, x_2, x_3):
    for i0 in tl.range(4, stop_0, -2, flatten=True):
        for i1 in tl.range(tl.program_id(0), 4, tl.num_programs(0), flatten=True, disable_licm=True):
            v2 = tl.full([4, 64], 0.0, tl.float32)
            v9 = v2
            address0 = x_1
            for i3 in range(0, 4, 1):
                v5 = tl.make_tensor_descriptor(address0, [4, n1_1], [stride0_1, 1], [4, 16]).load([0, i1 * 16])
                v6 = tl.make_tensor_descriptor(x_2 + i3 * 40960, [320, 127], [128, 1], [16, 64]).load([i0 * 16 + i1 * 80, 0])
                v7 = v6.to(tl.float16)
                v8 = tl.dot(v5, v7, v9)
                v9 = v8
            tl.make_tensor_descriptor(x_3 + i0 * 256 + i1 * 1280, [4, 64], [64, 1], [4, 64]).store([0, 0], v9)


SPEC = "79252e0d:eJy9lLuO20YUhocbrb12pSJVkLxCoIs3MFKpShmkcBoXGcySQ2mw5AwxM1wJbqJFqhhBIFJeAekCSJT2ImMdw4CRjiFbK8gT-FGyOUN6ddkLHARGqGKOZkiec_7v_Pzx0aOvvn38-L6F9qnk1ENo8fV3D4_OOiz4su326o3d2s8nPPRxl8hA7ZyaUGnSpmr72MS2Jip9QTnZ8yh2A-yGigme_6YIZ5o9oVgcUOl6opslDt0L2-m8Sw6owgGVmIbpK59oyXqYcaUl5oLvO8xPk_2A2PvpS-LBg9j1QtXBDuVC-ulzZXeoE0KyDuM6Peu2A2yH2BcOTV8Vbwl9yjXRUEW5-9oNoBjcET78ZNBhNraJ0iodWpa1qNrDQTQau0IOBk8TSXibDisXfz-XIdfMp6ZXqbP56q8I8uOQm-TUydbkSF96QgQ45FJ4HnaJrYVMf3eYKpsgto390NMM74WuS2U2cz2iNeX5uVEWq4DajHigWDY3Dxk5PWb72eHU5MS1Z1NlE4_Ii3zMmo1oGMUoNtG16lHFOgVNIQ7h9uwUlFZMQSadb7TxPxSf902dVlnncHRsCwBEuI7irXjiBs1GXGkNDpMD4oV0XPu81h8UvUTxveVxtPXTWl-rXrLbCdEg--CNZu-hNLOJlIw6CDqO44_KjuPKso1no3OHKluyABJiTxAnirfNaf2LuFIdvEWfzYSZUaWzWVeyImUCNdJmWiwPrGLZTRMfDKVGCK4qmpAexBdwWRcnxmgdUKqWLsM6milwEuNtaxYQx4EAJarDXI2minJF61a51qykkBHNaM-oq6DkGXiJQdFxyxzSoEyK0Pmltu9uzc9XYhcP5PMuLFi4rqJaZSu3TO2OYDbNJg7RBD4HkDiBEW3TzDS_RxTNL3XM5x4lpl5sWkRjqH7yhErxw0mZpIbrl4ZoFYaY8PrVrXEP13-ZliALpRcWysq0eZ6mgxuQ3IkTN3hId-NqC5h8ehsTVDIpl92JqXzFpfrNigtCN3P564__DGZhtb5fonnT32Cz-PUanewqnWyDTr7JRPnggytMlrOd3cLkEIRuXApd6vcn2uqD1sXrSq0n5psbxXffzXy1Fd3pG7s7AnZ3lj4Zbt-tHJ6BDUOwIdEwTP1BtDN6sUYKLC3pILr3Fn1yjU9e8imJFIzW4BwVGhVsjoxnbkaTfkjLmJQwdYvt97tmk8u_8MptXAyO5trcNxuLj1G-Nvdw_QP7AXzt"
