"""Where a deployment keeps its jobs: a folder, or any S3 store."""
