import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n0_0": "i32", "x_0": "*i32", "n0_1": "i32", "x_1": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True}


@triton.jit
def kernel(n0_0, x_0, n0_1, x_1):
    v0 = tl.load(x_0 + 16 + tl.arange(0, 8), tl.arange(0, 8) < n0_0, 1, eviction_policy="evict_first")
    v1 = tl.full([8], 1, tl.int1)
    v2 = tl.histogram(v0 & 127, 128, v1)
    tl.atomic_and(x_1 + tl.arange(0, 128), v2, tl.arange(0, 128) < n0_1, sem="relaxed")


SPEC = "e601f28d:eJy1ksFu1DAQhp2WQ8WpVy5w4AWyIA7wADxBufRiufEkserYkcfeXXFpqbj0ttktlTiWJptuaVVAPECUXOEV-irF6bYVHCohJE6esX_P_J7P-xsbr99sbj4MyDYYBZKQAN4__XCaivxVEo9fvgj3F8pldMRMjg9O-xAtSwBXv4BiWxJonNPYodCq-4pMCSveAtVDMLHUo6bisOWS5mzEhoA0B0PBNd8zZo0YU6HQGqq02uYia74x6W_QWDpMKQelTdacY5QCd75LKpRtZsFq8HM2mU0ODkupGS-mZHosnj8r1iaX5Ek9MsJaUG1ltIRBU2XeBs4IISUb--Dq6mrRG0uZSkJSacPBFKTGnEVCJUGdM877oMJUxHZ9jqAQQp9aZux6DWNf22KxVnvXggMW_RHk1x0ujFNWZEBvVN3dxo24PRv5heo4RrDYnjjVvwh4O49SLSJoS84s8-PyPSvJTALtwikmRaK8qGaILvNVLmxqtEtS2l9OwLTzmzKl0SNsK-AJhGXGcPs80lnu_BHts7bsdZ9hKCJLY2HQlrGQsq20TcEcDfZKFdLwYI4R883Xun6qx2MafpxvuTgG0-eP2qW9rmuayeFJpD0-pmwxDaafxMAzeFcNmXRwNNidHC5SgVYnhmXFdGUJ6cfulAR7894O8G6xXCmzgZefMqszEVGm-KRYuSSPb2F2fwMzuBcmWcIkf8IkdzB3_idMzPyX_heYJ5j6qUsf3Q_0GCGrDUg_DV5hpHNoriEObiHu3EIc_A5xp1vauoY4-QU17MSm"
