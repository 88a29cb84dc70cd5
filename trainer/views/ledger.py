"""/ledger"""

from html import escape
from itertools import cycle

import streamlit as st

from data.record import Record
from data.spreadsheets import to_csv
from lessons.ledger import SHEET_HEADINGS, LedgerGame, new_ledger, sheet_rows, stack_history
from trainer.charts import DASHES, PALETTE, chart, line
from trainer.felt.nodes import Scene
from trainer.scenes import ledger
from trainer.views.playing import play


def show() -> None:
    play(LedgerGame, _scene, lambda event, record, rng: new_ledger(event), _chart_and_export)


def _scene(game: LedgerGame | None, record: Record) -> Scene:
    return ledger.invitation(game) if game is None or game.left else ledger.scene(game)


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
            xaxis_dtick=1 + len(book.hands) // 8,
        )
    label = "Export the last ledger as CSV" if game.left else "Export CSV"
    st.download_button(
        label, lambda: to_csv(SHEET_HEADINGS, sheet_rows(book)), "ledger.csv", "text/csv", on_click="ignore"
    )
