"""The section of Settings that lists the paired phones, and can drop them."""

from datetime import datetime

import streamlit as st

from data.store.phones import Phone, Phones
from data.store.record import Record
from lessons.stored.events import Event
from lessons.stored.values import RowId
from trainer.felt.component import mount, on
from trainer.felt.inputs import button
from trainer.felt.nodes import Node, Scene, el, note
from trainer.shell.site import site


class DropPhone(Event, tag="drop-phone"):
    phone: RowId


def show(record: Record) -> None:
    phones, pairing = Phones(record.database), site().pairing

    def drop(event: DropPhone) -> None:
        phones.drop(record, event.phone)
        if pairing:
            pairing.withdraw(record.id)
        st.toast("Dropped. That phone can no longer get in.")

    def row(phone: Phone) -> Node:
        day = datetime.fromtimestamp(phone.paired_at, record.zone)
        name = el("b", phone.name, " (this one)" if phone.id == record.phone_id else None)
        paired = el("span.note", f"paired {day.day} {day:%b %Y} at {day:%H:%M}")
        return el("li", el(".row.apart", el(".row", name, paired), button("Drop it", DropPhone(phone.id))))

    words = "To add a phone, scan the code on Home, on the computer."
    if pairing is None:
        words = "To play on your phone, on this same record, start the trainer with: poker-trainer --phone"
    rows = list(map(row, phones.of(record)))
    st.header("Your phone", anchor=False)
    scene = Scene(el(".stack", el(".panel", el("ol.lines", rows)) if rows else None, note(words)))
    mount("phones", scene, on(DropPhone, drop), keys=False)
