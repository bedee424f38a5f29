import json
from dataclasses import replace
from unittest.mock import ANY

from hanoi.app.model.program import StudentProgram
from hanoi.app.shell.storage import Storage
from hanoi.app.write.drafts import Drafts
from tests.unit.app.student import started

VERSION_1 = {
    "hanoi.1.theme": "dark",
    "hanoi.1.game": "000-222",
    "hanoi.1.game.000-222": '{"legs":[[0,2,0,1,3],[2,1,0,2,1],[0,1,1,0,1]],"move":4}',
    "hanoi.1.draft.0a1b2c": '{"name": "mío.py", "code": "print(1)\\n", "time": 1.5}',
}


class Full(dict):
    full = True

    def __setitem__(self, key, text):
        if self.full:
            raise OSError(key)
        super().__setitem__(key, text)


def edit(drafts, code):
    drafts.change(replace(drafts.current, code=code))


def codes(store):
    return sorted(draft.code for draft in Drafts(store, {}).all().values())


def test_what_is_refused_can_be_read_and_is_written_once_there_is_room():
    storage = Storage(tab := {}, shared := Full())
    storage["a"], storage["b"] = "1", "2"
    del storage["b"]
    assert (storage.get("a"), list(storage), tab, shared) == ("1", ["a"], {"a": "1"}, {})
    shared.full = False
    storage["c"] = "3"
    assert (shared, storage.unsaved) == ({"a": "1", "c": "3"}, {})


def test_a_refused_value_hides_the_older_one_that_is_stored():
    storage = Storage(Full(a="old"), {})
    storage["a"] = "new"
    assert (storage.get("a"), storage.unsaved) == ("new", {})


def test_a_move_is_saved_with_nothing_drawn():
    started(store := {}, "en").do("view play", "tap 0", "tap 2")
    assert json.loads(store["hanoi.1.game.000-222"])["move"] == 1


def test_version_1_opens_whole():
    state = started(dict(VERSION_1), "en").state
    assert (state.theme, state.game.timeline.route.total) == ("dark", 5)
    assert state.game.timeline.position == [[], [1, 0], [2]]


def test_a_draft_of_version_1_opens_and_is_saved_in_its_own_format():
    session = started(store := dict(VERSION_1), "en")
    session.follow("view=write")
    assert session.open_program.program == StudentProgram("mío.py", "print(1)\n")
    session.open_program.edit(session.state, "print(2)")
    assert json.loads(store["hanoi.1.draft.0a1b2c"]) == {
        "name": "mío.py",
        "code": "print(2)",
        "time": ANY,
    }


def test_stored_moves_that_break_the_rules_are_ignored():
    store = VERSION_1 | {"hanoi.1.game.000-222": '{"legs":[[2,1,0,2,1]],"move":1}'}
    assert started(store, "en").state.game.timeline.route.total == 0


def test_a_game_that_cannot_be_saved_says_so_and_lasts_as_long_as_the_tab():
    session = started(Full(), "en", Full())
    session.follow("view=play")
    for peg in "0201":
        session.act("tap", peg)
        session.save()
    for fragment in ("view=play&discs=5", "view=play&discs=3"):
        session.follow(fragment)
    assert (session.state.game_saved, session.timeline.move) == (False, 2)


def test_each_tab_reloads_its_own_game_and_program():
    store, tabs = {}, [{}, {}]
    for tab, taps in zip(tabs, ["0201", "01"], strict=True):
        session = started(store, "en", tab)
        session.act("tower")
        for peg in taps:
            session.act("tap", peg)
        session.save()
        Drafts(store, session.tab).open(StudentProgram("a.py", taps))
    again = started(store, "en", tabs[0])
    drafts = Drafts(store, again.tab)
    assert again.state.game.timeline.position == [[2], [1], [0]]
    assert drafts.all()[drafts.latest()].code == "0201"


def test_choosing_a_draft_keeps_the_order():
    drafts = Drafts({}, {})
    for name in "abc":
        drafts.open(StudentProgram(name, name))
    order = list(drafts.all())
    drafts.choose(order[-1])
    assert list(drafts.all()) == order


def test_opening_something_else_keeps_what_was_there():
    drafts = Drafts(store := {}, {})
    drafts.open(StudentProgram("Starter", "start"))
    edit(drafts, "mine")
    drafts.open(StudentProgram("Starter", "start"))
    drafts.open(StudentProgram("From a link", "start"))
    assert codes(store) == ["mine", "start"]
    assert sorted(draft.name for draft in drafts.all().values()) == ["Starter", "Starter (2)"]


def test_two_tabs_on_one_draft_keep_both_versions():
    one, two = Drafts(store := {}, {}), Drafts(store, {})
    one.open(StudentProgram("a.py", "start"))
    two.choose(one.key)
    for tab, code in [(one, "one"), (two, "two"), (one, "one again"), (two, "two again")]:
        edit(tab, code)
    assert codes(store) == ["one again", "two again"]


def test_a_borrowed_program_is_stored_only_if_edited():
    drafts = Drafts(store := {}, {})
    drafts.open_unsaved(StudentProgram("ana.py", "hers"))
    assert not store
    edit(drafts, "hers, mended")
    assert codes(store) == ["hers, mended"]


def test_refused_drafts_are_kept_until_there_is_room():
    drafts = Drafts(store := Full(), {})
    drafts.open(StudentProgram("a.py", "a"))
    drafts.open(StudentProgram("b.py", "b"))
    assert len(drafts.unsaved) == len(drafts.all()) == 2
    store.full = False
    edit(drafts, "b2")
    assert (codes(store), drafts.unsaved) == (["a", "b2"], set())


def test_delete_takes_only_the_current_draft():
    drafts = Drafts(store := {}, {})
    drafts.open(StudentProgram("a.py", "a"))
    drafts.open(StudentProgram("b.py", "b"))
    drafts.delete()
    assert codes(store) == ["a"]


def test_what_one_tab_wrote_outlives_another_tabs_paste_and_its_own_next_program():
    one, two = Drafts(store := {}, {}), Drafts(store, {})
    one.open(StudentProgram("a.py", "X"))
    two.choose(one.key)
    edit(two, "Y")
    one.open_unsaved(StudentProgram("Starter", "..."))
    assert codes(store) == ["X", "Y"]
