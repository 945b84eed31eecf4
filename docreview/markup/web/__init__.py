"""Tags and templates, which HTML and Markdown pages share."""
