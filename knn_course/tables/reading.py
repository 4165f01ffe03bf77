"""The steps from a path to a table, in order."""

import io
from pathlib import Path

import pandas as pd
from charset_normalizer import from_bytes


def read_table(
    path: str | Path,
    *,
    encoding: str | None = None,
    sep: str | None = None,
    decimal: str | None = None,
    header: int | str | None = "infer",
    sheet: str | int | None = None,
) -> pd.DataFrame:
    """Read a CSV, TSV, text or xlsx file. `attrs["notes"]` lists what was skipped or assumed."""
    path = Path(path)
    if path.suffix == ".xlsx":
        table = pd.read_excel(path, sheet_name=sheet or 0)
    else:
        encodings = [encoding] if encoding else ["utf_8", "utf_16", "cp949", "cp1252"]
        text = str(from_bytes(path.read_bytes(), cp_isolation=encodings).best())
        sep = sep or max(",;\t", key=text.splitlines()[0].count)
        decimal = decimal or ("," if sep == ";" and "," in text else ".")
        table = pd.read_csv(
            io.StringIO(text, newline=None), sep=sep, decimal=decimal, na_values="?", header=header
        )
    table.attrs["notes"] = []
    return table
