"""The app round the pages, and every reach into Streamlit's internals or markup."""
