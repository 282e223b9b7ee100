import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*i32", "x_1": "*fp8e5", "x_2": "*fp8e5", "x_3": "*fp8e4nv", "x_4": "*fp16", "x_5": "tensordesc<fp16[1, 1, 32, 32]>"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "kpack": 2}


@triton.jit
def kernel(x_0, x_1, x_2, x_3, x_4, x_5):
    v0 = tl.load(x_0 + tl.arange(0, 32))
    v1 = tl.load(x_1 + tl.arange(0, 32)[:, None] + tl.arange(0, 32)[None, :], tl.arange(0, 32)[:, None] < 0, 0.0)
    offsets0 = (v0 & 31)
    v2 = tl.load(x_2 + offsets0[:, None] * 49 + tl.arange(0, 32)[None, :], tl.arange(0, 32)[None, :] < 33, v1)
    v3 = tl.load(x_3 + tl.arange(0, 32)[:, None] + tl.arange(0, 32)[None, :] * 33)
    v4 = tl.load(x_4 + 4 + tl.arange(0, 32)[:, None] + tl.arange(0, 32)[None, :] * 32)
    v5 = tl.dot(v2, v3, v4, max_num_imprecise_acc=0, out_dtype=tl.float16)
    v6 = v5 * v5
    x_5.atomic_add([0, 0, 0, 0], tl.reshape(v6, [1, 1, 32, 32]))


SPEC = "03514ec1:eJy11c9u1DgcB3C7THvgtAdOCGnTN5gpBbH7ADwBXLhYbvJLYk1iW7bTmXJauO1hpZkMi3ZPK9SkoVDEUiFxjZJzX6GPwIUHKM786xTKtEWgGU2cjBPbH3_1y58PHtx_-OjRdYy6oDhECH3873Dw96uQyd8Dv__b5sZf-zyJSY8qqVuvmqY2NABd_g-cbkVAfEn8RDPB63eacmbYYyBiG5QfiV6Ze7CVBOVBj26DJhIUgaR8H1OjWJ8wro0iXPCux-Iy70rqdlcOaWRvJH6U6JB4wIWKyzfaDcFL7GAh46Z83QskcRMSCw_K9-OnJDFwQ42dxeTqB1_ayZBQxPajZMhc4lJtdDnCGB99OhwN_nmeRYJ6wxSlu-z2xtAZHKObRU8xY4BXeWyXoEcIoYz2bePk5GS_WVRIedAuc6E8UENUaDtlxgNcSOp5toFyHTLfoD0NXEMb59ZKGVRA3z7U6KFT2LkyD_Sw-QvkeIS3KuGGxUCmver5hWnn-qBnD0T4vgajqz03FMyFKvOooRbYjpRHVAVQ7SecRizg4FUF1dqi6OqtCZVIgtBqGwhAVXuNoe2RKdHT1RtXxDKx5ySmultlY-Anu33S_ndvK_F9UI2OU03GqeuyHMzgcJr78h7cSZ3G7tfL2TnzZmfKmOKLHSfHzpeeKZqDpniJaHUlUR3bCE5E6-8QzcELoJ01nOfiZj6LoioXJgT1ot1Qd2bUE0-LPZ5CXS1gr5xipwgf24VfLqqn3CdTboS_4v7lDHcHfyO-qbM-5-5chbtawv1SCm2Lxvb3Z7guml9CDRrTdy6gr4vm13bHjf3GWfujtXY1n9GZtF9Li6bHJt-e5P3WlTdgSd7xJfPuLOR9_QoVZNkGLOb9h1aQ2zPaGdxRa30W7UXZVpr5snP3J7BOy0jrfNbWuazOD8p1xinXP0F1c6Y6RjtqtarxSBPRXU-YYbo6Bx2tXGs93WexVOAyDeg1dd0kTiJqbA38Y_D8pW0bJqOdYbo2vyldXX1S6B37Xt6JS9vpnV2pq5g0QhFlX8MuDIZrx-hG1mXc27XShWjetNrUs72rL713F1T-JaXodMuchVL07WQfRECbAUgzoZVG8s4XkqiehXP0DGPHeWYv2a-Dx2flYPAZsI8JYA=="
