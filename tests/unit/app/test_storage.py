from hanoi.app.drafts import Drafts
from hanoi.app.session import Session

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


def codes(store):
    return sorted(draft.code for draft in Drafts(store).all().values())


def test_version_1_opens_whole():
    state = Session(dict(VERSION_1), "en").state
    assert (state.theme, state.game.timeline.route.total) == ("dark", 5)
    assert state.game.timeline.position == [[], [1, 0], [2]]
    assert [*Drafts(dict(VERSION_1)).all().values()] == [("mío.py", "print(1)\n", 1.5)]


def test_stored_moves_that_break_the_rules_are_ignored():
    store = VERSION_1 | {"hanoi.1.game.000-222": '{"legs":[[2,1,0,2,1]],"move":1}'}
    assert Session(store, "en").state.game.timeline.route.total == 0


def test_a_game_that_cannot_be_saved_says_so_and_lasts_as_long_as_the_tab():
    session = Session(Full(), "en", Full())
    session.follow("view=play")
    for peg in "0201":
        session.act("tap", peg)
        session.save()
    for fragment in ("view=play&discs=5", "view=play&discs=3"):
        session.follow(fragment)
    assert (session.state.game_saved, session.state.timeline.move) == (False, 2)


def test_each_tab_reloads_its_own_game_and_program():
    store, tabs = {}, [{}, {}]
    for tab, taps in zip(tabs, ["0201", "01"], strict=True):
        session = Session(store, "en", tab)
        session.act("tower")
        for peg in taps:
            session.act("tap", peg)
        session.save()
        Drafts(store, session.store).open("a.py", taps)
    again = Session(store, "en", tabs[0])
    drafts = Drafts(store, again.store)
    assert again.state.game.timeline.position == [[2], [1], [0]]
    assert drafts.all()[drafts.latest()].code == "0201"


def test_choosing_a_draft_keeps_the_order():
    drafts = Drafts({})
    for name in "abc":
        drafts.open(name, name)
    order = list(drafts.all())
    drafts.choose(order[-1])
    assert list(drafts.all()) == order


def test_opening_something_else_keeps_what_was_there():
    drafts = Drafts(store := {})
    drafts.open("Starter", "start")
    drafts.edit("mine")
    drafts.open("Starter", "start")
    drafts.open("From a link", "start")
    assert codes(store) == ["mine", "start"]
    assert sorted(draft.name for draft in drafts.all().values()) == ["Starter", "Starter (2)"]


def test_two_tabs_on_one_draft_keep_both_versions():
    one, two = Drafts(store := {}), Drafts(store)
    one.open("a.py", "start")
    two.choose(one.key)
    for tab, code in [(one, "one"), (two, "two"), (one, "one again"), (two, "two again")]:
        tab.edit(code)
    assert codes(store) == ["one again", "two again"]


def test_a_borrowed_program_is_stored_only_if_edited():
    drafts = Drafts(store := {})
    drafts.borrow("ana.py", "hers")
    assert not store
    drafts.edit("hers, mended")
    assert codes(store) == ["hers, mended"]


def test_refused_drafts_are_kept_until_there_is_room():
    drafts = Drafts(store := Full())
    drafts.open("a.py", "a")
    drafts.open("b.py", "b")
    assert len(drafts.unsaved) == len(drafts.all()) == 2
    store.full = False
    drafts.edit("b2")
    assert (codes(store), drafts.unsaved) == (["a", "b2"], {})


def test_delete_takes_only_the_current_draft():
    drafts = Drafts(store := {})
    drafts.open("a.py", "a")
    drafts.open("b.py", "b")
    drafts.delete()
    assert codes(store) == ["a"]
