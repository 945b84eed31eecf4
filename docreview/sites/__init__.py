"""How each site generator resolves links and builds its navigation."""
