from trainer.felt.inputs import current, link
from trainer.felt.nodes import Child, Node, el
from trainer.parts.chart_address import chart_query


def switch(legend: str, links: Child) -> Node:
    """Draws a labelled row of links to choose between."""
    return el(".switch", el("span.note", legend), el("", links), role="group", aria_label=legend)


def sides(*, on_betting: bool) -> Node:
    """Draws the links that switch between the page's two sides: what to keep, and when to bet."""
    links = [
        current(link("What to keep", "strategy"), not on_betting),
        current(link("When to bet", "strategy", query=chart_query()), on_betting),
    ]
    return el(".switches", el(".switch", el("", links), role="group", aria_label="Side of the card"))
