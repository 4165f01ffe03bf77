"""Simulated tables, for subjects with no real data that the course may ship.

They draw from RandomState which, unlike default_rng, gives the same in every version of NumPy.
"""

import numpy as np
import pandas as pd

_FILMS = {
    "space": [
        "Orbit of Rust",
        "The Ninth Airlock",
        "Comet Freight",
        "Static from Titan",
        "Moonlet Nine",
        "The Helium Mutiny",
        "Last Ferry to Ceres",
        "Gravity Debt",
        "A Colder Sunrise",
        "Probe and Daughter",
    ],
    "romance": [
        "Two Spare Umbrellas",
        "The Plum Postcards",
        "Tea at Platform Six",
        "A Waltz in Wool",
        "Yours, the Florist",
        "The Borrowed Balcony",
        "Apricot Weather",
        "Dear Upstairs",
        "One More Tram Stop",
        "The Slow Duet",
    ],
    "crime": [
        "The Damp Alibi",
        "Ledger of Crows",
        "Inspector Marrow",
        "Nine Forged Keys",
        "The Tollbooth Job",
        "A Witness in Fog",
        "Counterfeit Tuesday",
        "The Pawned Badge",
        "Dockside Verdict",
        "No Prints on Ice",
    ],
    "comedy": [
        "My Goat, the Mayor",
        "Uncle Overboard",
        "The Soup Olympics",
        "Wrong Tuba",
        "Three Left Skates",
        "Grandma Goes Beta",
        "The Great Sofa Move",
        "Llama on the Lease",
        "Dentists Abroad",
        "A Fridge Too Tall",
    ],
}


def ad_clicks(seed: int = 0) -> pd.DataFrame:
    """400 simulated people who saw an ad. Those who bought tend to be older or to earn more.

    Neither `user id` nor `gender` has any bearing on `purchased`, which is "yes" or "no".
    """
    random, n = np.random.RandomState(seed), 400
    age = random.triangular(18, 36, 60, n).round().astype(int)
    salary = random.triangular(15, 50, 150, n).round().astype(int) * 1000
    keenness = np.maximum((age - 45) / 2, (salary - 103_000) / 6000)
    return pd.DataFrame(
        {
            "user id": 10_000_000 + random.choice(900_000, n, replace=False),
            "gender": random.choice(["female", "male"], n),
            "age (years)": age,
            "salary (USD)": salary,
            "purchased": np.where(keenness + random.logistic(size=n) > 0, "yes", "no"),
        }
    )


def customers(seed: int = 0) -> pd.DataFrame:
    """600 simulated customers of a grocery store: how often they come, and what they spend.

    The `group` is "household" (about half), "lunch" (often, for little) or "bulk" (the reverse).
    """
    random, n = np.random.RandomState(seed), 600
    group = random.choice(3, n, p=[0.5, 0.3, 0.2])
    typical = np.array([[20, 55], [45, 18], [8, 130]])
    visits, basket = (typical[group] * random.lognormal(0, 0.38, (n, 2))).T
    return pd.DataFrame(
        {
            "visits (per year)": visits.round().astype(int),
            "basket (USD)": basket.round(2),
            "group": np.array(["household", "lunch", "bulk"])[group],
        }
    )


def songs(seed: int = 0) -> pd.DataFrame:
    """900 simulated songs: a tempo, four qualities of the sound from 0 to 1, and the `genre`.

    About 60% are rock, 25% hip-hop and 15% folk. Tempo says little about the genre.
    """
    random, n = np.random.RandomState(seed), 900
    genre = random.choice(3, n, p=[0.6, 0.25, 0.15])
    typical = np.array([[0.7, 0.4, 0.1, 0.3], [0.6, 0.7, 0.3, 0.25], [0.35, 0.45, 0.08, 0.7]])
    sound = random.beta(8 * typical[genre], 8 * (1 - typical[genre])).round(3)
    table = pd.DataFrame(sound, columns=["energy", "danceability", "speechiness", "acousticness"])
    tempo = random.normal(np.array([126, 112, 116])[genre], 22)
    table.insert(0, "tempo (beats per minute)", tempo.round(1))
    return table.assign(genre=np.array(["rock", "hip-hop", "folk"])[genre])


def film_ratings(seed: int = 0) -> pd.DataFrame:
    """500 simulated members' ratings, 1 to 10, of 40 invented films. Unrated films are NaN.

    A rating adds up the film's quality, the member's generosity, their taste for its genre, and
    noise. Each member rates 8 to 20 films, and leans toward famous ones and genres they like.
    """
    random, n = np.random.RandomState(seed), 500
    titles = [title for listed in _FILMS.values() for title in listed]
    genre = np.repeat(range(len(_FILMS)), [len(listed) for listed in _FILMS.values()])
    quality, fame = random.normal(0, 0.7, (2, len(titles)))
    taste = random.normal(0, 1.3, (n, len(_FILMS)))[:, genre]
    generosity = random.normal(6, 1, (n, 1))
    rating = (generosity + quality + taste + random.normal(size=taste.shape)).round().clip(1, 10)
    pull = fame + 0.5 * quality + 0.3 * taste + random.gumbel(size=taste.shape)
    seen = (-pull).argsort(axis=1).argsort(axis=1) < random.randint(8, 21, (n, 1))
    table = pd.DataFrame(np.where(seen, rating, np.nan), columns=titles)
    return table.rename_axis(index="member", columns="film")
