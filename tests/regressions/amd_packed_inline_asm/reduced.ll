; TARGET: hip:gfx950
; PASSES: O0
define amdgpu_kernel void @kernel() {
n3:
  %n6 = call <4 x i8> asm "v_xor_b32 $0, $1, $2", "=v,v,v"(<4 x i8> zeroinitializer, <4 x i8> zeroinitializer)
  ret void
}
; ORIGIN: spec:eJxtUUGO00AQHK9y4gm8gYMvSMADeMFy2cuoY7ftUewZa3omtjixEpe92QkgcYSN4020qwDiAZb9Cw58JXR2V4gDpyl1VXf1dF2dn79-c3HxJBALtBpzIZ4Fvw4f95kqX6VJ_fJ5eLXTvpAV2JJm-xMkBynS8A01zHOUSSkTT8ro6TuBVk69RWmWaJPcVGMX49ynw20FSyRZopXoh58FOKtqqTQ5K7XRi1gVww_IuUMmuadMxqiNLYY7ijKMPbtkSrthHQSBWDcfPt1EhntBu3YlVl_Vi3bWXHZLyD1-Cd81_9LBf-i90rnSKIGKdnX2IFiJ4P1W8YquHneGFwXHX7quje1PVW9xOmRA0lVGWiSfOxp5VEfOWGzas9_iaV9Z5RzqqSv4_7QWQmygZnA8Hneni2Sg03DojI3RtqKnEiKl06AvIY4ZiI4ylTixJdSEYcCzwTrRY81DHbWzns-lYqT2RGF573CwXjtVoHxUjX8Lj-LxtuJHmiQhZHobZUZFOG5icMDpsFOXg01x3HkNuUo1xmMPRL7g3oPLrPFpxlE5TNGO21MOrLihzCdJzuguMkXpuSYLoMW4uQ_q8rqW4eftnDVo-b6z6cFqmoahaf4ASvAWNQ==
