"""The real site, built afresh, served under a sub-path and read in a real browser."""

import functools
import gzip
import http.server
import os
import re
import threading
from urllib.parse import unquote, urldefrag, urljoin

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from knn_course import practice
from knn_course.publish import pages, site
from knn_course.publish.edition import folder_of
from knn_course.publish.repository import Repository

PHONE = {"width": 390, "height": 800}
LANGUAGES = pages.languages()
PAGES = [f"{folder_of(code)}{page.stem}.html" for code in LANGUAGES for page in pages.in_order()]
TEXT_WITHOUT_CODE = """elements => elements.map(element => {
    const copy = element.cloneNode(true);
    copy.querySelectorAll("code, pre").forEach(code => code.remove());
    return copy.textContent;
}).join(" ")"""
BROKEN_WORDS = """() => [...document.querySelectorAll("article p")]
    .flatMap(paragraph => [...paragraph.childNodes].filter(node => node.nodeType === 3))
    .flatMap(text => [...text.data.matchAll(/[가-힣]+/g)].filter(word => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }).map(word => word[0]))"""


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *details):
        pass


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("강의 site") / "course"
    site.build(out, Repository("https://github.com/OWNER/NAME"))
    return out


@pytest.fixture(scope="module")
def home(browser, folder):
    handler = functools.partial(QuietHandler, directory=folder.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/course/"
        server.shutdown()


@pytest.fixture
def visit(browser, home):
    """Open a page on a phone, and fail afterward on any error or any request that left the site."""
    problems, contexts = [], []

    def open_page(name, **settings):
        contexts.append(browser.new_context(**{"viewport": PHONE, **settings}))
        page = contexts[-1].new_page()
        page.fetched = []
        page.route(re.compile(f"^(?!{re.escape(home)})"), lambda route: route.abort())
        page.on("request", lambda request: page.fetched.append(request.url))
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.goto(home + name)
        page.evaluate("window.MathJax?.startup?.promise?.then(() => document.fonts.ready)")
        return page

    yield open_page
    for context in contexts:
        problems += [url for url in context.pages[0].fetched if not url.startswith(home)]
        context.close()
    assert problems == []


def serious_problems(page, context=None):
    options = {"resultTypes": ["violations"], "preload": False}
    found = Axe().run(page, context, options).response["violations"]
    return [
        (problem["id"], [node["html"][:150] for node in problem["nodes"][:3]])
        for problem in found
        if problem["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_whole_light_and_accessible_on_a_phone(visit, home, folder, name):
    page = visit(name)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert page.locator(".math:not(:has(mjx-container)), mjx-merror").count() == 0
    for width, alt in page.eval_on_selector_all(
        "article img", "images => images.map(image => [image.naturalWidth, image.alt])"
    ):
        assert width > 0
        assert len(alt.split()) >= 5
    prose = page.eval_on_selector_all("article :is(p, li, h1, h2, h3)", TEXT_WITHOUT_CODE)
    assert not re.findall(r".{0,20}(?:\*|\{eval\}|`|\{\{).{0,20}", prose)
    # Thousands of tokens share a few colors, which the test of the two themes checks.
    assert serious_problems(page, {"exclude": [".highlight pre > span"]}) == []

    files = {urldefrag(url).url.split("?")[0].removeprefix(home) for url in page.fetched}
    sent = [(folder / file).read_bytes() for file in files if "_images/" not in file]
    assert sum(len(gzip.compress(content, 6)) for content in sent) <= 600_000


@functools.cache
def parsed(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


@functools.cache
def anchors(path):
    return {element["id"] for element in parsed(path).find_all(id=True)}


def test_no_link_is_broken(folder):
    for name in PAGES:
        for link in parsed(folder / name).select("a[href], link[href]"):
            if not link["href"].startswith(("https://", "http://")):
                address, anchor = urldefrag(urljoin(f"/course/{name}", link["href"]))
                target = folder.parent / unquote(address.split("?")[0]).lstrip("/")
                assert target.is_file(), (name, link)
                assert not anchor or unquote(anchor) in anchors(target), (name, link)


def test_each_page_names_its_language_and_links_to_its_counterpart(folder):
    for page in pages.in_order():
        addresses = {code: f"/{folder_of(code)}{page.stem}.html" for code in LANGUAGES}
        for code, address in addresses.items():
            html = parsed(folder / address[1:])
            assert html.html["lang"] == code
            for kind in "link", "a":
                found = html.select(f"{kind}[hreflang]")
                linked = {link["hreflang"]: urljoin(address, link["href"]) for link in found}
                assert linked | {code: address} == addresses


def test_both_editions_run_the_same_code_to_the_same_results(folder):
    def code_and_numbers(name):
        cells = [c for c in parsed(folder / name).select(".cell") if "set_language" not in c.text]
        tables = [td.text for cell in cells for td in cell.select(".dataframe td")]
        printed = " ".join(
            pre.text for cell in cells for pre in cell.select(".cell_output .highlight")
        )
        code = [pre.text for cell in cells for pre in cell.select(".cell_input pre")]
        return code, tables, sorted(re.findall(r"\d+", printed))

    for page in pages.in_order():
        assert code_and_numbers(f"ko/{page.stem}.html") == code_and_numbers(f"{page.stem}.html")


def test_korean_lines_break_between_words(visit):
    assert visit("ko/04-scaling.html").evaluate(BROKEN_WORDS) == []


@pytest.mark.skipif(not os.environ.get("KNN_COURSE_REQUIRE_BROWSER"), reason="needs a Korean font")
def test_korean_is_drawn_in_a_font_that_has_it(visit):
    page = visit("ko/04-scaling.html")
    devtools = page.context.new_cdp_session(page)
    for domain in "DOM", "CSS":
        devtools.send(f"{domain}.enable")
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    title = devtools.send("DOM.querySelector", {"nodeId": root, "selector": "article h1"})
    fonts = devtools.send("CSS.getPlatformFontsForNode", title)["fonts"]
    assert any(re.search("CJK|KR|Gothic|Nanum", font["familyName"]) for font in fonts), fonts


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_chapter_offers_its_notebook_colab_and_a_way_to_report(visit, folder, language):
    here = folder_of(language)
    page = visit(f"{here}04-scaling.html")
    download, colab, report = page.locator(".knn-links a").all()[:3]
    with page.expect_download() as started:
        download.click()
    notebook = nbformat.read(started.value.path(), 4)
    assert notebook.cells[0].source.startswith(f"# {page.inner_text('article h1')[:8]}")
    on_branch = colab.get_attribute("href").split("/github/OWNER/NAME/blob/colab-notebooks/")[1]
    install = nbformat.read(folder / "colab" / on_branch, 4).cells[0].source
    assert install == '%pip install --quiet "knn-course @ git+https://github.com/OWNER/NAME"'
    assert report.get_attribute("href").startswith("https://github.com/OWNER/NAME/issues/new?")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_menu_opens_on_a_phone(visit, language):
    page = visit(f"{folder_of(language)}index.html")
    link = page.locator(".bd-sidebar-primary a[href='03-distances.html']")
    expect(link).not_to_be_in_viewport()
    page.locator(".primary-toggle:visible").click()
    link.click()
    expect(page).to_have_url(re.compile("03-distances"))


@pytest.mark.parametrize(
    "language, word, chapter",
    [
        ("en", "Manhattan", "03-distances"),
        ("ko", "이웃", "02-first-neighbors"),
        ("ko", "표준화", "04-scaling"),
    ],
)
def test_search_finds_the_chapter(visit, language, word, chapter):
    page = visit(f"{folder_of(language)}search.html?q={word}")
    expect(page.locator(f"#search-results a[href^='{chapter}']").first).to_be_visible(
        timeout=20_000
    )


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_figures_and_outputs_are_legible_in_both_themes(visit, theme):
    page = visit("04-scaling.html", color_scheme=theme, viewport={"width": 1280, "height": 800})
    assert page.get_attribute("html", "data-theme") == theme
    corners = page.eval_on_selector_all(
        "figure img",
        """images => images.map(image => {
            const pen = new OffscreenCanvas(1, 1).getContext("2d");
            pen.drawImage(image, 0, 0);
            return [...pen.getImageData(0, 0, 1, 1).data].join();
        })""",
    )
    # Black lettering is legible in any theme only on the figure's own opaque white.
    assert set(corners) == {"255,255,255,255"}
    assert serious_problems(page) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_quiz_answers_to_mouse_and_keyboard_and_a_solution_folds_open(visit, language):
    page = visit(f"{folder_of(language)}04-scaling.html")
    address, question = page.url, page.locator(".knn-question").first
    shown = page.locator(".knn-feedback:visible")
    expect(shown).to_have_count(0)
    question.locator("label").first.click()
    for at, option in enumerate(practice.quiz(4).questions[0].options):
        expect(shown).to_have_count(1)
        expect(question.locator(".knn-feedback").nth(at)).to_be_visible()
        expect(shown).to_have_class(f"knn-feedback knn-{'' if option.right else 'in'}correct")
        page.keyboard.press("Enter")
        page.keyboard.press("ArrowDown")
    assert page.url == address

    solution = page.locator(".knn-practice").first.locator("details").last
    expect(solution.locator("pre")).to_be_hidden()
    solution.locator("summary").press("Enter")
    expect(solution.locator("pre")).to_be_visible()


@pytest.mark.parametrize("name", ["index.html", "04-scaling.html"])
def test_the_playground_works_inside_a_page(visit, name):
    page = visit(name)
    figure = page.locator(".knn-playground")
    expect(figure).to_contain_text("The prediction is “smelt”")
    figure.get_by_label("standard").check()
    expect(figure).to_contain_text("The prediction is “bream”")
    figure.locator(".knn-query").press("ArrowRight")
    expect(figure.locator("[name=x]")).not_to_have_value("25")
    assert page.url.endswith(name)
