"""The defaults of `[hooks]`, apart from the table, so that a project without one never loads msgspec."""


class HookDefaults:
    gated = ("comment", "review", "description", "merge")
    allow_bypass = True
    status_words = ("green",)
    plan_exempt: tuple[str, ...] = ()
    size_lines = 200
    size_files = 8
    size_minutes = 30
    size_exempt = ("*.lock", "*-lock.json", "*-lock.yaml", "go.sum")
