"""What the card table shows for each game, as plain data. Nothing here imports Streamlit."""
