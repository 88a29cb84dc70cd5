from datetime import datetime
from html import escape
from itertools import cycle, islice

from data.formats.spreadsheets import to_csv
from data.store.record import Record
from engine.errors import Illegal
from lessons.modes.ledger import LedgerGame, new_ledger
from lessons.wording.ledger_log import SheetRow, sheet_rows, stack_history
from trainer.felt.component import mount
from trainer.felt.inputs import link
from trainer.felt.nodes import Scene, details, el
from trainer.pages.ledger import books, forms, scenes
from trainer.parts.charts import DASHES, PALETTE, chart, line
from trainer.parts.playing import GamePage
from trainer.parts.widgets import download
from trainer.shell.tab import local_zone, whole_number_in_address
from trainer.shell.visitor import current_record

_MOST_TICKS = 8
_MOST_LISTED = 100


def _began(record: Record) -> dict[int, datetime]:
    zone = local_zone()
    return {
        game: datetime.fromtimestamp(at, zone)
        for game, at in record.started(LedgerGame.mode, _MOST_LISTED).items()
    }


def _scene(game: LedgerGame | None, record: Record) -> Scene:
    if game and not game.left and game.ledger.play:
        return scenes.scene(game)
    began = _began(record)
    before_this = books.earlier(dict(islice(began.items(), 1, None)))
    if game and not game.left:
        return scenes.scene(game, before_this)
    if game and game.ledger.hands:
        another = el(".panel", details("Start a new ledger", forms.starting(game.ledger, key="")))
        return Scene(books.settled(game, next(iter(began.values()), None), [another, before_this]), "settled")
    return Scene(
        el(".stack", forms.starting(game.ledger if game else None), books.earlier(began)), "invitation"
    )


def _chart_and_export(game: LedgerGame | None) -> None:
    if game is None or not game.ledger.hands:
        return
    book = game.ledger
    if book.play is None or game.left:
        # Plotly reads HTML in a name.
        traces = [
            line(
                escape(name, quote=False),
                stacks,
                stacks.values(),
                colour,
                dash,
                mode="lines+markers",
                hovertemplate="%{y:,}",
            )
            for (name, stacks), colour, dash in zip(
                stack_history(book).items(), cycle(PALETTE), cycle(DASHES)
            )
        ]
        chart(
            "Stacks, hand by hand",
            traces,
            "Hands played",
            "Chips",
            hovermode="x unified",
            xaxis_dtick=1 + len(book.hands) // _MOST_TICKS,
        )

    def sheet() -> bytes:
        return to_csv(SheetRow._fields, sheet_rows(book, game.changes, is_closed=game.left))

    download("Download it all as CSV", current_record(), sheet, "ledger.csv")


PAGE = GamePage(LedgerGame, _scene, lambda start, record, rng: new_ledger(start), _chart_and_export)


def show() -> None:
    if (game_id := whole_number_in_address(books.CLOSED)) is None:
        PAGE.show()
        return
    record = current_record()
    found = record.game(game_id)
    if found is None or not isinstance(found.game, LedgerGame):
        raise Illegal("You have no such ledger.")
    back = el("p", link("Back to the ledger", LedgerGame.mode))
    mount("closed", Scene(el(".stack", back, books.settled(found.game, _began(record).get(game_id)))))
    _chart_and_export(found.game)
