"""What each detected athlete looks like."""
