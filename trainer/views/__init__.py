"""The pages. Each puts scenes and Streamlit widgets together, and holds no poker."""
