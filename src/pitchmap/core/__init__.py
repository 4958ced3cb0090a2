"""What every level needs: arrays, errors, files, clocks and settings."""
