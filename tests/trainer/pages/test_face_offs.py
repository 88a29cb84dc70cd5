from lessons.modes.decades import DecadesGame
from lessons.stored.decades import DecadesSetup, Threw
from lessons.stored.decks import EventCard
from trainer.pages.decades.scenes import scene

# Dealt in turn, each of three players gets a pair of 1990s. Then come the cards of two face-offs.
_HANDS = [year for year in (1990, 1991, 1900, 1920, 1940) for _ in range(3)]
_YEARS = [*_HANDS, 1960, 1970, 1961, 1901, 1992, 1950, 1951, 1952, 1953]
SETUP = DecadesSetup(
    ("Ann", "Ben", "Cy"),
    (),
    tuple(EventCard(f"Event {number}", year) for number, year in enumerate(_YEARS)),
    1,
    tuple(range(len(_YEARS))),
)


def words(node):
    return node if isinstance(node, str) else "".join(map(words, node.get("children", ())))


def test_face_offs_are_counted_and_show_what_changed():
    game = DecadesGame(SETUP)

    def after(*throws):
        for thrown in throws:
            game.apply(Threw(thrown), None)
        return words(scene(game).tree)

    first = after((), (), ())
    assert "Face-off 1: Ann, Ben and Cy are level" in first
    assert "So far in this face-offAnn swapped 1940s for 1960s: a pair (1990s)." in after((4,))
    second = after((4,), (0,))
    assert "Face-off 2: Ann and Ben are still level" in second
    assert "In face-off 1Ann swapped 1940s for 1960s: a pair (1990s).Ben swapped" in second
    assert "Cy swapped 1990s for 1960s: nothing (1990s), and is out." in second
    end = after((4,), (4,))
    assert "The best hand of those still in after 2 face-offs: three of a kind (1990s)." in end
    assert "Two pair, but out" in end and "Three of a kind, but out" not in end
    assert "Ann swapped 1960s for 1900s: two pair (1990s), and is out." in end
    assert "Ann swapped 1940s for 1960s: a pair (1990s).Ben" in end
    assert "Cy swapped 1990s for 1960s: nothing (1990s), and is out." in end
