"""The deployment: thin shells around the library's stages."""
