import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp32[128]>", "x_2": "*fp8e5"}
ATTRS = {"x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False}


@triton.jit
def kernel(stop_0, x_1, x_2):
    v0 = tl.full([1], 0.0, tl.float32)
    v1 = tl.where((v0 > -1.0) & (v0 < 32768.0), v0, 0.0).to(tl.uint16)
    v2 = v1.to(tl.float32)
    v3 = v2.to(tl.float8e5)
    v14 = v3
    for i4 in tl.range(0, stop_0, 1, warp_specialize=True, disable_licm=True):
        v6 = x_1.load([0])
        v7 = tl.reshape(v6, [1, 128])
        v8 = tl.sum(v7, 1)
        v9 = v14.to(tl.float32)
        v10 = v9 + v8
        v11 = tl.where((v10 > -1.0) & (v10 < 32768.0), v10, 0.0).to(tl.uint16)
        v12 = v11.to(tl.float32)
        v13 = v12.to(tl.float8e5, fp_downcast_rounding="rtz")
        v14 = v13
    tl.store(x_2 + tl.program_id(0) + tl.arange(0, 1), v14)


SPEC = "1797a7ab:eJyVVLuS40QUlWb2OfsISfgHyjsLFPABZGRLsklXT-tK6rLUrerH2DUkniKCACR5cUFsy_JMecqwRUKmktLhF_YD-AMiuG2PH0tGJ311u_s-zjlX37169eXXr1-f-F4flIDE8_66-PHvn65jnn0RhcPPPz79_krYlAyoyvS9a2dqQyPQza8g6FkCJMxIaDWXov1NU8ENvwAiz0GFiRw0VQBnNmqWA3oOmmSgCNjm95QaxYeEC20UEVL0A542VT-jrN-8pQk-JGFidUwCEFKlzY1mMQQWk8VcmGZ85Pt_fvPVOJ9MFkxiECpMUXrlLMxenhZ-flmd08TCtPdRb5RPZoxqPPbLqX3xaeEX3mjvPNq-KfwD73FZhdln8Am6jy4XSloRcBE1eGEaSlWUz_fnxz9UiooIxt6xP8dCDGftNbapuTYgTHujrDA8BQeaMu1y_wnZ4ZfMuoUVrjsI2kOU3yZSZsQKJZOEhJQZqZo_Aq43KFHGSGoTw8mZDUNQbR0m1GDmduUIIzoDxmmClHRL98jxlXCWdjWjSnEIvMu5S056b-aa0YSq427KEZBxWd4rnZWX93fd_jxZBaCZ4hlWQRJJg6J8cIfg7Sh_531QS0FiqU1XDxRf11Fh4dBr1tvLpkpRGfqNh2tGh2j9g-vKqSVGFHtNrVEDiLVfZzRwoHuVjnlovLkGoaHnV2scvRqGDl6NaWvUEMeyCncG2Sb4nMWSM2hnATV0kUmNsjyHCvuLoHVFnlGNxh0I3TIB6rIRV5M3xdyzC1DycjokL36Zb6Bdt3k7anfRum6M6VEDt6Mmn9QKdEwzKMqHG0RKHw8fOFVdK9QuQ5ZtWpSPdop7-O1VHyAjqH3dIhpc-3NmkY203Uvx8e76fRdqiqgU5cnWWT5-dCDbJ1uFnxw4n-4CPDnwPtsr-Ole4VNlLkZ58WyCSEoFefH8nffhlsluw-TMIbehcbxlcfw-iZVUAajC-99k-v_lcux73mo7JHe3utV-ataX2-UANyLDUIPR7XvU4-8HM214766swFGIBE5YTTWygW9XJsbuo5i4yYtwgOZ3M7jQMdKeoHXDZJpZ9JGU6n47W_-CnDROt9LYYHnUbbJ1bdPk-b85F1xa"
