"""Where the zones lie on a grid. It changes no rule: only the links do."""
