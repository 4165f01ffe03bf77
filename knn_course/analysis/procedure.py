"""The whole job, step by step."""

from os import PathLike, fspath
from typing import Any

import pandas as pd

from knn_course.analysis import limits, remarks, scoring
from knn_course.analysis.giveaways import find_giveaways
from knn_course.analysis.names import find_column, find_columns, with_unique_names
from knn_course.analysis.pipeline import Tidy, build_model, encoded_width
from knn_course.analysis.recipe import write_code
from knn_course.analysis.result import Study
from knn_course.analysis.screening import screen
from knn_course.analysis.splitting import repeat_groups, split
from knn_course.analysis.target import CLASSIFICATION, decide_task, labeled_rows
from knn_course.language import _
from knn_course.pipelines import name_of_k
from knn_course.selection import choose_k
from knn_course.tables import read_table


def study(
    table_or_path: pd.DataFrame | str | PathLike[str],
    target: Any,
    *,
    task: str | None = None,
    drop: Any = None,
    keep: Any = None,
    **read_options: Any,
) -> Study:
    """Find out how well KNN predicts one column of a table from the others.

    Args:
        table_or_path: A DataFrame, which is left as it is, or a file for `read_table`.
        target: The name of the column to predict. Case and spacing do not matter.
        task: "classification" or "regression". By default the target's values decide.
        drop: A column to leave out, or a list of them.
        keep: Columns to use even if they look like ids, dates or free text.
        read_options: For `read_table`, such as `encoding`, `sep`, `decimal`, `header`, `sheet`.

    >>> from knn_course import datasets
    >>> result = study(datasets.ad_clicks(), "Purchased")
    >>> result.task, list(result.left_out), result.beats_baseline
    ('classification', ['user id'], True)
    """
    given, path = _open(table_or_path, read_options)
    limits.check_size(*given.shape)
    table = with_unique_names(given)
    target = find_column(target, table.columns)
    drop, keep = find_columns(drop, table.columns), find_columns(keep, table.columns)
    if target in drop:
        raise ValueError(f"{target!r} is the target, so it cannot be dropped.")

    task, why = decide_task(table[target], task)
    X, y = labeled_rows(table, target, task)
    columns = screen(X, drop, keep)
    tidy = Tidy(columns.numbers, columns.categories)
    limits.check_cells(len(X), encoded_width(tidy, X))
    notes = [
        _(why).format(target=target, count=y.nunique()),
        *remarks.on_table(given, table),
        *remarks.on_target(table[target], y, task),
        *remarks.on_features(X, tidy),
    ]
    X_train, X_test, y_train, y_test, folds = split(X, y, tidy, stratify=task == CLASSIFICATION)

    model = build_model(tidy, task)
    search = choose_k(model, X_train, y_train, cv=folds)
    model.set_params(**{name_of_k(model): search.best_k}).fit(X_train, y_train)

    # Every choice is made. Only now does the model meet the held-out rows, once.
    predicted = model.predict(X_test)
    score = scoring.score_classes if task == CLASSIFICATION else scoring.score_amounts
    return Study(
        target=target,
        task=task,
        columns=columns,
        notes=notes,
        giveaways=find_giveaways(X_train, y_train, model[0], task),
        X_train=X_train,
        X_test=X_test,
        y_train=y_train,
        y_test=y_test,
        search=search,
        model=model,
        predicted=predicted,
        scores=score(y_train, y_test, predicted, repeat_groups(X_test, tidy)),
        path=path,
        code=write_code(path, read_options, target, task, tidy),
    )


def _open(source: Any, options: dict[str, Any]) -> tuple[pd.DataFrame, str | None]:
    if isinstance(source, str | PathLike):
        path = fspath(source)
        table = read_table(path, **options)
        for name in find_columns(options.get("as_text"), table.columns):
            table[name] = table[name].astype("category")  # Labels, however numeric they look.
        return table, path
    if not isinstance(source, pd.DataFrame):
        raise TypeError(f"study takes a DataFrame or a file's path, not {type(source).__name__}.")
    if options:
        raise TypeError(f"study has no option {next(iter(options))!r} for a DataFrame.")
    return source, None
