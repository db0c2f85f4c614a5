"""Take a few columns through the lab."""

import pandas as pd

from kmeansbook.teach import lab


def table_of(columns):
    content = columns if isinstance(columns, str) else pd.DataFrame(columns).to_csv(index=False)
    return lab.open_table(lab.File("mine.csv", content.encode()))


def clustered(content, k=None, **choices):
    return lab.cluster(lab.weigh(lab.choose(table_of(content), **choices), max_k=4), k)
