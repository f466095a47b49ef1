import re
from pathlib import Path

import pytest
from django.contrib.staticfiles.finders import find

from tests.support.listening import Taker, small_study


@pytest.mark.django_db
def test_the_page_names_all_its_script_and_style_at_once_and_they_stay_under_60_kb():
    named = re.findall(r'"/static/(listen/.*?)"', Taker.of(small_study()).page().text)
    files = {Path(find(name)) for name in named}
    assert files == {*Path(find("listen/page.js")).parent.rglob("*.*")}
    assert sum(file.stat().st_size for file in files) < 60_000
