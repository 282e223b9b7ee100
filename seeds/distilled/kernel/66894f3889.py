import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "n1_1": "i32", "x_1": "*bf16", "stride0_2": "i32", "x_2": "*bf16", "n0_3": "i32", "x_3": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, stride0_1, n1_1, x_1, stride0_2, x_2, n0_3, x_3):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), loop_unroll_factor=3, flatten=True):
        v1 = tl.full([32, 64], 0.0, tl.float32)
        v7 = v1
        address0 = x_1
        for i2 in range(1, 4, 1):
            offsets1 = i0 * 64 + i2 * 256 + tl.arange(0, 64)
            v4 = tl.load(address0 + tl.arange(0, 32)[:, None] * stride0_1 + offsets1[None, :], offsets1[None, :] < n1_1, 0.0)
            offsets2 = i2 * 64 + tl.arange(0, 64)
            v5 = tl.load(x_2 + i0 * 16384 + offsets2[:, None] * stride0_2 + tl.arange(0, 64)[None, :])
            v6 = tl.dot(v4, v5, v7)
            v7 = v6
        tl.store(x_3 + i0 * 1984 + tl.arange(0, 32)[:, None] * 64 + tl.arange(0, 64)[None, :], v7, tl.arange(0, 32)[:, None] < n0_3)


SPEC = "80743faf:eJytlU9v5DQYxh1mdivtl-gicUaZDiDBaU58guWyF8tNnMRqYke20xlxoV0OaNEekky3EjfQJJO226qw4sItcsRx-AAc-CZosDN_Sxc6EpzyZhLb7_P83ifz8tmzz794_vyJBY4wpzgEoDd_9c3rq4DEn_ne6NOP7ZeXNIngEPFYdK9MKSTysej8iCk6DDH0YuglgjCqfhKIEkm-xJAdY-6FbKhKFx8mfn09RMdYwBhziJP65whJTkaQUCE5pIweuSSq36JQr4BemIgAupgyHtU3wgmwm-hTAkJlPbYsa_br7-M0O594jKfptyVH1Mdj0LWu9OaCCImpbK55QiWJsG6Vxc1FQs1q7Kqt9uu3IWMxTChnYQg95EjGO7-4RCy6QI4DoySUBB4mnoe5qrwQSb15c2ucgCLGDkGh1qquzSJjREicSJ1OzZnQPpsKB4WId5sJ6R9k4ywHuanS8fmFw7RwRGWWW3nhxf2D_OkgPS2PUZjgif2hfZK28rJ8b_04s14tpVpaqnZP14neXt1spCIu1ZZyHKs7Pjykvt5BvXpAfeUgzgl2wUk2zvP3ForzzlrG-LwIGXKzvJsXh17vEyP8D_BBNeSk3b7U_eC-1V4-sspIz5F4DQAYzCxQoJG-mc_nlnVp5ivQFtj1uux1SsZdzHNgVSJGDqG-VcXIdXUBShEQT4KpwFTgnrW42lbZmgYqPDJjI_Kns86flZ5J4mKR69q8gOO2AwBuV2Yu325uN-62K5rrob5A5nkCS6HWY9dMnYARB6vCRRJdxEzokBzjUuPzsbpMqHbSp3o8K0bhIRK4WdnYVEiIJMJC3cqAs8QPoNnR10Smy5EuOBsKVWLXx70iQuLoxmFRnOhH0Nypog1O4ZEwVCWTAeY_2F9fLjq2YW81plqsMrAK2rv_42QEe99NF6PQYpt99b1a62iauk5XXB8tuQ4M1_f_xrUw4hZswYYtGKzJzsE7ydb_nayen8Ga7GCL62xwn6zalay6Q7ZaxmIBtvk3sGpXsO-k-WLN72CFatAsQR3cAfUbsABQq8YaZUhNXKa_PI83mew-6py-0ZFPdOSR1GpP0uzxubaIcZxme1scm22OLcAzA7Dld2b4bfBZ_yu-_fvwzMmzvfrBVKqdUqn_p_TBO0RyB3IXItAEQl21sbT_OZYvCmrD_orh_ips_TVDg2i2D5pFe23S0vQvLXZkKw=="
