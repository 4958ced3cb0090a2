"""The stages put together: batch and live runs, redoing, single images and splits."""
