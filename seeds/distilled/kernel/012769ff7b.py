import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "tensordesc<fp32[128, 8]>"}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "gsan"}


@triton.jit
def kernel(x_0):
    v0 = tl.full([128, 8], 0.0, tl.float32)
    v7 = v0
    for i1 in range(1, 4, 1):
        index0 = (tl.arange(0, 8)) // 8 + -64
        v3 = tl.broadcast_to(index0[None, :].to(tl.uint8), [128, 8])
        v4 = ~v3
        v5 = v4.to(tl.float32)
        v6 = v7 + v5
        v7 = v6
    x_0.store([0, tl.program_id(0) * 8], v7)


SPEC = "4519f268:eJxNkr9v1DAUx532-kNMHdhYWFjRtWVA_AH8BWXpYnzOS87CsSPbaa-drgMDgiFx4CRW7nLpVUWUCgmxRbmBhUpMSCzs_BXFboGrIjnPtr5fv_d578XOzuMnu7u3AvQMlACO0Nef9-68OaZZSB5tdruvZiJL8D5Rqe6c-FAbEoMOjn1MDdFNnZCBUBA3ZyBIjwOOUhxlmkkx_6iJYIYdApZ7oCIu99sqhF4WN2PKaTPTtA_hA689_6tVEHGgBkfmsPnEhDYqS0AYYpwdTmQIk9h5fo5St-K-TNyn0j6jmBJtdFMuBcHF7x9lXo6OqXRyIkxhkZ1E6faW_TZcz4-qPcIzGHfvd4f5aBxJVdi1xX2BXlaKiBjKoBO8V5kwLAFfszLt6WIL6c2dTNsbaJpzLmWKM6Ek5zgi1EjVfAmZJtwBwIRSnGTcMNzLoghUW0ecGAOi_eApY50CZYQ7aO2pF3kqnNGkrSlRikGIhkVpbWDHbHsrt0uL3F-PKiZCGBR22b7LHl6V-3xCBkwHUxlFGsz35qR3gFMlY0WcoYIUiNHr0z4TBsLWAxHSAev80xfLQ3c48XALu3IDU8efj0kYFnZ1cWyXVo5qfSCkOEiaYV6sjs5C0FSx1DHwoBTkxdovdLuWvnvazOt9xXzx88rRgm5QJW5SdLmOkEvcBcHl5czPTt_1pHv3f7jZ1DollIk4qFOXhQtQpfssMmiqQWjYDK7_zvGqeaiGgXvGaPt0o3ZTxVxedsNfQqpLhNCU9iWj0E5CYogbUqetOFGx6wIH4h_APiF0NB7g7tvpde-uCr9YRfNrwXxeOntn61k0ef4HhIp2pg=="
