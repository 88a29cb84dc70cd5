from collections import Counter

from data.shipped.deck import shipped_deck


def test_the_shipped_deck_has_ten_events_in_each_of_twelve_decades():
    assert Counter(event.decade for event in shipped_deck()) == dict.fromkeys(range(190, 202), 10)
    assert len({event.text for event in shipped_deck()}) == 120
