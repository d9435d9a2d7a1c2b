"""One module a task: its instances, view, oracle and reward."""
