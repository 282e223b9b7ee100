"""What an edit of a program has to work with, and the sites that many edits share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from ttfuzz.catalogue import Catalogue
from ttfuzz.choices import ByteChoices, Choices
from ttfuzz.program.capabilities import Capabilities
from ttfuzz.program.drafting.tree import edit_node, replace_uses, unused_id
from ttfuzz.program.spec import Attr, Node, ProgramSpec, Region, Value


@dataclass(frozen=True)
class Editing:
    spec: ProgramSpec
    choices: Choices = field(default_factory=lambda: ByteChoices(b""))  # by default the simplest
    targets: Mapping[str, Capabilities] = field(default_factory=dict)  # of a search, in the program's language

    def with_main(self, main: Region) -> ProgramSpec:
        return replace(self.spec, main=main)

    def with_nodes(self, old: Node, *new: Node) -> ProgramSpec:
        return self.with_main(edit_node(self.spec.main, old, new))

    def with_op_after(self, producer: Node, value: Value, op: str) -> ProgramSpec:
        """Puts a new op between a value and its users."""
        new = Node(op, (Value(unused_id(self.spec.main), value.type),), (value.id,))
        main = edit_node(self.spec.main, producer, [producer, new])
        return self.with_main(replace_uses(main, {value.id: new.results[0].id}, but=new))

    def without_some(self, attrs: Mapping[str, Attr]) -> dict[str, Attr]:
        """Drops up to three, which the builder will draw anew."""
        return without(attrs, [self.choices.pick(list(attrs)) for _ in range(1 + self.choices.below(3))])


EDITS = Catalogue[Editing, ProgramSpec]()


def without(attrs: Mapping[str, Attr], names: Sequence[str]) -> dict[str, Attr]:
    return {name: value for name, value in attrs.items() if name not in names}


def nodes(wanted: Callable[[Node], object] = lambda node: True) -> Callable[[Editing], list[Node]]:
    """The last comes first, since nothing earlier needs it."""
    return lambda e: [node for node in e.spec.main.walk() if wanted(node)][::-1]


def computes(node: Node) -> bool:
    return bool(node.args or node.regions)
