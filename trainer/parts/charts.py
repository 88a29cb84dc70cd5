"""Plotly charts. Their titles are page headings, which wrap on a phone where Plotly's would be cut."""

from typing import Any

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

# Okabe and Ito's colours, which stay apart under every common colour blindness.
BLUE, ORANGE, GREEN, VERMILION, GREY = "#2a8fcf", "#e69f00", "#009e73", "#d55e00", "#8a8f8c"
PALETTE = (BLUE, ORANGE, GREEN, VERMILION, "#cc79a7", "#56b4e9", "#b5a800", GREY)
DASHES = ("solid", "dash", "dot", "dashdot")
_FEW_DAYS = 3
_TICKS = 6
_BAND = "rgba(42, 143, 207, 0.2)"

Trace = dict[str, Any]


def chart(title: str, traces: list[Trace], x_title: str, y_title: str, note: str = "", **layout: Any) -> None:
    st.subheader(title, anchor=False)
    if note:
        st.caption(note)
    figure = _figure(traces, x_title, y_title).update_layout(**layout)
    st.plotly_chart(figure, config={"displayModeBar": False}, key=f"chart_{title}")


def _figure(traces: list[Trace], x_title: str, y_title: str) -> go.Figure:
    axis = {"fixedrange": True, "automargin": True}  # Fixed, so that a finger scrolls the page.
    return go.Figure(
        traces,
        {
            "template": {},
            "height": 300,
            "margin": {"l": 0, "r": 8, "t": 8, "b": 0},
            "xaxis": axis | {"title": {"text": x_title}},
            "yaxis": axis | {"title": {"text": y_title}},
            "legend": {"orientation": "h", "y": 1, "yanchor": "bottom"},
            "showlegend": sum(trace.get("showlegend", True) for trace in traces) > 1,
        },
    )


def load_plotly() -> None:
    """Loads Plotly's parts ahead of the first chart, which would otherwise wait for them."""
    traces = [line("", [0], [0], BLUE, fill="none")]
    _figure(traces, "", "").update_layout(hovermode="x unified", yaxis_range=[0, 1]).to_json()


def line(name: str, x: Any, y: Any, colour: str, dash: str = "solid", **more: Any) -> Trace:
    style = {"mode": "lines", "line": {"color": colour, "dash": dash}, "hovertemplate": "%{y:,.2f}"}
    return {"type": "scatter", "name": name, "x": list(x), "y": list(y)} | style | more


def whole_ticks(count: int) -> int:
    """Returns a whole-number gap between ticks for an axis up to `count`, so that Plotly marks no halves."""
    return max(1, count // _TICKS)


def curve_chart(title: str, curve: pd.DataFrame, y_title: str, note: str, **layout: Any) -> None:
    """Charts the `value` column as a line, in a shaded band from `low` to `high`.

    Rows on more than three dates are plotted by the last of each date, and otherwise by their `number`.
    """
    by_date = curve["when"].dt.normalize().nunique() > _FEW_DAYS
    if by_date:
        curve = curve.groupby(curve["when"].dt.normalize()).tail(1)
    else:
        layout["xaxis_dtick"] = whole_ticks(int(curve["number"].max() - curve["number"].min()))
    x = curve["when" if by_date else "number"]
    edge: Trace = {"line": {"width": 0}, "showlegend": False, "hoverinfo": "skip", "hovertemplate": None}
    hover = "%{y:,.3~f} (%{customdata[0]:,.3~f} to %{customdata[1]:,.3~f})<extra></extra>"
    bounds = curve[["low", "high"]].to_numpy().tolist()
    traces = [
        line("low", x, curve["low"], BLUE, **edge),
        line("high", x, curve["high"], BLUE, fill="tonexty", fillcolor=_BAND, **edge),
        line(y_title, x, curve["value"], BLUE, customdata=bounds, hovertemplate=hover),
    ]
    x_title = "Date" if by_date else "Decision number"
    chart(title, traces, x_title, y_title, note, hovermode="x unified", **layout)
