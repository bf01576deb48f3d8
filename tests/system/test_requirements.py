"""Which versions the package asks for, on computers that the tests do not run on."""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support.prepared import ROOT

pytestmark = pytest.mark.no_cluster


@pytest.mark.parametrize(
    ("system", "machine", "release", "with_a_wheel"),
    [
        ("darwin", "arm64", "20.6.0", 24),
        ("darwin", "arm64", "23.6.0", 24),
        ("darwin", "arm64", "24.0.0", 26),
        ("darwin", "x86_64", "24.0.0", 24),
        ("linux", "x86_64", "6.8.0-23.generic", 26),
        ("win32", "AMD64", "11", 26),
    ],
)
def test_autobahn_is_one_that_needs_no_compiler(system, machine, release, with_a_wheel):
    computer = {"sys_platform": system, "platform_machine": machine, "platform_release": release}
    computer |= {"python_version": "3.13", "python_full_version": "3.13.1"}

    def autobahn_in(lines):
        named = (each for each in map(Requirement, lines) if each.name == "autobahn")
        [chosen] = (each.specifier for each in named if each.marker.evaluate(computer))
        return chosen

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    [pin] = autobahn_in((ROOT / "requirements.lock").read_text("utf-8").splitlines())
    assert pin.version.startswith(f"{with_a_wheel}.")
    assert pin.version in autobahn_in(project["dependencies"])
