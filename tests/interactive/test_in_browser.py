import numpy as np
import pandas as pd
import pytest
from axe_playwright_python.sync_playwright import Axe
from matplotlib.colors import to_rgba_array
from playwright.sync_api import expect

from knn_course import datasets
from knn_course.interactive import playground
from knn_course.interactive.axes import axes_around
from knn_course.style import COLORS

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True}
DARK = "background: #14181e; color: #ced6dd"


@pytest.fixture
def show(browser):
    """Open a page of playgrounds, and fail the test if it logs an error or asks for a file."""
    pages, complaints = [], []

    def show(*figures, style="", **options):
        page = browser.new_page(**options)
        pages.append(page)
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("console", lambda message: complaints.append(message.text))
        page.on("request", lambda request: complaints.append(request.url))
        body = "".join(figure._repr_html_() for figure in figures)
        page.set_content(
            f'<!doctype html><html lang="en"><title>Test</title><body style="{style}">{body}'
        )
        return page

    yield show
    for page in pages:
        page.close()
    assert complaints == []


@pytest.fixture
def odd_fish(fish):
    return playground(*fish, [25, 150])


def verdict(scope):
    return expect(scope.locator(".knn-verdict"))


def query_of(scope):
    return [float(scope.locator(f"[name={name}]").input_value()) for name in "xy"]


def pixel_of(page, figure, point):
    box, (across, up) = page.locator(".knn-plot").bounding_box(), axes_around(figure.scene.rows)
    return (
        box["x"] + box["width"] * across.fraction(point[0]),
        box["y"] + box["height"] * (1 - up.fraction(point[1])),
    )


def state_of(scope):
    parts = [".knn-verdict", ".knn-tally", ".knn-notes"]
    paths = scope.locator(".knn-rows, .knn-rings, .knn-spokes").evaluate_all(
        "paths => paths.map((path) => path.getAttribute('d').split('M').sort())"
    )
    return [scope.locator(part).text_content() for part in parts], paths


def test_drag_the_fish_then_scale_and_smelt_becomes_bream(show, fish):
    figure = playground(*fish, [35, 700])
    page = show(figure)
    verdict(page).to_contain_text("“bream”")
    page.mouse.move(*pixel_of(page, figure, [35, 700]))
    page.mouse.down()
    page.mouse.move(*pixel_of(page, figure, [25, 150]), steps=3)
    verdict(page).to_have_text("The prediction is “smelt”, with 80% of the vote.")
    page.mouse.up()
    page.mouse.move(*pixel_of(page, figure, [12, 800]))
    assert query_of(page) == [25, 150]
    page.get_by_label("standard").check()
    verdict(page).to_have_text("The prediction is “bream”, with 100% of the vote.")


def test_touch_drags_the_star_taps_the_map_and_adds_a_point(show, odd_fish):
    page = show(odd_fish, **PHONE)
    screen = page.context.new_cdp_session(page)
    for kind, points in [
        ("touchStart", [[25, 150]]),
        ("touchMove", [[28, 400]]),
        ("touchMove", [[30, 600]]),
        ("touchEnd", []),
    ]:
        fingers = [dict(zip("xy", pixel_of(page, odd_fish, at), strict=True)) for at in points]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(page.locator("[name=y]")).to_have_value("600")
    page.touchscreen.tap(*pixel_of(page, odd_fish, [12, 800]))
    assert query_of(page) == pytest.approx([12, 800], rel=0.02)
    page.get_by_label("Class of the new point").select_option(label="smelt")
    page.get_by_text("Add it at the query").tap()
    page.get_by_label("by distance").tap()
    verdict(page).to_have_text("The prediction is “smelt”, with 100% of the vote.")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_the_keyboard_reaches_everything_and_reset_undoes_it(show, odd_fish):
    page = show(odd_fish)
    opening = state_of(page)

    def press(keys):
        for key in keys.split():
            page.keyboard.press(key)

    press("Tab ArrowRight Shift+ArrowUp")
    assert query_of(page) == [25.2, 250]
    press("Tab Home")
    expect(page.locator("[name=kBox]")).to_have_value("1")
    verdict(page).to_contain_text("“bream”")
    press("Tab Tab ArrowDown ArrowDown Tab ArrowRight")
    expect(page.locator("[name=pBox]")).to_have_value("3.5")
    press("Tab Tab ArrowRight Tab ArrowRight")
    expect(page.get_by_label("by distance")).to_be_checked()
    expect(page.get_by_label("standard")).to_be_checked()
    press("Tab Tab Tab ArrowDown Tab Enter")
    verdict(page).to_contain_text("“smelt”")
    expect(page.locator(".knn-notes")).to_have_text("Points added: 1.")
    press("Tab Space")
    assert state_of(page) == opening


def test_an_unusable_number_changes_nothing_and_is_put_back(show, odd_fish):
    page = show(odd_fish)
    opening = state_of(page)
    for name, typed, kept in [("kBox", "50", "5"), ("kBox", "2.5", "5"), ("x", "", "25")]:
        box = page.locator(f"[name={name}]")
        box.fill(typed)
        box.press("Enter")
        expect(box).to_have_value(kept)
    assert state_of(page) == opening


