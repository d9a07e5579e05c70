"""Work done off the request. Each job resumes from stored state."""
