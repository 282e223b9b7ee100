import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "stride0_2": "i32", "x_2": "*fp16", "stop_3": "i32", "x_4": "*fp16", "n0_5": "i32", "x_5": "*i32", "x_6": "tensordesc<i8[1, 32]>", "stride0_7": "i32", "x_7": "*i8", "n0_8": "i32", "n1_8": "i32", "x_8": "*fp16", "x_9": "*fp16", "stride0_10": "i32", "stride1_10": "i32", "x_10": "*i8", "x_11": "tensordesc<i8[1, 32]>"}
ATTRS = {"x_0": {"tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.pointer_range": 32}, "stride1_10": {"tt.divisibility": 16}, "x_10": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, stride0_2, x_2, stop_3, x_4, n0_5, x_5, x_6, stride0_7, x_7, n0_8, n1_8, x_8, x_9, stride0_10, stride1_10, x_10, x_11):
    v0 = tl.load(x_0 + tl.program_id(0) * 512 + tl.arange(0, 32)[:, None] * 16 + tl.arange(0, 16)[None, :])
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = (tl.arange(0, 16)).to(tl.int64)
    offsets1 = (tl.arange(0, 32)).to(tl.int64)
    v1 = tl.load(x_1 + tl.program_id(0) * 512 + offsets0[:, None] * 32 + offsets1[None, :])
    offsets2 = tl.program_id(0) * 32 + tl.arange(0, 32)
    offsets3 = tl.program_id(1) * 32 + tl.arange(0, 32)
    v2 = tl.load(x_2 + offsets2[:, None] * stride0_2 + offsets3[None, :], offsets3[None, :] < 127, 3.0, volatile=True)
    v3 = tl.dot(v0, v1, v2, out_dtype=tl.float16)
    v4 = tl.where((v3 > -1.0) & (v3 < 128.0), v3, 0.0).to(tl.uint8)
    v8 = v4
    for i5 in range(0, stop_3, 1):
        index4 = tl.program_id(0) * 32 + tl.arange(0, 32) + 16
        v7 = tl.broadcast_to(index4[:, None].to(tl.uint8), [32, 32])
        v8 = v7
    v9 = v8.to(tl.int8)
    v10 = tl.load(x_4)
    v11 = tl.full([], 8.0, tl.float16)
    v12 = tl.join(v10, v11)
    v14, v13 = tl.split(v12)
    v15 = v13.to(tl.int1)
    if v15:
        v16 = tl.load(x_5 + 4 + tl.arange(0, 32) * 2, tl.arange(0, 32) < n0_5, -1, cache_modifier=".ca")
        v17 = x_6.gather(tl.program_id(1) * 32 + (v16 & 31), tl.program_id(0) * 32)
        v20 = v17
    else:
        index5 = (tl.arange(0, 32)) // 4
        v18 = tl.broadcast_to(index5[:, None].to(tl.int8), [32, 32])
        tl.make_tensor_descriptor(x_7 + tl.program_id(0) * 2048, [1, 64, 32], [4096, stride0_7, 1], [1, 32, 32]).store([0, tl.program_id(1) * 32, 0], tl.reshape(v9, [1, 32, 32]))
        offsets6 = (tl.arange(0, 2)) % n1_8
        v19 = tl.load(x_8 + tl.program_id(1) + tl.arange(0, 2)[:, None] + offsets6[None, :], tl.arange(0, 2)[:, None] < n0_8, 0.0)
        offsets7 = tl.program_id(1) * 2 + tl.arange(0, 2)
        offsets8 = tl.program_id(0) * 2 + tl.arange(0, 2)
        tl.atomic_add(x_9 + 16 + offsets7[:, None] * 4 + offsets8[None, :], v19, sem="acq_rel")
        v20 = v18
    v21 = tl.load(x_10 + tl.program_id(0) * 1984 + tl.program_id(1) * 3968 + tl.arange(0, 32)[:, None, None] * stride0_10 + tl.arange(0, 32)[None, :, None] * stride1_10 + tl.arange(0, 2)[None, None, :], (tl.arange(0, 32)[None, :, None] < 31) & (tl.arange(0, 2)[None, None, :] < 2), -1)
    v23, v22 = tl.split(v21)
    v24 = v20 >> (v22 & 7)
    v25 = v9 % tl.where((v24 == 0) | (v24 == -1), 64, v24)
    x_11.scatter(v25, tl.program_id(1) * 32 + (tl.arange(0, 32) * 5 & 31), tl.program_id(0) * 32)


