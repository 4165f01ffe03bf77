import pytest

from knn_course import datasets


@pytest.mark.parametrize(
    "load, shape",
    [
        (datasets.foods, (6, 3)),
        (datasets.five_points, (5, 4)),
        (datasets.fish, (49, 4)),
        (datasets.iris, (150, 5)),
        (datasets.ad_clicks, (400, 5)),
        (datasets.breast_cancer, (569, 32)),
        (datasets.households, (235, 2)),
        (datasets.houses, (2930, 12)),
        (datasets.penguins, (344, 8)),
    ],
)
def test_each_call_gives_the_same_fresh_table(load, shape):
    table = load()
    assert table.shape == shape
    assert table.equals(load())
    table.iloc[0, 0] = table.iloc[-1, 0]
    assert not table.equals(load())


def test_the_classic_codes():
    assert datasets.fish().value_counts(["species", "target"]).to_dict() == {
        ("bream", 1): 35,
        ("smelt", 0): 14,
    }
    assert datasets.breast_cancer().value_counts(["diagnosis", "target"]).to_dict() == {
        ("benign", 1): 357,
        ("malignant", 0): 212,
    }
