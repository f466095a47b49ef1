import shutil

from earwitness.push.bundle import bundle
from scoring.contract.sweep import read_sweep

ODD_VALUES = """
Base: {seed: 007, lr: 1e-4, note: "null", unset: ~, flags: [no, {é: '#'}]}
pair: 2024-01-02
axis: {intended: {RMS_PC: -1}, may_move: []}
"""


def test_the_sweep_file_that_is_sent_means_the_same(small, tmp_path):
    sweep = tmp_path / "a.yaml"
    sweep.write_text(f"{small.read_text()}{ODD_VALUES}clips: {small.parent}\n", encoding="utf-8-sig")
    with bundle(sweep) as sent:
        copy = read_sweep(sent.files[sent.sweep])
    assert copy.clips.startswith("../")
    assert copy.model_copy(update={"clips": str(small.parent)}) == read_sweep(sweep)


def test_only_what_the_sweep_reads_is_sent(small, tmp_path):
    folder = shutil.copytree(small.parent, tmp_path / "box")
    with bundle(folder / small.name) as sent:
        clean = set(sent.files)
    (folder / "id_rsa").touch()
    (folder / "steady-seed1" / "slider_Glossy_plus0.7.wav").symlink_to("gone.wav")
    shutil.copytree(folder / "steady-seed1", folder / "another-seed1", symlinks=True)
    with bundle(folder / small.name) as sent:
        assert set(sent.files) == clean
