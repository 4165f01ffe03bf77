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
        (datasets.customers, (600, 3)),
        (datasets.songs, (900, 6)),
        (datasets.film_ratings, (500, 40)),
        (datasets.help_pages, (16, 3)),
    ],
)
def test_each_call_gives_the_same_fresh_table(load, shape):
    table = load()
    assert table.shape == shape
    assert table.equals(load())
    table.iloc[0] = table.iloc[-1]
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


@pytest.mark.parametrize(
    "simulate", [datasets.ad_clicks, datasets.customers, datasets.songs, datasets.film_ratings]
)
def test_another_seed_gives_another_table(simulate):
    assert not simulate(seed=1).equals(simulate())


def test_members_rate_8_to_20_films_from_1_to_10_and_leave_the_rest_missing():
    ratings = datasets.film_ratings()
    assert set(ratings.count(axis=1)) == set(range(8, 21))
    assert set(ratings.melt()["value"].dropna()) == set(range(1, 11))
    assert ratings.columns.is_unique


def test_simulated_measurements_are_possible_ones():
    assert (datasets.customers().drop(columns="group") > 0).all(axis=None)
    sound = datasets.songs().drop(columns="genre")
    assert sound.pop("tempo (beats per minute)").between(40, 220).all()
    assert ((sound >= 0) & (sound <= 1)).all(axis=None)
