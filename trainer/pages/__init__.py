"""A folder for each page. Its `view` has the Streamlit calls, and its `scenes` what the table shows."""
