from collections.abc import Mapping

import streamlit as st

from data.store.challenges import recent_challenges, tries_at
from lessons.stored.events import read_event
from trainer.felt.component import mount
from trainer.pages.challenges import scenes
from trainer.parts.challenge_address import WORD, challenge_pasted, challenge_query, read_challenge
from trainer.parts.challenge_form import MakeChallenge
from trainer.parts.daily_deal import daily_door
from trainer.parts.friends_result import FRIEND, friends_result
from trainer.shell import navigation
from trainer.shell.site import site_address
from trainer.shell.tab import local_now
from trainer.shell.visitor import current_record

_MOST_LISTED = 10


def show() -> None:
    record, query = current_record(), st.query_params.to_dict()

    def receive(fields: Mapping[str, object]) -> None:
        match read_event(fields, MakeChallenge | scenes.OpenPasted):
            case MakeChallenge() as form:
                made = form.challenge(record.settings)
                navigation.go_to("challenges", {"game": made.mode} | challenge_query(made))
            case scenes.OpenPasted(text):
                pasted = challenge_pasted(text)
                friend = friends_result(text, pasted.length)
                beside = {FRIEND: str(friend)} if friend else {}
                navigation.go_to(pasted.mode, challenge_query(pasted) | beside)

    if WORD in query:
        challenge = read_challenge("quiz" if query.get("game") == "quiz" else "practice", query)
        mount("challenges", scenes.made(challenge, site_address()))
        return
    daily = daily_door(record, local_now().date())
    recent = recent_challenges(record, _MOST_LISTED)
    played = [scenes.played_link(each, tries_at(record, each)) for each in recent]
    mount("challenges", scenes.overview(record.settings, daily, played), receive)
