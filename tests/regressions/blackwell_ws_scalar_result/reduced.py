import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([], 0.0, tl.float32)
    v6 = v0
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.make_tensor_descriptor(x_0 + i1 * 1024, [8, 128], [128, 1], [8, 128]).load([0, 0])
        v4 = tl.reshape(v3, [1024])
        v5 = tl.sum(v4, 0)
        v6 = v5
    tl.store(x_1, v6)


SPEC = "696b3ebd:eJylk7Fu2zAQhqnECYI-QIc-ROEkWx-gT5AuWQiGOklEJFIgqdjI5AAFgg4FJLk10NmWZQcJ3HbrJtBr0kfIq7QnO07SAp3KhUecyPv_704fjo7evjs-fuGRU9ASYkIuf_bGn2c889mb_YPu5VxmCe0xnZrOVRsay0IwzayNuWWmqRPWlxrC5itIdhIDDVIaZEYoufxmmBRWnANVZ6CDWPVc5cNJFjZDz_PIMB-OZlxJfFLaoiTlJEgPD_L8ojpjcQbj7uvuIB-NA6WLcvchWZCPlWYyhCHZ8qZ40wrurlLQRhgL0robnUkrEmiFauuun46QPj-p1D338z1WKqWZ1CqOacC4Vbr54QvDYlRNGec0yWIr6EkWBKBdHcTMYj23aNFQkwIXLEany-v2UoshFjxxNWdaC_DJoBiWpVeOBXootx7MDEcLHwzXIsVyNFbML8rtda7cux3k9-RVrSSNlLGu7mmxqlihRDicnDADVYJczSeCa8L6GP3CNW9ZR4io2zyG-01tUsaFDL06Zb6PAalMJAJLpgakgX1vvXe9asWN1NBvcZpWR22sFii0vB20aUhXJe86ZLHB-fCxWzzxXd1w1z3cqAoCA5ie8kgJDm7iM8smgZBQxUyH4FqXraFHXu46BtbKpK0vMkbRk3PQ6mLcp90v03UXVqDu9ohbPbVcNk0-qjWYiKVQlJ01yAJ1FtsDHKQrDX7GUVuWFOXOZp4672fY41UZNz8FSKkvEuOQpzBkyjOclMQN8mJnhNaVhrzYvScvN91Yrlsw3HRgiA2olPZB5_8k_hfhfIM3X7Nt3_ovsPiLYScfyM4ziXMZSkRaM4PW8e7CRlplYUSFtBDiNN9wlaSZBZ8mzJy6SYSJpkW9_wdqb7l-ekU6_w2-e-BW"
