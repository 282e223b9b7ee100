import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*i32", "x_1": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = x_0 + tl.arange(0, 1)[:, None] * 1 + tl.arange(0, 1)[None, :] * 1
    v1 = tl.permute(v0, (1, 0))
    v2 = tl.load(v1)
    tl.store(x_1 + tl.arange(0, 1)[:, None] + tl.arange(0, 1)[None, :], v2)


SPEC = "03010726:eJxlUTGOEzEUtVdUnIGSiioBUUBJwQmWZhvLGf-ZsXbGHvnbm4iKRTTbTRJYiQ4pmRkSdrWw4gCjSc0VOAF3CH-SKEKi8rP_e_9Z712dnr5-c3b2kLNzcAYyxh7fv_rzaZ3q4mUST148H1ytTMjFWLoCH6x7iF4mgO13MHKUgYgLEQfU1mx-oDTa67cg7AW4OLPjrlIwCkl7M5YXgKIAJyC0P3PpnZ4IbdA7Yaw5Vzpv72VGChFnAVOhwFiXt7cYpaACuaTa-HbOOWfz8uN1U1i6g5vO2Gz5RD97OuO8_LD2ThosLILqlkp6WWFOS6tMugS6VTAy04mh4eViIgaf61GIY3ALkv_6wrs9ebNp25L2g8uDh-mMH_dP2WVlnQI34-xdef2NEJAcTES0k9niwOLva6UdRL6rc4nn5EbkCr11UE5PfrNHzdhp78FsqpxiwjljbCknBLbb7aoPLpUmGbRHOGwPtow3WMhIm4Q3hVSKAKsw1bFnNYJBGPL9OeDkJ51nDUzIyCP9q6GotYIe0hCKne-dC8brHMSB1x0fDuzuZkyHsHGMQOM6Sq2O4BCu6r3-D7eRiCEn7Z1PnQ1JKvqqEnBd3ZdIjK-YUvIZodvI5gXlrESfVbfctdy3M_y3Hb7Ze-26Kf8CZH8uTA=="
