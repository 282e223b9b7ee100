import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.load(x_0 + tl.arange(0, 1)[:, None] * 8 + tl.arange(0, 8)[None, :])
    v1 = tl.load(x_1 + tl.arange(0, 8)[:, None] + tl.arange(0, 1)[None, :])
    v2 = tl.dot(v0, v1, input_precision="bf16x3")
    tl.store(x_2 + tl.arange(0, 1)[:, None] + tl.arange(0, 1)[None, :], v2)


SPEC = "6a5f6d37:eJzNks2O0zAQx-0Vh4pn4CHaXYQED8ATLJe9RNN4nFib2JE_aMUJuCBuaQorcd6k2S6ghQvnyHkPXqU4bbeCAxyQ-DjN3x6P__Zv5vXp6eMnZ2d3KTlHLTEjhEf3v7xtY8fg0cPxq7V0eTQDXZg714M0FhI03dWgYwuma3OYS41J9wklTDOMeBFxZ4SS_WcDUljxDCP1FDXP1Mw3DKcu6ZaUUrIs31zUmQK2qEhV8-LkuKKj8iu51860sBalb_JQaJaEkBrmQWw2m_VwVQoyGXcHOekapRnqitDWFBALmdC2AMaCII1JBbdkZVAanNBdHNMmfERb0uI8GFkTnFtjtWBoqtGQxGLre6OdtCLHaH_OHzb2p_2HWQiR4txgSK_iVIkYfc3AQmNyyLImA52gXzsJmUgkMt-CMS4PtTc21colaSSkxQS1X6WDYr7Wamb8x1jlhQvrKAdz7ush2b24nEfjd6up4xz1ltrI74z6vuvKW6J0T3RE_xXRET0Qpf890ckviF4yZRfV0e2I0gDl5brQGIthyldTPnkwP3kPcexyl4ENr3heXoQPK43l4ug7-v3fnOc_QZ8NXr9D_8qkgW4W1E87cPxDB2i_M9t2oPwGNOoKEw=="
