import triton
import triton.language as tl

TARGET = "hip:gfx1200"
SIGNATURE = {"stride0_0": "i32", "stride1_0": "i32", "stride2_0": "i32", "x_0": "*fp64", "x_1": "*i1", "x_2": "tensordesc<i32[32]>"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "stride1_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stride0_0, stride1_0, stride2_0, x_0, x_1, x_2):
    v0 = tl.make_tensor_descriptor(x_0 + 2 + tl.program_id(0) * 3216, [4, 1, 32, 8], [stride0_0, stride1_0, stride2_0, 1], [4, 1, 32, 8]).load([0, 0, 0, 0])
    v1 = tl.where((v0 > -32768.0) & (v0 < 32768.0), v0, 0.0).to(tl.int16)
    v2 = v1.to(tl.int32)
    v3 = tl.reshape(v2, [1024])
    v4 = tl.load(x_1 + tl.arange(0, 1024))
    v5 = tl.histogram(v3 & 31, 32, v4)
    x_2.store([tl.program_id(0) * 32], v5)


SPEC = "d3e77db6:eJyVlEFv0zAUx521SAhxmDhNQki9cG87xIEPwCeACxfPS14Sq4kd2c5aEAdAXJA4NOkY4oZY2lAYGkxIXKPk3K-wb4KG3aTbCggJ9fBe3_Oz3_v_7Lx68OD-w0ePrlloAIJBgNDT9z8_vPns0-ie5456_W739ZzFIR4SEcn2J-NKRTyQG1-Bkd0AsBthN5aUs_KbJIwq-gQw3wPhBnxYTh3Yjb3iaEj2QOIIBIa4-B4SJegIUyaVwIyzgUPDYjqIiD0oTkigC7EbxNLHDjAuwuKLtH1wYn2YT5kqPg-9CNsxDrkDxQ830sdin4f6JyKf2tgmUsli0rKsxY_TyfjtwbED0hY0UlzggBMnSVGaudHdO_ttq3N1fIpu5dxsIVWZDwVVClg5FTyAbrZLJExDPY-cIIQyMtLO2dnZ3EzoE-Z1i3O3h87d_kV0u8ilHowyz8oj4jja2ZxKn7rKmklgErYb229sr7Fda6qVFmojh5FuSMlls7mWjOpx9hetzqK1uWUWQSQni-tjhI5FzBQNATcV5XmgqaqOhtpg7roSdPpjzIyg4JQz2-fUhjJziCIZI0xOAyI8KI8CIKZnbCZHh3qC7AkI_nJe79jF3f2ZtIlerBuqDul2v8n0Lmc2L2f6F5mtZfxwhLvvZrux64JYYlncPimXTVRVUYwPMgM0Sa30kPbuLlVI0LNn5_GN1GxSxy0TzwVIn0SQpK1lKlm0UbLxPJeP9V17HBamtL4G7fQD7Zm0vgM3f0Nf_Bv7lAsHRIL-oItqumidIlpRNKetICYreuhPdtXv7Mp1duvEXMqgJlbNY0YC6jFNNSdSxqEuPVa-4LHnY0PbA1HOGu6Z4ENZfrF5GMX6Pw6JHJTZ8pU911h6KyxaJt13uTynKg2UuU-l4p4gYZJeqWXupK32i5nZApxqXltMlKX1_nrpBeoyAePkyim6sXp21Ur7qtYeNdp3VtqjNe3_W_Odvym-pqD-UOnKRsL1S2-E6K-EMIPuVPXqqpwkO4mVdIrx-BeJi0rZ"
