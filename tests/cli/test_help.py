import re

import pytest
import typer

from ttfuzz.cli import options
from ttfuzz.cli.main import app
from ttfuzz.compiler.targets import TARGETS, Scope
from ttfuzz.search.plan import POLICIES
from ttfuzz.store.records import Language

ROOT = typer.main.get_command(app)
COMMANDS = {**ROOT.commands, **{f"regress {name}": each for name, each in ROOT.commands["regress"].commands.items()}}
VALUES = {
    "--harness": options.harnesses(),
    "--target": TARGETS,
    "--language": tuple(Language),
    "--scope": tuple(Scope),
    "--without": tuple(POLICIES),
}


@pytest.mark.parametrize("group", [ROOT, ROOT.commands["regress"]], ids=["ttfuzz", "regress"])
def test_the_list_of_commands_cuts_no_summary_short(group):
    listing = " ".join(group.get_help(group.make_context("ttfuzz", [], resilient_parsing=True)).split())
    for name, command in group.commands.items():
        assert f"{name} {command.help.partition('.')[0]}." in listing


@pytest.mark.parametrize("name", COMMANDS)
def test_an_option_names_every_value_that_it_takes(name):
    for option in COMMANDS[name].params:
        flag = option.opts[-1]
        if flag in VALUES and (name, flag) != ("pack", "--target"):  # which is only for NVIDIA's GPUs
            assert set(VALUES[flag]) <= set(re.findall(r"[\w-]+(?::\w+)?", option.help)), flag
