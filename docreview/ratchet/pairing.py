"""Works out which entries stand for the same finding."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable

from docreview.ratchet.entries import Entry


class Pairing:
    """Each step pairs some of what the earlier ones left. One old entry excuses one new entry at most."""

    def __init__(self, old: list[Entry], new: list[Entry]) -> None:
        self.lost = old
        self.gained = new
        # Each old entry's successor.
        self.pairs: dict[Entry, Entry] = {}
        self._successors: set[Entry] = set()

    def is_open(self, old: Entry, new: Entry) -> bool:
        return old not in self.pairs and new not in self._successors

    def pair_unchanged(self) -> None:
        self._pair_by(lambda entry: (entry.path, entry.rule, entry.key))

    def pair_moved(self) -> None:
        self._pair_by(lambda entry: (entry.rule, entry.key))

    def accept(self, candidates: Iterable[tuple[Entry, Entry]]) -> None:
        """Each pair is taken before the next is asked for, so a generator can consult `is_open`."""
        for old, new in candidates:
            self.pairs[old] = new
            self._successors.add(new)
        self.lost = [entry for entry in self.lost if entry not in self.pairs]
        self.gained = [entry for entry in self.gained if entry not in self._successors]

    def _pair_by(self, identity: Callable[[Entry], Hashable]) -> None:
        waiting = defaultdict[Hashable, deque[Entry]](deque)
        for entry in self.lost:
            waiting[identity(entry)].append(entry)
        self.accept((queue.popleft(), new) for new in self.gained if (queue := waiting.get(identity(new))))
