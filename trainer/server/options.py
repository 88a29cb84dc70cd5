"""The options that Streamlit runs with, however the app is started. All others keep their defaults."""

from data.formats.files import MAX_UPLOAD_BYTES, MB

# Streamlit's colours. The card table reads them too, as CSS variables.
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
    "theme.dark.borderColor": "#56675e",
}
OPTIONS: dict[str, object] = THEME | {
    # Guard checks every request's Host, and knows cases that this list can't express.
    "server.allowedHosts": [],
    # The app's own files and links are at the root.
    "server.baseUrlPath": "",
    "server.headless": True,
    "server.fileWatcherType": "none",
    "server.maxUploadSize": MAX_UPLOAD_BYTES // MB,
    # In MB, in either direction. The largest page, a full class with all its tasks, is under 3 MB.
    "server.maxMessageSize": 16,
    "browser.gatherUsageStats": False,
    "client.toolbarMode": "minimal",
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "global.developmentMode": False,
    "logger.hideWelcomeMessage": True,
    "logger.enableRich": False,
    "logger.level": "warning",
    "runner.magicEnabled": False,
    # A full collection after every action makes a busy server hundreds of times slower.
    "runner.postScriptGC": False,
}
