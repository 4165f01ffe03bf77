name: Newest dependencies

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      KNN_COURSE_REQUIRE_BROWSER: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq fonts-noto-cjk
      # Students install from the ranges in pyproject.toml, not from the pinned set.
      - run: python -m pip install -e ".[notebooks,book,dev]"
      - run: pytest --nbval -n auto
