"""Each chapter's own pictures and explorers, with their scripts. What recurs is one level up."""
