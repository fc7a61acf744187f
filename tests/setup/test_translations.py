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
LITERAL = re.compile(r"%\d+|%Ln|%[pvm]\b|(?<![\w-])--[a-z][a-z-]*[a-z]|[a-z_]+=|\*\.\w+", re.ASCII)
PLURAL_FORMS = {"en": 2, "de": 2, "zh_CN": 1}


def forms_of(message: ElementTree.Element) -> list[str]:
    """The translation, or each of its plural forms. What is unfinished counts as empty."""
    if message.find("translation[@type]") is not None:
        return [""]
    return [form.text or "" for form in message.findall("translation/numerusform") or message.findall("translation")]


def messages_in(path: Path) -> dict[Key, list[str]]:
    return {
        (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): forms_of(message)
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def faults_of(path: Path, keys: set[Key]) -> Iterator[str]:
    catalogue = messages_in(path)
    language = path.stem.removeprefix("headroom_")
    counted = {key for key in keys if "%Ln" in key[1]}
    wanted = counted if language == "en" else keys
    for key in catalogue.keys() - wanted:
        yield f"is no longer in the code: {key[1]}"
    for key in wanted:
        forms = catalogue.get(key, [""])
        if not all(forms):
            yield f"is not translated: {key[1]}"
        elif key in counted and len(forms) != PLURAL_FORMS[language]:
            yield f"lacks a plural form: {key[1]}"
        elif any(set(LITERAL.findall(form)) != set(LITERAL.findall(key[1])) for form in forms):
            yield f"has other placeholders, flags or keys than its source: {forms}"


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "template.ts")
        subprocess.run([*sys.argv[1:], "-ts", template], check=True)
        wanted = set(messages_in(template))
    catalogues = sorted(Path("translations").glob("*.ts"))
    assert wanted and catalogues
    lost = {context for context, _, _ in wanted if context != "Tr" and not context.startswith("headroom::")}
    assert not lost, f"lupdate has lost the namespace of {lost}, so the program would not find their texts"
    faults = [f"{path}: {fault}" for path in catalogues for fault in faults_of(path, wanted)]
    print("\n".join(faults) or f"{len(wanted)} strings in {len(catalogues)} languages")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
