import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp8e4b15", "n0_1": "i32", "x_1": "*u64", "y_1": "*u64"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "y_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 1, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, n0_1, x_1, y_1):
    index0 = tl.program_id(0) * 2 + tl.arange(0, 2)
    v0 = index0.to(tl.uint64)
    v1 = v0 + 8
    v2 = tl.load(x_0, eviction_policy="evict_first")
    v3 = v2.to(tl.float32)
    v4 = v3 > v3
    if v4:
        address1 = tl.make_tensor_descriptor(x_1, [n0_1], [1], [2])
    else:
        address1 = tl.make_tensor_descriptor(y_1, [n0_1], [1], [2])
    address1.atomic_xor([0], v1)


SPEC = "59c0d1b8:eJyVkzFv1DAUx527Dgi-AAvf4a4tCDEgsTAylaWL5UteEquJHfk5vWunFsSAxJCkUIkR7nK5a4tKERKMUTLzFfpVin29FlGEEMrgp-f3nu3_75_XGxtPn29u3nbIFigBESHjJ8_uvJu5qcce9Vd7b-YijemQqQSdIxuiZgFgd2ZjVzOsq5iNhIKg_gyCDSKgfkL9FLkU7RkywTXfBSq3QfmRHDalB4M0qMdu5NZzdEPw1m3vl2WvAj8CV1Nf79ZfuUCt0hiEZtqMo7H0oP7mJ2YqDWVsPpWE3KUuQ431Qafj_Ii_H2SHhyUXHozyghTj9MF63sleTdiII5lK30fQ5GiwQxMlA8XitlKQANPoTEMuNHjNXnZ4zDyPRlyDYlFeOMspOXlRLZO3ZtKniokAWlM-iSTz8qJTzPzkIawP-vez7JzcrYaKaw2iKZWMoFcvln5dxkYMPCCEmEuZ4OLiopTKA5VVmDCXi8CpEnMBG5QYcl-T0oiuNKlgZMZpNIVacQ8wMxuQLGadqlRoHgNd1rTXiWVtezI0C71UANupG0ruQjPxmGYlxiyKyoipAJp5KljEA2GkqBii0R-bUx0qmQYhtRIFoJpProyT1MhFY4ZbzcRqdwzb3KLjCvX-eER776eD1PdBXcviNJcntW1dG9kst7zoFhM_WVvN8s6e0bKyg5mCvFgpPvJ-VnS7-zMF0cIBHx6bijPzGFfxREtl7OKlLmSFs3JO7k22DPbxSKpKWn-gbq4ItP8kMLcGDQ3QHvkrhSmCQOg5N2jknSscufMfPJrfecxSsfTfkkw7v1wp086fkKY2Q3dmiUTzg21DtUjTnebUdJl7UuPwYQgKGivGgCE0JxEw-xxq30xeTkSP9t9O0WWmtdOO-dqqYda_YmYtv9L-wjXeubl3ffaCZvYTMq7jrg=="