SPEC = "0fc45246:eJzNl89v20YWx4esunHSNlF_J5eN0G2PLSRn07p78mkPe-5eehmMyaE0a_7qDGl7c6mdYg-9FCTVDbDHjSXLcRykDQoUvbHk2UDPi0X-kyL7huRQlCy5cZLDwoA1IkXOzOf73ve9-fqzz_78188_v6ShTcpdaiP0_uW_fPHP-wPm_6lv7fRWb3a_ueeGDt4m3BcrR3IoAtKnIj2UYyMgIv2OumTDptjysRUK5rn594K4LGC3KPa2KLdsbzsdm3Qj7KfH22SLCuxTjmmY_uCQgLMdzFwRcOx67qbJnHS86RNjM31EbHgQW3YoBtikrsed9IEwBtQMYbIBc4P0_nbfx0aIHc-k6Q_FW0KHugEJYBXl1R8tHxaDB54Df9wfMAMbRAQiHeq6dvLrf4bRf9Ebd0a2R8w4QcnI8nsfJ5129Bj9frLNWRBQNxtzz6bd0QYRtBj20rEDGxNDhNCI7MDgyZMn9-RWB8Ttd9N6CD_0uEl5grSJgE0xt69NfGKaMEBjMWBWgA4EdQXtaeVnVxsDXx6gCd2BqQMBa5nAtphJRdKWN6kvhic6zPyQh27AHIqrX-b1her32fE2fGDPsgQNRHZgDDxm0GxkkoAc-p4Ahbbo2Ca8T7N7oUts1nepmU-IEEBRZA-DAffC_gDkCWif8uxAQqdmNuLetsgeGJ7jh_AdO0RsZqNCkb39Hdz918FGaFmUFzBPWiirZ8vyNI0Uba2i3e78_9Bud2ranTNpZ2fTzmdojyzmVqTzKelMkc6flXTvFOlipjxrUNZVTEvK781RRiVhrSLc6VSEkbaY8C8_nxsxmke8_mWNGCnETwM4nw3nw9CtIM2gBp-BWU9Fdfa0UT2mZp_2RhL0IuyHW54N7mJTAG3b2dgLBpT_-8bte-Uiu3j12wNhEJge5fvsxiqItDor0vU0K9eYF7mwb3pBnLxUiwTo9b37xDBCJ4SZYNu7IKW0rDhpJXfDNfhN_NIuXNy3PB4nK-pa65sxB4noEOmAXlqgkR2BzwomJM_swRQnyJEdT79Sv_nN8_Mp2qbhP7I9z8ehCxFjY4sYgcfTn0wmSpuGFWNYccBwudlsYsHyZaQ9lLUDC58aDMS4RbNj-ZAsGDYznGxiEM4ZNdHegZwc31AA9QJgPEySlxM5ipLfqb3eGTPXpDtxcqG6Ev0D4pYJdFBGR_to4-_Y516fEyefcOpTEghNCb0bxRcU0ovJXVa8ckUirVLmUqlGBAlzdS5h0uWWVGZGtDQv5vIgUlkQLc-BU5aen2HpY-GAFMtd5nTkL_WVP86ErJaVry5t5dDwoM4SF-C9ojjtjbeIHdL9tY-6kuLfPObGyavl3VhPLr0i4Y6Fb7MgSV6rnkouV4P41b1jQeG1JrYYF0Ej4q-APL0ofk0-f5dZcfKW0uvK7bFLt2ScqfjZTYZRoiRsFyETS8_rPL2EU89rl2rGSMmpz8nZmq0gLSVrXJfrWD-HsNkSc8tfvLl1l5rb_kcGafra3Q97t0duF99UKdnOKk-7qQJEfn9_xtC-h90YnPlgD7hP5Gvi5HWlWltmlCfbMZB5Thet1AXN1yINNXT55edGuX_mKv_lel2C1hslaHk6HduUyAmwXBEqYIKvwH9MArQPs49uUe7J1PlYkYEdF15fpc4QJoXJEq2TRvHrw-jb2sPeqODMeRhqeFimPKw19bA73zVAg3NyGsUXH6NrCm-m8OanGiqFGCnET9CShuqZCa8v6qNWnqfMn5EJM-po01r8iYrbjorbT5rqtFHeDNzKOd6sSrGug3f8YbF3lCzP8g9tClF7_q5U02qaWh2v2gtzlXMXjqWuUnVP25z4C4vLTNfU_Uqay5oSSStEGrm9-Uug29pMQdJnCtIRCTwHjnWANIrffIyuzwX-nK_o-iJfOdcpor1Yr3atV6tV69U6o8U914ltUnVQz3JgOxQDoGfDaE6VfUGdCTG-wJzaY2F4Pi3q_6czuDu5mrs4vsX1cflt6Vxg1DJTPlh-fvvtbGnQnybOKiqFAKH038ic1VoJpcxcBg0713UlyVCvPf_kQnpyZfeFHT0aefScR49iuLq0UKdzVfqrI2V5ve5s-1zd6DVurBc3RnB67M7UKqSyqnBD1a29U1Wn5F1Vw98-3a3dL8TAnPUH0LRdVY-89U5xTnE8iJVr6uLFq3uHsn80gcI63H7ULGOGPDLwKL72GL17qk9YnM-L-4SVF1HE1p6mTVhaiFCddZA_5ejlPYm918R-eVqEhjChahGi_wF_kpS_"
