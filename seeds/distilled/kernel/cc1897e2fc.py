import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp64"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "gsan"}


@gluon.jit
def kernel(x_0):
    layout0: gl.constexpr = gl.BlockedLayout([1], [32], [2], [0])
    shared2: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[32, 2]], [16], [0])
    layout4: gl.constexpr = gl.BlockedLayout([4], [32], [2], [0])
    layout5: gl.constexpr = gl.BlockedLayout([8], [32], [2], [0])
    index1 = gl.arange(0, 16, layout0) + -16
    v0 = index1
    v1 = v0.to(gl.float32)
    v2 = gl.where((v1 > -4.611686018427388e+18) & (v1 < 4.611686018427388e+18), v1, 0.0).to(gl.int64)
    buffer3 = gl.allocate_shared_memory(gl.int64, [16], shared2)
    buffer3.store(v2)
    v3 = buffer3.reinterpret(gl.float64, [16], shared2).load(layout4)
    moved6 = gl.convert_layout(v3, layout5)
    gl.store(x_0 + gl.arange(0, 16, layout5), moved6)


SPEC = "7c67ffbe:eJyFU89r1EAUTtqbp148ir0IFUrZ_qCI4MWDJw-C9dKyDrPJm2RoMhNmJt1tT_Zmb5stFj13k3RbbVUEryF7EuwfoAevHvU_qC_JVoSCJTCZvPfNm_d978ve2tqjZ-vrN2xrE5SAwLJuf2c3D46c2KX3F1utvZGIQ9KlKtJTeUh7QoFXvAdBOwEQFhEWay5F-UFTwQ3fASK3QLFAdsvUhU7sFSPt-OCuVMc-To4pYAE4hjCzU3ziQhsVhyAMNViJhNKFoYflPrMIV-LLEB8V-dwhDtVGF_u2bZ9_-bXff3WQcuFCLxlYg0O-vJTM9PeGtMe1lUnGNJjfx51tEinpKRqWuYIIqNF25nNhwC2zgG7L2OSdQDqb4J42n2SLKk6F-fr6ZBIw0DPf7njBwsMG-LgOz20studnN5aXqrVeWu27GRcMlC5f9A-GVbPJwB4MWVS1lli7V7NT2PfqCibtf5On2qcKXNLhpoFNV0Vq3NTLE14JTQOuKwoNMouo6yKDybkJg_bJ5Lsm8AAJPKlhT-tow2Khy41PuIvyc7NNmFRzG8hpfnapXVFaXL0k9l-tzu3n14m1clWsY65xOHyLGqhYp9pIBf1k-od1K-8qbgyIcRqin_S-ZVk4WNxcXFyMKof5VHitIpXKBZVYuY6ow4Vn55UQuLFS7XNmrEyD0NCysTZVxsqxOWSqk5kcTYesdVKlIKpvOFMxqhACmaDGfwMTcPm2iy_SeEuXmeNL7kA5dKmh6Ha8KQ2o8mA8igUOyBM4oZxqje7W5ZnxlYw9FBvN54EqL214pP2Y4Q_hlu8cGUYxxkhI9WY5rADFNS79eZ3w964Kv3vYI603WQevBVU7a2bc9D8ui6LfT70gluIPQ2G9gw=="
