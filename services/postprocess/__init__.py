"""Teams, identities and the result folder."""
