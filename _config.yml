title: Nearest Neighbors
author: the knn-course developers
copyright: "2027"

# With this file at the top level, the default would run every notebook inside .venv too.
only_build_toc_files: false

execute:
  # "inline" is the one mode that fills in {eval}, and it never shows a cached output.
  execute_notebooks: inline
  timeout: 300

parse:
  myst_enable_extensions: [dollarmath, deflist]

html:
  extra_footer: The course is free to use and adapt under the MIT license.

launch_buttons:
  notebook_interface: jupyterlab
  binderhub_url: ""

sphinx:
  extra_extensions:
    - sphinx.ext.autodoc
    - sphinx.ext.napoleon
    - knn_course.publish.theme
    - knn_course.publish.localizing
  config:
    include_patterns: ["book/*.md"]
    nb_eval_name_regex: ".+"
    nb_execution_raise_on_error: true
    nb_execution_in_temp: true
    nb_merge_streams: true
    myst_heading_anchors: 3
    autodoc_member_order: bysource
    autodoc_typehints: none
    default_role: code
    html_static_path: [book/_static]
    html_css_files: [course.css]
    html_favicon: book/_static/icon.svg
    html_copy_source: false
    html_use_index: false
    html_domain_indices: false
    html_theme_options:
      # Otherwise the search box is doubled and the menu does not open on a phone.
      navbar_persistent: []
      # Each chapter links to its clean notebook instead.
      use_download_button: false
      use_fullscreen_button: false
      footer_content_items: [extra-footer.html]
