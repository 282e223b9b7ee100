import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.full([64, 8], 0.0, tl.float32)
    v9 = v0
    for i1 in range(0, 2, 1):
        v3 = tl.load(x_0)
        v4 = tl.broadcast_to(v3, [64])
        v5 = tl.expand_dims(v4, 1)
        v6 = tl.broadcast_to(v5, [64, 32])
        v7 = tl.load(x_1 + tl.arange(0, 32)[:, None] * 8 + tl.arange(0, 8)[None, :])
        v8 = tl.dot(v6, v7, input_precision="tf32")
        v9 = v8
    tl.store(x_2 + tl.arange(0, 64)[:, None] * 8 + tl.arange(0, 8)[None, :], v9)


SPEC = "9b935e35:eJzNlD1v00AYgO1-pvwDJCT4BShtNqYusLGVpYt1sV87p9p31t25iZCQUhbEgGQ7EIk5cZz0QwE2Nusy8xc68T_gddykDVCBhJDwcq997328z3Pn1wcHT54dHt4xjSMQDHzDePzi6dd3YztyyKPdev3VhEWB1SYilBunZSgV8UAW4zK2FZFFHpAOE-AVH4CRpg-WG1puJClns4-SMKroc7D4MQjX522dOdCMvKJnmqbRi3v9sc0ZTslUkhrp0A0be-l-LT7JjokfwaD-sN6N-wOXiyTdWXYnxptMEOZBz1gzRzhaUVufhiAklQqY0hciYooGUG5WKH1-_QrhzTce6ps1ffI5D62ICe77lktsxUXx2aGS-Lhzi9i2FUS-olYzcl0QOnd9onA9PS3xWDIEmxIfq9Xn5aAShU_tQOc2EYKCY3STXpqa6YA29uJ0bVlOvz_0OXGSdL36FMeXxt28Leh88gx3A40iCxChfGvgMyQdjL7hk3HhgIhzGRKbMs_MQ-I4GBiZbFFXYVPWb-TQKbFITFSCOiDjrCRRzTZd4LhK0tNrPvNkfd7GxuKuKwG7R3aLUxv00CGKZDJAOJlPhAd6EjEs32Pg6Jwzq0kkLGvXOZEyCnC2qWoJHnktizIFHmK8sHkQRgocKyDySA9b2FGcDDpW_f2oIj2nYupqsdmsKOL-pCkQmU0knpuNCluyn6x38bScQSckzLEcGsgk3VxgNpONEyRHpdldHb61yHiQbJbjr2RsX31-UEMd9_9Ix6Q85S08mPViGe4WlaTUMG_VNJLAJOyaVVs3f9CGW1iIS2vm_6RuVLrCjKHgbXm7yN0VkV9MY0XlwOFooba8DunW9stJKPAylf-QoXIbe2d49yK8e0ThLrpxUusjBS4gTnYujXsLN7NKSm_hpPcPlez_rKT310accq1fGPkt_7FsIV8fo1sd7K06WDNm1XJzB_F37A-n0w=="
