"""One module for each rule kind: `kind = "a-b"` is the class `Kind` in `a_b.py`."""
