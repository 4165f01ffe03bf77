"""The bytes of a text file to its lines."""

import math
import re
import unicodedata

from charset_normalizer import CharsetMatch, from_bytes

from knn_course.language import _
from knn_course.tables.limits import check_shape
from knn_course.tables.rows import Notes, quoted

# Given every encoding to choose from, a detector is wrong more often on short files.
ENCODINGS = ["utf_8", "utf_16", "cp949", "cp1252"]
EVERYDAY_KOREAN = re.compile(rb"[\xa1-\xfe]{2}")
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
OTHER_FORMAT = re.compile(r'\s*(<!doctype|<html|<\?xml|%PDF|\{\\rtf|(\[\s*)?\{\s*")', re.IGNORECASE)
# Padding, byte-order marks, zero-width spaces and DOS's end mark: unseen, but they split labels.
INVISIBLE = "\x00\ufeff\u200b\x1a"


def read_lines(data: bytes, encoding: str | None, notes: Notes) -> list[str]:
    """Decode a file and cut it at every kind of line end."""
    text = _decode_as(data, encoding) if encoding else _decode(data, notes)
    _check_is_text(text[:10_000])
    text = tidy(text)
    check_shape(rows=text.count("\n"))
    return text.split("\n")


def tidy(text: str) -> str:
    """Give text that looks the same the same characters. macOS takes 가 and é apart."""
    for character in INVISIBLE:
        text = text.replace(character, "")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def _decode(data: bytes, notes: Notes) -> str:
    # The library judges readings by how much they look like prose, which a table does not.
    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf)
    match = min(matches, key=_unlikeliness, default=None)
    if match is None:
        raise _not_text()
    if match.encoding != "utf_8":
        note = _("The file was read as {encoding}. If its words look wrong, pass encoding=.")
        notes.append(note.format(encoding=match.encoding.replace("_", "-")))
    return str(match)


def _unlikeliness(match: CharsetMatch) -> tuple[bool, bool]:
    """Bytes are hardly ever UTF-8 by chance. But cp1252's "°C" does spell a rare syllable."""
    only_rare_hangul = match.encoding == "cp949" and not EVERYDAY_KOREAN.search(match.raw)
    return match.encoding != "utf_8", only_rare_hangul


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except LookupError:
        message = 'There is no encoding {encoding}. Try encoding="utf-8" or encoding="cp949".'
        raise ValueError(message.format(encoding=quoted(encoding))) from None
    except UnicodeDecodeError as error:
        line = tidy(data[: error.start].decode(encoding, "replace")).count("\n") + 1
        message = "Line {line} is not {encoding} text. Pass another encoding=, or leave it out."
        raise ValueError(message.format(line=line, encoding=quoted(encoding))) from None


def _check_is_text(start: str) -> None:
    if OTHER_FORMAT.match(start):
        message = (
            "The file is a web page, a document or JSON, not a table. "
            "Download the raw CSV file, or save the table as CSV or xlsx."
        )
        raise ValueError(message)
    if len(CONTROL_CHARACTER.findall(start)) > len(start) / 20:
        raise _not_text()


def _not_text() -> ValueError:
    message = (
        "The file is binary, or text in an encoding that was not recognized. "
        "Save it as CSV (UTF-8) or xlsx, or pass encoding=."
    )
    return ValueError(message)
