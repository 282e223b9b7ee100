import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "x_2": "*fp8e5b16", "x_3": "*fp8e5b16", "x_4": "*i32"}
ATTRS = {"x_1": {"tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3, x_4):
    v0 = tl.full([32, 128], 0.0, tl.float32)
    v8 = v0
    address1 = x_3 + tl.program_id(0) * 65536
    for i1 in range(0, stop_0, 1):
        offsets0 = tl.program_id(0) * 64 + tl.arange(0, 64)
        v3 = tl.load(x_1 + i1 * 400 + offsets0 * 3, cache_modifier=".cv")
        v4 = tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 2048 + tl.program_id(2) * 4096 + i1 * 8192, [64, 32], [32, 1], [1, 32]).gather((v3 & 63), 0)
        v5 = tl.trans(v4, (1, 0))
        v6 = tl.make_tensor_descriptor(address1, [256, 256], [256, 1], [64, 128]).load([i1 * 64, tl.program_id(2) * 128])
        v7 = tl.dot(v5, v6, v8)
        v8 = v7
    v9 = tl.where((v8 > -2147483648.0) & (v8 < 2147483648.0), v8, 0.0).to(tl.int32)
    tl.make_tensor_descriptor(x_4 + tl.program_id(2) * 8324, [1, 32, 256], [16648, 260, 1], [1, 32, 128]).atomic_or([0, 0, tl.program_id(0) * 128], tl.reshape(v9, [1, 32, 128]))


SPEC = "8f4a31ce:eJytlc9v2zYUxynHTdOdeh0wbAZ2L5ykG7advMv-gu7SC8FIlEVYEgWSitOenGGXHQpYcmpgwE6zZSVpgqxFgWE3gTrsEvdPyD-wPyJ7lONfzQZk6GBAfDIl8vH7ed-nn548-e77p08_slCHipD6CIk_P__r5anHom_a7sHXj3denIRxgLtERLJ-akKpSJvK2m80JHs-xW6E3VgyHurXkoRMsecU830qXJ93debQvbhdnHXJPpU4ogLTuHgbECXYAWahVAKHPOw4LCiyTkTsTvGG-PAidv1YetihIRdBcS5tjzoxbOaxUBWvuu0I2zEOuEOLt9UqcUBDRRRkUf2buRHk8nt1xR4P4Ccij9nYJlLJYlCzatNfdgf9o-GxzeF9EqokRenYjXZ30sZlr3-Y7RM_pqPmo2avPxy5XCTp1nI-QS8yQcI2HaC6dQrHkkwqyECfizhULKBGJKH02fKWRqt3PCqP49Cchjp6RdXijc95hONQcN_HLrEVF8UfDpMzVYht4yD2FcN7setSoXPXJwp21hcGEJYRtRnxAYE-My8ZPj6zA53bRAhGHXQ4MZvj5tFE2sQnol6O2O5OMkhTKzVRP60tj_lyOPY5cZJ0o5pLWv0r9FneFazaMoMcaRNVw05RDbvjPSJpFgB_edRCCI3JAUTo-vr6xNSEB5o1i4wLh4oE5RKIs7C9kUfEcSB4mEmPuQpNJA0lbVpZpSLK6YERVyaXvRxYM4fKZCMzksLSCE2t_sVc2Zsny4ul1NXz-qwLA-auK6mSemJ7nNlUjx2iCNQo7JaBGG2qT-IQ9GuH1ClzKCZznHIuns6JlFBpUl8oT_C47WEDsA0cJjcox4J3pT63eRDFcI8DIjt6bCZHj-z9w9EB3v55MmNnFJ1utvRse10WRX_4GlK1BYuAOm4T5YFKaT09dqOv6Bd721-mrUaycYU-NZl5XCr9HouZ-hWPZbjGBC2YXK8zWYTbxRyLNceC1rBsW_-CB7Kb40kb1g2f6RYAeoimDfRhjGQADpgx-gcwZz4lJlNsjoYqCGVurpgoNIJjjJ9TwY38O3P5F6JOe0jPli-1YZCDnQOAl6T3VpRvtJL6D7PCTS2o3GfQtp4FmYIuIKFDXKyAm1lmcxUbdJQr9MkdsFkzZGiB67LXmvOy0P_Ma2qBd9CCGcRzau-QZSrlFjP9X5gdR1zC52B_bq05tkUzKtexrXHavcXpHaohpBeLlpVhRg6Hzn1_2bIG9zZrh6-gT8bQJ4misuz1k_vDsWn8Sfqg6mNVB9_q9db9JuALY9N-8uAKfTzusND5lYtbxMoZMWvVZBWqwWXvxlkD687Gsu4IqrGOqX6DaQDWavz4Qb56j9E6EcuAeLzWr77dKpcEjF36fwPaWZyi"
