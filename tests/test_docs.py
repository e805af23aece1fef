"""The manual's transcripts, example files and links are true."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
}


def blocks(kind):
    found = [b for text in PAGES.values() for b in re.findall(rf"```{kind}\n(.*?)```", text, re.S)]
    assert found
    return [pytest.param(block, id=ascii(block[:50])) for block in found]


@pytest.mark.parametrize("block", blocks("console"))
def test_transcripts(block, cli):
    for run in block.split("$ dice-tower ")[1:]:
        command, expected = run.split("\n", 1)
        assert cli(command) == (0, expected, "")


@pytest.mark.parametrize("block", blocks("toml"))
def test_example_files(block, cli, home):
    (home / ("party.toml" if "[[" in block else "settings.toml")).write_text(block, "utf-8")
    assert cli("check")[::2] == (0, "")


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_examples(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "manual", None, 0)
    assert doctest.DocTestRunner().run(example).failed == 0


def anchors(text):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", re.sub(r"```.*?```", "", text, flags=re.S), re.M)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def links(page):
    for name, anchor in re.findall(r'(?:\]\(|src=")(?!https:)([^)"#]*)#?([^)"]*)', PAGES[page]):
        yield (page.parent / name).resolve() if name else page, anchor


def test_links_lead_somewhere():
    broken = [
        f"{page.name}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(PAGES[target]))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    readme = ROOT / "README.md"
    assert PAGES.keys() - {target for target, _ in links(readme)} == {readme}


def test_the_files_that_the_architecture_names_are_there():
    names = re.findall(r"`([\w/]+(?:/|\.py|\.js))`", PAGES[ROOT / "docs" / "architecture.md"])
    assert len(names) > 40
    folders = ("kiosk", "hardware", "tests", "systemd", "schematics", "translations")
    paths = {f"/{p.relative_to(ROOT).as_posix()}" for f in folders for p in (ROOT / f).rglob("*")}
    paths |= {f"/{each}" for each in folders}
    assert [n for n in names if not any(p.endswith(f"/{n.rstrip('/')}") for p in paths)] == []
