"""Streamlit's colours. The card table reads them too, as CSS variables."""

THEME: dict[str, object] = {
    "theme.baseRadius": "0.6rem",
    "theme.headingFont": "Georgia, 'Iowan Old Style', 'DejaVu Serif', serif",
    "theme.headingFontSizes": ["1.8rem", "1.4rem", "1.15rem"],
    "theme.light.primaryColor": "#14683f",
    "theme.light.backgroundColor": "#faf7f0",
    "theme.light.secondaryBackgroundColor": "#efeadd",
    "theme.light.textColor": "#1e2622",
    "theme.light.linkColor": "#0d5c36",
    "theme.light.borderColor": "#d6cfbd",
    "theme.dark.primaryColor": "#2f9e68",
    "theme.dark.backgroundColor": "#111714",
    "theme.dark.secondaryBackgroundColor": "#1e2823",
    "theme.dark.textColor": "#ecefe9",
    "theme.dark.linkColor": "#7fdcab",
    "theme.dark.borderColor": "#37453d",
}
