"""Reading videos, frame folders and SoccerNet sequences."""
