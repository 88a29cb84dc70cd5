"""The options that Streamlit runs with, however the app is started. All others keep their defaults."""

from data.formats.files import MAX_UPLOAD_BYTES, MB
from trainer.shell.theme import THEME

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
