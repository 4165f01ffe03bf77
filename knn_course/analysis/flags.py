"""Advice is written for Python. On the command line, the same options are flags."""

import re
import shlex
from ast import literal_eval
from contextlib import suppress

QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
OPTION = r"(?P<name>encoding|sep|decimal|header|sheet|as_text|task|drop|keep)"
VALUE = rf"(?:\[?(?P<value>{QUOTED}|None|\d+)\]?)?"
# A quotation matches first and is passed over, as it may be the student's own text.
ADVICE = re.compile(rf"“[^”]*”|(?<!\w)(?:{QUOTED})|\b{OPTION}={VALUE}")


def as_flags(sentence: str) -> str:
    """Rewrite each option that a sentence names.

    >>> print(as_flags("Pass header=None, drop='User ID' or sheet=."))
    Pass --header none, --drop "User ID" or --sheet.
    """
    return ADVICE.sub(_flag, sentence)


def _flag(match: re.Match[str]) -> str:
    name, value = match["name"], match["value"]
    if not name:
        return match[0]
    name = name.replace("_", "-")
    if not value:
        return f"--{name}"
    with suppress(SyntaxError):
        value = "none" if value == "None" else str(literal_eval(value))
    return f"--{name}{'=' if value.startswith('-') else ' '}{_for_shell(value)}"


def _for_shell(value: str) -> str:
    if re.fullmatch(r"\w+(-\w+)*", value):
        return value
    # Windows knows only double quotes, but other shells read these signs even inside them.
    return shlex.quote(value) if re.search(r'["$`\\!]', value) else f'"{value}"'
