"""The `kmeansbook` command: its arguments and its messages."""
