# Both hooks read the index, and a deleted file can break a page, so they run on every commit.
- id: docreview-scan
  name: docreview scan
  description: Lint the documentation that the staged changes add.
  entry: docreview scan --staged
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-commit, manual]
  minimum_pre_commit_version: 3.2.0
  # Warnings pass, and pre-commit would otherwise hide them.
  verbose: true

- id: docreview-ratchet
  name: docreview ratchet
  description: Fail on a finding that the baseline doesn't allow.
  entry: docreview ratchet check --staged
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-commit, manual]
  minimum_pre_commit_version: 3.2.0
