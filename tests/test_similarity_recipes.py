"""Chapter 14's recipes, taken from the page and its exercises, on tiny tables and on real data."""

import ast
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics.pairwise import cosine_similarity

from knn_course import datasets
from knn_course.practice.exercises.chapter14 import most_similar_film, recommend
from knn_course.publish import pages


@pytest.fixture(scope="module")
def chapter():
    """The functions that the page defines, without running its experiments."""
    names = {}
    for cell in pages.read(pages.ROOT / "book" / "14-similarity-at-work.md").cells:
        if cell.cell_type == "code":
            for statement in ast.parse(cell.source).body:
                if isinstance(statement, ast.Import | ast.ImportFrom | ast.FunctionDef):
                    exec(ast.unparse(statement), names)
    return SimpleNamespace(**names)


@pytest.fixture
def real_ratings(real_data):
    titles = pd.read_csv(real_data / "movietweetings_movies.csv", index_col="movie_id")["title"]
    given = pd.read_csv(real_data / "movietweetings_ratings.csv")
    return given.pivot(index="user", columns="movie_id", values="rating").rename(columns=titles)


def test_a_rating_of_zero_is_an_opinion(chapter):
    known = pd.DataFrame([[0, 9, 9, np.nan], [9, 0, np.nan, 9]], columns=list("ABCD"))
    member = pd.Series({"A": 0, "B": 8, "C": np.nan, "D": np.nan})
    assert chapter.center(known).iloc[0].tolist() == [-6, 3, 3, 0]
    assert recommend(known, member, k=1, n=4) == ["C", "D"]
    assert most_similar_film(known, "D") == "A"


def test_only_the_favorite_is_hidden(chapter):
    new = pd.DataFrame([[np.nan, 3, 9], [7, np.nan, 0]])
    left, favorite = chapter.hide_favorite(new, seed=0)
    assert favorite.tolist() == [2, 0]
    np.testing.assert_array_equal(left, [[np.nan, 3, np.nan], [np.nan, np.nan, 0]])


def test_a_rated_film_takes_no_place_among_the_five(chapter):
    new = pd.DataFrame([[5] + [np.nan] * 6, [np.nan] * 6 + [5]])
    assert chapter.hit_rate(np.arange(7, 0, -1), new, np.array([5, 5])) == 0.5


def test_hiding_the_favorite_after_the_search_flatters_the_hit_rate(chapter):
    ratings = datasets.film_ratings()
    known, whole = ratings.iloc[200:], ratings.iloc[:200]
    new, favorite = chapter.hide_favorite(whole, seed=0)
    honest, leaky = (
        chapter.hit_rate(chapter.film_scores(known, seen, chapter.center), new, favorite)
        for seen in (new, whole)
    )
    assert leaky > honest + 0.1


def test_real_films_most_like_iron_man(chapter, real_ratings):
    film = "Iron Man 3 (2013)"
    assert real_ratings.shape == (971, 100)
    for prepare, title, value in [
        (chapter.zero_fill, "Star Trek Into Darkness (2013)", 0.63),
        (chapter.center, "Fast & Furious 6 (2013)", 0.13),
    ]:
        films = prepare(real_ratings).T
        similarity = pd.Series(cosine_similarity(films.loc[[film]], films)[0], films.index)
        assert similarity.drop(film).nlargest(1).round(2).to_dict() == {title: value}
    assert most_similar_film(real_ratings, film) == "Fast & Furious 6 (2013)"


def test_the_real_zero_is_a_low_rating_and_is_never_recommended(chapter, real_ratings):
    [(row, column)] = np.argwhere(real_ratings == 0)
    member = real_ratings.iloc[row]
    assert chapter.center(real_ratings).iloc[row, column] == pytest.approx(-member.mean())
    everything = recommend(real_ratings.drop(member.name), member, k=30, n=100)
    assert sorted(everything) == sorted(member.index[member.isna()])
    assert member.index[column] not in everything


def test_the_weighted_recommender_beats_chance_on_real_ratings(chapter, real_ratings):
    known = real_ratings.iloc[200:]
    new, favorite = chapter.hide_favorite(real_ratings.iloc[:200], seed=0)
    hits = [
        film in recommend(known, member, k=30, n=5)
        for film, (_, member) in zip(new.columns[favorite], new.iterrows(), strict=True)
    ]
    chance = (5 / new.isna().sum(axis=1)).mean()
    assert np.mean(hits) > 3 * chance


def test_what_the_page_says_of_real_ratings(chapter, real_ratings):
    hits = pd.DataFrame([chapter.film_trial(real_ratings, seed) for seed in range(20)]).mean()
    assert hits["KNN, centered"] == pytest.approx(hits["most popular"], abs=0.03)
    assert hits["KNN, zeros"] > hits[["KNN, centered", "most popular"]].max() + 0.03


def test_the_genre_recipe_on_real_songs(chapter, real_data):
    songs = pd.read_csv(real_data / "fma_rock_hiphop.csv", index_col="track_id")
    scores = chapter.compare(songs.drop(columns="genre_top"), songs["genre_top"]).mean()
    assert scores[["majority", "KNN, raw", "KNN, scaled"]].tolist() == pytest.approx(
        [0.81, 0.86, 0.91], abs=0.01
    )
    assert scores.idxmax() == "KNN, scaled"
