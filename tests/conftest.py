import os
import shutil
from pathlib import Path

import matplotlib.pyplot as plt
import pytest
from hypothesis import HealthCheck, settings
from sklearn.model_selection import train_test_split

from knn_course import datasets

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


@pytest.fixture
def real_data():
    """A folder of public files whose licenses do not let the project ship them."""
    folder = os.environ.get("KNN_COURSE_REAL_DATA")
    if not folder:
        pytest.skip("KNN_COURSE_REAL_DATA is not set")
    return Path(folder)


@pytest.fixture
def fish():
    table = datasets.fish()
    return table[["length (cm)", "weight (g)"]], table["species"]


@pytest.fixture
def cancer_split():
    table = datasets.breast_cancer()
    return train_test_split(table.iloc[:, :30], table["target"], test_size=0.3, random_state=1234)


@pytest.fixture(scope="session")
def browser():
    """The Chromium on the PATH. Without one, tests skip, unless told that it must exist."""
    from playwright.sync_api import sync_playwright

    found = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not found:
        stop = pytest.fail if os.environ.get("KNN_COURSE_REQUIRE_BROWSER") else pytest.skip
        stop("no Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=["--disable-quic"])
