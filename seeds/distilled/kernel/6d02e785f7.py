import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*bf16", "n0_1": "i32", "n1_1": "i32", "x_1": "*fp32", "x_2": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, n0_1, n1_1, x_1, x_2):
    descriptor5 = tl.make_tensor_descriptor(x_2, [127, 496], [496, 1], [64, 64])
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), flatten=True):
        v1 = tl.full([64, 64], 0.0, tl.float32)
        v10 = v1
        descriptor0 = tl.make_tensor_descriptor(x_0 + tl.program_id(0) * 8256 + tl.program_id(2) * 16512 + i0 * 33024, [129, 64], [64, 1], [32, 64])
        offsets1 = (tl.arange(0, 64)).to(tl.int64)
        offsets2 = (tl.arange(0, 32)).to(tl.int64)
        address3 = x_1 + i0 * 4128 + offsets1[:, None] * 129 + offsets2[None, :]
        for i2 in range(0, 4, 1):
            v4 = descriptor0.load([i2 * 32, 0])
            v5 = tl.permute(v4, (1, 0))
            v6 = v5.to(tl.float32)
            offsets4 = (i2 * 32 + tl.arange(0, 32)).to(tl.int64)
            v7 = tl.load(address3, (offsets1[:, None] < n0_1) & (offsets4[None, :] < n1_1), 0.0)
            v8 = tl.permute(v7, (1, 0))
            v9 = tl.dot(v6, v8, v10, input_precision="bf16x3")
            v10 = v9
            address3 = address3 + 32
        v11 = v10.to(tl.float16)
        descriptor5.store([tl.program_id(2) * 64, tl.program_id(0) * 64 + i0 * 128], v11)


SPEC = "b381fc84:eJytlL-P40QUx8e7uV97QtoeIaWjQ84uuoICuaKmOJqjsCb22LHOnrFm7NvoGhIoTlcg2U42EiWKHWePPeWgo7PGElXCn3B_AxXt8ibOJlkWcdKBGz-PNfPe932-814-fvzFV0-eHGnoKeGU-Ah9-XX22_ncim38WUfXX1zQODDPMA9F65UKRYRdIg7nKrYiLKoywH3KiVu9IRR3fWI6oenEwmNU_iww9SLvOTHZM8Idn53Jwibd2K1GB9rB6oPPR0k6mTqMJ8nLgmPqkhFqaa9CwoUnIkKj-pLHNPICAmlZKPcKqH7xGQvNmHLm-6aDrYjx6lfbE9iHNCa2LDOI_cgzu7HjEC5Lx8cRHFkvlBZThMTysA-lyUu1SdXte1YgB-kozVA29U5PkvFkbjEK-WiUZlqWO-HpSWYYybB4hv2YTPVP9EGyrj_Njra_U-37PS0R9yCOfczlni75eqcL80juySSh_N9Fy3eILi3MuUdsBOqz7KBRnx1uJU0mC5sIi3shJDR9hu00a2V51-k8ytpG8hZ9VDJq9piIZHnGvXXKAmoket7FgqzDk114ugs_RUUA3hDnCJ52jvsQXsGDLpRjetA6_WobdqpShNjyqKuVIbZtCFAhep4ToZkgVJCO1rx1rVj3FZWkr9otsuXQKAWwABmZof6SUJyv2gZaGYPVEKHFdcs3G-Rix2C9S16ewctkjiMI_J5ZPeZZROY2jnAhAgBQAGOX1KoTSt62qfLSJ1jVaip1aAqV588JZ8Np39R_mDWo1r38HR20kGxOq2VVJZMSLBPEEUmzO5t2G-20NSwYtwnPNAT2yy0swJ53r2G10zsDtdxQurddBkof_w1O1YCpbkHR_hmKtoPS3kG52lSDtPem014Ot3SWw2s8kHx13L6Fpv53NPU8pj2PRsSub0KyVe4GkryIKdwDlwKdW7zqEgsRB3DuIupxFrs9Ux3nwn2aNQfLnLMzIQtiu-DwAIun67CzDl9bLAgBmW2qL5mrLVXueL4vCxb1CP9R_y6nutkZz4SFoZy2VNctp53d0nK4XgODdLYGURjBrLLRUdc37XF_w7ltpPdu2GNqM3DHg-1VHt29f_jtRchhEqgRPVOm6p_-BKMjhtGBIyLqQZI-uLbVQ7VR2c5Ij4Zz6AZVXCs4-M3eRIA5xUmSPnyLPrw1COrGa1rjNdR4bWOwsYGM5WBtsLF2hfb8tQs7x-9tq29W2h9bX0G8MdZY2fq_Xfh9L73rwqt7frKHsfNo9edxvYcxSf4C7UJJnw=="
