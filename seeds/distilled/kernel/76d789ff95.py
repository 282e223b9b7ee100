import triton
import triton.language as tl
from triton.language.extra import libdevice

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*i32", "x_1": "tensordesc<i32[1, 1, 4]>", "x_2": "*fp32", "x_3": "*i64", "x_4": "*fp32", "stride0_5": "i32", "x_5": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3, x_4, stride0_5, x_5):
    offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    v0 = tl.load(x_0 + offsets0)
    v1 = tl.histogram(v0 & 3, 4)
    v2 = libdevice.popc(v1)
    x_1.atomic_xor([0, 0, tl.program_id(0) * 4], tl.reshape(v2, [1, 1, 4]))
    index1 = tl.max_constancy((tl.program_id(0) * 32 + tl.arange(0, 32)) // 2, 2) + -64
    v3 = tl.broadcast_to(index1[:, None], [32, 32])
    v4 = v3.to(tl.float32, bitcast=True)
    v5 = tl.topk(v4, 8)
    offsets2 = tl.program_id(0) * 32 + tl.arange(0, 32)
    tl.store(x_2 + offsets2[:, None] * 8 + tl.arange(0, 8)[None, :], v5, tl.arange(0, 8)[None, :] < 8)
    tl.assume(tl.program_id(0) >= 0)
    v6 = tl.load(x_3 + tl.program_id(0))
    v7 = v6 % 1
    v8 = v7 > 8
    if v8:
        v9 = tl.reshape(tl.make_tensor_descriptor(x_4 + 4, [1, 1, 64, 32], [2312, 2312, 36, 1], [1, 1, 32, 32]).load([0, 0, tl.program_id(0) * 32, 0]), [32, 32])
        v10 = v4 + v9
        tl.make_tensor_descriptor(x_5 + tl.program_id(0) * 1056, [33, 32], [stride0_5, 1], [32, 32]).atomic_add([0, 0], v10)


SPEC = "fe21dae9:eJzFlc9u20YQxpeKktA-FeihbgsUKtBLb3biBEUORU59gaaXXIgVOSQXprjE7tJScrIdtEBvXKo1UKCXxpQoBy7cvIFAng30CfwGfQZ3aIqyZVtukktPHO2f2d3fN_Pp52fPvvvh-fNVg2yBCCEgxP3n689-ze3YoU--Wf_pMIx7Vp-KSLbeVKFU1APZynt0EArwpn9BSLsBWG5kubFkPCzfShoyxV6CxbdBuAHvFyMHurE3HbYM4-TV98Pk9_0s4NTRKUkP2MMH2kxOyed5XzClICxGggewPh31cL8cEkIyOsDg7OzssMro09DDWS4cEJrkMqI2Cz0jj6jjYEBG0meuImMJoYR1Y4Q3ForkMMDcSmozl0owB6SupiA6P-FYxKFiPbBmq4r5wGxxcdTHj8VdVwJOj22fMxuKzKGK4uvwpFFAhQfFYRzSgHkhOEVOpYx7uPdY-YLHnm-xUIEHohj7VeSUmeB9Wfxp814U42-rR-VWkVWT092DgbX-27gbuy6ICpJZ1OeU5XSa7B_6TCruCdrTqVFDbGuyO64y4NE7uCJgXQe28ZY6bTUrjN2JG4e2Qp2yiEc2rnuLr7MFixQXlgAntiHRrVPycbbFQudgwEXOQ8vnUpWNQGUtEJkJ1G4EIgsCXRPmow8RZgH0JOISK2t7xro8CoBWma3q-FZFbOMysbVyvqEshkPDMIdrawZ-2whwhK-DgU7vnKNJO53kR3wFk2Rca_z39E33hRWJc8ZlLiACqmSrUQ7B5V2mbCqVTttp5kbnSfSdHZzJFI-2dHq3GTZ1uxrGV3GBdO-eki-WsOzczHIebpC67lNi_EfhbxhLOKdP56BT839vgWIifRQswGgEjgcbWVXBSzviQaPvOdmTFikvN8XMVO6hpI83E_SUT654StaleMvrvlJDTZaW7BWESQMwmeEz3gFfeQs-PBhsRoPlAMtrAJcyenjRA483W0WTu0Y07nHH6r7Q6f0akr63lwdMgaCBMeGuJbDIoLKPoyo9FWD1mfJ1aqav2Uai77-aCAho5R9_fNtsNBc2vmZuos29UQhYs8XEp9KCQOKUHibD_eNLblOrtTJvHhRsrTGb4opy79wg133HqEU0bu6L9kVfdOZ98dUtfVG-T19cEXbRsA7wgtlLELxSbXOxslfMK8Id4GN0ujqHlbZXdpa49-op-bR2b9xzDWh5eytcQD275DofbDZfXkDtNFBP2p3375dJHM4cY9F4ZI8GwU3_B2TvsM60bj36ZSxtims6ZWX2SPvRIm3zaVknKgtknST_AiBF-dg="
