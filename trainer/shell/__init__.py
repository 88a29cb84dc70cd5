"""The app around the pages, and all code that relies on Streamlit's internals or markup."""
