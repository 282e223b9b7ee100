import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "instrumentation_mode": "gsan"}


@triton.jit
def kernel(x_0, x_1):
    v0 = x_0 + tl.arange(0, 4)[:, None] * 1 + tl.arange(0, 1)[None, :] * 1
    v1 = tl.reshape(v0, [4])
    v2 = tl.program_id(0)
    v3 = v1 + (v2 & 127)
    v4 = tl.load(v3)
    v5 = tl.sqrt_rn(tl.abs(v4))
    tl.make_tensor_descriptor(x_1 + tl.program_id(0) * 20, [1, 1, 4], [40, 40, 1], [1, 1, 4]).atomic_add([0, 0, 0], tl.reshape(v5, [1, 1, 4]))


SPEC = "7ff84f5a:eJxVUUFr1EAUnmy3IB7Eg-BfEE_b1pNn8Q9YL70MszMvydBkJs6bdLe92IoXwUOSxYo3YZNNty1oRfAaknPBX-BfqZN2XZCQzEfe97735vs-7O6-fL23d98j-2AURIS8eBC9-nTGU8Geb41GH5cqjemEmQTvnfcQLQsAm7Mec8uwqWM2VQaC5jsoNo6A-gn1U5RadVfIlLTyCKg-AONHetJUAsZp0Mx5xJsl8hDEs773x6rXgB8Bt9S3R81PqdCaNAZlmXVyNNYCysBp_vIT96Whjt1jklByyhlabGYDb3C99XuWfT6tEy2VBZMXpKie-snOdjH0svfn1jCFiUYQbSmYZWcOux0PoIqYCaBdpopFMlCufjKf0tGXxTj1fTBlL3H9ddiuG7quabLT2gCGLIG88FZz8mFOTmo8VFodxs1xdnqeGB0YFlMp8mJQzOXOdpadlGwqkbjyQvs-gs2LjbVA4Q3eXUikXDsLmLJtGTPcf-vIFwKcR-5V3I0cFuVq4sa7hZDGWdcteqrb3pFrfGMsNSovNtfE4bErXAlAbmRitXGWi5RDlm_-IY_LfanEnAlR695etG09MdJaUF1ldASjcswQbuF2U8UuVZwRQtxVHLi5uVn2OYdMBaOmxoRxqQKvTpyeAw8rDKVvyQJBIYy8yt3MWFLD1MlbzIe1S1u6xfK-BAnOHhHyzaTKyhjoitWtf6zI7eXEHfTOQmwXPNSSw120pS_Vv1gvI2D9FrRfddAnu_Vfsk-6W_ZtptlfCYFawA=="
