"""Fails if Rust source files import in a circle, upwards, or round `commit`. Not tests."""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Module = tuple[str, ...]

SOURCE = Path(__file__).parent.parent / "src"
# From the top. What is not named is below them all.
LAYERS = [
    "app/commands app/startup",
    "jobs",
    "http",
    "classes",
    "history tournaments",
    "matches practice",
    "ratings",
    "accounts app/services app/context app/idempotency app/long_poll",
]
WRITERS = {("matches", "store", "write"), ("matches", "store", "update")}
NOISE = re.compile(
    r'r#".*?"#|\'"\'|"(?:\\.|[^"\\])*"|//[^\n]*|\n#\[cfg\(test\)\]\nmod \w+ \{.*', re.DOTALL
)
USE = re.compile(r"(pub(?:\(\w+\))? )?\buse ([^;]+);")
PATH = re.compile(r"(?<![\w:])\w+(?:::\w+)+")


def module_of(file: Path) -> Module:
    parts = file.relative_to(SOURCE).with_suffix("").parts
    return parts[:-1] if parts[-1] in ("mod", "lib") else parts


def paths_in(tree: str) -> Iterator[Module]:
    """The paths of a `use`, with its braces multiplied out."""
    prefixes: list[Module] = [()]
    for words, mark in re.findall(r"([^{},]*)([{},]|$)", tree):
        path = prefixes[-1] + tuple(re.findall(r"\w+", words.split(" as ")[0]))
        if mark == "{":
            prefixes.append(path)
        elif words.strip():
            yield path[:-1] if path[-1] == "self" else path
        if mark == "}":
            prefixes.pop()


FILES = {
    module_of(file): file
    for file in SOURCE.rglob("*.rs")
    if not {"tests", "conformance"} & set(module_of(file))
}
CODE = {module: NOISE.sub("", file.read_text()) for module, file in FILES.items()}
USES = {
    module: [(path, bool(public)) for public, tree in USE.findall(code) for path in paths_in(tree)]
    for module, code in CODE.items()
}


def definer(module: Module, path: Module, is_first: bool = True) -> Module | None:
    """The module that defines what `path` names in `module`; None for another crate's item."""
    if not path:
        return module
    name, rest = path[0], path[1:]
    step = {"crate": (), "self": module, "super": module[:-1]}.get(name, (*module, name))
    if step in FILES:
        return definer(step, rest, False)
    for used, _ in USES[module]:
        if used[-1] == name and used[0] != name:
            return definer(module, used + rest)
    return None if is_first else module


def imports_of(module: Module) -> set[Module]:
    """Passing a name on with `pub use` is no import: its user imports the file that defines it."""
    used = [path for path, is_public in USES[module] if not is_public]
    named = [tuple(path.split("::")) for path in PATH.findall(USE.sub("", CODE[module]))]
    found = {definer(module, path) for path in used + named}
    return {other for other in found if other is not None and other != module}


def layer_of(module: Module) -> int:
    for name in ("/".join(module[:2]), module[0]):
        for height, layer in enumerate(LAYERS):
            if name in layer.split():
                return height
    return len(LAYERS)


IMPORTS = {module: imports_of(module) for module in FILES if module}
try:
    TopologicalSorter(IMPORTS).prepare()
except CycleError as error:
    circle = [str(FILES[module].relative_to(SOURCE)) for module in reversed(error.args[1])]
    sys.exit("These files import each other in a circle:\n  " + "\n  ".join(circle))

faults = [
    f"{FILES[module].relative_to(SOURCE)} must not import {FILES[other].relative_to(SOURCE)}"
    for module, others in IMPORTS.items()
    for other in others
    if other
    and (
        layer_of(other) < layer_of(module) or (other in WRITERS and module != ("matches", "commit"))
    )
]
if faults:
    sys.exit("\n".join(sorted(faults)))
print(f"The imports of {len(FILES)} files point one way.")
