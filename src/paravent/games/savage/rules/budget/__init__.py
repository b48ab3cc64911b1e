"""What a sheet has paid for: its points, its funds and its load."""
