"""Each client has a module with `steps(event, project)`: the steps of this turn, the last one first."""
