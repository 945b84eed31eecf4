"""A writer's clone of a repository on the fake GitHub."""

from tests.support.sandbox import Sandbox


class Hosted(Sandbox):
    def __init__(self, root, github):
        super().__init__(root)
        self.github = github

    def publish(self, files=None):
        """Commit to main, and push it."""
        self.git("checkout", "--quiet", "main")
        sha = self.commit(files)
        self._push("main")
        self.git("update-ref", "refs/remotes/origin/main", sha)
        return sha

    def open_pull(self, number, files, **details):
        """Branch from main, commit, and open a pull request. The clone stays on that branch."""
        branch = details.setdefault("branch", f"topic-{number}")
        self.git("checkout", "--quiet", "-b", branch, "main")
        self.github.add_pull(number, self.git("rev-parse", "main"), **details)
        return self.push(number, files)

    def push(self, number, files=None):
        """Commit, and make that commit the pull request's head."""
        sha = self.commit(files)
        self._push(f"+HEAD:refs/pull/{number}/head")
        return sha

    def clone(self, root, *options):
        """A colleague's clone."""
        self.git("clone", "--quiet", *options, self.github.clone_url, str(root))
        return Hosted(root, self.github)

    def _push(self, refspec):
        self.git("push", "--quiet", str(self.github.bare.root), refspec)
