from collections.abc import Sequence

import streamlit as st
from msgspec import structs

from data.formats.decks import MAX_DECK_BYTES, left_out_lines, parse_deck
from data.shipped.deck import shipped_deck
from data.store.record import Record
from engine.cards.names import listed
from lessons.modes.decades import DecadesGame, new_decades
from lessons.stored.decks import EventCard
from lessons.wording.names import isolated
from trainer.felt.nodes import Scene
from trainer.pages.decades import scenes
from trainer.parts.playing import GamePage
from trainer.parts.uploads import take_upload
from trainer.shell.visitor import current_record


def _deck(record: Record) -> Sequence[EventCard]:
    return record.settings.own_deck or shipped_deck()


def _scene(game: DecadesGame | None, record: Record) -> Scene:
    if game and not game.over:
        return scenes.scene(game)
    return scenes.invitation(game, record.name, _deck(record))


def _own_deck(game: DecadesGame | None) -> None:
    if game and not game.over:
        return
    record = current_record()

    def use(events: Sequence[EventCard]) -> None:
        record.change_settings(lambda settings: structs.replace(settings, own_deck=tuple(events)))

    def load(content: bytes) -> str:
        events, passed_over, left_out, doubtful = parse_deck(content)
        use(events)
        said = f"Loaded {len(events):,} events for the next game."
        if passed_over:
            said += f" Taken for a title or headings: row {listed(list(map(str, passed_over)))}."
        if doubtful:
            said += f" If “{isolated(doubtful)}” looks wrong, save the file as CSV UTF-8."
        return "\n".join([said, *left_out_lines(left_out)])

    with st.expander("Use your own deck"):
        label = "A CSV file with the columns event and year. Each player needs eight cards."
        take_upload(label, f"deck_{record.id}", MAX_DECK_BYTES, load)
        if record.settings.own_deck and st.button("Go back to the usual deck"):
            use(())
            st.rerun()


PAGE = GamePage(
    DecadesGame, _scene, lambda start, record, rng: new_decades(start, _deck(record), rng), _own_deck
)
show = PAGE.show
