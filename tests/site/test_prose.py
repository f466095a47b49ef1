from earwitness.templatetags.prose import prose
from scoring.models import Batch


def test_a_message_stays_text_inside_backticks_and_out():
    assert prose("<b> `<i>`\na ` b") == "&lt;b&gt; <code>&lt;i&gt;</code><br>a ` b"


def test_a_batchs_note_shows_its_code_as_code(batch, researcher_client):
    Batch.objects.update(notes=["Add `role: floor`."])
    assert "Add <code>role: floor</code>." in researcher_client.get(f"/batches/{batch.pk}/").text
