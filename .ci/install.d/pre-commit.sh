# Lets one test have pre-commit install docreview, which needs the package index.
export DOCREVIEW_PACKAGE_INDEX=1