def test_the_sharpened_map_is_what_the_classifier_predicts(show):
    foods = datasets.foods()
    X, y = foods.iloc[:, :2], foods["kind"]
    page = show(playground(X, y, k=3))
    page.get_by_role("combobox", name="Metric").select_option("manhattan")
    page.wait_for_selector("canvas:not(.knn-rough)")
    cells, greens = page.locator("canvas").evaluate("""(canvas) => {
      const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.width);
      return [canvas.width, data.filter((_, at) => at % 4 === 1).join()];
    }""")
    scene = playground(X, y, k=3, metric="manhattan").scene
    centers = (np.arange(cells) + 0.5) / cells
    xs, ys = (axis.low + centers * (axis.high - axis.low) for axis in axes_around(scene.rows))
    winners = scene.predict(np.stack(np.meshgrid(xs, ys[::-1]), axis=-1).reshape(-1, 2))
    expected = (255 * to_rgba_array(COLORS)[winners, 1]).round()
    # The last passes look only where classes meet, and can miss a sliver.
    assert (np.array(greens.split(","), dtype=int) == expected).mean() > 0.995


def test_the_still_picture_needs_no_script_and_the_script_draws_the_same(show, odd_fish):
    ties = playground([[1, 1], [1, 3], [3, 1], [3, 3], [7, 7]], list("abbab"), [2, 2], k=2)
    still, live = show(odd_fish, ties, java_script_enabled=False), show(odd_fish, ties)
    verdict(still).to_contain_text(["“smelt”", "“b”, with 50%"])
    expect(still.locator("[name=k]").first).to_be_disabled()
    for at, neighbors in enumerate([5, 4]):
        before, after = (page.locator(".knn-playground").nth(at) for page in (still, live))
        assert before.locator(".knn-rings").get_attribute("d").count("M") == neighbors
        after.get_by_text("Reset").click()
        assert state_of(before) == state_of(after)


def test_two_on_a_page_keep_apart(show, odd_fish):
    first, second = show(odd_fish, odd_fish).locator(".knn-playground").all()
    second.get_by_label("standard").check()
    second.get_by_text("Add it at the query").click()
    verdict(second).to_contain_text("“bream”")
    expect(second.locator(".knn-notes")).to_have_text("Points added: 1.")
    verdict(first).to_contain_text("“smelt”")
    expect(first.get_by_label("none")).to_be_checked()


def test_it_starts_when_inserted_later_with_its_script_run_elsewhere(show, odd_fish):
    page = show()
    page.evaluate(
        """(html) => {
          document.body.innerHTML = html;
          const script = document.createElement("script");
          script.textContent = document.querySelector("script").textContent;
          document.head.append(script);
        }""",
        odd_fish._repr_html_(),
    )
    expect(
        page.locator(":is(input, select, button):not([data-lm-suppress-shortcuts])")
    ).to_have_count(0)
    page.get_by_label("standard").check()
    verdict(page).to_contain_text("“bream”")


def test_labels_stay_text(show):
    labels = ["</script><b>", "$x$", '"><i>&amp;', "{share} $&"]
    X = pd.DataFrame([[1, 1], [2, 2], [3, 3], [4, 4]], columns=labels[::2])
    page = show(playground(X, labels, [1, 1], k=1))
    for at, label in enumerate(labels, start=1):
        for name in "xy":
            page.locator(f"[name={name}]").fill(str(at))
        verdict(page).to_have_text(f"The prediction is “{label}”, with 100% of the vote.")
    expect(page.locator(".knn-x-name, .knn-y-name")).to_have_text([labels[2], labels[0]])
    expect(page.locator("[name=code] option")).to_have_text(sorted(labels))
    expect(page.locator(".knn-tally span:not(.knn-bar)")).to_have_text(sorted(labels))
    expect(page.locator(".knn-playground.tex2jax_ignore.mathjax_ignore")).to_have_count(1)


def test_cosine_and_min_max_rule_each_other_out_and_say_why(show, odd_fish):
    page = show(odd_fish)
    page.get_by_label("min-max").check()
    expect(page.locator("[value=cosine]")).to_have_js_property("disabled", True)
    expect(page.locator(".knn-notes")).to_contain_text("min-max can put a row at the origin")
    page.get_by_label("none").check()
    page.get_by_role("combobox", name="Metric").select_option("cosine")
    expect(page.get_by_label("min-max")).to_be_disabled()
    expect(page.locator(".knn-notes")).to_contain_text("min-max can put a row at the origin")


@pytest.mark.parametrize("script", [True, False])
def test_the_origin_gets_a_sentence_under_cosine(show, script):
    line, bent = [[0.1, 0.1], [0.2, 0.2], [0.3, 0.3]], [[0.1, 0.1], [0.1, 0.4], [0.4, 0.1]]
    cases = [
        ([[0, 0], [1, 2], [2, 1]], [1, 1], "none", "A row lies at the origin"),
        (line, [0, 0], "none", "The query lies at the origin"),
        (line, [0.1, 0.3], "standard", "A row lies at the origin"),
        (bent, [0.2, 0.2], "standard", "The query lies at the origin"),
    ]
    figures = [playground(X, [0, 1, 1], at, metric="cosine", scaling=s) for X, at, s, _ in cases]
    page = show(*figures, java_script_enabled=script)
    verdict(page).to_contain_text([sentence for *_, sentence in cases])
    assert "NaN" not in page.content()


@pytest.mark.parametrize("style", ["", DARK], ids=["light", "dark"])
def test_axe_finds_nothing_serious(show, fish, style):
    figures = playground(*fish, metric="minkowski"), playground(*fish, metric="cosine")
    found = Axe().run(show(*figures, style=style, **PHONE)).response["violations"]
    assert [rule for rule in found if rule["impact"] in ("serious", "critical")] == []
