// TARGET: hip:gfx950
// PASSES: tritonamdgpu-canonicalize-pointers{enable-large-tensor-ptr-canon=false}
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 64], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [64, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}) {
    %0 = tt.splat %arg0 : !tt.ptr<i32> -> tensor<1x1x!tt.ptr<i32>, #blocked>
    %1 = tt.trans %0 {order = array<i32: 1, 0>} : tensor<1x1x!tt.ptr<i32>, #blocked> -> tensor<1x1x!tt.ptr<i32>, #blocked1>
    tt.return
  }
}
// ORIGIN: spec:eJxlUTGOEzEUtVdUnIGSiioBUUBJwQmWZhvLGf-ZsXbGHvnbm4iKRTTbTRJYiQ4pmRkSdrWw4gCjSc0VOAF3CH-SKEKi8rP_e_9Z712dnr5-c3b2kLNzcAYyxh7fv_rzaZ3q4mUST148H1ytTMjFWLoCH6x7iF4mgO13MHKUgYgLEQfU1mx-oDTa67cg7AW4OLPjrlIwCkl7M5YXgKIAJyC0P3PpnZ4IbdA7Yaw5Vzpv72VGChFnAVOhwFiXt7cYpaACuaTa-HbOOWfz8uN1U1i6g5vO2Gz5RD97OuO8_LD2ThosLILqlkp6WWFOS6tMugS6VTAy04mh4eViIgaf61GIY3ALkv_6wrs9ebNp25L2g8uDh-mMH_dP2WVlnQI34-xdef2NEJAcTES0k9niwOLva6UdRL6rc4nn5EbkCr11UE5PfrNHzdhp78FsqpxiwjljbCknBLbb7aoPLpUmGbRHOGwPtow3WMhIm4Q3hVSKAKsw1bFnNYJBGPL9OeDkJ51nDUzIyCP9q6GotYIe0hCKne-dC8brHMSB1x0fDuzuZkyHsHGMQOM6Sq2O4BCu6r3-D7eRiCEn7Z1PnQ1JKvqqEnBd3ZdIjK-YUvIZodvI5gXlrESfVbfctdy3M_y3Hb7Ze-26Kf8CZH8uTA==
