"""Checks on what is given to a model, with errors that name the cause and the next step."""

from numbers import Integral
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.sparse import issparse
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_array, column_or_1d, validate_data

LARGEST = 1e300  # Beyond this, adding up gaps could overflow.


def check_k(k: Any, n_rows: int) -> None:
    """Refuse a K that is not a whole number from 1 to the number of training rows."""
    if isinstance(k, bool) or not isinstance(k, Integral) or k < 1:
        raise ValueError(f"K is {k!r}, but it must be a whole number, 1 or more.")
    if int(k) > n_rows:
        raise ValueError(
            f"K is {k}, but there are only {n_rows} training rows (n_samples={n_rows}). "
            f"Use K up to {n_rows}, or more rows."
        )


def check_features(model: BaseEstimator, X: Any, *, fitting: bool) -> NDArray:
    """Turn X into a table of finite floats that has the columns the model was fitted on."""
    if issparse(X):
        raise TypeError("X is a sparse matrix, and this model needs a dense one. Use X.toarray().")
    table = _as_numbers(X)
    if table.ndim == 1:
        raise ValueError(_flat_advice(table, fitting))
    if table.ndim != 2 or table.size == 0 or table.dtype.kind == "c":
        check_array(table)  # scikit-learn's own errors for these are clear.
    # A copy when fitting, so that editing X afterwards does not change the model.
    table = np.array(table, dtype=float, order="C", copy=fitting or None)
    validate_data(
        model, X if hasattr(X, "columns") else table, reset=fitting, skip_check_array=True
    )
    if not -LARGEST <= table.min() <= table.max() <= LARGEST:
        row, column = np.argwhere(~(np.abs(table) <= LARGEST))[0]
        name = X.columns[column] if hasattr(X, "columns") else int(column)
        value = table[row, column]
        found = "a missing value (NaN)" if np.isnan(value) else f"{value}, too large to measure,"
        raise ValueError(
            f"Column {name!r} has {found} in row {row}. "
            "Correct it, leave that row out, or fill in gaps with SimpleImputer."
        )
    return table


def _as_numbers(X: Any) -> NDArray:
    if isinstance(X, pd.DataFrame):
        if all(dtype.kind in "biuf" for dtype in X.dtypes):
            return X.to_numpy(dtype=float, na_value=np.nan)
    else:
        X = np.asarray(X)
        if X.dtype.kind in "biufc" or X.ndim != 2:
            return X
    columns = [_column_as_numbers(name, column) for name, column in pd.DataFrame(X).items()]
    return np.column_stack(columns)


def _column_as_numbers(name: Any, column: pd.Series) -> NDArray:
    if column.dtype.kind in "mM":
        raise ValueError(f"Column {name!r} holds dates or times. Turn them into a number of days.")
    try:
        return column.astype(object).to_numpy(na_value=np.nan).astype(float)
    except ValueError as error:
        raise ValueError(
            f"Column {name!r} holds text, but a distance needs numbers ({error}). "
            "Leave the column out, or encode it with OneHotEncoder."
        ) from None


def _flat_advice(values: NDArray, fitting: bool) -> str:
    shown = [str(value) for value in values[:6].tolist()] + ["..."] * (len(values) > 6)
    one_row, one_column = ", ".join(shown), "], [".join(shown)
    return "X is a flat list, but a model takes a table. Reshape your data: " + (
        f"for one feature, write [[{one_column}]]."
        if fitting
        else f"for one query, write [[{one_row}]]."
    )


def check_length(y: Any, n_rows: int) -> NDArray:
    """Turn y into an array with one entry per row and no gaps."""
    if y is None:
        raise ValueError("This model requires y to be passed, but the target y is None.")
    y = np.atleast_1d(np.asarray(y))
    if len(y) != n_rows:
        raise ValueError(f"X has {n_rows} rows but y has {len(y)}. Give one target for each row.")
    missing = pd.isna(y)
    if missing.any():
        row = np.argwhere(missing)[0, 0]
        raise ValueError(f"y has a missing value (NaN) in row {row}. Leave that row out.")
    return y


def check_targets(y: Any, n_rows: int) -> NDArray:
    """Turn a regressor's y into finite floats."""
    y = check_length(y, n_rows)
    try:
        return check_array(y, dtype=np.float64, ensure_2d=False, copy=True, input_name="y")
    except ValueError as error:
        if y.dtype.kind in "fc":
            raise
        raise ValueError(
            f"y holds text ({error}). To predict a class, use KNNClassifier."
        ) from None


def encode_classes(y: Any, n_rows: int) -> tuple[NDArray, NDArray]:
    """Give a classifier's sorted classes, and each row's position among them."""
    y = check_length(y, n_rows)
    if y.ndim != 1 or y.dtype.kind == "c":
        y = column_or_1d(y, warn=True)
    if y.dtype.kind in "biuf":
        classes, codes = np.unique(y, return_inverse=True)
    else:
        codes, classes = pd.factorize(y, sort=True)  # Far quicker than NumPy on text.
    if _look_like_amounts(np.array(classes.tolist()), np.bincount(codes)):
        raise ValueError(
            f"y looks continuous: it has {len(classes)} different numbers, such as {classes[-1]}. "
            "To predict an amount, use KNNRegressor. If they really are classes, "
            "turn them into text with y.astype(str)."
        )
    return classes.astype(y.dtype), codes


def _look_like_amounts(classes: NDArray, sizes: NDArray) -> bool:
    if classes.dtype.kind not in "iuf":
        return False
    if not np.isfinite(classes).all() or (classes % 1).any():
        return True
    # Whole-number prices: many values, spread far apart, and a good part of them seen only once.
    spread_out = float(classes[-1]) - float(classes[0]) > 10 * len(classes)
    return bool(len(classes) > 20 and spread_out and (sizes == 1).mean() > 1 / 3)
