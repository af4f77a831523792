"""Checks that a generator made one model for each schema, under its name, and invented no others.

Usage: model_names.py SPEC FOLDER_OF_MODELS
"""

import json
import sys
from pathlib import Path


def simplified(name: str) -> str:
    return name.replace("_", "").lower()


def main(spec: Path, folder: Path) -> None:
    schemas = json.loads(spec.read_text(encoding="utf-8"))["components"]["schemas"]
    # A named number or string, such as Seat, becomes the language's own type.
    expected = {
        simplified(name): name
        for name, schema in schemas.items()
        if schema.keys() & {"properties", "allOf", "enum"}
    }
    made = {simplified(file.stem): file.name for file in folder.glob("[!_]*.*")}
    faults = [f"no model for {expected[key]}" for key in expected.keys() - made.keys()]
    faults += [f"{made[key]} is no schema's model" for key in made.keys() - expected.keys()]
    if faults:
        sys.exit("\n".join([f"In {folder}:", *sorted(faults)]))
    print(f"{len(made)} models, each named after its schema, in {folder}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
