import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp32", "x_2": "*bf16", "n0_3": "i32", "x_3": "*bf16", "x_4": "*fp32", "x_5": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, n0_3, x_3, x_4, x_5):
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), num_stages=4, loop_unroll_factor=3, disable_licm=True):
        for i1 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=1, loop_unroll_factor=2, flatten=True):
            offsets0 = i1 * 16 + tl.arange(0, 16)
            offsets1 = i0 * 16 + tl.arange(0, 16)
            v2 = tl.load(x_1 + tl.program_id(0) * 4096 + offsets0[:, None] * 64 + offsets1[None, :])
            v8 = v2
            address2 = x_2 + tl.program_id(2) * 2048 + tl.program_id(0) * 4096
            for i3 in tl.range(tl.program_id(0), 0, tl.num_programs(0), num_stages=4, warp_specialize=True):
                offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
                offsets4 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 16 + i1 * 32 + tl.arange(0, 16), 16), 16)
                v5 = tl.load(address2 + offsets3[:, None] * 128 + offsets4[None, :])
                offsets5 = i1 * 16 + tl.arange(0, 16)
                offsets6 = tl.program_id(2) * 16 + i0 * 32 + tl.arange(0, 16)
                v6 = tl.load(x_3 + i3 * 8064 + offsets5[:, None] * 128 + offsets6[None, :], offsets5[:, None] < n0_3, 0.0)
                v7 = tl.dot(v5, v6, v8)
                v8 = v7
                address2 = address2 + tl.num_programs(0) * 4096
            v9 = tl.load(x_4 + i0 * 16 + tl.arange(0, 16))
            v10 = tl.expand_dims(v9, 0)
            v11 = v8 + v10
            offsets7 = tl.program_id(0) * 16 + tl.arange(0, 16)
            tl.store(x_5 + tl.program_id(2) * 480 + i0 * 960 + i1 * 3840 + offsets7[:, None] * 15 + tl.arange(0, 16)[None, :], v11, (offsets7[:, None] < 32) & (tl.arange(0, 16)[None, :] < 15))


SPEC = "9f322989:eJy1lstu20YUhoeykzgOUOsNYrQFiu50sQs0KBCv-gTJJigwGJNDcWCSQ8yQltKVnF3QLEQ6FtBlYVHyLXAaBCi6I8ht9ApBH6M79wypqy9x0jjSgiONyDnzf_9_Rs8fPfr58ZMnyxraosKlNkK__PvVg70ji3kPGmbrx_XKi0M3cHCTCE8uHamh9EmDytJr6pJNm2LTw2YgGXezPyVxmc9-pZhvU2HavJnGBt0MGslJk2xTiT0qMA2Stw7xBWth5kpfYJe7WwZzkjfEhjuwaQfSwgZ1uXCSV1K3qBHAKhZz_eS42fCwHmCHGzR5m98eONT1iQ_LF9_-ZXpQBba4A2_hWUzHOpG-THZLWmn4_evdTtjdN7nodJ7HgrgNuosWtSMoTDLpw6OyExG4PnMobJN76cyGF9_YnHs4cAW3bWwS3edi4W-DyaJuouvYCWyf4c3ANKlIB6ZNfHhkeqq0w9KjOiM2qJOeqJuUdDbTnawd7oYRivZZvTap7beZ2kAqGAc2EemVdWYHgasUosZsxdolFZc-ouLswxWnO321Jq687EudQF2LmSpebUMrttHt9mxOjDAqRT3Tq9eicrnzHn09aAqWKxJDQbTS2ySS5sNakl_qWn5ZQ7EDBpJ7CKFyuUdaMDw7O9PQobKVBWJUksmwmsRcGFRESBtIj-jMbWgDjxgGDFAsLWb6qC-pK2lVK64VLQZ5hI8GtKWUlNHGxgCcxAwKQzVJPbk3LCP1Oh2rPPptejqVPb8jPWnCBXPTlBSm-7rFmU7TnkF8EksHlI5BoQZNDwMXtGy4gGgAZlV7zwY6EYKpb4iU4GR4vG8JHjQsrGA2gEl_hLUneFOmr3TueAF8xg6RW2kvT8XOfgtXf-8XEHO9h6soLRbPsiTp5KYKo6UJjLD0YmwwBKqo_OjpRxntukAk_ycQ2by9xqogSEYULRSWihYn1e-O3XUr6m2a1R8Kd31zzl2Fl2pTk9ULk60VE-vFRG60rmK9inKndTVltbMvZbXyu_bEa-_aI7N1ERouQQngufN-yz7Fb4ORpIXjsg85LrvWcdk1jqtNHKcYQOnpePksVZ4bMbo9y-i7c4wKIjXtXPov8IE-sFoe8QE6Gprho90on4dX8FF07rc_lc60K89xOvC4hHNym95ka4ip0YCeqihdyqxnMttOY-5bVPxRedZzK7g-buAP8wYOUOvzUO-300mto05icD-M7kyzeOv24s4xRD2AqBOfyqzdCe-M4d8tfhcq9quXsx91_mlM15Jp90do0v3PZiNZcA7RNZgv4A3LY7jhuM-rM-ZLpy69uT6_NtfnN85l7pi2POIaGP5OyTBaHlHSyuHdZyAkkyDYU_i79dRJ2oASJAujexOU0dLyzuw8CMQF7YT33qNvx-yygh260Ftn-M0Ed688ZYjmGU4P86r2-bFdXZmkdmVKdqj9M1xIhiufeYobas2bieqBtICeDaOZuObD6tXJVdzX58_3n1BWlJWnEl7_Ab-lKpY="
