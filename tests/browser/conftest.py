import threading
from urllib.parse import urlsplit

import pytest
from auditing import AXE
from playwright.sync_api import sync_playwright

from kmeansbook.cli.read import open_server
from kmeansbook.site.pdf.browser import on_path
from kmeansbook.site.vendor import place_package

LOCAL = ("http://127.0.0.1:", "file:", "blob:", "data:")


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    """One profile for all the tests, so that each page finds its scripts already compiled."""
    program = on_path()
    if program is None:
        pytest.skip("Chromium is not on PATH; install it, or name it in KMEANSBOOK_CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch_persistent_context(
            tmp_path_factory.mktemp("profile"),
            executable_path=program,
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
            viewport={"width": 1280, "height": 900},
        )


@pytest.fixture(scope="session")
def site_folder(browser, built):
    return built


@pytest.fixture(scope="session")
def site(site_folder):
    with open_server(site_folder, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="session")
def axe(tmp_path_factory, site):
    folder = tmp_path_factory.mktemp("axe")
    place_package(AXE, folder)
    return (folder / "axe.min.js").read_text("utf-8")


@pytest.fixture
def page(browser):
    """A page with nothing stored. An outside request is blocked, and fails the test."""
    page, urls = browser.new_page(), []

    def note(request):
        urls.append(request.url)

    browser.on("request", note)
    yield page
    browser.remove_listener("request", note)
    for opened in browser.pages[1:]:
        opened.close()
    tools = browser.new_cdp_session(browser.pages[0])
    for origin in {"{}://{}".format(*urlsplit(url)) for url in urls}:
        stores = "cookies,local_storage,indexeddb"
        tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": stores})
    tools.detach()
    assert [url for url in urls if not url.startswith(LOCAL)] == []
