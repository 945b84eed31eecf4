"""A small project with old findings."""

from tests.support.sandbox import Sandbox

BASELINE = "docreview.baseline"
INSTALL = "Simply run the installer on each machine."
TOKEN = "The token will expire after one hour."
CACHE = "You can simply clear the cache from the menu."
RESTART = "Simply restart the server afterwards."
CONFIG = '[ratchet]\nrules = ["filler", "future-tense"]\n'


def page(*sentences):
    """The sentences are on lines 3, 5, 7 and so on."""
    return "# Guide\n\n" + "\n\n".join(sentences) + "\n"


class Project(Sandbox):
    def start(self):
        self.write({"docreview.toml": CONFIG, "a.md": page(INSTALL, TOKEN), "b.md": page(CACHE)})
        assert self.run("ratchet", "init").returncode == 0
        self.commit()
        self.git("switch", "--quiet", "--create", "work")
        return self

    def ratchet(self, *arguments):
        return self.json("ratchet", *arguments)

    def changes(self, *arguments):
        """What `check` finds: the new findings' places, and the drops."""
        outcome = self.ratchet("check", *arguments)
        return (
            [f"{finding['path']}:{finding['line']}" for finding in outcome["findings"]],
            [f"{drop['path']} {drop['rule']}: {drop['cause']}" for drop in outcome["dropped"]],
        )

    def entries(self):
        return [line for line in self.read(BASELINE).splitlines() if line and not line.startswith("#")]
