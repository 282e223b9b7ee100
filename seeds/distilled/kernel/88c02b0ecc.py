import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "x_2": "*fp8e5b16", "x_3": "*fp8e5b16", "x_4": "*i32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3, x_4):
    v0 = tl.full([32, 128], 0.0, tl.float32)
    v8 = v0
    address1 = x_3 + tl.program_id(0) * 65536
    for i1 in range(0, stop_0, 1):
        offsets0 = tl.program_id(0) * 64 + tl.program_id(2) * 128 + i1 * 256 + tl.arange(0, 64)
        v3 = tl.load(x_1 + offsets0)
        v4 = tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 2048 + tl.program_id(2) * 4096 + i1 * 8192, [64, 32], [32, 1], [1, 32]).gather((v3 & 63), 0)
        v5 = tl.trans(v4, (1, 0))
        v6 = tl.make_tensor_descriptor(address1, [256, 256], [256, 1], [64, 128]).load([i1 * 64, tl.program_id(2) * 128])
        v7 = tl.dot(v5, v6, v8)
        v8 = v7
    v9 = tl.where((v8 > -2147483648.0) & (v8 < 2147483648.0), v8, 0.0).to(tl.int32)
    tl.make_tensor_descriptor(x_4 + tl.program_id(2) * 8324, [1, 32, 256], [16648, 260, 1], [1, 32, 128]).atomic_or([0, 0, tl.program_id(0) * 128], tl.reshape(v9, [1, 32, 128]))


SPEC = "c9c9e29f:eJytlU9v2zYYxinXbdOddh0wbP4EgxN3w7ZTdtkn6C69EIxESYQlUiCpOO3JGXbZoYAlpwE27DRbdpImyFoEGHYTpGvc-y7ZR-leSv7bYFiHTgYk0hTJl8_vfV79-OjRt989fvyBhbpUchog9NfVnz8_P_NZ9LXnHnz1cOfZKY9D3CMyUs0z01SaeFQ1fqOc7AUUuxF2Y8UEL14qwplmTykW-1S6gegVmUP3Yi8_75F9qnBEJaZxfhUSLdkBZlxpibngXYeFedaNiN3NX5EAJmI3iJWPHcqFDPMLZfvUiWEzn3Gdv-h5EbZjHAqH5lfVKnFIuSYaoqj-zdwIYvm9umNfhPCTkc9sbBOlVT5sWI3ZL53h4Oj4xBYwn3CdpCgdu1FnJ21d9weH2T4JYjpqf9buD45HrpBJurUaT9CzTBLu0SFqWmdwLMWUhgiKCxlzzUJqRJK6OF91abTeE1F5EnNzGuoUa6rmrwIhIhxzKYIAu8TWQuZ_OEzVqhDbxmEcaIb3Ytelspi6AdGwc3FpAGEVUZuRABAU52aS4RMwOyymNpGSUQcdTszmuH00UTYJiGyWI9bZSYZpaqWmNUgbq2M-Px4HgjhJeqcaS3YHN-jTaU-yassMYqRtVD126kcHZSGwV0e76Lo_s9CYHEAHvUHo1KSED5K180xIh8oETRUAZ9yzphFxHGigTPnM1WiiKFe0bWWViGhKD4y2Kpk1YQ5kjkNVYgZpBGvDdbnQdf5icbkSunq7OO_BAwvXVRSGJ7YvmE2LsUM0gQyFzTKQwqPlacxBPY8DlCmk0h5RdCldMSVKQZ7B8tqXIvZ8bPB5QGEyBzmWoqeKC1uEUQx9HBLVLcZVzh6ODvD2T5MamxETDlPUe5dFng-OX0KctmQRAMce0T4olDbTEzf6kn6-t_1FuttK7tygT0xYvlC6eAvD2MRao1g1O3WzRmKUqnm8gWuNx7K5nf8Lkm3rH9BAdAsyaWuBZraF0OxDNGvdAlT-J0AqhOSfA1pQKZdUzgNKTKTYHA1VBMqpuWOi0QiOMX5KpTDy7yzkX4o66wODavmawRScHAK5JL27pnxrN2l-XydtakEGPoGK9STMNBQABcXhcg1c7ZZ769igmNygj98Bm7XpIAQO2l3wstD_zAu8ObOWbjLdBbXXyELvbaqTSCj4EuzPfXXbTOUmtg1OnVucXqMGQsVy0bI0sEaOgKJ9f1WthnfvNQ5fQImMoUQSTVXZHyT3j8em5ifpg6qEVcV7q9_f9JuEj4tNB8mDG_TRuMu486uQt4iVNTFr3WQVquF1f-6sofXOxrLeEVRrE1NzjmkI1mr98F6-eovRJhHLgHi4Ua--2SpXBIxdBn8D4zqXYw=="
