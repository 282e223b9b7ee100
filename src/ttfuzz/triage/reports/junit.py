"""Writes results as JUnit XML."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple
from xml.etree import ElementTree

_NOT_XML = re.compile("[^\t\n -\ud7ff\ue000-\ufffd]")


class Result(NamedTuple):
    name: str
    kind: Literal["failure", "skipped"] | None = None
    message: str = ""
    detail: str = ""


def junit_xml(command: str, results: Sequence[Result]) -> bytes:
    failures, skipped = (sum(each.kind == kind for each in results) for kind in ("failure", "skipped"))
    counts = {"tests": len(results), "failures": failures, "skipped": skipped, "errors": 0}
    root = ElementTree.Element("testsuites")
    attributes = {key: str(n) for key, n in counts.items()}
    suite = ElementTree.SubElement(root, "testsuite", attributes, name=f"ttfuzz {command}")
    for each in results:
        case = ElementTree.SubElement(
            suite, "testcase", classname=f"ttfuzz.{command}", name=_NOT_XML.sub(" ", each.name)
        )
        if each.kind:
            ElementTree.SubElement(case, each.kind, message=_NOT_XML.sub(" ", each.message)).text = _NOT_XML.sub(
                " ", each.detail
            )
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"
