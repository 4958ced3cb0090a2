"""The deployment as plain processes on Linux, without Docker."""
