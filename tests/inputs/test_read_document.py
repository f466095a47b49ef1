import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from scoring.inputs.documents import Document, parse_yaml, read_document
from scoring.inputs.errors import InputError


class Part(Document):
    name: str
    weight: float = 1


class Whole(Document):
    parts: list[Part]


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "whole.yaml").write_bytes(text.encode(encoding))
        return read_document(tmp_path / "whole.yaml", Whole, name="whole.yaml")

    return read


@pytest.mark.parametrize("name", ["007", "no", "1.10", "2024-01-02", "1:30"])
def test_a_name_stays_as_it_was_typed(read, name):
    assert read(f"parts:\n- name: {name}\n  weight: 1e-4").parts == [Part(name=name, weight=0.0001)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(read, encoding):
    assert read("Parts:\r\n- name: café\r\n  weight:\r\n", encoding).parts == [Part(name="café")]


def test_another_encoding_is_named_as_the_cause(read):
    with pytest.raises(InputError, match="Save it as UTF-8"):
        read("parts: [{name: café}]", "cp1252")


def test_anchors_merge(read):
    assert read("parts:\n- &a {name: a, weight: 2}\n- {<<: *a, name: b}").parts[1] == Part(name="b", weight=2)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{i}: &a{i} [{f'*a{i - 1}, ' * 9}]\n" for i in range(1, 12))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("parts: [{name: a, wieght: 2}]", r"parts\[1\]: Unknown key 'wieght'. Did you mean 'weight'\?"),
        ("parts: [{name: a, weight: heavy}]", r"parts\[1\].weight: should be a valid number.*'heavy'"),
        ("parts: [{name: a, weight: nan}]", "finite"),
        ("parts: [{weight: 2}]", r"parts\[1\].name is missing"),
        ("parts: []\nparts: []", "line 2: the key 'parts' stands twice"),
        ("parts:\n\t- name: a", "line 2: .*not tabs"),
        ('parts: [{name: "C:\\Users"}]', "Windows path"),
        ("", "should hold `key: value` lines"),
        pytest.param("[" * 100_000, "nesting", id="deep"),
        ("parts: &a [*a]", "nested more than"),
        pytest.param(BOMB, "more than 200,000 values", id="aliases"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(read, text, message):
    with pytest.raises(InputError, match=f"whole.yaml.*{message}"):
        read(text)


words = st.text("abé01 :#-~nul")


@given(
    st.recursive(
        words | st.none(), lambda inner: st.lists(inner) | st.dictionaries(words, inner), max_leaves=8
    )
)
def test_what_pyyaml_writes_reads_back(data):
    assert parse_yaml(yaml.safe_dump(data).encode(), name="any.yaml") == data
