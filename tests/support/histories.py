"""Hand histories in the PokerStars format, made up for the tests."""

from engine.cards.card import to_codes

CASH = (
    "PokerStars Hand #{id}:  5 Card Draw Limit (€0.25/€0.50 EUR) - 2021/03/06 21:15:04 CET [2021/03/06 "
    "15:15:04 ET]"
)
DRAWS_THREE = "{me}: discards 3 cards [9c 5h 3d]\nDealt to {me} [Ks Kd] [2c 7d Jh]"
_HAND = """{header}
Table 'Quince II' 6-max Seat #4 is the button
Seat 1: {me} (€12.40 in chips)
Seat 2: {rival} (€8 in chips)
Seat 3: quitter (€5 in chips)
Seat 4: marmot77 (€3.15 in chips)
Seat 5: late bird (€5 in chips) is sitting out
{me}: posts small blind €0.10
{rival}: posts big blind €0.25
*** DEALING HANDS ***
Dealt to {me} [{dealt}]
quitter: folds
marmot77: calls €0.25
passer-by said, "{me}: discards 1 card [Ks]"
{me}: calls €0.15
{rival}: checks
{rival} said, "*** SUMMARY ***"
{draw}
{rival}: discards 2 cards
marmot77: stands pat
{rival} said, "PokerStars Hand #1:  5 Card Draw Limit - 2020/01/01 1:00:00 ET"
{me}: checks
{rival}: checks
marmot77: bets €0.50
{me}: folds
{rival}: folds
Uncalled bet (€0.50) returned to marmot77
marmot77 collected €0.72 from pot
*** SUMMARY ***
Total pot €0.75 | Rake €0.03
Seat 4: marmot77 (button) collected (€0.72)
"""


def history(id=1, header=CASH, me="Léa", rival="otter", dealt="Ks 9c Kd 5h 3d", draw=DRAWS_THREE):
    return _HAND.format(header=header.format(id=id), me=me, rival=rival, dealt=dealt, draw=draw.format(me=me))


def random_history(id, rng):
    cards, count = rng.sample(range(52), 10), rng.randint(1, 4)
    thrown, kept, new = map(to_codes, (cards[:count], cards[count:5], cards[5 : 5 + count]))
    draw = f"{{me}}: discards {count} cards [{thrown}]\nDealt to {{me}} [{kept}] [{new}]"
    return history(id, dealt=to_codes(cards[:5]), draw=draw)
