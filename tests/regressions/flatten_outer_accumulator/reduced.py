import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([], 0.0, tl.float32)
    v8 = v0
    for i1 in tl.range(0, 2, 1, flatten=True):
        v7 = v8
        for i3 in range(0, 2, 1):
            v5 = tl.load(x_0)
            v6 = v8 + v5
            v7 = v6
        v8 = v7
    tl.store(x_1, v8)


SPEC = "9f86d7ab:eJzFk81u00AQx-3QtBUPwIEH4IgC5QIPwBOUSy-rzXrsrLretfajiTilJ8QB5A81EjekxHFbpQpw42Zt3qM8CqyTmBapl6oH9jIzntnZ-f_W-_Hw8O27o6PHvncMkgPzvO6vZ1_PKmIC_OZ178MFNzEaYpmoncvGVRpHoOrzxicaq7qK8YhLiOpvwHGfAQoTFBpFBV99V5hTTd8DEicgQyaGtgygb6K68H3fK9Jick4Edy25znIvn4XJwcs0PS1PMDMw7T3vjdPJNBQyy_e3ycz7VErMIyi8jj93OzUl9jIBqajSwLW9koZrGkMzqNR2cRNCcjsSib2t5wcTIkGGS8EYCjHRQtY_A6owc1MjTAiKDdMU9U0YgrRVyLB2562WDRqkEiAUM6fULppNDQZGSWwrgqWkEHjjrMhzP59SpyHvtGK24vbauPP5DnFaUvfNMCz_o1B7L6GPtkJ3tsLyyYwJHGR5t73ja-9pNZR03bp0s8BBvTav6jJ2P4s685o1wyPn_m5WKWQAMq1UggnlkV8lOAic45VqQEPtTIPBq2DU0FGu0HELQKVlA2Tbb9li2VbZ5Q2ndbVdDJ1BIgwVuPScDAQlYGcB1rhUsYNUunuIwF4Y7jBEHAJbCY76WMFfBrbCSpnYdVvqgRQmGiDKNUQO5xURcWI0BCjG6tjOBi5Rn05HqPdlviG-5uPbzWGrVV27F-CUZvluy7LTHY_TbDfbmzhpQkKa7V97T1qaqw2_oqVXPJxd8WByAXAFd5C7P6cX_3JabVqvOaV_APkQI-c="
