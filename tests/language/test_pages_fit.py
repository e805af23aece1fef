"""A translation is often longer than the English that the pages were laid out for."""

import io

import pytest
from pypdf import PdfReader

from kiosk.locale import LANGUAGES
from tests.language.test_pages import tour
from tests.support.effort import some_of
from tests.support.served import ON_LOOPBACK
from tests.support.wandering import OWN_PARTY
from tests.web.test_everything_fits import CUT_OFF, SIZES


@pytest.fixture
def party():
    return OWN_PARTY


@pytest.fixture(autouse=True, params=some_of(LANGUAGES, 1))
def code(request, set_up):
    (set_up / "settings.toml").write_text(f'language = "{request.param}"\n{ON_LOOPBACK}')
    return request.param


@pytest.mark.parametrize("browser", ["chromium"], indirect=True)
def test_nothing_is_cut_off_on_a_phone_and_each_sheet_is_one_page(code, tower, visit):
    width, height = SIZES["phone"]
    faults = set()
    for page in tour(tower, lambda url: visit(url, viewport={"width": width, "height": height})):
        assert page.get_attribute("html", "lang") == code
        # The simulator's labels hang below their buttons on purpose.
        faults.update(() if page.url == f"{tower.address}/" else page.evaluate(CUT_OFF))
        if page.url.endswith("/sheets"):
            printed = PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages
            assert len(printed) == page.locator(".sheet").count()
    assert sorted(faults) == []
