from collections import namedtuple

import pytest

from paravent.cli.main import main

Result = namedtuple("Result", "code out err")


@pytest.fixture(autouse=True)
def english_locale(monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", "en_GB.UTF-8")


@pytest.fixture
def paravent(capsys):
    return lambda *arguments: Result(main(list(map(str, arguments))), *capsys.readouterr())


@pytest.fixture
def saved(tmp_path):
    def save(text, name="scene.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save
