title: Sorting Beans
author: the Sorting Beans authors
copyright: "2026"
logo: book/static/logo.svg
only_build_toc_files: true
exclude_patterns:
  [".*", _build, dist, docs, lib, handouts, "*-notebooks", scripts, tests, "*.md", "**.ipynb_checkpoints"]

execute:
  execute_notebooks: "off"  # the extension below runs them, side by side

parse:
  myst_enable_extensions: [deflist, dollarmath]

html:
  favicon: book/static/logo.svg
  extra_footer: Text under CC BY 4.0. Code under the MIT licence.

sphinx:
  extra_extensions:
    - sphinx.ext.autodoc
    - sphinx.ext.napoleon
    - kmeansbook.site.extension
  recursive_update: true
  config:
    html_static_path: [book/static]
    html_css_files: [book.css, exercises.css, print.css]
    templates_path: [book/templates]
    html_context: {default_mode: auto}
    html_theme_options:
      navbar_persistent: []
      logo: {text: Sorting Beans, alt_text: Three beans}
    myst_heading_anchors: 3
    nb_merge_streams: true
    # A folded cell is a solution, unless it names its own prompts.
    nb_code_prompt_show: Show the solution
    nb_code_prompt_hide: Hide the solution
    autodoc_typehints: none
    autodoc_member_order: bysource
    autodoc_preserve_defaults: true
    napoleon_use_ivar: true
    napoleon_attr_annotations: false
    default_role: literal
    toc_object_entries: false
