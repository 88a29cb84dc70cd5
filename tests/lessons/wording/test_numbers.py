from lessons.wording.numbers import one_in, ordinal, percent, signed


def test_figures_never_round_to_certainty():
    assert [percent(chance) for chance in (0, 1e-5, 0.287, 0.99999, 1)] == [
        "0%",
        "<0.1%",
        "28.7%",
        ">99.9%",
        "100%",
    ]
    assert [one_in(9 / 47), one_in(1 / 47), signed(-0.001), signed(-1.5)] == [
        "1 in 5.2",
        "1 in 47",
        "0.00",
        "−1.50",
    ]


def test_places_in_a_large_class():
    assert " ".join(map(ordinal, (1, 3, 11, 13, 21, 22, 112))) == "1st 3rd 11th 13th 21st 22nd 112th"
