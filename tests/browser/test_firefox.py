"""The pages that run Python, in Firefox. Playwright cannot drive a stock one, so a page does."""

import json
import queue
import shutil
import subprocess
import threading
from functools import partial

import pytest
from editing import RIGHT

from kmeansbook.cli.read import SiteHandler, SiteServer
from support import answers_file

DRIVER = """<!doctype html><body><script type="module">
async function drop(path, name, text) {
  const frame = Object.assign(document.createElement('iframe'), {src: path, width: 1200});
  document.body.append(frame);
  async function until(words) {
    const status = () => frame.contentDocument?.querySelector('.kb-status');
    while (!status()?.textContent.includes(words) && status()?.dataset.state !== 'trouble') {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return status().firstChild.textContent;
  }
  await until('Python is ready');
  const files = new DataTransfer();
  files.items.add(new File([text], name));
  const chooser = frame.contentDocument.querySelector('input[type=file]');
  chooser.files = files.files;
  chooser.dispatchEvent(new Event('change'));
  const said = await until('Done.');
  const cells = [...frame.contentDocument.querySelectorAll('.kb-marks button')];
  return [said, ...cells.map((cell) => cell.dataset.outcome)];
}
const results = [];
for (const job of JOBS) results.push(await drop(...job));
fetch('/results', {method: 'POST', body: JSON.stringify(results)});
</script>"""


def test_marking_and_the_lab(built, tmp_path):
    if not (program := shutil.which("firefox")):
        pytest.skip("Firefox is not on PATH")
    answers = {"middle_of_pile": RIGHT, "sort_by_rule": "while True: pass", "same_piles": "1 / 0"}
    table = "x,y\n" + "".join(
        f"{i % 2 * 50 + i / 17:.2f},{i * 7 % 11 / 3:.2f}\n" for i in range(80)
    )
    jobs = [["book/marking.html", "a.py", answers_file(answers)], ["book/lab.html", "a.csv", table]]
    results = queue.Queue()

    class Handler(SiteHandler):
        def do_GET(self):
            if self.path != "/driver":
                return super().do_GET()
            self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n")
            self.wfile.write(DRIVER.replace("JOBS", json.dumps(jobs)).encode())

        def do_POST(self):
            results.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))

    (tmp_path / "user.js").write_text('user_pref("network.dns.disabled", true);')
    with SiteServer(("127.0.0.1", 0), partial(Handler, directory=str(built))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/driver"
        command = [program, "--headless", "--no-remote", "--profile", tmp_path, address]
        with subprocess.Popen(command) as firefox:
            try:
                marking, lab = results.get(timeout=400)
            finally:
                firefox.terminate()
                server.shutdown()
    assert marking == ["Done. 1 file is marked.", "correct", "stopped", "error"]
    assert lab[0].startswith("Done.") and "K = 2" in lab[0]
