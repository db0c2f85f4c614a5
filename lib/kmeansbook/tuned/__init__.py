"""Chapter 10's machinery: what makes `lloyd` quick and `kmeans` thorough. NumPy alone.

Read loop.py first. Then: bounds.py, paused.py, skipping.py, settling.py, moves.py, search.py.
"""
