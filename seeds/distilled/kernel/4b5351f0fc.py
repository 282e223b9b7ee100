import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*bf16", "n0_1": "i32", "x_1": "*fp32", "stop_2": "i32", "x_3": "*bf16", "x_4": "*bf16", "x_5": "*fp16", "stride0_6": "i32", "x_6": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_6": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, n0_1, x_1, stop_2, x_3, x_4, x_5, stride0_6, x_6):
    v0 = tl.make_tensor_descriptor(x_0, [32, 32], [32, 1], [32, 32]).load([0, 0])
    v1 = tl.full([32, 32], 0.0, tl.float32)
    v2 = tl.full([32], 0.0, tl.float32)
    offsets0 = (tl.program_id(0) * 32 + tl.arange(0, 32)) % n0_1
    v3 = tl.load(x_1 + offsets0 * 3)
    v26, v27, v28 = v1, v2, v3
    address1 = x_3
    descriptor2 = tl.make_tensor_descriptor(x_4, [512, 32], [32, 1], [64, 32])
    for i4 in tl.range(3, stop_2, -1, num_stages=4):
        v8 = tl.make_tensor_descriptor(address1, [255, 64], [64, 1], [64, 32]).load([i4 * 64, tl.program_id(0) * 32])
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v27, v11)
        v13 = tl.where((v12 > -4.611686018427388e+18) & (v12 < 4.611686018427388e+18), v12, 0.0).to(tl.int64)
        v14 = tl.expand_dims(v13, 1)
        v15 = v14.to(tl.float32)
        v16 = v10 - v15
        v17 = tl.exp2(v16)
        v18 = tl.exp2(v28)
        v19 = v28 * v18
        v20 = descriptor2.load([tl.program_id(0) * 64 + i4 * 128, 0])
        v21 = tl.expand_dims(v18, 1)
        v22 = v26 * v21
        v23 = tl.where((v22 > -2147483648.0) & (v22 < 2147483648.0), v22, 0.0).to(tl.int32)
        tl.store(x_5 + v23, (v23 & 127).to(tl.float16), (v23 >= 0) & (v23 < 1024))
        v24 = v17.to(tl.bfloat16, fp_downcast_rounding="rtz")
        v25 = tl.dot(v24, v20, v22)
        v26, v27, v28 = v25, v12, v19
    v29 = tl.expand_dims(v28, 1)
    v30 = v26 / v29
    v31 = v30.to(tl.bfloat16, fp_downcast_rounding="rtz")
    tl.make_tensor_descriptor(x_6 + tl.program_id(0) * 1024, [32, 32], [stride0_6, 1], [32, 32]).store([0, 0], v31)


SPEC = "b1889ad1:eJy1Vktv20YQXtrOy3m_34n_QAvZTgw0l-rUS6_pJZfFilxKC_OFXdKSfWgs99THQaTcADnrZSc2nAYBit5Y8hoD_QFFLv0ZPaizpEiZthqkQQoduCJnZ2e--eab_f7x46--efJkVkHLlFvUQGj_68_-_vlFjTmPqnrji4eln7Ytz8R1wh0x80IuhUuqVISvqEUqBsW6g3VPMNuKfxHEYi5bo9heoVw37HrY02jFq4Y7dbJCBXYox9QL35jE5ayBmSVcji3bWtaYGb4mBuzAuuGJGtaoZXMz3BVqjWoenFJjlhu-rFcdrHrYtDUavkm2eya1XOLC8enbX3UHosA124Qfd2pMxSoRrgjbU4qy_-ivduv5sz2NCpUzx7U5Nmyi-QEKuhV9fimYm2u9QzcGtnQg3GhQ58x1qRX1uG3QUtgzITHRRgh1SQMWw-FwW6ZaI1a1FObL-XAgHKIyq6oMHKJpsEA9UWO6i_qCWoLOK-mzpPQATO6iAW3AMa6AAAaQFIMAgzn5kTrJcXvcs1xmUjyyi_MXI-topw4PbOu6oK6I-mrNZiqNuhpxSU-YAG3PILxKox2DEhkQlgmgDoTXXaPcbnYauPS8X_F0nfIEi_0ZFKU74zgMW8-2VBvwJpbrB0rQ1Z3FBYlWs7dCDI92Sp-X1gs2U6mNf9ikmwI-nX9-h-4eghmNYJ7LYEYHYf7j957NNcp9lIE8nYGsFEA-Aq7_NMPWn_54aLc8S3KRakWQtxxbAPdX6Ajnbc8iBqtaYDcgQgBNRbTn1rjtVWtY7q9SHvVHnrrcrouoR7UqLXXrnDi7qm06HnzCJhHLUTdh_0bXKuH5zb5QCZzxNO6wxQUo23xeNonovvJtlMeSVq6j27wd3MqLFtzOwA_uZKu2MjX9Y48DwLQ9jYa7YwwAwWhn_Nd24hyB-IAczLw2bNvBngUlNLBOVGiu8DeNibSriapi0zNchtNYo4FukKTme1JZsHCoygCwNWCo3CSFxWCqGQ1Uwjmj2lSzLw_HC1n-KJL5--3NYCaQq1ZwbJzh8TzDE9nqT3R5QuOfHDV-WRLx9r81vpI8FkfE3ARilhNmbirDIRpTU_kUCvB2WM4loDySgE00gajRx2pALNOsEEFzcOP3qMJiURW-DDNViCS3BiDpJhDVD05lElr2T26kLRoo0KOroO-rZgit39FsEIbZrErlAJ1qvgRieEAM4kL8YPOCg9yrFGjf8IPTWe382e-2lyl1MMwJEQH0TCh91QNCmHLTAKyZ6Zl-cCav-_HTzV2H2w6pgmtsEUsaduUo8IOzQJilB-D2zDq8fEkbDrG0xLcfnEu-gfj6ZzfSgw6mMHJwPstB8c9JF1vCq7gcOO8HF8bpzZ5vFvbCOQt-cDE38C-sj19fynM9kXhMmsUxVv3g8pjLlwoOj7L5ygexGRXZXEbo7XpKZ1Sg8ycZaPtT6OhIm8jn_zTTujqzMqnN6BxndH7fkHtQpHMZRYmrVCmLVLg6rvKlCVw4UKJrY-U5drU5gTDXE4mC7_41Wd1dZmm0AeoODOa05V__oae5qw4FL_NLfSn5kMQuXH3UZYErtmdpIn4FuItUj7HOuHDjtLE1ifvRoTOqQ1eApMIoHyReoNMlBg8PTIxk0MeplxSEUcg3xv18sbnF5XZAtMPdtbyVb-Zpt29cuVbo5Xi91b555vIhRO-OEb0zAdG-xlag4n5wb4znrbvrYxjv59c0_96RmF4daIcRrvcnXebitAu6kjLvvdCh_-tCB4h_gJzHH3TvKNS_yPuN7dRTCS9lQ3MuuzQsFdvgZIECrX8AEBRBEw=="
