"""The pitch and the camera, in SoccerNet's coordinates."""
