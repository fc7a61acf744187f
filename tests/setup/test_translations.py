#!/usr/bin/env python3
"""Checks that each catalogue translates every string of the code, and keeps what the code relies on.

test_translations.py LUPDATE [ARGUMENT...]    in the repository's root
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

Key = tuple[str, str, str]  # context, source, and the comment that tells namesakes apart

# Placeholders, flags, the keys of key=value, and the patterns of file dialogs.
LITERAL = re.compile(r"%\d+|%[pvm]\b|(?<![\w-])--[a-z][a-z-]*[a-z]|[a-z_]+=|\*\.\w+", re.ASCII)


def messages_in(path: Path) -> dict[Key, str]:
    """What is unfinished counts as empty."""
    return {
        (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): (
            "" if message.find("translation[@type]") is not None else message.findtext("translation", "")
        )
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def faults_of(catalogue: dict[Key, str], wanted: dict[Key, str]) -> Iterator[str]:
    for key in catalogue.keys() - wanted.keys():
        yield f"is no longer in the code: {key[1]}"
    for key in wanted:
        translation = catalogue.get(key)
        if not translation:
            yield f"is not translated: {key[1]}"
        elif set(LITERAL.findall(translation)) != set(LITERAL.findall(key[1])):
            yield f"has other placeholders, flags or keys than its source: {translation}"


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "template.ts")
        subprocess.run([*sys.argv[1:], "-ts", template], check=True)
        wanted = messages_in(template)
    catalogues = sorted(Path("translations").glob("*.ts"))
    assert wanted and catalogues
    lost = {context for context, _, _ in wanted if context != "Tr" and not context.startswith("headroom::")}
    assert not lost, f"lupdate has lost the namespace of {lost}, so the program would not find their texts"
    faults = [f"{path}: {fault}" for path in catalogues for fault in faults_of(messages_in(path), wanted)]
    print("\n".join(faults) or f"{len(wanted)} strings in {len(catalogues)} languages")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
