"""Failures that users can act on."""


class DocreviewError(Exception):
    """The job can't be done. The message says what failed, where, and what to try."""


class RefusedError(DocreviewError):
    """A gate says no. The tool worked, so the exit code is 1."""


class UnreadableError(DocreviewError):
    """One file can't be read. The message is the reason, without the path."""


class NotDocumentationError(UnreadableError):
    """The file's name allows for documentation, but it holds something else."""
