from tests.browser.conftest import browser, newcomer, server, visit

__all__ = ["browser", "newcomer", "server", "visit"]
