"""What the heavy stages measure in the pictures. All later stages run from it alone."""
