// TARGET: cuda:100
// PASSES: tritongpu-coalesce
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i64, %arg1: i64) {
    %0 = arith.muli %arg0, %arg1 {tt.divisibility = dense<2> : tensor<2xi32>} : i64
    tt.return
  }
}
// ORIGIN: spec:eJy1lL1u1EAUhWc2AfKLRE_BE6BNgih4AFqa0KSxJva1dxR7xpoZJwvVboEQEkLrMUSiRBvbm5AoQEdnjdsUPAFvQR3Gu8nuBkFJ5Sv7-N453z32m-3tp893dlYw2gPBIETo3rNf9z6M3MQjTzba7dfHLImcAyJiuXjSlFKRAGQ1ampXEVmVEekyAUH1BRjZDcHxY8dPJOWs_ioJo4q-BIfvg_BDfmByD3aToMowxigbfDjMKfOgm2qkh8njR_qihwevjkiXSlRw35egfvROdl84seCBIFFdCoiBKPmg6FCmwDO9weHI5cyeiqlU41mXfr5PwgQ-tW8qWvrIj7c2MyuZaobth41q6HOh9fq0hb47p9W49TYXhAWQoQVc2G6KuuYkBiGpVMBUfSoSpmgElhCP61HCJies56jhbyHnsZMwwcPQ8YmruKi-e1SS0LJxiOs6URIq6uwmvg_ClH5IlG1uzpsFODIGl5LQ8jSnzUsN7JC6kSldIgQFD_eLZrjTfl9Il4RELJgh3dpMs0wv6KYa6MWZvVvz9sbuU706fZyid9d-WzO_SlB7L7Gt6znv5mzmnQhl5lBAbG6AMXM4Wv8ZB-qlmda3r5zfmVrLpqlbmtzDF70_Unf5t9DhudB9Hp8stiO5n-rlaZ90qV9MnLSsqrSMokRBqldmYJf7ORceCI1Rb5CuzKdz7Z_p1Ktrh7kFKGCQrv9E98sDQRsWdR7Zb0tmCCFrwBaXl5fHzdfWsXtqV9Nyo7oainApY-JSFuAyJp5nC5TLDvUVKiQwCRt4cm3jfLxNVEK3WbJsDl9KmwAPpMbNU4jHg8-vF3wlNOezjY_V5vTAXpwJWmkKt8OpC-bII4rYH4IdlttEBWCOE2YXGjDLuCRSJpF991x1BE-CjtOwD2wMrrcwkh2bi9BWZy6PYovZcyIi98xRI6j6w66z8bGYZKeBf9GrJ8PquqoGg9-9kS-w
