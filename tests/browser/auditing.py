"""Check a page for accessibility, with axe."""

from kmeansbook.site.vendor import Package

AXE = Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
    ("axe.min.js",),
)
AUDIT = """async () => {
  const parts = '.bd-article, .bd-search-container, section:has(h1 small)';
  const ours = document.querySelector(parts) ?? document;
  const {violations} = await axe.run(ours, {resultTypes: ['violations']});
  return violations.filter(v => ['serious', 'critical'].includes(v.impact))
    .flatMap(v => v.nodes.map(n => `${v.id}: ${n.html.slice(0, 150)} ${n.any[0]?.message}`));
}"""


def assert_axe_finds_nothing_serious(page, axe):
    page.evaluate(f"() => {{ const define = undefined; {axe} }}")
    for theme in ("light", "dark"):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        assert page.evaluate(AUDIT) == [], theme
