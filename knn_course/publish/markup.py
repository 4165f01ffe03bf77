"""Rewrite the few MyST forms that chapters use as plain Markdown."""

import inspect
import re
import textwrap
from collections.abc import Callable
from importlib import import_module
from operator import attrgetter

_INCLUDE = re.compile(r"```\{literalinclude\} \.\./(\S+)\.py\n:pyobject: (\S+)\n```")
ADMONITION = re.compile(
    r"```\{admonition\} (?P<title>[^\n]+)\n:class: (?P<kind>\w+)\n+(?P<body>.*?)\n```", re.DOTALL
)
_PAGE_LINK = re.compile(r"\[([^\[\]]+)\]\(([\w-]+)\.md(?:#[^)]*)?\)")
_DEFINITION = re.compile(r"^(\S.*)\n: ", re.MULTILINE)


def with_sources(text: str) -> str:
    """Put the real source of a function wherever the text includes it."""

    def source(match: re.Match[str]) -> str:
        function = attrgetter(match[2])(import_module(match[1].replace("/", ".")))
        return f"```python\n{textwrap.dedent(inspect.getsource(function))}```"

    return _INCLUDE.sub(source, text)


def for_site(text: str, repository_url: str | None) -> str:
    """Prepare prose for pages that are staged as .ipynb files, away from the package's source."""
    text = _PAGE_LINK.sub(lambda link: link[0].replace(".md", ".ipynb"), with_sources(text))
    return text.replace("<repository URL>", repository_url) if repository_url else text


def plain(text: str, address_of: Callable[[str], str | None]) -> str:
    """Turn admonitions into quotations, and point links at `address_of(page)` or drop them."""

    def quotation(match: re.Match[str]) -> str:
        return "\n".join(
            f"> {line}".rstrip() for line in f"**{match['title']}**\n\n{match['body']}".split("\n")
        )

    def link(match: re.Match[str]) -> str:
        address = address_of(match[2])
        return f"[{match[1]}]({address})" if address else match[1]

    text = _DEFINITION.sub(r"**\1**: ", with_sources(text))
    return _PAGE_LINK.sub(link, ADMONITION.sub(quotation, text))
