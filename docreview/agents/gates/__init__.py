"""Each gate is a module with `decide(event, project) -> Verdict | None`."""
