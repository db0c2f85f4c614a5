"""What holds for every test, the notebooks included."""

import os
from pathlib import Path

import pytest

from kmeansbook.site.kernel import ENVIRONMENT, THREADS
from kmeansbook.teach import textbook

SHARED_TEXTBOOK = Path(__file__).resolve().parents[1] / "shared" / "textbook"
COSTLY = ("test_installed", "test_runs", "test_faiss", "test_embedding", "test_pdf")
environment = pytest.MonkeyPatch()


def pytest_configure(config):
    """Tests that run side by side have one core each, as the chapters do."""
    if getattr(config.option, "numprocesses", None):
        os.environ.update(dict.fromkeys(THREADS, "1"))  # for the workers, which start later


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """Only its own appendix sees ../shared/textbook, so no site that a test builds has it."""
    environment.undo()
    if item.path.suffix == ".ipynb":
        for name, value in ENVIRONMENT.items():
            environment.setenv(name, value)
    if item.path.name == "appendix-textbook.ipynb":
        if not textbook.available():
            environment.setenv(textbook.SETTING, str(SHARED_TEXTBOOK))
        if not textbook.available():
            pytest.skip(
                "the textbook's files are not in ../shared; run `kmeansbook fetch-textbook`"
            )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """When tests run side by side, those that share a kernel or a costly fixture stay together."""
    for item in items:
        if item.path.suffix == ".ipynb" or item.path.stem in COSTLY:
            item.add_marker(pytest.mark.xdist_group(item.path.stem))


def pytest_collectstart(collector):
    # A notebook stores text only. Pictures, quizzes and tables also have a plain-text form,
    # which nbval compares.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """With KMEANSBOOK_NO_SKIPS set, a skip is a failure; "except-shared" excuses ../shared."""
    report = yield
    rule = os.environ.get("KMEANSBOOK_NO_SKIPS")
    if report.skipped and rule:
        reason = report.longrepr[2]
        if not (rule == "except-shared" and "../shared" in reason):
            report.outcome, report.longrepr = "failed", f"A skip counts as a failure here. {reason}"
    return report
