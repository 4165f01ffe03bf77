import re

from knn_course.publish import pages


def test_the_route_gives_each_chapters_own_title_and_time():
    front, *others = pages.in_order()
    route, minutes = front.read_text(encoding="utf-8"), []
    for chapter in (page for page in others if page.name[0].isdigit()):
        text = chapter.read_text(encoding="utf-8")
        title = re.search(r"^# (.+)", text, re.MULTILINE)[1]
        minutes.append(int(re.search(r"\*\*Time:\*\* about (\d+) minutes", text)[1]))
        link = re.escape(f"[{title}]({chapter.name})")
        assert re.search(rf"\| {link} \| .+ \| {minutes[-1]} \|", route), chapter.name
    assert f"in about {round(sum(minutes[:8]) / 60)} hours" in route
