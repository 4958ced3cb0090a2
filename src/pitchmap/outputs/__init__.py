"""What is made from a result: exports, the video overlay, the report and scores."""
