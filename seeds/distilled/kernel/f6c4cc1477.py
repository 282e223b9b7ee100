import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "maxnreg": 232, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "consan"}


@triton.jit
def kernel(x_0):
    v0 = tl.full([8, 8], -0.25, tl.float32)
    for i1 in tl.range(4, -1, -2, num_stages=2):
        v2 = tl.max(v0, 0)
        offsets0 = i1 * 8 + tl.arange(0, 8)
        tl.store(x_0 + tl.program_id(1) * 41 + offsets0, v2)


SPEC = "8965b62f:eJxNUstu1DAU9ZQuRnwEa1iAhhYW8AF8QdlUQpbHuUmsOnbkR2dUNq1YVWySGajEupNJp2o1UCEhdlEisYJf6JoNX4DEcN0WFVmKj5378DnnHm5tvXi5vX23R3bAKJCE_P51-e19zX3Enj8bvF0on9ERM7ntnwZoHUvArp8EzB2zTZ2xsTKQfP_5ERQbSqBxTmNvhVbdJ8uUcGIPqN4FE0s9aqsIhj5pFpanED3BvObiJs1ALIE7Gru95rNQ1hmfgXLMYSWa6QjmXCss-CXO8UtTneEyeSo45cw620x7d3o_XlXTYnJ0EkIdU66ckMkszjc3Jv1-cVDtMumhejh4tPF0vzg6jrUpisPKMJXAdH3159x45UQGgaVx7dntUeftf_TXLqTWOfXKaClpzLjTpvkaCcskcqSMc5p56QQd-jgG09axZM6BapdBSWpz4IJJ1KU9C0mBvRQ8a_fLaTnpTY7F5gaSODUQeQ4UBS4na9c0yn5J3ix2AHIaicy2MzYWlsy5xydifnFUITBQlGuX5F49MiK07Sp8JzyeDZmFK7hJqgwdse8IIX0sgWi1WpFFcClFMQZNpU0EpiS1zRkXKunVOYuiACqbitiRuQVlYYDHIBWpYYyNnC3v12iciMCW4Rfk2OMBIct_St6Edctbaa-iu7MRblTHsQVn2zlPteDQziLmGI4MtqokMwm0C69QuURB1NY4F4FSV3NmjAg3zFocGtsuXWq0T1IqlIMEHZinAUXtiU3REononOss93iH-tqddhYCmoPjMR18mF_bdiX46-66fdc1TVEUfwGy8Wq9"
