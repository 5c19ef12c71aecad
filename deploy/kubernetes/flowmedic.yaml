# Routes, rotas and the rest: see docs/configuration.md.
retention: 90d
