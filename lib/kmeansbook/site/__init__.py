"""What makes the pages. Start at build.py, then extension.py, which connects the rest."""
