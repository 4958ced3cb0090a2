"""Drawing a result on its video."""
