"""Write the lines that repeat a study. Every name goes through repr, so it stays a name."""

from collections.abc import Sequence
from typing import Any

from knn_course.analysis.names import Name
from knn_course.analysis.pipeline import MOST_ENCODED, Tidy, names_could_clash
from knn_course.analysis.target import CLASSIFICATION

WIDTH = 88

TEMPLATE = """\
{imports}
from knn_course import {knn}, choose_k{reader}
from knn_course.analysis import Tidy, labeled_rows, split

{columns}
X, y = labeled_rows(table, {target!r}, {task!r})
X_train, X_test, y_train, y_test, folds = split(X, y, tidy, stratify={stratify})
{preparation}
model = make_pipeline(tidy, prepare, {knn}())
k = choose_k(model, X_train, y_train, cv=folds).best_k
model.set_params({step}__n_neighbors=k).fit(X_train, y_train)
score = model.score(X_test, y_test)
print(k, score)"""

IMPORTS = """\
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import """

SCALE = """\
fill = SimpleImputer(strategy='median', keep_empty_features=True)
{name} = make_pipeline(fill, StandardScaler())"""

ENCODE = """
encode = OneHotEncoder(handle_unknown='ignore', max_categories={most}, sparse_output=False)
prepare = make_column_transformer(
    (scale, {numbers}), (encode, {categories}), verbose_feature_names_out={prefixed}
)"""


def write_code(
    path: str | None, options: dict[str, Any], target: Name, task: str, tidy: Tidy
) -> str:
    """Give the code. Without a path, it starts from a DataFrame called `table`."""
    knn = "KNNClassifier" if task == CLASSIFICATION else "KNNRegressor"
    arguments = [repr(path), *(f"{name}={value!r}" for name, value in options.items())]
    reading = f"table = read_table({', '.join(arguments)})\n" if path else ""
    return TEMPLATE.format(
        imports=_imports(tidy),
        knn=knn,
        reader=", read_table" if path else "",
        columns=reading + _columns(tidy),
        target=target,
        task=task,
        stratify=task == CLASSIFICATION,
        preparation=_preparation(tidy),
        step=knn.lower(),
    )


def _imports(tidy: Tidy) -> str:
    if not tidy.categories:
        return f"{IMPORTS}StandardScaler"
    compose = "from sklearn.compose import make_column_transformer"
    return f"{compose}\n{IMPORTS}OneHotEncoder, StandardScaler"


def _columns(tidy: Tidy) -> str:
    numbers = _list("numbers", tidy.numbers)
    if not tidy.categories:
        return f"{numbers}\ntidy = Tidy(numbers)"
    return f"{numbers}\n{_list('categories', tidy.categories)}\ntidy = Tidy(numbers, categories)"


def _preparation(tidy: Tidy) -> str:
    if not tidy.categories:
        return SCALE.format(name="prepare")
    # Tidy turns names into text, because scikit-learn takes a number for a position.
    all_text = all(isinstance(name, str) for name in [*tidy.numbers, *tidy.categories])
    as_text = "{}" if all_text else "list(map(str, {}))"
    return SCALE.format(name="scale") + ENCODE.format(
        most=MOST_ENCODED,
        numbers=as_text.format("numbers"),
        categories=as_text.format("categories"),
        prefixed=names_could_clash(tidy),
    )


def _list(variable: str, names: Sequence[Name]) -> str:
    """Write a list over several lines if need be, never breaking inside a name."""
    if len(one_line := f"{variable} = {list(names)!r}") <= WIDTH:
        return one_line
    lines = ["   "]
    for item in (f" {name!r}," for name in names):
        if lines[-1].strip() and len(lines[-1] + item) > WIDTH:
            lines.append("   ")
        lines[-1] += item
    return "\n".join([f"{variable} = [", *lines, "]"])
