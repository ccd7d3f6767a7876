import pytest

from cluck.bots.loading import BadBotFile
from cluck.bots.process import folder

FILES = {
    "bot.py": "import cluck, plan\nopen(f'data/{1}.txt')",
    "bot.npy": "",
    "plan.py": "open('./pick.txt')",
    "pick.txt": "",
    "data/1.txt": "",
    "cluck/README.md": "",
    "holiday.jpg": "",
    ".secret": "",
    "env/pyvenv.cfg": "",
}
NAMED = {"bot.py", "bot.npy", "plan.py", "pick.txt", "data/1.txt"}


@pytest.fixture
def copied(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return lambda: {
        file.relative_to(tmp_path).as_posix() for file in folder.contents_for(tmp_path / "bot.py").files
    }


def test_a_folder_is_copied_but_for_hidden_files_and_virtual_environments(copied):
    assert copied() == NAMED | {"cluck/README.md", "holiday.jpg"}


@pytest.mark.parametrize("limit", [folder.Size(files=4, megabytes=1), folder.Size(files=99, megabytes=0)])
def test_of_a_large_folder_a_bot_gets_what_its_code_names(copied, monkeypatch, limit):
    monkeypatch.setattr(folder, "WHOLE_FOLDER", limit)
    assert copied() == NAMED
    monkeypatch.setattr(folder, "NAMED_FILES", limit)
    with pytest.raises(BadBotFile, match=f"names more than {limit}"):
        copied()
