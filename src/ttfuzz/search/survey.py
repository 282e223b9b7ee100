"""Says how a user's kernel, as it stands, fares on a target."""

from ttfuzz.store.records import NO_TENSOR_MEMORY, TOO_LARGE, KernelVerdict, Level, Outcome, Soundness, Verdict


def verdict_of(outcome: Outcome, finding: str | None) -> KernelVerdict:
    """It is sound only if its results have been judged through LLVM IR."""
    if outcome.failed:
        return KernelVerdict(soundness=Soundness.FAILING, reason=outcome.message, finding=finding)
    if outcome.verdict == Verdict.REJECTED:
        return KernelVerdict(soundness=Soundness.REFUSED, reason=outcome.message)
    if not (check := outcome.validation):
        return KernelVerdict(soundness=Soundness.UNJUDGED, reason="its results were not checked")
    if check.reason.startswith((TOO_LARGE, NO_TENSOR_MEMORY)):
        return KernelVerdict(soundness=Soundness.REFUSED, reason=check.reason)
    if check.judged and check.through == Level.LLVM:
        return KernelVerdict(soundness=Soundness.SOUND)
    reason = f"it is right through TTGIR, and then: {check.llvm_reason}" if check.judged else check.reason
    return KernelVerdict(soundness=Soundness.UNJUDGED, reason=reason)
