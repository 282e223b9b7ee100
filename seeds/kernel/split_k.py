import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "x_0": "*fp64", "n0_1": "i32", "n1_1": "i32", "x_1": "*fp64", "n1_2": "i32", "x_2": "*i32"}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "n0_1": {"tt.divisibility": 16}, "n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "maxnreg": 128, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(n0_0, n1_0, x_0, n0_1, n1_1, x_1, n1_2, x_2):
    v0 = tl.full([32, 32], 0.0, tl.float64)
    v7 = v0
    descriptor0 = tl.make_tensor_descriptor(x_0, [n0_0, n1_0], [256, 1], [32, 32])
    descriptor1 = tl.make_tensor_descriptor(x_1 + tl.program_id(1) * 1792, [n0_1, n1_1], [16, 1], [32, 32])
    for i1 in tl.range(0, 4, 1, num_stages=1):
        v3 = descriptor0.load([0, tl.program_id(0) * 32 + i1 * 64])
        v4 = descriptor1.load([i1 * 32, 0])
        v5 = tl.dot(v3, v4, out_dtype=tl.float64)
        v6 = v7 + v5
        v7 = v6
    v8 = tl.where((v7 > -2147483648.0) & (v7 < 2147483648.0), v7, 0.0).to(tl.int32)
    tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 768 + tl.program_id(1) * 1536, [32, n1_2], [24, 1], [32, 32]).atomic_add([0, 0], v8)


SPEC = "2b1c0cec:eNqtlM1u00AQx9f9FkIoxwoJKU-AnBaQ4ISExBPApRdra4-TVZ1da3fdRpwCHBASh8QJkTjHqdtSVMqNW7S-Nq_QJ0EKu05it3xIgPBlZme9OzP_n2bfPnv29PnOzg0L7QGnECD05Pj-t_epG3n40UP7zTGNms4B5qHYODGukLgOYnxkfFdiMU6buEU51C_an4Hi3QAcP3T8SBBG1bnAlEjyAhy2D9wP2IEaebAb1ce9pSVr0rrsdfqDI5dRfSuV3RjFiR8-uBdXq52Xo30cRDC079rtzmDoM96N14vtLno34pjWoYdWrJMQuCBCApXqE4-oJE0wdXKpTsslhFdXLFRX2rG-BIyFTkQ5CwLHx65kfPzVIwIHumYHu67TjAJJnN3I94Gr1A-w1PnUmVHGESG4BAe6T3VqDhkRAuI2Vepizgl4qN3txbEVD8n2VideKtroD848EC4noU7oBAx73Xi51OAS3UkZdRpMSJUecJKnHOkawbZyUxvnZtsaNbXAol9F6HGCW9qzplPr2Ije0CrZqHBrVipC7BJat9IQe5520Eg0iC_RoQAqoGbNrM6QS4hSaBllRVy9mKZCcqIrjicWMvsQij7S39lC2Pm_2VmpdH5AnR5o4zDfFyCFOopog1AJnjp0G4y4oBIPSzwSTS34KMC8Dsp0vosFZAsR1WkA2BTsmA7RUJefvADOXifUduz-oXCxPlnNjMgJrZWhi2keG7Yc-8PhjGAu8aSK1Cxllo3HnV-wWPkjFjMItcRUO-OB5jy0NNUZj-l0WkKwKyWPyj_zCCsFjkoBY7L-_3AchUzo6d2HH4ioPyJSW8gfFkSKUGUBpHYdyC2kiqQzJkOP6XdhteAQL6-8_KjnMdLziKXuxDwOWrduvFb-s7Tabne6a4PExUKf3sjnzrwa6zo-OL-CmYMXudDpblyi28keoZ656yfO2YxzCXjOOofc04LnjHuacYl4XCLe-PeR2ywQb84R9ybLaLL214yz3zBOfELnfLPrNF8ZYlsLYpsLYlsLYmY9uYmy_IZMaVid7xMMuHQ="
