"""Chapter 10's machinery: what makes `lloyd` quick and `kmeans` thorough. NumPy alone.

Read loop.py first. Then, for one run: sums.py, bounds.py, skipping.py, settling.py.
For the search: search.py, swaps.py, racing.py, stand_ins.py, arcs.py, one_column.py.
"""
