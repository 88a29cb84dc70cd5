"""Which scene a ledger shows, with its chart and its export."""

from html import escape
from itertools import cycle

from data.formats.spreadsheets import to_csv
from data.store.record import Record
from lessons.modes.ledger import LedgerGame, new_ledger
from lessons.wording.ledger_log import SheetRow, sheet_rows, stack_history
from trainer.felt.nodes import Scene
from trainer.pages.ledger import scenes
from trainer.parts.charts import DASHES, PALETTE, chart, line
from trainer.parts.playing import GamePage
from trainer.parts.widgets import download
from trainer.shell.visitor import current_record

_MOST_TICKS = 8


def _scene(game: LedgerGame | None, record: Record) -> Scene:
    return scenes.invitation(game) if game is None or game.left else scenes.scene(game)


def _chart_and_export(game: LedgerGame | None) -> None:
    if game is None or not game.ledger.hands:
        return
    book = game.ledger
    if not game.left and book.play is None:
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
                stack_history(book).items(), PALETTE, cycle(DASHES), strict=False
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
    label = "Export the last ledger as CSV" if game.left else "Export CSV"
    download(label, current_record(), lambda: to_csv(SheetRow._fields, sheet_rows(book)), "ledger.csv")


PAGE = GamePage(LedgerGame, _scene, lambda start, record, rng: new_ledger(start), _chart_and_export)
show = PAGE.show
