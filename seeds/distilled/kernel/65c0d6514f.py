import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n1_0": "i32", "x_0": "*u8", "x_1": "tensordesc<u8[64, 16]>", "stride1_2": "i32", "x_2": "*u8"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "num_stages": 3, "enable_fp_fusion": True, "waves_per_eu": 4, "allow_flush_denorm": True}


@triton.jit
def kernel(n1_0, x_0, x_1, stride1_2, x_2):
    v0 = tl.load(x_0 + tl.program_id(0) * 512 + tl.arange(0, 64)[:, None] + tl.arange(0, 16)[None, :] * 64, tl.arange(0, 16)[None, :] < n1_0, 0)
    v1 = x_1.load([0, tl.program_id(0) * 16])
    v2 = tl.minimum(v0, v1)
    v3 = v2 // 6
    v4 = v3 + v3
    tl.store(x_2 + 16 + tl.program_id(0) * 1023 + tl.arange(0, 64)[:, None] + tl.arange(0, 16)[None, :] * stride1_2, v4, (tl.arange(0, 64)[:, None] < 33) & (tl.arange(0, 16)[None, :] < 31))


SPEC = "a89063c5:eJy1U81u00AQtpMIIg5VLpzbvkFShARc6AnxAOXSy2oTj-1V7V1rd92EnkpvFZfEgUgcIXbclFYFxANE9rmvUHHgBbhyCZPml4JULpx27Jmdb-b7vj3e2Xn2Ynf3nmnsgeTgGcb359nPt6cuC544duvxw-rxkIc-aVIZqMLpJFSaOqCKn4DTugfEDogdKiZ4_llRzjQ7ACL2QdqeaI4SC-qhMzpr0n1QJABJICx99amWrEUYV1oSLviexfzRF-rhDWJ7oXKJBVxIPz9XDResEFFcxvWoWzDNy7XX3XavF3uCWp3IiD6Ej6LtSvvK2EybkmkNPEuk8KAa16mCxMdRVNcwjJi2MBiPx8PJcC7lTnW0CGvlREgLZGQaqQpog3HHTANqWRgYiXKZrY2BAq6gak7PmpkgD1IbKbQQU6tou5ziOswCFZnbmIRAdS8LiHwhQ66ZD2RWmS9-zOqzsyYeRNi2Aq2yk5BPtgUrGzRcwRqQxRbVFKlE3MSj0oF8GHLqMYdjUUqVCn3scqFdKULHJZPLDshsMGsTS9FUWQKWA7XYp2rvvCH8IMQUmXxl8TW5sc08L0uEdkG-rx7FvEaqbwaqQRGxnPfZg61-i1TfDeqhbYNE2i9LRjYdKs9Go3bvAldpSBZoIclUHXOpzv1UcOIKpfMbMpkziSpzicxVicylRKNblKmZc4VuKvN0Y6HMhjlTBnX5nV3lo_-m7GZnHtAJAJkMZPQRLj4AKV4hAbVVAu5-y6b38ryLKNgdl0UmUp9x5od-JyrMGIgM8_Cw3fuIjwKNxvZJ_WUnKs6SncJR6jENknp3ToRNJK4LGZb3cc9OVJr3KBYnPXABIaHdKV0ZG3Mu83-1_PqSzx-3Wr7yd8tXFsRuri8tvzm3fHH8p-Wzm5bP_7PlT5SLKnkYXdu-em37217A0XA6XY1szY2_OTf-1qru5bV8xfjtX-roTFs="
