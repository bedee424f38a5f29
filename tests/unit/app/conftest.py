import pytest

from hanoi.app.homework import dialog


@pytest.fixture(autouse=True)
def no_typing_pause(monkeypatch):
    monkeypatch.setattr(dialog, "TYPING_PAUSE", 0)
