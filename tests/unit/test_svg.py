from xml.etree import ElementTree

import pytest

from hanoi import Position, torres_svg


def discs_of(svg):
    """Each disc's left, top, width and height, smallest disc first."""
    groups = ElementTree.fromstring(svg).findall(".//*[@data-disc]")
    for group in sorted(groups, key=lambda group: int(group.get("data-disc"))):
        x, y = map(float, group.get("transform").removeprefix("translate(")[:-1].split())
        left, top, width, height = (float(group[0].get(k)) for k in ("x", "y", "width", "height"))
        yield x + left, y + top, width, height


@pytest.mark.parametrize("options", [{}, {"radius": 30}, {"width": 50}])
@pytest.mark.parametrize("discs", [0, 1, 2, 8, 10, 33, 64])
def test_every_disc_is_visible_distinct_and_inside(discs, options):
    svg = torres_svg(Position.tower(discs, 2), **options)
    root = ElementTree.fromstring(svg)
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    _, _, right, bottom = map(float, root.get("viewBox").split())
    boxes = list(discs_of(svg))
    peg = float(root.find("*[@class='peg']").get("width"))
    assert len({width for _, _, width, _ in boxes if width > 2 * peg}) == discs
    floor = 0
    for left, top, width, height in boxes:
        assert 0 < left < left + width < right
        assert floor < top < top + height < bottom
        floor = top + height


def test_radius_and_width_size_the_discs():
    svg = torres_svg([[6, 5, 4, 3, 2, 1], [0], [7]], radius=100, width=10)
    boxes = list(discs_of(svg))
    assert boxes[7][2] == 200
    assert boxes[2][1] - boxes[1][1] == pytest.approx(10)
    assert svg.count('class="peg"') == 3
    assert next(discs_of(torres_svg([[0], [], []], radius=100)))[2] == 200


@pytest.mark.parametrize("name", ["radius", "width"])
@pytest.mark.parametrize("value", [0, -1, float("nan"), "<b>"])
def test_a_bad_size_is_named(name, value):
    with pytest.raises((TypeError, ValueError), match=name):
        torres_svg([[0], [], []], **{name: value})


def test_notebooks_get_the_same_picture_either_way():
    position = Position.tower(3)
    assert position._repr_svg_() == torres_svg(position)._repr_svg_()
